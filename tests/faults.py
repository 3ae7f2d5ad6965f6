"""Ways in which the data folder stops taking writes. Each yields words of its notice."""

import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from tests.archives import DATABASE


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


@contextmanager
def read_only(folder):
    """A write version above 2 makes SQLite refuse to write, even for root."""
    overwrite(folder / DATABASE, 18, b"\x03")
    yield "read-only"
    overwrite(folder / DATABASE, 18, b"\x01")


@contextmanager
def no_room(folder):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        # Python would leave the cache of a module that is imported now cut short.
        with patch("sys.dont_write_bytecode", True):
            yield "not being saved"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield "Another program"
