"""Gathers the licences of everything in a bundle into one file. A library with none is an error."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parent / "resources"
NAME = "THIRD-PARTY-NOTICES.txt"
QT = """\
This program uses Qt {version} and PySide6 {version}, Copyright The Qt Company Ltd. and other
contributors, under the GNU Lesser General Public License, version 3, which follows. They are
unmodified shared libraries in this program's folder, and you may replace them with your own builds.
Their source is at https://download.qt.io/official_releases/.
"""
MICROSOFT = "Copyright Microsoft Corporation. Its runtime libraries are redistributed unmodified."
# The Qt modules are those that make_qt_notices.py covers.
QT_FILES = re.compile(
    r"/(PySide6|shiboken6)/(.*/)?"
    r"(plugins/.*|(lib)?(Qt6?(Core|DBus|Gui|Svg|WaylandClient|Widgets|XcbQpa)|pyside6|[Ss]hiboken6?)"
    r"(\.[^/]*)?)$"
)
MICROSOFT_FILES = re.compile(r"(?i)(vcruntime|msvcp|concrt|ucrtbase|api-ms-win-).*\.dll")


class NoNoticeError(Exception):
    pass


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _kept(name: str) -> str:
    """Those named for a version must be renewed with the library."""
    if not (file := HERE / "licences" / f"{name}.txt").exists():
        raise NoNoticeError(f"{file} is missing: see docs/developer/building.md")
    return _read(file)


def _of_wheel(name: str) -> str:
    files = (file for file in metadata.files(name) or () if "licenses" in file.parts)
    return "\n".join(_read(Path(str(file.locate()))) for file in files)


def _of_python() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    if not found:
        raise NoNoticeError(f"this Python has no LICENSE.txt in {folders[0]}")
    return f"{_read(found[0])}\n{_kept('Python-incorporated')}"


def _of_debian_package(library: Path) -> dict[str, str]:
    """With the common licences that its copyright file only points to."""
    if shutil.which("dpkg-query") is None or not library.is_relative_to("/usr/lib"):
        return {}
    search = ["dpkg-query", "-S", f"*/{library.parent.name}/{library.name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    if not (file := Path("/usr/share/doc", package, "copyright")).exists():
        return {}
    common = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", _read(file))))
    return {package: _read(file)} | {
        name: _read(Path(name)) for name in common if Path(name).exists()
    }


def _of_words() -> dict[str, str]:
    """Lists from one source share a notice."""
    folders: dict[str, list[str]] = {}
    for folder in sorted(path for path in (RESOURCES / "words").iterdir() if path.is_dir()):
        if not (file := folder / "COPYRIGHT").exists():
            raise NoNoticeError(f"{folder} is bundled, and has no COPYRIGHT")
        folders.setdefault(_read(file), []).append(folder.name)
    return {f"The words: {', '.join(names)}": notice for notice, names in folders.items()}


def notices_for(library: Path) -> dict[str, str]:
    """By title. `library` is the file that goes into the bundle."""
    if icu := re.fullmatch(r"libicu\w+\.so\.(\d+)", library.name):
        return {"ICU": _kept(f"ICU-{icu[1]}")}
    if MICROSOFT_FILES.fullmatch(library.name):
        return {"Microsoft's C and C++ runtime": MICROSOFT}
    if QT_FILES.search(library.as_posix()):
        version = metadata.version("PySide6-Essentials")
        return {
            "Qt and PySide6": QT.format(version=version),
            "GNU LGPL": _kept("LGPL-3"),
            "GNU GPL, to which the LGPL refers": _kept("GPL-3"),
            "Third-party code in Qt": _kept("Qt-" + ".".join(version.split(".")[:2])),
        }
    if {"numpy", "numpy.libs"} & set(library.parts):
        return {"NumPy": _of_wheel("numpy")}
    if library.name.startswith("_miniaudio."):
        return {"miniaudio": _of_wheel("miniaudio")}
    if library.name.startswith("_cffi_backend."):
        # Its wheels have libffi built in, which Python's own notice covers.
        return {"cffi": _of_wheel("cffi")}
    if found := _of_debian_package(library.resolve()):
        return found
    # A Python installed in /usr does not answer for all that is there.
    base = Path(sys.base_prefix).resolve()
    own = base not in (Path("/usr"), Path("/usr/local")) or "python3" in library.as_posix()
    if own and library.resolve().is_relative_to(base) and "site-packages" not in library.parts:
        return {"Python": _of_python()}
    raise NoNoticeError(f"{library} is bundled, and has no notice")


def write_notices(folder: Path, libraries: Iterable[str]) -> Path:
    sections = {
        **_of_words(),
        "The typeface: Inter": _read(RESOURCES / "fonts" / "OFL.txt"),
        "The launcher: PyInstaller": _of_wheel("pyinstaller"),
        "Python": _of_python(),
    }
    for library in sorted(libraries):
        sections |= notices_for(Path(library))
    text = "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{body}" for name, body in sections.items())
    (folder / NAME).write_text(text, encoding="utf-8")
    return folder / NAME
