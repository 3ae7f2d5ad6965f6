"""Sets the project up in .venv, if that is not done yet, and then opens the game or tests it.

    python packaging/run.py [the game's arguments]
    python packaging/run.py test [pytest's arguments]

It needs only Python: the system's own packages are left alone.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import urllib.request
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"


def find_pip(scratch: Path) -> list[str]:
    """A command that installs into the environment, which is made first if need be."""
    # Debian and Ubuntu leave ensurepip out of their base Python.
    has_ensurepip = find_spec("ensurepip") is not None
    if not PYTHON.exists():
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
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up in {VENV}. This takes a minute, the first time only.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        install = [*find_pip(Path(scratch)), "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, "-c", LOCK.name, "-e", f".{extras}"], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can check)
        sys.exit(f"Mastermind needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except (OSError, subprocess.CalledProcessError) as error:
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
