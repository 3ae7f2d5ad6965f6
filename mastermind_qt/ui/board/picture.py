"""Copies a board to the clipboard as a picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage

from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.text import translate
from mastermind_qt.text.sentences import joined
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.paint.appearance import font
from mastermind_qt.ui.paint.boards import Rows, board_size, paint_board
from mastermind_qt.ui.paint.drawing import painting, write
from mastermind_qt.ui.paint.peg_style import PegStyle
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.paint.sentence_layout import SentenceLayout
from mastermind_qt.ui.presenter import Presenter

UNIT = 96  # the height of a row, in pixels
MARGIN, NUMBERS = UNIT // 3, UNIT // 2


def copy_picture(board: BoardView, presenter: Presenter, style: PegStyle) -> None:
    QGuiApplication.clipboard().setImage(board_picture(presenter, style))
    board.say(translate("Share", "Copied as a picture! Paste it into a message or a document."))


def board_picture(presenter: Presenter, style: PegStyle) -> QImage:
    snapshot, theme = presenter.snapshot, style.theme
    code, rows = _code(snapshot), _rows(snapshot)
    board = board_size(snapshot.rules.length, len(rows)) * UNIT
    width = round(NUMBERS + board.width())
    name = SentenceLayout(joined([presenter.name()]), font(UNIT * 0.36, True), style)
    about = SentenceLayout(joined(presenter.subtitle(), " · "), font(UNIT * 0.23), style)
    heading = name.height_at(width) + about.height_at(width) + MARGIN // 2
    height = round(heading + board.height())
    image = QImage(width + 2 * MARGIN, height + 2 * MARGIN, QImage.Format.Format_RGB32)
    image.fill(theme.card)
    with painting(image) as painter:
        painter.translate(MARGIN, MARGIN)
        for words, ink in ((name, theme.text), (about, theme.muted)):
            painter.setPen(QColor(ink))
            words.paint(painter, width)
            painter.translate(0, words.height_at(width))
        painter.translate(NUMBERS, MARGIN // 2)
        paint_board(painter, UNIT, code, rows, snapshot.alphabet, style)
        for row in range(len(rows)):
            box = QRectF(-NUMBERS, board.height() - (len(rows) - row) * UNIT, NUMBERS, UNIT)
            write(painter, box, str(row + 1), theme.muted, UNIT * 0.28)
    return image


def _code(snapshot: Snapshot) -> list[int]:
    """A code that is set for a friend is on show, and yet a secret from whoever gets this."""
    shown = dict(enumerate(snapshot.code) if snapshot.code else snapshot.uncovered)
    if snapshot.shareable and not snapshot.over:
        shown = {}
    return [shown.get(slot, HIDDEN) for slot in range(snapshot.rules.length)]


def _rows(snapshot: Snapshot) -> Rows:
    """The played rows, and the one in play unless it is a secret that is being set."""
    rows: Rows = [*snapshot.clues]
    if not snapshot.over and len(rows) < snapshot.rules.rows:
        draft = snapshot.draft
        if draft is None or snapshot.task is Task.SET_CODE or snapshot.amended_row is not None:
            rows.append(((None,) * snapshot.rules.length, None))
        else:
            rows.append((draft.pegs, None))
    return rows
