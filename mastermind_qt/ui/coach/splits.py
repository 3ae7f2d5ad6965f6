"""A chart of how one guess, or two side by side, split the codes by reply."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting, slab, write
from mastermind_qt.ui.paint.replies import paint_reply, reply_width
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.charts import SMALLEST_TEXT, Chart, size_within

Split = Mapping[Feedback, int]


class SplitChart(Chart):
    _splits: tuple[Split, ...] = ()

    def __init__(self, appearance: Appearance, identifier: str) -> None:
        super().__init__(appearance)
        identify(self, identifier)
        self.setMinimumHeight(appearance.em * 6)

    def show_splits(self, length: int, split: Split, better: Split | None = None) -> None:
        self._length, self._splits = length, (split,) if better is None else (split, better)
        said = self._in_words(split)
        if better is not None:
            said += [self.tr("With the better guess:"), *self._in_words(better)]
        self.setAccessibleName(" ".join(said))
        self.update()

    def _in_words(self, split: Split) -> list[str]:
        #: A reply, and the number of codes that would give it.
        part = self.tr("{exact} in place, {misplaced} misplaced: {size}.")
        return [part.format(**reply._asdict(), size=number(size)) for reply, size in split.items()]

    def columns(self) -> dict[Feedback, QRectF]:
        """Where each reply and its bars are."""
        replies = sorted({reply for split in self._splits for reply in split})
        step = min(self.width() / max(1, len(replies)), self.text_size * 5)
        left = (self.width() - step * len(replies)) / 2
        return {r: QRectF(left + n * step, 0, step, self.height()) for n, r in enumerate(replies)}

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._splits:
            return
        theme, size, splits = self.appearance.theme, self.text_size, self._splits
        columns = self.columns()
        replies, step = list(columns), max(column.width() for column in columns.values())
        aspect = reply_width(self._length, 1)
        # Where the replies would be too small to read, they take turns on two lines, or three.
        lines = 1 if step / aspect > size * 1.6 else 2
        lines += step / aspect < size * 0.45 and self.height() > size * 7
        plate = min(size * 2.2, step * lines * 0.9 / aspect)
        base, width = self.height() - (plate + 2) * lines - 2, step * 0.8 / len(splits)
        tallest = max(max(split.values()) for split in splits)
        count_size = min(size, size_within(step / len(splits), [number(tallest)]))
        colours = (theme.warning, theme.accent)[-len(splits) :]
        with painting(self) as painter:
            painter.translate((self.width() - step * len(replies)) / 2, 0)
            for index, reply in enumerate(replies):
                box = QRectF(0, 0, plate * aspect, plate)
                box.moveCenter(
                    QPointF(
                        (index + 0.5) * step, base + 4 + (plate + 2) * (index % lines) + plate / 2
                    )
                )
                box.moveLeft(min(max(box.left(), 0), step * len(replies) - box.width()))
                paint_reply(painter, box, self._length, reply, self.appearance)
            for side, (split, colour) in enumerate(zip(splits, colours, strict=True)):
                largest = max(split, key=split.__getitem__)
                for reply, codes in split.items():
                    high = max(2, codes / tallest * (base - size * 1.5))
                    left = (replies.index(reply) + 0.1) * step + side * width
                    slab(painter, QRectF(left, base - high, width - 1, high), 3, colour)
                    # Where the counts would collide, only the largest is written.
                    if count_size >= SMALLEST_TEXT + 2 or reply == largest:
                        above = QRectF(left, base - high - size * 1.4, width, size * 1.4)
                        above.moveLeft(max(left, size * 0.3 * len(number(codes)) - width / 2))
                        write(painter, above, number(codes), colour, max(count_size, size * 0.85))
