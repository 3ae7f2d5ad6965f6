"""Builds this platform's installers into dist/installers: `python packaging/installers.py`."""

import argparse
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from make_icons import SOURCE, png, write_icon, write_side_picture
from notices import NAME as NOTICES

from mastermind_qt import APP_ID, __version__

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
BUNDLE, OUT = DIST / "mastermind", DIST / "installers"
STEM = f"mastermind-qt-{__version__}"
ICON_SIZES = (32, 48, 64, 128, 256)
# What the carried xkbcommon reads, which dpkg-shlibdeps cannot see.
DATA_PACKAGES = "xkb-data, libx11-data"
PAUSE_SECONDS = 10  # before a command is tried again


def run(*command: object, cwd: Path | None = None, tries: int = 1) -> str:
    for attempt in range(tries):
        time.sleep(attempt * PAUSE_SECONDS)
        done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
        if done.returncode == 0:
            return done.stdout
    sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


def put(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)


def debian_dependencies(bundle: Path, scratch: Path) -> str:
    """What the bundle's libraries need that it does not carry."""
    files = [path for path in bundle.rglob("*") if path.is_file() and not path.is_symlink()]
    programs = [path for path in files if ".so" in path.name or path.name == "mastermind"]
    # Only a desktop that has GTK loads this.
    programs = [path for path in programs if path.name != "libqgtk3.so"]
    put(scratch / "debian" / "control", b"Source: mastermind-qt\n")
    # An entry with no package tells dpkg-shlibdeps that the library needs none.
    carried = (re.fullmatch(r"(lib.+)\.so\.(\d+)", path.name) for path in programs)
    entries = "".join(f"{name[1]} {name[2]}\n" for name in carried if name)
    put(scratch / "debian" / "shlibs.local", entries.encode())
    own = (f"-l{folder}" for folder in {path.parent for path in programs})
    options = ("-O", "--ignore-missing-info", "--warnings=0", *own)
    found = run("dpkg-shlibdeps", *options, *programs, cwd=scratch).strip().partition("=")[2]
    return f"{found}, {DATA_PACKAGES}"


def linux(scratch: Path) -> None:
    archive = OUT / f"{STEM}-linux-{platform.machine()}.tar.xz"
    squeeze = "xz --x86 --lzma2=preset=9" if platform.machine() == "x86_64" else "xz -9"
    run("tar", "--owner=0", "--group=0", "-I", squeeze, "-cf", archive, "-C", DIST, BUNDLE.name)

    root, share = scratch / "root", scratch / "root" / "usr" / "share"
    bundle = root / "usr" / "lib" / "mastermind-qt"
    shutil.copytree(BUNDLE, bundle, symlinks=True)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / "mastermind").symlink_to("../lib/mastermind-qt/mastermind")
    for folder, ending in (("applications", "desktop"), ("metainfo", "metainfo.xml")):
        put(
            share / folder / f"{APP_ID}.{ending}",
            (HERE / "linux" / f"{APP_ID}.{ending}").read_bytes(),
        )
    icons = share / "icons" / "hicolor"
    put(icons / "scalable" / "apps" / f"{APP_ID}.svg", SOURCE.read_bytes())
    for size in ICON_SIZES:
        put(icons / f"{size}x{size}" / "apps" / f"{APP_ID}.png", png(size))
    put(share / "doc" / "mastermind-qt" / "copyright", (BUNDLE / NOTICES).read_bytes())
    architecture = run("dpkg", "--print-architecture").strip()
    control = (
        (HERE / "linux" / "control")
        .read_text(encoding="utf-8")
        .format(
            version=__version__,
            architecture=architecture,
            size=run("du", "-sk", root).split()[0],
            depends=debian_dependencies(bundle, scratch),
        )
    )
    put(root / "DEBIAN" / "control", control.encode())
    package = OUT / f"mastermind-qt_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)


def windows(scratch: Path) -> None:
    shutil.make_archive(str(OUT / f"{STEM}-windows"), "zip", DIST, BUNDLE.name)
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or usual / "makensis.exe"
    # Debian's NSIS can make a 64-bit installer, which a 64-bit-only Wine can run.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    settings = {
        "TARGET": target,
        "VERSION": __version__,
        "BUNDLE": BUNDLE,
        "ICON": write_icon(scratch, "win32"),
        "PICTURE": write_side_picture(scratch),
        "OUTFILE": OUT / f"{STEM}-windows-setup.exe",
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    run(makensis, "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "windows" / "installer.nsi")


def macos(scratch: Path) -> None:
    # ditto keeps the symbolic links and the signature that the .app depends on.
    run("ditto", DIST / "Mastermind.app", scratch / "Mastermind.app")
    shutil.copy(BUNDLE / NOTICES, scratch)
    (scratch / "Applications").symlink_to("/Applications")
    image = OUT / f"{STEM}-macos-{platform.machine()}.dmg"
    options = ("-volname", "Mastermind", "-srcfolder", scratch, "-format", "UDZO", "-ov")
    # It fails with "Resource busy" while macOS is still scanning the new volume.
    run("hdiutil", "create", *options, image, tries=5)


def main() -> None:
    packers = {"linux": linux, "win32": windows, "darwin": macos}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", choices=packers, help="only pack a bundle that is already built")
    target = parser.parse_args().pack
    if target is None:
        spec = HERE / "mastermind.spec"
        run(
            sys.executable,
            "-m",
            "PyInstaller",
            "--noconfirm",
            "--log-level=WARN",
            spec,
            cwd=HERE.parent,
        )
    shutil.rmtree(OUT, ignore_errors=True)
    OUT.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        packers[target or sys.platform](Path(scratch))
    files = sorted(OUT.iterdir())
    sums = "".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files
    )
    put(OUT / f"SHA256SUMS-{target or sys.platform}.txt", sums.encode())
    for file in files:
        print(f"{file.stat().st_size / 1e6:5.1f} MB  {file}")


if __name__ == "__main__":
    main()
