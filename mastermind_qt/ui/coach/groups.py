"""The last few codes, in groups by the reply that each would give to a guess."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.engine.alphabets import COLOURS, Alphabet
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import code_in_prose, labelled, sentence
from mastermind_qt.ui.paint.drawing import Align, painting, size_to_fit, slab, write
from mastermind_qt.ui.paint.replies import paint_reply, reply_width
from mastermind_qt.ui.paint.rows import paint_row
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.readable import Readable

LINE = 1.65  # in ems
GAP, PAD, PLATE = 0.2, 0.25, 0.9  # in lines

Groups = dict[Feedback, list[Code]]


def grouped(codes: Sequence[Code], guess: Code) -> Groups:
    """The largest group comes first."""
    groups = defaultdict(list)
    for code in codes:
        groups[score(code, guess)].append(code)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


class CodeGroups(Readable):
    """It has a column for the player's guess, and one for a better guess if there is one."""

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._scale, self._alphabet = scale, COLOURS
        self._columns: list[tuple[str, Groups]] = []
        identify(self, "groups")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        scale.follow(self._fit)

    def show_groups(
        self,
        codes: Sequence[Code],
        alphabet: Alphabet,
        guess: Code,
        better: Code | None,
        title: str = "",
    ) -> None:
        self._alphabet = alphabet
        self._columns = [(title or self.tr("Your guess"), grouped(codes, guess))]
        if better is not None:
            self._columns.append((self.tr("The better guess"), grouped(codes, better)))
        said = []
        for heading, groups in self._columns:
            said.append(heading)
            for reply, alike in groups.items():
                names = "; ".join(code_in_prose(code, alphabet) for code in alike)
                said.append(labelled(wording(alphabet).short_reply(reply), names))
        self.setAccessibleName(" ".join(map(sentence, said)))
        self._fit()
        self.update()

    def _fit(self) -> None:
        lines = (sum(len(alike) + GAP for alike in each.values()) for _, each in self._columns)
        self.setFixedHeight(self._scale.px(LINE * (1 + max(lines, default=0))))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self._scale.appearance.theme, self._scale.em
        width = (self.width() + em) / max(1, len(self._columns)) - em
        with painting(self) as painter:
            for (title, groups), ink in zip(
                self._columns, (theme.text, theme.accent), strict=False
            ):
                size, room = (
                    size_to_fit(title, width * 0.9, em * 0.9),
                    QRectF(0, 0, width, em * LINE),
                )
                write(painter, room, title, ink, size, bold=True, align=Align.AlignLeft)
                for reply, alike in groups.items():
                    room = QRectF(0, room.bottom() + em * LINE * GAP, width, em * LINE * len(alike))
                    self._paint_group(painter, room, reply, alike)
                painter.translate(width + em, 0)

    def _paint_group(
        self, painter: QPainter, room: QRectF, reply: Feedback, alike: list[Code]
    ) -> None:
        appearance, length, line = self._scale.appearance, len(alike[0]), room.height() / len(alike)
        cells = reply_width(length, PLATE) + length + 3 * PAD
        cell, theme = min(line, room.width() / cells), appearance.theme
        ground = tint(theme.warning, 0.16) if len(alike) > 1 else theme.well
        slab(painter, QRectF(0, room.top(), cell * cells, room.height()), line * 0.25, ground)
        plate = QRectF(cell * PAD, 0, reply_width(length, cell * PLATE), cell * PLATE)
        plate.moveTop(room.center().y() - plate.height() / 2)
        paint_reply(painter, plate, length, reply, appearance)
        for index, code in enumerate(alike):
            left = QPointF(plate.right() + cell * PAD, room.top() + (index + 0.5) * line)
            paint_row(painter, left, cell, code, self._alphabet, appearance)
