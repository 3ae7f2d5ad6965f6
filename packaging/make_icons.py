"""Renders resources/icons/mastermind.svg in the forms that the installers want."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from mastermind_qt.ui.paint.theme import LIGHT

SOURCE = Path(__file__).resolve().parent.parent / "resources" / "icons" / "mastermind.svg"
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


# Qt can write both formats, but only with one size in a file.
def ico() -> bytes:
    images = [png(size) for size in ICO_SIZES]
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(ICO_SIZES, images, strict=True):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def icns() -> bytes:
    def block(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in ICNS_TYPES.items()))


def write_side_picture(folder: Path) -> Path:
    """For the first and last pages of the Windows installer, at twice their size."""
    image, path = QImage(328, 628, QImage.Format.Format_RGB888), folder / "side.bmp"
    image.fill(QColor(LIGHT.window))
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter, QRectF(64, 80, 200, 200))
    image.save(str(path))
    return path


def write_icon(folder: Path, platform: str) -> Path:
    path = folder / ("mastermind.icns" if platform == "darwin" else "mastermind.ico")
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(icns() if platform == "darwin" else ico())
    return path
