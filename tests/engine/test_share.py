import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine import Rules
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.share import (
    ALPHABET,
    ShareCodeError,
    ShareCodeErrorKind,
    Shared,
    decode,
    encode,
)
from mastermind_qt.engine.variants import NAMED

RELEASED = {
    "MM1-765N8-1P4MA-1CQ3B": Shared(Rules(), (2, 5, 2, 1), 7),
    "MM1-PZ5YF-B562P-CABCA": Shared(
        Rules(6, 10, 20, repeats=False, hard=True), (9, 8, 7, 0, 1, 2), 511
    ),
}
CODE = next(iter(RELEASED))


@st.composite
def games(draw):
    length, symbols, rows = (draw(st.integers(*limits)) for limits in ((2, 6), (2, 10), (1, 20)))
    custom = Rules(length, symbols, rows, symbols < length or draw(st.booleans()))
    rules = draw(st.sampled_from([custom, custom, *NAMED.values()]))
    return Shared(rules, rules.draw_secret(draw(st.randoms())), draw(st.integers(0, 511)))


@pytest.mark.parametrize(("text", "game"), RELEASED.items())
def test_released_codes_never_change(text, game):
    assert (decode(text), encode(game)) == (game, text)


def test_a_word_that_is_not_in_the_lists_still_opens():
    game = Shared(NAMED["word"], ENGLISH.read("zzzzz"), 0)
    assert decode(encode(game)) == game


@given(games(), st.text(), st.text())
def test_a_code_is_found_in_any_message(game, before, after):
    assert decode(f"{before} {encode(game)} {after}") == game


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", "\r\n "),
        " ".join(CODE),
        CODE.replace("-", "–"),
        CODE.replace("1", "l"),
    ],
)
def test_case_spacing_and_lookalikes_do_not_matter(text):
    assert decode(text) == RELEASED[CODE]


@given(games(), st.integers(2, 17))
def test_a_typo_never_gives_another_game(game, place):
    text = encode(game).replace("-", "")
    head, wrong, tail = text[:place], text[place], text[place + 1 :]
    typos = {head + other + tail for other in [*ALPHABET, ""]} | {
        head + tail[:1] + wrong + tail[1:]
    }
    for typo in typos - {text}:
        with pytest.raises(ShareCodeError):
            decode(typo)


@given(st.text() | st.text(ALPHABET, min_size=15, max_size=15).map("MM1".__add__))
def test_any_text_gives_a_game_or_a_refusal(text):
    try:
        game = decode(text)
    except ShareCodeError:
        return
    assert game.rules.check_secret(game.secret)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("hello", ShareCodeErrorKind.NO_CODE),
        (CODE[:-1], ShareCodeErrorKind.MISTYPED),
        ("MM3" + CODE[3:], ShareCodeErrorKind.NEWER),
        (CODE * 500, ShareCodeErrorKind.TOO_LONG),
    ],
    ids=["none", "cut off", "newer", "too long"],
)
def test_a_refusal_names_its_cause(text, fault):
    with pytest.raises(ShareCodeError) as raised:
        decode(text)
    assert raised.value.kind is fault


@pytest.mark.parametrize(
    "text",
    [
        "hmm 3 guesses is really good",
        "hmm 1 more?",
        "Mm, 1 more game",
        "mm 4 guesses is quite good",
        "hmm1 more",
        "a 16 mm2 cable would do",
        "mmi think so",
    ],
)
def test_prose_is_not_called_a_mistyped_code(text):
    with pytest.raises(ShareCodeError) as raised:
        decode(text)
    assert raised.value.kind is ShareCodeErrorKind.NO_CODE


@pytest.mark.parametrize(
    "spell",
    [str.lower, " ".join, "hmm 3 guesses:{}".format, "_{}_".format, lambda c: c.replace("1", "l")],
)
def test_a_mistyped_code_is_called_so_however_it_is_written(spell):
    with pytest.raises(ShareCodeError) as raised:
        decode(spell(CODE.replace("N", "P")))
    assert raised.value.kind is ShareCodeErrorKind.MISTYPED


def test_secrets_that_are_alike_get_codes_that_are_not():
    one, other = (encode(Shared(Rules(), (0, 0, 0, last), 0))[4:] for last in (0, 1))
    assert sum(a != b for a, b in zip(one, other, strict=True)) > 10
