"""Says what to do when Qt cannot start. Qt may be missing, so this text is not translated."""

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


def is_windowed() -> bool:
    """Whether there is no console to write to, as in the Windows build."""
    return sys.__stderr__ is None


def end_busy_pointer() -> None:
    """Windows shows it until a windowed program gets a message, which the solver never would."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        user = ctypes.windll.user32
        # An empty message to this thread, so that there is one to get.
        if user.PostMessageW(None, 0, None, None):
            user.GetMessageW(ctypes.byref(wintypes.MSG()), None, 0, 0)


def library_advice(libraries: list[str]) -> str:
    packages = dict.fromkeys(map(_debian_package, libraries))
    files = (f"'*/{library}'" for library in libraries)
    return (
        f"it needs system libraries that are missing: {', '.join(libraries)}. On Debian or Ubuntu, "
        f"run `sudo apt install {' '.join(packages)}`; on Fedora, "
        f"`sudo dnf install {' '.join(files)}`."
    )


def _debian_package(library: str) -> str:
    name, _, version = library.partition(".so.")
    return PACKAGES.get(library, f"{name.lower()}{'-' * name[-1].isdigit()}{version}")


def _missing_libraries() -> list[str]:
    """Loading stops at the first that is missing, but ldd lists them all."""
    import subprocess
    from importlib.util import find_spec

    package = find_spec("PySide6")
    if sys.platform != "linux" or package is None or package.origin is None:
        return []
    name = "libqwayland.so" if os.environ.get("WAYLAND_DISPLAY") else "libqxcb.so"
    plugin = Path(package.origin).with_name("Qt") / "plugins" / "platforms" / name
    with suppress(OSError):
        listing = subprocess.run(["ldd", plugin], capture_output=True, text=True).stdout
        return sorted(set(re.findall(r"(lib\S+\.so\.\d+) => not found", listing)))
    return []


def load_qt() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ModuleNotFoundError:
        give_up("PySide6 is not installed. Run `python packaging/run.py`, which sets it up.")
    except ImportError as error:
        missing = _missing_libraries()
        give_up(library_advice(missing) if missing else f"Qt could not be loaded: {error}")


def create_application() -> "QApplication":
    """Qt aborts the process when it finds no way to show a window; this steps in first."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    if sys.platform == "linux" and "DBUS_SESSION_BUS_ADDRESS" in os.environ:
        # This asks the desktop's portal for dark mode, and leaves the rest to Qt's usual choice.
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    remarks: list[str] = []

    def listen(kind: QtMsgType, context: object, message: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            give_up(_platform_advice(remarks))
        remarks.append(message)

    qInstallMessageHandler(listen)
    app = QApplication([*sys.argv[:1], *STYLE])
    qInstallMessageHandler(None)
    for remark in remarks:
        print(remark, file=sys.stderr)
    return app


def _platform_advice(remarks: list[str]) -> str:
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or (not chosen.startswith(("xcb", "wayland")) and chosen):
        return "Qt could not open a window. " + " ".join(remarks)
    if not display:
        return NO_DISPLAY
    if missing := _missing_libraries():
        return library_advice(missing)
    return f"the display {display} does not answer. Start it from a desktop session."


def give_up(advice: str) -> NoReturn:
    message = f"Mastermind cannot start: {advice}"
    print(message, file=sys.stderr, flush=True)
    if is_windowed() or (getattr(sys, "frozen", False) and not sys.stderr.isatty()):
        tell_desktop(message)
    # An exception cannot unwind through Qt's constructor.
    os._exit(1)


def tell_desktop(message: str) -> None:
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
