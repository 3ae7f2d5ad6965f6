"""Errors of stored data, in sentences."""

from mastermind_qt.controllers.notices import Notice, Topic
from mastermind_qt.storage.errors import (
    ImpossibleRecordError,
    RecordErrorKind,
    StorageError,
    StorageErrorKind,
)
from mastermind_qt.text import translate


def impossibility(error: ImpossibleRecordError) -> str:
    return {
        RecordErrorKind.MISSING: translate("Storage", "It has no “{field}”."),
        RecordErrorKind.UNKNOWN_FIELD: translate("Storage", "It has an unknown field, “{value}”."),
        RecordErrorKind.MALFORMED: translate("Storage", "“{field}” cannot be “{value}”."),
        RecordErrorKind.NOT_A_CODE: translate(
            "Storage", "“{value}” in “{field}” does not fit its pegs and colours."
        ),
        RecordErrorKind.TOO_MANY_GUESSES: translate(
            "Storage", "It has more guesses ({value}) than rows."
        ),
        RecordErrorKind.PLAY_AFTER_THE_END: translate("Storage", "It goes on after it has ended."),
    }[error.kind].format(field=error.field, value=error.value)


def cause(error: StorageError) -> str:
    return {
        StorageErrorKind.READ_ONLY: translate("Storage", "It is read-only."),
        StorageErrorKind.DISK_FULL: translate("Storage", "The disk is full."),
        StorageErrorKind.BUSY: translate("Storage", "Another program is using it."),
        StorageErrorKind.NEWER_DATABASE: translate(
            "Storage", "It is from a newer version of Mastermind, and has been left untouched."
        ),
        StorageErrorKind.UNREACHABLE: translate("Storage", "The system says “{detail}”."),
        StorageErrorKind.TOO_LARGE: translate(
            "Storage", "It is larger than the limit of {detail} MB."
        ),
        StorageErrorKind.TOO_DEEP: translate("Storage", "It is nested too deeply to be a backup."),
        StorageErrorKind.TOO_MANY_VALUES: translate(
            "Storage", "It holds more values than a backup may."
        ),
        StorageErrorKind.CUT_OFF: translate("Storage", "It is cut off before its end."),
        StorageErrorKind.NOT_JSON: translate("Storage", "It is not valid JSON at line {detail}."),
        StorageErrorKind.NOT_A_BACKUP: translate("Storage", "It is not a Mastermind backup."),
        StorageErrorKind.NEWER_BACKUP: translate(
            "Storage", "It is from a newer version of Mastermind."
        ),
        StorageErrorKind.IMPOSSIBLE_GAME: translate(
            "Storage", "Its game {detail} is impossible. {why}"
        ),
        StorageErrorKind.IMPOSSIBLE_LEARNING: translate(
            "Storage", "Entry {detail} of its “learning” list is damaged."
        ),
        StorageErrorKind.IMPOSSIBLE_MARK: translate(
            "Storage", "Entry {detail} of its “spoiled” list is damaged."
        ),
        StorageErrorKind.IMPOSSIBLE_BOARD: translate(
            "Storage", "Entry {detail} of its “boards” list is damaged."
        ),
        StorageErrorKind.OWN_DATABASE: translate("Storage", "That is where your games are kept."),
    }[error.kind].format(detail=error.detail, why=error.record and impossibility(error.record))


def notice(told: Notice) -> str:
    error = told.error
    why = cause(error) if isinstance(error, StorageError) else error and impossibility(error)
    return {
        #: {why} is a whole sentence, here and below.
        Topic.NOT_SAVING: translate(
            "Storage",
            "Your games, learning and boards are not being saved to {path}. {why} You can play "
            "on, and keep them with Game ▸ Export history.",
        ),
        Topic.DATABASE_SET_ASIDE: translate(
            "Storage",
            "The file of saved games was damaged. Any games that could be read were rescued, and "
            "the file was set aside as {path}",
        ),
        Topic.BOARD_SET_ASIDE: translate(
            "Storage", "The saved board could not be read, so it was set aside as {path}"
        ),
        Topic.PREFERENCES_SET_ASIDE: translate(
            "Storage", "The preferences file was damaged, so it was set aside as {path}"
        ),
        Topic.PREFERENCES_NOT_SAVED: translate("Storage", "Preferences cannot be saved to {path}"),
        Topic.IMPOSSIBLE_GAME: translate(
            "Storage", "A saved game cannot be opened. {why} Your other games are safe."
        ),
        Topic.UNKNOWN_MODE: translate(
            "Storage", "A saved game cannot be opened: it is damaged, or from a newer version."
        ),
        Topic.OPEN_ELSEWHERE: translate(
            "Storage", "Your unfinished game is open in another Mastermind window."
        ),
        Topic.KEPT_AS_COPY: translate(
            "Storage",
            "This game went on differently somewhere else. Both are kept, this one as practice.",
        ),
        Topic.NOT_SWITCHED: translate(
            "Storage",
            "Changing players now would lose work that is not saved. Keep it with "
            "Game ▸ Export history, and then try again.",
        ),
        Topic.NOT_REMOVED: translate(
            "Storage", "The player could not be removed from {path}. {why}"
        ),
    }[told.topic].format(path=told.path, why=why)
