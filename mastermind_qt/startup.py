"""Says what to do when Qt cannot start. Qt may be missing, so this text is not translated."""

import builtins
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

# As arguments, because `setStyle` would have PySide6 wrap QStyle, which is slow.
STYLE = ("-style", "fusion")
NO_DISPLAY = (
    "it needs a graphical desktop, and no display was found. Start it from a desktop session, "
    "or connect with `ssh -X`."
)
# Where Debian's name for a library's package is not the library's own name.
PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def provide_streams() -> None:
    """A windowed build has no standard streams, and writing to None would raise."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115


def library_advice(error: str) -> str:
    missing = re.search(r"(lib[\w.+-]+)\.so\.(\d+): cannot open", error)
    if missing is None:
        return f"Qt could not be loaded: {error}"
    name, version = missing.groups()
    library = f"{name}.so.{version}"
    package = PACKAGES.get(library, f"{name.lower()}{'-' * name[-1].isdigit()}{version}")
    return (
        f"the system library {library} is missing. On Debian or Ubuntu, run "
        f"`sudo apt install {package}`; on Fedora, `sudo dnf install '*/{library}'`."
    )


def load_qt() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ModuleNotFoundError:
        _give_up("PySide6 is not installed. Run `python packaging/run.py`, which sets it up.")
    except ImportError as error:
        _give_up(library_advice(str(error)))
    # PySide6 hooks every import, and reads each module's source, to serve `from __feature__`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def create_application() -> "QApplication":
    """Qt aborts the process when it finds no way to show a window; this steps in first."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    remarks: list[str] = []

    def listen(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            _give_up(_platform_advice(remarks))
        remarks.append(message)

    qInstallMessageHandler(listen)
    app = QApplication([*sys.argv[:1], *STYLE])
    qInstallMessageHandler(None)
    for remark in remarks:
        print(remark, file=sys.stderr)
    return app


def _platform_advice(remarks: list[str]) -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or (not chosen.startswith(("xcb", "wayland")) and chosen):
        return "Qt could not open a window. " + " ".join(remarks)
    if not display:
        return NO_DISPLAY
    plugin = "libqxcb.so" if os.environ.get("DISPLAY") else "libqwayland.so"
    try:
        plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        ctypes.CDLL(str(Path(plugins, "platforms", plugin)))
    except OSError as error:
        return library_advice(str(error))
    return f"the display {display} does not answer. Start it from a desktop session."


def _give_up(advice: str) -> NoReturn:
    message = f"Mastermind cannot start: {advice}"
    print(message, file=sys.stderr, flush=True)
    if getattr(sys, "frozen", False) and not sys.stderr.isatty():
        _tell_desktop(message)
    # An exception cannot unwind through Qt's constructor.
    os._exit(1)


def _tell_desktop(message: str) -> None:
    """Someone who double-clicked has no terminal to read."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "Mastermind", 0x10)
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        import subprocess

        # The bundle's own libraries must not be forced on the system's program.
        outside = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(["notify-send", "Mastermind", message], env=outside, timeout=3)
