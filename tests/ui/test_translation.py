"""The translation files are complete, current and compiled."""

import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QRawFont

from mastermind_qt.assets import resource
from mastermind_qt.languages import ENGLISH, LANGUAGES

ROOT = Path(__file__).parents[2]
TOOLS = runpy.run_path(str(ROOT / "packaging" / "make_translations.py"))
TRANSLATED = sorted(LANGUAGES.keys() - {ENGLISH})
MENU_KEY = re.compile(r"&\w(?!\w*;)")


def translations(path):
    """For each context and source, its forms. What is unfinished has an empty one."""
    found = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [each.text or "" for each in list(translation) or [translation]]
            found[context.findtext("name"), message.findtext("source")] = (
                [""] if translation.get("type") else forms
            )
    return found


def every_form(language):
    for (_, source), forms in translations(TOOLS["source_of"](language)).items():
        yield from ((source, number, form) for number, form in enumerate(forms))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_or_plural_form_is_missing_or_stale(language, tmp_path):
    # lupdate adds what is new, drops what is stale, and leaves room for each plural form.
    fresh = shutil.copy(TOOLS["source_of"](language), tmp_path)
    TOOLS["extract"](fresh, language)
    kept = translations(TOOLS["source_of"](language))
    assert translations(fresh) == kept
    assert [key for key, forms in kept.items() if not all(forms)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_shipped_is_compiled_from_the_file(language, tmp_path):
    TOOLS["compile_to"](TOOLS["source_of"](language), tmp_path / "fresh.qm")
    assert TOOLS["compiled_of"](language).read_bytes() == (tmp_path / "fresh.qm").read_bytes()


@pytest.mark.parametrize("language", LANGUAGES)
def test_placeholders_and_menu_keys_are_kept(language):
    def parts(text):
        return set(re.findall(r"\{[^{}]*\}|[{}]|</?\w+>", text)), len(MENU_KEY.findall(text))

    for source, number, form in every_form(language):
        assert parts(form) == parts(source), form
        assert "(s)" not in form
        # A singular may say "once", except in Russian, where it is also for 21.
        spelt_out = number == 0 and language != "ru" and not re.search("%L?n", form)
        assert spelt_out or re.findall("%L?n", form) == re.findall("%L?n", source), form


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_games_font_has_every_letter(dressed_app, language):
    font = QRawFont(str(resource("fonts", "Inter-Regular.otf")), 14)
    added = {letter for source, _, form in every_form(language) for letter in {*form} - {*source}}
    assert [letter for letter in added if not font.supportsCharacter(ord(letter))] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_desktop_knows_the_game_in_every_language(language):
    [entry], [about] = ((ROOT / "packaging/linux").glob(f"*.{end}") for end in ("desktop", "xml"))
    for key in ("GenericName", "Comment", "Keywords"):
        assert f"\n{key}[{language}]=" in entry.read_text(encoding="utf-8")
    for path in ("summary", "description/p"):
        texts = ElementTree.parse(about).findall(path)
        spoken = [text.get("{http://www.w3.org/XML/1998/namespace}lang") for text in texts]
        assert spoken.count(language) == spoken.count(None) > 0
