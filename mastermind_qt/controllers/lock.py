"""Keeps two boards, in one copy of the program or in two, from playing the same game."""

from pathlib import Path

from PySide6.QtCore import QLockFile


class GameLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file: QLockFile | None = None
        self._game_id: str | None = None

    def claim(self, game_id: str) -> bool:
        """Takes this game in place of the one that it held, unless another board has it."""
        if game_id == self._game_id:
            return True
        lock = QLockFile(str(self._folder / f"{game_id}.lock"))
        lock.setStaleLockTime(0)  # never by age
        # The system refuses to remove a lock that a running copy holds, whatever the file says.
        taken = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
        if not taken and lock.error() is QLockFile.LockError.LockFailedError:
            return False
        self.release()
        self._file, self._game_id = lock, game_id
        return True

    def release(self) -> None:
        if self._file is not None:
            self._file.unlock()
        self._file = self._game_id = None
