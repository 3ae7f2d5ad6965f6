"""The command line."""

import argparse
import gc
import os
import re
import sys
from pathlib import Path
from typing import NoReturn

from mastermind_qt import WORKER_FLAG, __version__, startup
from mastermind_qt.engine.alphabets import COLOURS, DIGITS, WITH_HOLE, WORD_LISTS
from mastermind_qt.engine.limits import LENGTHS, SYMBOLS
from mastermind_qt.engine.names import BadNameError, tidy_name
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import ShareCodeError, decode
from mastermind_qt.engine.variants import NAMED, Variant, custom_rules, most_kinds
from mastermind_qt.languages import LANGUAGES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if startup.is_windowed():
            startup.tell_desktop(f"Mastermind cannot start: {message}")
        super().error(message)


def _folder(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the folder's name is empty")
    folder = Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (never raises)
    if os.path.isfile(folder):  # noqa: PTH113 (never raises)
        raise argparse.ArgumentTypeError(f"{folder} is a file, not a folder")
    return folder


def _file(text: str) -> Path:
    file = Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (never raises)
    if not os.path.isfile(file):  # noqa: PTH113 (never raises)
        raise argparse.ArgumentTypeError(f"{file} is not a file")
    return file


def _board(text: str) -> Rules:
    found = re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})(|-hole|-digits)", text.lower())
    if found is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not like 8x10, 4x6-hole or 5x10-digits")
    length, kinds = int(found[1]), int(found[2])
    alphabet, named = {
        "": (COLOURS, "colours"),
        "-hole": (WITH_HOLE, "colours beside the hole"),
        "-digits": (DIGITS, "digits"),
    }[found[3]]
    for count, least, most, what in (
        (length, min(LENGTHS), max(LENGTHS), "pegs"),
        (kinds, min(SYMBOLS), most_kinds(alphabet), named),
    ):
        if not least <= count <= most:
            raise argparse.ArgumentTypeError(
                f"a board has from {least} to {most} {what}, and not {count}"
            )
    return custom_rules(length, kinds, Rules().rows, alphabet)


def _name(text: str) -> str:
    try:
        return tidy_name(text)
    except BadNameError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def main() -> int:
    startup.provide_streams()
    if sys.argv[1:] == [WORKER_FLAG]:
        startup.end_busy_pointer()
        from mastermind_qt.solver.worker import serve

        serve()
    parser = _Parser(prog="mastermind", description="Mastermind, the code-breaking game.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        type=_folder,
        help="keep everything that the game stores in DIR, preferences included",
    )
    parser.add_argument(
        "--language", choices=LANGUAGES, help="speak this language, whatever Settings says"
    )
    parser.add_argument(
        "--words", choices=WORD_LISTS, help="play the word game with this list from now on"
    )
    parser.add_argument(
        "--player", metavar="NAME", type=_name, help="play as this player, who is added if new"
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--variant", choices=[str(name) for name in NAMED], help="start a new game")
    start.add_argument(
        "--board",
        metavar="SIZE",
        type=_board,
        help="start a game of so many pegs and colours, such as 8x10, 4x6-hole or 5x10-digits",
    )
    start.add_argument(
        "--play", metavar="CODE", nargs="+", help="play a shared game, from its code or its message"
    )
    start.add_argument(
        "--analyse", metavar="FILE", type=_file, help="analyse a text file of rows like 1122 1 0"
    )
    start.add_argument(
        "--self-test",
        action="store_true",
        help="check this installation, in a temporary folder, and report by the exit status",
    )
    arguments = parser.parse_args()
    game_code = arguments.play and " ".join(arguments.play)
    try:
        # With no console, the window opens and says what is wrong with the code.
        if game_code is not None and not startup.is_windowed():
            decode(game_code)
    except ShareCodeError as error:
        parser.error(f"argument --play: {error}")
    # Starting makes many objects and no garbage; `app.run` turns collection on again.
    gc.disable()
    startup.load_qt()
    if arguments.self_test:
        from mastermind_qt.self_test import self_test

        return self_test()
    from mastermind_qt import app

    variant = Variant(arguments.variant) if arguments.variant else arguments.board
    return app.run(
        arguments.data_dir,
        variant,
        game_code,
        arguments.analyse,
        arguments.language,
        arguments.words,
        arguments.player,
    )


if __name__ == "__main__":
    sys.exit(main())
