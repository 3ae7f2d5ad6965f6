"""Brings translations/ up to date with the source, and compiles it into resources/.

Translate whatever is new, and run this again. English has a file for its plural forms alone.
"""

import subprocess
import sysconfig
from pathlib import Path

from mastermind_qt.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parent.parent


def source_of(language: str) -> Path:
    return ROOT / "translations" / f"mastermind_{language}.ts"


def compiled_of(language: str) -> Path:
    return ROOT / "resources" / "translations" / f"mastermind_{language}.qm"


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True, cwd=ROOT)


def extract(translation: Path, language: str) -> None:
    options = ["-locations", "none", "-no-obsolete", "-target-language", language]
    if language == ENGLISH:
        options.append("-pluralonly")
    _run("lupdate", *options, "-extensions", "py", "mastermind_qt", "-ts", translation)


def compile_to(translation: Path, compiled: Path) -> None:
    _run("lrelease", translation, "-qm", compiled)


if __name__ == "__main__":
    for language in LANGUAGES:
        extract(source_of(language), language)
        compile_to(source_of(language), compiled_of(language))
