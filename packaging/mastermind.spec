"""`pyinstaller packaging/mastermind.spec` builds dist/mastermind, and on macOS an .app too."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [str(ROOT), SPECPATH]

from make_icons import write_icon  # noqa: E402
from notices import write_notices  # noqa: E402

from mastermind_qt import __version__  # noqa: E402
from mastermind_qt.languages import LANGUAGES  # noqa: E402

# Leave out only what `--self-test` proves unused: NumPy loads parts of itself on first use.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtDBus", "PySide6.QtTest"),
    *("ssl", "_ssl", "_hashlib", "tkinter", "unittest", "pydoc", "readline"),
    *("numpy.random", "numpy.fft", "numpy.polynomial", "numpy.testing", "numpy.f2py"),
    *("asyncio", "multiprocessing", "xml", "http", "bz2", "lzma", "_decimal"),
]
USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)\b"
    r"|platforminputcontexts/(lib)?(compose|ibus)"
    r"|platformthemes/libq(xdgdesktopportal|gtk3)"
    r"|wayland-(shell-integration/libxdg-shell|decoration-client/)"
    r"|(iconengines|imageformats)/(lib)?qsvg"
)
LEFT_OUT = re.compile(
    # The system's own match its graphics drivers and its compositor.
    r"lib(wayland-|EGL|GL|drm|gbm|stdc\+\+|gcc_s)"
    # Part of the system's C library, which it must match. miniaudio needs it.
    r"|libmvec"
    # GTK tells Qt the desktop's font. It would not load on an older copy of what it shares with Qt.
    r"|lib(gtk-|gdk|atk-|pango|cairo|harfbuzz|gio-|gobject-|glib-|gthread-)"
    r"|lib(fontconfig|freetype|X11|dbus-|z\.so|zstd)"
    # Software OpenGL, and what only a dropped plugin needs on Windows and macOS. QtPdf only reads:
    # QPdfWriter and PNG, which printing and copied pictures need, are in QtGui.
    r"|opengl32sw|Qt6?(Network|OpenGL|Pdf|Qml|Quick|VirtualKeyboard)"
)


def is_used(name: str) -> bool:
    path = Path(name).as_posix()
    if "PySide6/" in path and "/plugins/" in path:
        return bool(USED_PLUGINS.search(path))
    if "PySide6/" in path and "/translations/" in path:
        return Path(name).name in {f"qtbase_{language}.qm" for language in LANGUAGES}
    return not any(map(LEFT_OUT.match, Path(name).parts))


def without_orphans(binaries: list) -> list:
    """Drops the libraries that were needed only by one that is left out."""
    libraries = {
        Path(name).name: source
        for name, source, _ in binaries
        if Path(name).name.startswith("lib") and "/plugins/" not in name
    }
    pending = [source for name, source, _ in binaries if Path(name).name not in libraries]
    needed = {name for name in libraries if name.startswith("libpython")}
    while pending:
        # Direct needs only: ldd would also list all that the system's GTK needs.
        headers = subprocess.check_output(["objdump", "-p", pending.pop()], text=True)
        for name in re.findall(r"NEEDED +(\S+)", headers):
            if name in libraries and name not in needed:
                needed.add(name)
                pending.append(libraries[name])
    return [entry for entry in binaries if Path(entry[0]).name not in libraries.keys() - needed]


def stripped(entry: tuple) -> tuple:
    """Python's own libraries may carry debugging data. Those from wheels must be left alone."""
    name, source, kind = entry
    if not source.startswith(sys.base_prefix) or "-packages" in source or kind == "SYMLINK":
        return entry
    copy = Path(workpath, Path(name).name)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    strings = {
        "FileDescription": "Mastermind",
        "ProductName": "Mastermind",
        "OriginalFilename": "mastermind.exe",
        "FileVersion": __version__,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])]),
        ],
    )


analysis = Analysis(
    [str(ROOT / "mastermind_qt" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "mastermind_qt/resources")],
    # miniaudio's compiled module imports cffi's, where PyInstaller cannot see it.
    hiddenimports=["PySide6.QtSvg", "_cffi_backend"],
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if is_used(entry[0])]
datas = [entry for entry in analysis.datas if is_used(entry[0])]
if sys.platform == "linux":
    binaries = without_orphans(binaries)
    kept = {name for name, _, _ in binaries}
    datas = [entry for entry in datas if entry[2] != "SYMLINK" or entry[1] in kept]
notices = write_notices(
    Path(workpath), [source for _, source, kind in binaries if kind != "SYMLINK"]
)
datas.append((notices.name, str(notices), "DATA"))
if sys.platform == "linux":
    binaries = [stripped(entry) for entry in binaries]

icon = None if sys.platform == "linux" else str(write_icon(Path(workpath), sys.platform))
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="mastermind",
    console=False,
    upx=False,
    icon=icon,
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, datas, name="mastermind", upx=False)
shutil.copy(notices, folder.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Mastermind.app",
        icon=icon,
        version=__version__,
        bundle_identifier="app.mastermind-qt.Mastermind",
        info_plist={
            "CFBundleLocalizations": list(LANGUAGES),  # or macOS offers the game only English
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "LSMinimumSystemVersion": "14.4",  # Qt's own minimum
            "NSRequiresAquaSystemAppearance": False,
        },
    )
