"""Brings translations/ up to date with the source, and compiles it into resources/.

English has a file too, for its plural forms alone. Fill in any new ones, and run this again.
"""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True, cwd=ROOT)


def extract(translation: Path, *options: str) -> None:
    search = ("-extensions", "py", "mastermind_qt")
    _run("lupdate", "-locations", "none", "-no-obsolete", *options, *search, "-ts", translation)


def compile_to(translation: Path, compiled: Path) -> None:
    _run("lrelease", translation, "-qm", compiled)


if __name__ == "__main__":
    english = ROOT / "translations" / "mastermind_en.ts"
    extract(english, "-pluralonly")
    compile_to(english, ROOT / "resources" / "translations" / "mastermind_en.qm")
