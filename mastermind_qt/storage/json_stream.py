"""JSON, read one value at a time. Parsed whole, a file can take 25 times its size in memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from mastermind_qt.storage.errors import StorageError, StorageErrorKind

LONGEST_VALUE = 1_000_000  # characters
SPACE = re.compile(r"[ \t\r\n]*")
# What is left of a literal or a number when a file ends in the middle of it.
UNFINISHED_VALUE = re.compile(r"[\w.+-]{0,5}\s*\Z")


def _number(text: str) -> float:
    """Some tools write 4 as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


class JsonStream:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            head = file.read(64)
        self._begun = b"{" in head
        self._file = path.open(encoding=json.detect_encoding(head), errors="surrogatepass")
        self._decoder = json.JSONDecoder(parse_float=_number)
        self._text, self._at, self._first_line, self._ended = "", 0, 1, False

    def close(self) -> None:
        self._file.close()

    def peek(self) -> str:
        """The next character that is not a space, or none at the end."""
        while True:
            if space := SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._ended or len(self._text) - self._at > LONGEST_VALUE:
                return self._text[self._at : self._at + 1]
            self._read_on()

    def value(self) -> object:
        self.peek()
        try:
            value, self._at = self._decoder.raw_decode(self._text, self._at)
        except RecursionError:
            raise StorageError(StorageErrorKind.TOO_DEEP) from None
        except json.JSONDecodeError as error:
            unterminated = error.msg.startswith("Unterminated string")
            raise self._fault(len(self._text) if unterminated else error.pos) from None
        except ValueError:  # a number with thousands of digits
            raise StorageError(StorageErrorKind.NOT_A_BACKUP) from None
        return value

    def items(self) -> Iterator[object]:
        return (self.value() for _ in self._between("[", "]"))

    def keys(self) -> Iterator[object]:
        """Of the outermost object. After each, the caller reads its value."""
        for _ in self._between("{", "}"):
            if self.peek() != '"':
                raise self._fault(self._at)
            key = self.value()
            self._pass(":")
            yield key
        if self.peek():
            raise StorageError(StorageErrorKind.NOT_JSON, self._line(self._at))

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._pass(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._pass(closing)

    def _pass(self, sign: str) -> None:
        if self.peek() != sign:
            raise self._fault(self._at)
        self._at += 1

    def _read_on(self) -> None:
        try:
            more = self._file.read(LONGEST_VALUE)
        except UnicodeDecodeError as error:
            cut_off = self._begun and error.reason in ("unexpected end of data", "truncated data")
            raise StorageError(
                StorageErrorKind.CUT_OFF if cut_off else StorageErrorKind.NOT_A_BACKUP
            ) from None
        self._first_line = self._line(self._at)
        self._text, self._at, self._ended = self._text[self._at :] + more, 0, not more

    def _line(self, place: int) -> int:
        return self._first_line + self._text.count("\n", 0, place)

    def _fault(self, place: int) -> StorageError:
        if not UNFINISHED_VALUE.match(self._text, place):
            return StorageError(StorageErrorKind.NOT_JSON, self._line(place))
        if not self._ended:
            return StorageError(StorageErrorKind.LONG_ENTRY, self._line(self._at))
        if self._begun or not self._text.strip():
            return StorageError(StorageErrorKind.CUT_OFF)
        return StorageError(StorageErrorKind.NOT_JSON, self._line(place))
