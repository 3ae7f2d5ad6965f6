"""Care of the player's files."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from mastermind_qt.storage.errors import StorageError, StorageErrorKind

ERROR_KINDS = {
    errno.EACCES: StorageErrorKind.READ_ONLY,
    errno.EPERM: StorageErrorKind.READ_ONLY,
    errno.EROFS: StorageErrorKind.READ_ONLY,
    errno.ENOSPC: StorageErrorKind.DISK_FULL,
    errno.EDQUOT: StorageErrorKind.DISK_FULL,
}


def write_error(error: OSError) -> StorageError:
    kind = ERROR_KINDS.get(error.errno or 0, StorageErrorKind.UNREACHABLE)
    return StorageError(kind, error.strerror)


def write_whole(data: bytes, path: Path) -> None:
    """An earlier file at `path` stays whole until the new one is. May raise StorageError."""
    draft = path.with_name(f".mastermind-{os.getpid()}.partial")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise write_error(error) from error


def refuse_database(path: Path, database: Path) -> None:
    """Raises a StorageError if writing to `path` would replace the player's games."""
    with suppress(OSError):
        if path.samefile(database):
            raise StorageError(StorageErrorKind.OWN_DATABASE)


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Renames a damaged file, with any that have its name and one of the `companions` after it."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for ending in companions:
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
