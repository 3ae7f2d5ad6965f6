"""The driver that the other tests rely on."""

import pytest


@pytest.mark.parametrize("identifier", ["daily-streak", "chek", "rows-1", "slot-one", "lesson-"])
def test_it_refuses_an_identifier_that_no_widget_ever_has(player, identifier):
    with pytest.raises(AssertionError, match="no widget is ever called"):
        player.sees(identifier)


def test_what_is_hidden_or_not_yet_made_is_simply_not_seen(player):
    absent = ("notice", "chooser", "lesson-1", "daily-word", "day-2027-03-08", "setting-theme")
    assert not any(map(player.sees, absent))
