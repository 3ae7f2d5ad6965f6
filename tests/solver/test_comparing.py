import random
from itertools import product

import pytest

from mastermind_qt.engine.alphabets import COLOURS, DIGITS
from mastermind_qt.engine.notation.writing import write_code
from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Compare, PlayOut, Weigh
from mastermind_qt.solver import Monitor, Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Cancelled
from tests.solving import SUPER, Exhaustive, random_position, total_of


def every_candidate(position):
    coach, found, in_all = Answerer(), [], 1
    while len(found) < in_all:
        more = coach.answer(Compare(position.rules, position.clues, (), len(found)), Monitor())
        found, in_all = [*found, *more.candidates], more.in_all
    return found


@pytest.mark.parametrize("alphabet", [COLOURS, DIGITS])
def test_the_five_openings_have_their_known_figures(alphabet):
    found = every_candidate(Position(Rules(alphabet=alphabet)))
    figures = {write_code(c.guess, Rules()): (round(c.to_go * 1296), c.worst) for c in found}
    assert len(found) == 5
    assert figures == {
        "1111": (6318, 625),
        "1112": (5791, 317),
        "1122": (5702, 256),
        "1123": (5625, 276),
        "1234": (5673, 312),
    }


@pytest.mark.parametrize(
    "rules", [Rules(3, 4), Rules(3, 4, hard=True), Rules(3, 5, repeats=False)], ids=str
)
@pytest.mark.parametrize("seed", range(4))
def test_every_figure_is_exact_and_every_useful_guess_has_its_like(rules, seed):
    position, plain = random_position(rules, random.Random(seed), 1, at_most=14), Exhaustive(rules)
    codes, found = tuple(position.codes), every_candidate(position)

    def figures(guess):
        return plain.total_after(codes, guess), tuple(position.split(guess).items())

    guesses = codes if rules.hard else product(range(rules.symbols), repeat=rules.length)
    useful = [guess for guess in guesses if plain.losing_parts(codes, guess) != [codes]]
    listed = {(round(c.to_go * len(codes)), tuple(c.split.items())) for c in found}
    assert listed == set(map(figures, useful))
    assert found[0].to_go == min(c.to_go for c in found)
    assert len({c.guess for c in found}) == len(found)


def test_a_large_board_gives_estimates_and_weighs_any_guess_by_the_same_measure():
    position = random_position(SUPER, random.Random(1), 1)
    found = every_candidate(position)
    assert not any(each.exact for each in found)
    assert (
        Answerer().answer(Weigh(SUPER, position.clues, (), found[7].guess), Monitor()) == found[7]
    )


@pytest.mark.parametrize(
    ("strategy", "wins"),
    [
        (Strategy.KNUTH, [1, 6, 62, 533, 694]),
        (Strategy.ENTROPY, [1, 4, 71, 612, 596, 12]),
        (Strategy.EXPECTED_SIZE, [1, 10, 54, 645, 583, 3]),
        (Strategy.MOST_PARTS, [1, 12, 72, 635, 569, 7]),
    ],
)
def test_each_strategy_plays_out_as_published(strategy, wins):
    lengths = Answerer().answer(PlayOut(Rules(), (), (), strategy), Monitor())
    assert lengths == dict(enumerate(wins, start=1))


def test_perfect_play_totals_5625_and_can_be_cancelled():
    question = PlayOut(Rules(), (), (), Strategy.PERFECT)
    assert total_of(Answerer().answer(question, Monitor())) == 5625
    monitor = Monitor(lambda share: monitor.cancel())
    with pytest.raises(Cancelled):
        Answerer().answer(question, monitor)
