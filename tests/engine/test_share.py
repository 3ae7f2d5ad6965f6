from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine import Rules, limits, share
from mastermind_qt.engine.alphabets import ALPHABETS, COLOURS, DIGITS, ENGLISH, WORD_LISTS
from mastermind_qt.engine.share import (
    ALPHABET,
    CHECK,
    MM2,
    ShareCodeError,
    ShareCodeErrorKind,
    Shared,
    decode,
    encode,
)
from mastermind_qt.engine.variants import (
    CUSTOM_ALPHABETS,
    NAMED,
    NUMBER_LOCK,
    WORD_GAMES,
    word_rules,
)

RELEASED = {
    "MM1-765N8-1P4MA-1CQ3B": Shared(Rules(), (2, 5, 2, 1), 7),
    "MM1-PZ5YF-B562P-CABCA": Shared(
        Rules(6, 10, 20, repeats=False, hard=True), (9, 8, 7, 0, 1, 2), 511
    ),
}
RELEASED |= {
    text: Shared(WORD_GAMES[words], WORD_LISTS[words].read(secret), tag)
    for text, words, secret, tag in [
        ("MM1-8D3ET-3EKDH-24824", "en", "plant", 0),
        ("MM2-QGB4Q-W7TYC-V36DM-TDF2Z", "en-4", "lamp", 1),
        ("MM2-BABCH-CYJX4-7XQBR-NV4KQ", "en-6", "planet", 2),
        ("MM2-EMHG3-ACQKJ-W78ZX-0BA3Y", "de", "küche", 3),
        ("MM2-XVSEA-6QPEC-97Z20-93QJ3", "es", "sueño", 4),
        ("MM2-CYQR5-EF4BD-GDRE5-H6TNW", "fr", "ecole", 5),
        ("MM2-KB7QN-E7QQV-YHYRH-WGX9F", "ru", "книга", 6),
    ]
} | {
    "MM2-4FWYK-GWDDW-6APF5-AKTEG": Shared(
        word_rules(WORD_LISTS["ru"], 20, hard=True), (31,) * 5, 511
    ),
    "MM2-51DCA-NQHEK-CVZPB-D8P3B": Shared(NUMBER_LOCK, (0, 4, 2), 511),
    # Its first attempt ends in MM17A, which version 1.0 would take for a mistyped code.
    "MM2-DRD3V-QE3N3-9KQTY-NS9R6": Shared(NUMBER_LOCK, (9, 7, 6), 37),
}
CODE = next(iter(RELEASED))
GERMAN = "MM2-EMHG3-ACQKJ-W78ZX-0BA3Y"


@st.composite
def games(draw):
    length, symbols, rows = (draw(st.integers(*limits)) for limits in ((2, 8), (2, 10), (1, 20)))
    custom = Rules(length, symbols, rows, symbols < length or draw(st.booleans()))
    boards = [replace(custom, alphabet=each) for each in CUSTOM_ALPHABETS.values()] * 2
    rules = draw(st.sampled_from([*boards, *NAMED.values(), *WORD_GAMES.values()]))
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


@given(games(), st.data())
def test_a_typo_never_gives_another_game(game, data):
    text = encode(game).replace("-", "")
    place = data.draw(st.integers(2, len(text) - 1))
    head, wrong, tail = text[:place], text[place], text[place + 1 :]
    typos = {head + other + tail for other in [*ALPHABET, ""]} | {
        head + tail[:1] + wrong + tail[1:]
    }
    for typo in typos - {text}:
        with pytest.raises(ShareCodeError):
            decode(typo)


def test_the_check_catches_every_wrong_character_and_every_swap_in_any_code():
    """Such a slip adds one of these to the code's number, and so changes its remainder."""
    weights = [len(ALPHABET) ** place for place in range(MM2.characters)]
    swaps = [one - other for one, other in combinations(weights, 2)]
    assert all(by * weight % CHECK for by in range(1, len(ALPHABET)) for weight in weights + swaps)


@pytest.mark.parametrize(
    ("rules", "prefix"),
    [
        *((rules, "MM1") for rules in NAMED.values() if rules != NUMBER_LOCK),
        (word_rules(ENGLISH, 20, hard=True), "MM1"),
        (Rules(3, 10), "MM1"),
        (Rules(3, 10, repeats=False, guess_repeats=False, alphabet=DIGITS), "MM1"),
        # Version 1.0 would show the first in digits, the next in colours and the last in English.
        (Rules(3, 10, repeats=False, guess_repeats=False, alphabet=COLOURS), "MM2"),
        (NUMBER_LOCK, "MM2"),
        (WORD_GAMES["fr"], "MM2"),
        (Rules(7, 7), "MM2"),
        (Rules(4, 7, holes=True), "MM2"),
        (Rules(4, 6, alphabet=DIGITS), "MM2"),
    ],
)
def test_mm1_is_for_the_games_that_version_1_shows_alike(rules, prefix):
    assert encode(Shared(rules, tuple(range(rules.length)), 0)).startswith(prefix)


def test_every_alphabet_has_a_number():
    assert sorted(share.NUMBERED) == sorted(ALPHABETS)


def test_a_larger_board_fits_and_is_called_newer_until_it_can_be_played(monkeypatch):
    game = Shared(Rules(9, 10, 20, hard=True), (9,) * 9, 511)
    with pytest.raises(ShareCodeError, match="newer"):
        decode(encode(game))
    monkeypatch.setattr(limits, "LENGTHS", range(2, 10))
    assert decode(encode(game)) == game


@pytest.mark.parametrize("later", [{"alphabet": 63}, {"later_rules": 1}])
def test_a_list_or_a_rule_that_is_not_known_is_called_newer(later):
    classic = {"length": 4, "symbols": 6, "rows": 10, "repeats": 1, "guess_repeats": 1}
    assert decode(MM2.write(classic, 0)) == Shared(Rules(), (0, 0, 0, 0), 0)
    with pytest.raises(ShareCodeError, match="newer"):
        decode(MM2.write(classic | later, 0))


@given(st.text() | st.from_regex(f"MM[12][{ALPHABET}]{{15,20}}", fullmatch=True))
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


@pytest.mark.parametrize("code", [CODE, GERMAN])
@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        " ".join,
        "hmm 3 guesses:{}".format,
        "_{}_".format,
        lambda c: c.replace("1", "l"),
        lambda c: c.replace("-", " "),
    ],
)
def test_a_mistyped_code_is_called_so_however_it_is_written(spell, code):
    with pytest.raises(ShareCodeError) as raised:
        decode(spell(code.replace("3", "4")))
    assert raised.value.kind is ShareCodeErrorKind.MISTYPED


def test_secrets_that_are_alike_get_codes_that_are_not():
    one, other = (encode(Shared(Rules(), (0, 0, 0, last), 0))[4:] for last in (0, 1))
    assert sum(a != b for a, b in zip(one, other, strict=True)) > 10
