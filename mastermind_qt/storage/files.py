"""Care of the player's files."""

import errno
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


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Renames a damaged file, with any that have its name and one of the `companions` after it."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for ending in companions:
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
