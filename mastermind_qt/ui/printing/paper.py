"""The page, and the blocks that are set on it from the top down. Lengths are in dots."""

from collections.abc import Callable, Generator, Iterable
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from mastermind_qt.controllers.setting_table import Marks, ReplyStyle
from mastermind_qt.text import translate
from mastermind_qt.text.language import language_in_use
from mastermind_qt.text.region import uses_letter_paper
from mastermind_qt.text.sentences import Words, joined
from mastermind_qt.ui.paint.appearance import font
from mastermind_qt.ui.paint.drawing import Align, painting, unit_space, write
from mastermind_qt.ui.paint.sentence_layout import SentenceLayout
from mastermind_qt.ui.paint.theme import LIGHT, Theme

DOTS_AN_INCH = 300
EM = 42  # the height of body text: 10 points
MARGIN_MM = 16
FOOTER = 2 * EM
BLACK, GREY = "#000000", "#555555"
THEME = LIGHT._replace(text=BLACK, muted=GREY, plate="#e0e0e0", flat=True)


class OnPaper(NamedTuple):
    """A digit tells a colour in black and white too, and can be written with a pencil."""

    theme: Theme = THEME
    marks: Marks = Marks.DIGITS
    reply_style: ReplyStyle = ReplyStyle.BLACK_WHITE


STYLE = OnPaper()


class Block(NamedTuple):
    """It is never split between pages, and paints from the painter's origin."""

    height: float
    paint: Callable[[QPainter], None]
    new_page: bool = False


def page_layout() -> QPageLayout:
    sizes = QPageSize.PageSizeId
    size = QPageSize(sizes.Letter if uses_letter_paper(language_in_use()) else sizes.A4)
    margins = QMarginsF(MARGIN_MM, MARGIN_MM, MARGIN_MM, MARGIN_MM - 4)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


def page_width() -> int:
    return page_layout().paintRectPixels(DOTS_AN_INCH).width()


def text(
    words: Words, width: int, ems: float = 1, *, bold: bool = False, ink: str = BLACK
) -> Block:
    layout = SentenceLayout(joined([words]), font(EM * ems, bold), STYLE)

    def paint(painter: QPainter) -> None:
        painter.setPen(QColor(ink))
        layout.paint(painter, width)

    return Block(layout.height_at(width), paint)


def gap(ems: float) -> Block:
    return Block(ems * EM, lambda painter: None)


def stack(*blocks: Block) -> Block:
    """Keeps blocks together, one under another."""

    def paint(painter: QPainter) -> None:
        top = 0.0
        for block in blocks:
            _place(painter, block, 0, top)
            top += block.height

    return Block(sum(block.height for block in blocks), paint)


def beside(*columns: tuple[float, Block]) -> Block:
    """Each column is given with its left edge."""

    def paint(painter: QPainter) -> None:
        for left, block in columns:
            _place(painter, block, left, 0)

    return Block(max(block.height for _, block in columns), paint)


def write_pdf(title: str, blocks: Iterable[Block]) -> Generator[None, None, bytes]:
    """Yields after each block, so that its caller can let the window go on."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Mastermind")
    writer.setResolution(DOTS_AN_INCH)
    writer.setPageLayout(page_layout())
    footer = QRectF(0, writer.height() - FOOTER / 2, writer.width(), FOOTER / 2)
    page, top = 1, 0.0
    with painting(writer) as painter:
        for block in blocks:
            if top and (block.new_page or top + block.height > writer.height() - FOOTER):
                _number(painter, footer, page)
                writer.newPage()
                page, top = page + 1, 0
            _place(painter, block, 0, top)
            top += block.height
            yield
        if page > 1:
            _number(painter, footer, page)
    return bytes(buffer.data().data())


def _place(painter: QPainter, block: Block, left: float, top: float) -> None:
    with unit_space(painter, QPointF(left, top), 1):
        block.paint(painter)


def _number(painter: QPainter, footer: QRectF, page: int) -> None:
    words = translate("Printing", "Page {number}").format(number=page)
    write(painter, footer, words, GREY, EM * 0.8, align=Align.AlignRight)
