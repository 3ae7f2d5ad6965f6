"""Sets the project up in .venv, if that is not done yet, and then opens the game or tests it.

    python packaging/run.py [the game's arguments]
    python packaging/run.py test [pytest's arguments]

It needs only Python: the system's own packages are left alone.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
import venv
from importlib.util import find_spec
from pathlib import Path

# Before the definitions, which an older Python could not even make.
if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can check)
    sys.exit(f"Mastermind needs Python 3.11 or later, and this is {platform.python_version()}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"
# What the wheels of the locked PySide6 need. It is published in no other form.
LEAST_GLIBC = {"x86_64": "2.34", "aarch64": "2.39"}
LEAST_MACOS = "14"
NEWEST_PYTHON = "3.15"


def numbers(version: str) -> list[int]:
    """The major and the minor."""
    return [int(part) for part in re.findall(r"\d+", version)[:2]]


def unmet_need() -> str:
    """What PySide6 needs and this system lacks, or nothing."""
    system, python = platform.system(), platform.python_version()
    if system not in ("Linux", "Darwin", "Windows"):
        return f"Linux, macOS or Windows, and this is {system}"
    if sys.maxsize < 2**32:
        return "a 64-bit Python, and this one is 32-bit"
    if system == "Linux":
        machine, (library, version) = platform.machine(), platform.libc_ver()
        if machine not in LEAST_GLIBC:
            return f"an x86_64 or aarch64 processor, and this one is {machine}"
        if library != "glibc" or numbers(version) < numbers(LEAST_GLIBC[machine]):
            found = version if library == "glibc" else "another C library"
            return f"glibc {LEAST_GLIBC[machine]} or later on {machine}, and this has {found}"
    macos = platform.mac_ver()[0]
    # Every later macOS calls itself 10.16 to a Python that was built for an earlier one.
    if macos not in ("", "10.16") and numbers(macos) < numbers(LEAST_MACOS):
        return f"macOS {LEAST_MACOS} or later, and this is {macos}"
    if numbers(python) > numbers(NEWEST_PYTHON):
        return f"Python {NEWEST_PYTHON} or earlier, and this is {python}"
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the usual build of Python, and this one is free-threaded"
    return ""


def environment_works() -> bool:
    """Whether its Python still runs, and is still the version that it was made for."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
        running = subprocess.run([PYTHON, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    made_for = re.search(r"^version\w* *=(.*)", settings, re.MULTILINE)
    return made_for is not None and numbers(made_for[1]) == numbers(running)


def find_pip(scratch: Path) -> list[str]:
    """A command that installs into the environment, which is made first if need be."""
    # Debian and Ubuntu leave ensurepip out of their base Python.
    has_ensurepip = find_spec("ensurepip") is not None
    if not environment_works():
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
    if subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0:
        return [str(PYTHON), "-m", "pip"]
    if find_spec("pip") is not None:
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    zipapp = scratch / "pip.pyz"
    with urllib.request.urlopen(PIP_ZIPAPP, timeout=60) as download:
        zipapp.write_bytes(download.read())
    return [str(PYTHON), str(zipapp)]


def set_up(extras: str) -> None:
    wanted = hashlib.sha256(
        LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    ).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted and environment_works():
        return
    print(f"Setting up in {VENV}. This takes a minute, and is not done each time.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        install = [*find_pip(Path(scratch)), "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, "-c", LOCK.name, "-e", f".{extras}"], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
        need = unmet_need()  # no `:=`, so that Python 3.6 gets as far as the check of its version
        if need:
            sys.exit(f"Setting up failed: PySide6, which draws the game, needs {need}.")
        sys.exit(
            f"Setting up failed: {error}\nIt needs to reach PyPI. On Debian or Ubuntu, "
            "`sudo apt install python3-venv` may also help."
        )
    if not testing:
        return subprocess.call([PYTHON, "-m", "mastermind_qt", *arguments])
    # This names a missing system library, where pytest would only show a traceback.
    check = [str(PYTHON), "-c", "from mastermind_qt import startup; startup.load_qt()"]
    tests = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:]]
    return subprocess.call(check) or subprocess.call(tests, cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
