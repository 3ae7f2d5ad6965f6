import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.results import BLACK, GREEN, read_replies, write_replies

REPLIES = [(1, 0), (0, 0), (1, 2), (4, 0)]


@pytest.mark.parametrize("in_place", [BLACK, GREEN])
@pytest.mark.parametrize("between", ["\n", "\r\n", " ", "\ufe0f\n> "])
def test_replies_are_read_however_a_chat_passed_them_on(in_place, between):
    message = between.join(["Look!", *write_replies(REPLIES, 4, in_place), "Your turn ⚪"])
    assert read_replies(message, Rules()) == REPLIES


@pytest.mark.parametrize("message", ["", "5/10", "⚫⚫⚫", "⚫⚫⚫⚫⚫⚫⚫⚫"])
def test_anything_else_is_no_result(message):
    assert read_replies(message, Rules()) is None
