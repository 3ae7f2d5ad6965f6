"""Where the arrow keys take the focus."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.board.parts import BoardParts


def _lines(parts: BoardParts) -> list[list[QWidget]]:
    """Whatever can take the focus, line by line from the top of the board."""
    lines: list[Sequence[QWidget]] = [
        [parts.code, parts.again],
        *([row, *row.pegs] for row in parts.rows),
        [*parts.draft.slots, parts.draft.check],
        *parts.tray.lines,
    ]
    usable = ([stop for stop in line if stop.isEnabled() and stop.isVisible()] for line in lines)
    return [line for line in usable if line]


def neighbour(parts: BoardParts, focused: QWidget | None, across: int, down: int) -> QWidget | None:
    lines = _lines(parts)
    for number, line in enumerate(lines):
        if focused is not None and focused in line:
            if across:
                return line[min(max(line.index(focused) + across, 0), len(line) - 1)]
            arrival = lines[min(max(number + down, 0), len(lines) - 1)]
            if arrival is line:
                return focused
            if parts.draft.check in arrival:
                return parts.draft.focus_target
            on_keyboard = parts.tray.isAncestorOf(focused)
            return arrival[min(line.index(focused), len(arrival) - 1) * on_keyboard]
    return None
