"""Every scene is played in a made-up language, which knows only the strings that lupdate finds."""

import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QPoint, QTranslator
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QMenu, QTabWidget

from mastermind_qt.models.board import BoardModel
from mastermind_qt.modes.catalogue import MODES
from tests.scenes import MODE_SCENES, SCENES, SECRET
from tests.ui.reading import assert_every_text_is_reached_and_read

ROOT = Path(__file__).parents[2]
TOOLS = runpy.run_path(str(ROOT / "packaging" / "make_translations.py"))
PLACEHOLDER = r"\{\w*\}|%L?n"
# Keys, the letters and words of the word game, game codes, and what the scenes type or Qt says.
NOT_OURS = re.compile(
    r"MM1[-\w]+|(Ctrl|Shift|Alt)\+|Backspace|Return|Del|Esc|Left|Right|F\d+|\b[A-Z]+\b"
    r"|(Red|Blue) team|\S*games-damaged\S*|Scroll "
)


def messages(path):
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name"), message


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    path = tmp_path_factory.mktemp("lupdate") / "mastermind_en.ts"
    TOOLS["extract"](path)
    return {(context, m.findtext("source")): m for context, m in messages(path)}


class MadeUp(QTranslator):
    def __init__(self, known):
        super().__init__()
        self.known, self.asked = known, set()

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        if not re.match("Q[A-Z]|MAC_|CloseButton", context):
            self.asked.add(text)
        if (context, text) not in self.known:
            return None
        if text == "en_US":
            return "ru_RU"
        return "«" + re.sub(f"({PLACEHOLDER})|[A-Za-z]", lambda m: m[1] or "я", text) + "»"


@pytest.fixture
def made_up(dressed_app, extracted):
    translator, locale = MadeUp(extracted), QLocale()
    QLocale.setDefault(QLocale("ru_RU"))
    dressed_app.installTranslator(translator)
    yield translator
    dressed_app.removeTranslator(translator)
    QLocale.setDefault(locale)


def texts_in_lists(window):
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for tabs in window.findChildren(QTabWidget):
        yield from map(tabs.tabText, range(tabs.count()))
    for model in (view.model() for view in window.findChildren(QAbstractItemView)):
        for row in range(min(model.rowCount(), 20)):
            cells = (model.index(row, column) for column in range(6) if model.hasIndex(row, column))
            yield from (cell.data() or "" for cell in cells)


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.slow
def test_every_text_is_translated_whole_and_is_reached_by_tab(
    made_up, launch, announcements, monkeypatch, scene
):
    painted = []
    monkeypatch.setattr(QPainter, "drawText", lambda *arguments: painted.append(arguments[-1]))
    player = launch(SECRET)
    window = SCENES[scene](player)
    player.wait_for_coach()
    window.grab()
    player.let_go(QPoint(1, 1))
    texts = {*texts_in_lists(player.window), *player.texts(), *painted, *announcements}
    assert len(texts) > 100
    assert painted
    assert [text for text in texts if re.search("[A-Za-z]", NOT_OURS.sub("", text))] == []
    assert made_up.asked - {text for _, text in made_up.known} == set()
    assert_every_text_is_reached_and_read(player, window)


@pytest.mark.parametrize("mode", MODES)
def test_the_scenes_show_every_mode(launch, mode):
    player = launch(SECRET)
    MODE_SCENES[mode.spec.name](player)
    assert player.window.findChild(BoardModel).snapshot.mode == mode.spec.name


def test_english_has_every_plural_form_and_is_compiled(extracted, tmp_path):
    english = ROOT / "translations" / "mastermind_en.ts"
    forms = {(c, m.findtext("source")): m.findall("*/numerusform") for c, m in messages(english)}
    assert forms.keys() == {key for key, message in extracted.items() if message.get("numerus")}
    assert all(form.text and "(s)" not in form.text for both in forms.values() for form in both)
    TOOLS["compile_to"](english, tmp_path / "fresh.qm")
    shipped = ROOT / "resources" / "translations" / "mastermind_en.qm"
    assert shipped.read_bytes() == (tmp_path / "fresh.qm").read_bytes()


def test_numbers_and_dates_follow_the_locale_but_promised_names_do_not(launch):
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    try:
        player = launch(SECRET)
        assert player.find("codes-left").text() == "1.296"
        assert player.name("codes-left") == "Codes left: 1296"
        player.guess("1122", SECRET)
        player.choose("numbers")
        assert player.settled("account").startswith("Perfect play averages 4,34 guesses.")
        assert player.name("review-1") == "Guess 1: Good, cost 0.06"
        player.open_history()
        assert player.find("games").model().index(0, 0).data().startswith("23.12.26")
    finally:
        QLocale.setDefault(usual)
