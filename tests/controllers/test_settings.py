from PySide6.QtCore import QSize

from mastermind_qt.controllers.notices import Notices
from mastermind_qt.controllers.settings import Choices, Settings, ThemeChoice


def test_choices_and_geometry_outlive_the_window(launch):
    chosen = ("theme-dark", "marks-digits", "reply-style-green-silver")
    first = launch(size=(700, 560))
    first.choose(*chosen, "repeats", "motion")
    first.quit()
    second = launch(size=None)
    assert all(second.action(name).isChecked() for name in chosen)
    assert not second.action("motion").isChecked()
    assert "no repeats" in second.name("subtitle")
    assert second.window.size() == QSize(700, 560)


def test_with_no_file_every_choice_is_its_default(qapp, tmp_path):
    assert Settings(tmp_path / "preferences.ini", Notices()).choices == Choices()


def test_a_senseless_value_spoils_no_other(qapp, tmp_path):
    path = tmp_path / "preferences.ini"
    path.write_text("[General]\ntheme=Dark\nmarks=1, 2\nrepeats=perhaps\ngeometry=wide\n")
    assert Settings(path, Notices()).choices == Choices(theme=ThemeChoice.DARK)


def test_a_name_typed_with_a_comma_is_kept(qapp, tmp_path):
    path = tmp_path / "preferences.ini"
    path.write_text("[General]\nfirst_player=Smith, Jo\n")
    assert Settings(path, Notices()).choices.first_player == "Smith, Jo"
