"""Gathers the licences of everything in a bundle into one file."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parent / "resources"
NAME = "THIRD-PARTY-NOTICES.txt"
QT = """\
This program uses Qt {version} and PySide6 {version}, Copyright The Qt Company Ltd. and other
contributors, under the GNU Lesser General Public License, version 3, which follows. They are
unmodified shared libraries in this program's folder, and you may replace them with your own builds.
Their source is at https://download.qt.io/official_releases/ and the third-party code within Qt is
listed at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _pythons_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    return _read(found[0]) if found else "See https://docs.python.org/3/license.html."


def _debian_packages(libraries: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The build machine's own libraries that went into the bundle."""
    if shutil.which("dpkg-query") is None:
        return
    system = (Path(path) for path in libraries if path.startswith(("/lib", "/usr/lib")))
    patterns = [f"*/{path.parent.name}/{path.name}" for path in system]
    owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    for package in sorted({line.split(":")[0] for line in owners.splitlines()}):
        if (file := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, _read(file)


def write_notices(folder: Path, libraries: Iterable[str]) -> Path:
    numpy_files = (file for file in metadata.files("numpy") or () if "licenses" in file.parts)
    sections = {
        "Qt and PySide6": QT.format(version=metadata.version("PySide6-Essentials")),
        "GNU LGPL": _read(HERE / "licences" / "LGPL-3.txt"),
        "GNU GPL, to which the LGPL refers": _read(HERE / "licences" / "GPL-3.txt"),
        "NumPy": "\n".join(_read(Path(str(file.locate()))) for file in numpy_files),
        "Python": _pythons_licence(),
        "The word lists: SCOWL": _read(RESOURCES / "words" / "COPYRIGHT"),
        "The typeface: Inter": _read(RESOURCES / "fonts" / "OFL.txt"),
        **dict(_debian_packages(libraries)),
    }
    text = "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{body}" for name, body in sections.items())
    (folder / NAME).write_text(text, encoding="utf-8")
    return folder / NAME
