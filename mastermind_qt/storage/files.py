"""Care of the player's files."""

import errno
from itertools import count
from pathlib import Path

from mastermind_qt.storage.errors import StorageError, Trouble

TROUBLES = {
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.EROFS: Trouble.READ_ONLY,
    errno.ENOSPC: Trouble.DISK_FULL,
    errno.EDQUOT: Trouble.DISK_FULL,
}


def write_error(error: OSError) -> StorageError:
    return StorageError(TROUBLES.get(error.errno or 0, Trouble.UNREACHABLE), error.strerror)


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Renames a damaged file, with any that have its name and one of the `companions` after it."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for ending in companions:
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
