import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPdfWriter

from mastermind_qt.engine import Feedback
from mastermind_qt.engine.alphabets import COLOURS, ENGLISH
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.rows import HIDDEN, USUAL, paint_row

PEGS, REPLY = (0, 3, None, HIDDEN), Feedback(1, 2)


@pytest.fixture
def appearance(player):
    return player.window.findChild(Appearance)


def picture(appearance, cell, scale=1, reply=REPLY):
    image = QImage(1400, 240, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint_row(painter, QPointF(0, 120 / scale), cell, PEGS, COLOURS, appearance, reply)
    return image


def opacities(image):
    return [image.pixelColor(x, 120).alpha() for x in range(image.width())]


@pytest.mark.parametrize("reply", [REPLY, None])
def test_a_row_ends_where_its_spacing_says(appearance, reply):
    end = max(
        x for x, alpha in enumerate(opacities(picture(appearance, 200, reply=reply))) if alpha
    )
    room = USUAL.cells(len(PEGS), reply=reply is not None) * 200
    assert room - 20 <= end <= room


def test_a_row_stays_sharp_under_a_painter_that_scales(appearance):
    large, scaled = opacities(picture(appearance, 200)), opacities(picture(appearance, 20, 10))
    # Leaving aside the pixel at each edge.
    assert sum(abs(a - b) > 32 for a, b in zip(large, scaled, strict=True)) <= 20


@pytest.mark.parametrize("alphabet", [COLOURS, ENGLISH])
def test_a_printed_row_is_shapes_and_no_pixmap(appearance, alphabet, tmp_path):
    def printed(pegs):
        page = QPdfWriter(str(tmp_path / "row.pdf"))
        with QPainter(page) as painter:
            paint_row(painter, QPointF(0, 500), 600, pegs, alphabet, appearance, REPLY)
        return (tmp_path / "row.pdf").read_bytes()

    row = printed((0, 1, 2, 3))
    assert b"/Subtype /Image" not in row
    assert len(row) > len(printed((None,) * 4))
