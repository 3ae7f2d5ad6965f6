import importlib
import re
import runpy
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from mastermind_qt import __version__
from mastermind_qt.engine.alphabets import WORD_LISTS

ROOT = Path(__file__).parent.parent
notices = runpy.run_path(str(ROOT / "packaging" / "notices.py"))
WHEELS = Path(sys.base_prefix, "lib", "site-packages")


@pytest.mark.parametrize(
    ("library", "title"),
    [
        ("PySide6/Qt/lib/libicuuc.so.73", "ICU"),
        ("PySide6/Qt/lib/libQt6Gui.so.6", "Third-party code in Qt"),
        ("PySide6/Qt6Gui.dll", "Third-party code in Qt"),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", "Third-party code in Qt"),
        ("PySide6/MSVCP140_1.dll", "Microsoft's C and C++ runtime"),
        ("numpy.libs/libscipy_openblas64_-32a4b2a6.so", "NumPy"),
        ("_miniaudio.abi3.so", "miniaudio"),
    ],
)
def test_a_library_brings_its_notice(library, title):
    assert "Copyright" in notices["notices_for"](WHEELS / library)[title]


@pytest.mark.parametrize(
    "library",
    [
        WHEELS / "lxml" / "etree.abi3.so",
        WHEELS / "PySide6" / "Qt" / "lib" / "libavcodec.so.61",
        WHEELS / "PySide6" / "Qt" / "lib" / "libQt6Network.so.6",
        WHEELS / "PySide6" / "Qt" / "lib" / "libicuuc.so.99",
        Path("/usr/lib/libnobodys.so.1"),
    ],
    ids=lambda library: library.name,
)
def test_a_library_with_no_notice_stops_the_build(library):
    with pytest.raises(notices["NoNoticeError"]):
        notices["notices_for"](library)


def test_every_word_list_brings_its_notice():
    sections = notices["_of_words"]()
    covered = {code for title in sections for code in title.partition(": ")[2].split(", ")}
    assert covered >= set(WORD_LISTS)
    for code, credit in {"de": "Wiktionary", "es": "Bosio", "fr": "Dicollecte"}.items():
        assert credit in sections[f"The words: {code}"]
    assert "Modified versions must be clearly marked" in sections["The words: ru"]


def test_a_word_list_with_no_notice_stops_the_build(tmp_path, monkeypatch):
    (tmp_path / "words" / "el").mkdir(parents=True)
    monkeypatch.setitem(notices["_of_words"].__globals__, "RESOURCES", tmp_path)
    with pytest.raises(notices["NoNoticeError"], match="has no COPYRIGHT"):
        notices["_of_words"]()


def test_the_software_centres_entry_begins_with_this_version():
    [entry] = (ROOT / "packaging" / "linux").glob("*.metainfo.xml")
    assert ElementTree.parse(entry).find("releases/release").get("version") == __version__


def test_the_workflows_linux_job_runs_only_the_script():
    workflow = (ROOT / ".github" / "workflows" / "build.yml").read_text()
    job = re.search(r"^  linux:\n(.*?)^  \w", workflow, re.MULTILINE | re.DOTALL)[1]
    assert re.findall(r"run: (.*)", job) == ["bash .ci/run"]


@pytest.mark.parametrize(("failures", "made"), [(2, True), (99, False)])
def test_a_busy_disk_image_is_tried_again_but_not_for_ever(monkeypatch, tmp_path, failures, made):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    installers, tries = importlib.import_module("installers"), []

    def run(command, **options):
        if command[0] == "hdiutil":
            tries.append(command)
        return subprocess.CompletedProcess(command, 0 < len(tries) <= failures, "", "Resource busy")

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(installers, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(installers.shutil, "copy", Mock())
    monkeypatch.setattr(Path, "symlink_to", Mock())
    with nullcontext() if made else pytest.raises(SystemExit, match="Resource busy"):
        installers.macos(tmp_path)
    assert len(tries) == (3 if made else 5)
    assert "-ov" in tries[-1]  # a failed try may leave its image behind
