import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_qt.engine.variants import Variant, variant_of
from mastermind_qt.protocol import questions
from mastermind_qt.self_test.questions import every_question
from mastermind_qt.solver import Monitor
from mastermind_qt.solver.answering import Answerer

ROOT = Path(__file__).parent.parent

# The self-test without its slow questions. It then names each of our widgets that never appeared.
WATCHED = """
import sys
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget
from mastermind_qt import self_test

shown = set()

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Show:
            shown.update(type(watched).__mro__)
        return False

def kinds(base):
    return {base}.union(*map(kinds, base.__subclasses__()))

watcher = Watcher()
self_test.ask_everything = lambda: QApplication.instance().installEventFilter(watcher)
status = self_test.self_test()
QApplication.instance().removeEventFilter(watcher)
print(sorted(k.__name__ for k in kinds(QWidget) - shown if "mastermind_qt" in k.__module__))
sys.exit(status)
"""
FAULT_IN_A_SLOT = """
import sys
from PySide6.QtCore import QCoreApplication, QTimer
from mastermind_qt import self_test

self_test.ask_everything = lambda: QTimer.singleShot(0, lambda: 1 / 0)
self_test.visit_everything = lambda folder: QCoreApplication.processEvents()
sys.exit(self_test.self_test())
"""
# Forked, so that the program is imported only once.
WITHOUT_EACH_RESOURCE = """
import os
from pathlib import Path
from mastermind_qt.self_test import self_test

for file in [path for path in Path("resources").rglob("*") if path.is_file()]:
    hidden = file.rename("hidden")
    if os.fork() == 0:
        os._exit(self_test())
    print("Status:", os.waitstatus_to_exitcode(os.wait()[1]), file, flush=True)
    hidden.rename(file)
"""


def python(*arguments, cwd=ROOT):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize("variant", Variant)
def test_every_kind_of_question_is_asked_in_every_variant(variant):
    classes = (each for each in vars(questions).values() if isinstance(each, type))
    kinds = {each for each in classes if issubclass(each, questions.Question)} - {
        questions.Question
    }
    if variant is not Variant.CLASSIC:  # the course is played on that board alone
        kinds.remove(questions.MakeProblem)
    if variant is Variant.WORD:  # every list has a stock of puzzles
        kinds.remove(questions.MakeRiddle)
    asked = {type(each) for each in every_question() if variant_of(each.rules) is variant}
    assert kinds == asked


@pytest.mark.slow
def test_every_screen_and_dialog_is_shown():
    result = python("-c", WATCHED)
    assert result.returncode == 0, result.stderr
    # The bundle's own tests drag a peg, with a real pointer.
    assert result.stdout.splitlines()[-1] == "['FloatingPeg']"


def test_a_fault_that_is_only_logged_fails_it():
    result = python("-c", FAULT_IN_A_SLOT)
    assert result.returncode == 1
    assert "ZeroDivisionError" in result.stderr
    assert "Self-test failed" in result.stdout


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.slow
def test_it_fails_without_any_one_resource(tmp_path):
    shutil.copytree(ROOT / "mastermind_qt", tmp_path / "mastermind_qt")
    resources = shutil.copytree(ROOT / "resources", tmp_path / "resources")
    files = [path.relative_to(tmp_path) for path in resources.rglob("*") if path.is_file()]
    said = python("-c", WITHOUT_EACH_RESOURCE, cwd=tmp_path).stdout.splitlines()
    statuses = {line for line in said if line.startswith("Status:")}
    assert statuses == {f"Status: 1 {file}" for file in files}


def test_the_solver_answers_every_form_of_question_on_the_smallest_board():
    answerer = Answerer()
    asked = [each for each in every_question() if variant_of(each.rules) is Variant.STARTER]
    assert asked
    for question in asked:
        assert answerer.answer(question, Monitor()) is not None, question
