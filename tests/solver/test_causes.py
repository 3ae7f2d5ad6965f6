"""All that the review says of a guess is checked against the codes themselves."""

import itertools
import random
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.assistance import Assistance, Uncovering
from mastermind_qt.engine.game import Game
from mastermind_qt.play.stars import stars_for
from mastermind_qt.protocol.answers import SLIPS, Cause, Grade, Strategy
from mastermind_qt.protocol.questions import (
    Assess,
    BuildGuess,
    GradeGame,
    Judge,
    ListCodes,
    Suggest,
)
from mastermind_qt.solver import Monitor
from mastermind_qt.text import inline, result, review
from mastermind_qt.text.numbers import numbers_from_one
from tests.modes.driving import COACH
from tests.player import code
from tests.solving import BULLS_AND_COWS, WORD, of_words, random_guess

NO_REPEATS = Rules(repeats=False)


def ask(question):
    return COACH.answer(question, Monitor())


def played(secret, guesses, rules):
    read = rules.alphabet.read if of_words(rules) else code
    game = Game(rules, read(secret))
    for guess in guesses.split():
        game = game.play(read(guess))
    return game


def verdicts_of(game, assistance):
    rows = range(len(game.clues))
    return [ask(Judge.of(game.rules, game.clues[: row + 1], assistance)) for row in rows]


def codes_left(rules, clues, uncovered):
    pegs = ask(ListCodes(rules, clues, uncovered))
    return [tuple(pegs[at : at + rules.length]) for at in range(0, len(pegs), rules.length)]


def groups(codes, guess):
    return sorted(Counter(score(each, guess) for each in codes).values())


def spoken(symbols, rules):
    return inline.pegs(symbols, rules).spoken


def symbols_tested(guess, codes):
    symbols = list(dict.fromkeys(guess))
    whether = [s for s in symbols if len({s in each for each in codes}) == 2]
    unsure = {s for n, s in enumerate(guess) if len({each[n] == s for each in codes}) == 2}
    where = [s for s in symbols if s in unsure and all(s in each for each in codes)]
    return whether, where


def claims_of_tests(guess, played, codes, rules):
    """The only sentences that may say what this guess tests. As a better guess, it gets no credit
    for what the one that was played tests too."""
    whether, where = symbols_tested(guess, codes)
    old = set().union(*symbols_tested(played, codes))
    new_whether, new_where = ([s for s in each if s not in old] for each in (whether, where))
    claims = {
        f"It tests whether {spoken(whether, rules)} (is|are) in the code": whether,
        f"It (also )?tests where {spoken(where, rules)} belong": where,
        f"better guess tests whether {spoken(new_whether, rules)} (is|are) in the": new_whether,
        f"(better guess|also) tests where {spoken(new_where, rules)} belong": new_where,
    }
    return {claim: symbols for claim, symbols in claims.items() if symbols}


def claims_of_habits(game, row, verdict):
    rules, guess, better = game.rules, game.clues[row].guess, verdict.better
    earlier = [clue.guess for clue in game.clues[:row]]
    new, new_in_better = (set(each).difference(*earlier) for each in (guess, better))
    repeated = [s for s in dict.fromkeys(guess) if guess.count(s) > 1]
    all_one = len(set(guess)) == 1 < len(set(better))
    claims = {
        "tested one colour at a time": all_one or len(new) == 1 < len(new_in_better),
        f"Every peg is {spoken(guess[:1], rules)}, so": all_one,
        f"only one new colour: {spoken(new, rules)}\\.": len(new) == 1,
        f"It repeats {spoken(repeated, rules)}, which": len(set(guess)) < len(set(better)),
    }
    if seen := verdict.overlooked:
        (symbol,), (slot, *_) = seen.fact[:2]
        # Every row of symbols counts, word or not, and only the rows that are named.
        named = [game.clues[n] for n in seen.rows]
        in_play = {symbol, *(s for clue in named for s in clue.guess)}
        stand_in = [s for s in range(rules.symbols) if s not in in_play][:1]
        allowed = [
            each
            for each in itertools.product(
                [*in_play, *stand_in] if of_words(rules) else range(rules.symbols),
                repeat=rules.length,
            )
            if rules.repeats or len(set(each)) == rules.length
            if all(score(each, old) == reply for old, reply in named)
        ]
        assert allowed
        assert max(seen.rows) < row
        absent = not any(symbol in each for each in allowed)
        absent = absent and any(symbol in each for each in earlier)
        placed = {each[slot] for each in allowed} == {symbol}
        placed = placed and any(each[slot] == symbol for each in earlier)
        show = f"Rows? {numbers_from_one(seen.rows)} shows? that {spoken([symbol], rules)} is"
        claims |= {
            f"{show} not in the code": absent,
            f"{show} in slot {slot + 1}": placed,
            "played a ruled-out|uses it again": absent and symbol in guess and symbol not in better,
            f"dropped a peg that was known|has {spoken([guess[slot]], rules)} there": placed
            and guess[slot] != symbol == better[slot],
        }
    return claims


def check_sentences(game, row, verdict):
    """Returns the sentences, each of which has been found true."""
    rules, guess = game.rules, game.clues[row].guess
    codes = codes_left(rules, game.clues[:row], verdict.uncovered)
    ours, theirs = groups(codes, guess), groups(codes, verdict.better)
    fits, best_fits, won = guess in codes, verdict.better in codes, guess == game.secret
    tells_less = sum(n * n for n in ours) > sum(n * n for n in theirs) and ours[-1] >= theirs[-1]
    alike = [len({score(each, one) for each in verdict.alike}) for one in (guess, verdict.better)]
    by_rows_alone = len(codes_left(rules, game.clues[:row], ()))
    wins, most = verdict.wins or (0, 0)
    claims = {
        "could not have been the code|had no chance to win": not fits and best_fits,
        "It could not be the code, but|was a good test": not fits and not verdict.poor,
        "Another guess tells as much, and could also win": ours == theirs and best_fits,
        "could have told you more": tells_less,
        "Too many codes would have given it the same reply": tells_less
        and set(verdict.alike) <= set(codes)
        and alike[0] == 1 < alike[1] == len(verdict.alike),
        "a moment for a test|a guess that cannot win would have told you more": tells_less
        and fits
        and not best_fits,
        f"Yours could leave {ours[-1]:,} codes, and the better guess at most {theirs[-1]:,}": (
            ours[-1] > theirs[-1]
        ),
        f"Yours could get only ({len(ours)}|one) different repl.*better guess {len(theirs)}": (
            len(ours) < len(theirs)
        ),
        "On average yours leaves": tells_less,
        "left a longer way to go|take longer to crack": verdict.cost > 0,
        f"at most ({ours[-1]:,}|one) of the {len(codes):,} codes could be left": len(codes) > 1,
        "sound opening|split the codes well|fair try|would have done much better": (
            verdict.cost < Fraction(15, 100)
        ),
        f"It fitted every reply, and so did only ({by_rows_alone - 1}|one) other": fits,
        f"It fitted all that you knew, and so did only ({len(codes) - 1}|one) other": fits,
        "only (one )?code|No other code fitted all that|What you knew was enough": len(codes) == 1,
        "No other code fitted every reply|The rows above it were enough": by_rows_alone == 1,
        f"lucky shot|You picked the right one, though {len(codes):,} codes": won and len(codes) > 1,
        "weak guess|A better guess was": verdict.poor and verdict.better != guess,
        "gave away a chance": wins < most,
        f"crack {wins} of the {len(codes):,} codes before the rows ran out": wins < most,
        rf"A better guess could crack {most}\.": wins < most,
        "The only code left would have won": codes == [verdict.better],
        "your best chance|Too few rows were left": rules.rows - row <= 3 and len(codes) > 1,
        "not your mistake|never a secret|You could not have known": not fits
        and all(score(guess, old) == reply for old, reply in game.clues[:row]),
        "It is judged with slot": verdict.uncovered,
        "It fits every row, so it could have been the code": best_fits,
        **claims_of_tests(verdict.better if verdict.poor else guess, guess, codes, rules),
        **claims_of_habits(game, row, verdict),
    }
    bare = verdict._replace(misfit=None)  # the fact that a guess breaks has tests of its own
    said = f"{review.heading(row, verdict, rules)}. {review.reason(bare, rules, game.clues).spoken}"
    if verdict.blamed_misfit:
        said += " This guess could not have been the code."
    said += f" {review.merits(verdict, rules).spoken}"
    for sentence in re.split(r"(?<=\.) +", said.strip()):
        truths = [true for claim, true in claims.items() if re.search(claim, sentence)]
        assert truths, (sentence, game, game.secret)
        assert all(truths), (sentence, game, game.secret)
    assert verdict.before == len(codes)
    assert list(verdict.codes) == (codes if len(codes) <= 10 else [])
    if verdict.buildable:
        rows = game.clues[:row]
        assert verdict.better == ask(BuildGuess(rules, rows, verdict.uncovered)).guess != guess
        assert not ask(Assess(rules, rows, verdict.uncovered, verdict.better)).poor
    assert (verdict.misfit is None) == fits or of_words(rules)
    assert not re.search(
        r"\bof (the )?(one|1) code|\b1 in (one|1)\b", said + review.numbers(verdict)
    )
    return said


def careless_game(rules, rng):
    """Half of its guesses could be the code. Now and then a peg is uncovered."""
    game, uncoverings = Game(rules, rules.draw_secret(rng)), []
    while not game.over:
        if rng.random() < 0.08 and len(uncoverings) < 2:
            slot = len(uncoverings)
            uncoverings.append(Uncovering(slot, game.secret[slot], len(game.clues)))
        if rules.hard or rng.random() < 0.5:
            guess = rng.choice(codes_left(rules, game.clues, ()))
        else:
            guess = rules.draw_secret(rng) if of_words(rules) else random_guess(rules, rng)
        game = game.play(guess)
    return game, Assistance(tuple(uncoverings))


@pytest.mark.parametrize(
    ("rules", "games", "among_them"),
    [
        (Rules(), 20, "MISFIT UNEVEN NO_CHANCE CODE_KNOWN PROBE RULED_OUT"),
        (NO_REPEATS, 20, "MISFIT UNEVEN NO_CHANCE"),
        (Rules(hard=True), 15, "UNEVEN ONE_OF_FEW"),
        (Rules(3, 5, 4), 60, "LOST_CHANCE BEST_TRY PROBE_BETTER LONG_SHOT"),
        (Rules(3, 7, repeats=False, guess_repeats=False), 10, "MISFIT"),
        (WORD, 2, "MISFIT"),
    ],
    ids=["classic", "no repeats", "hard", "few rows", "different digits", "words"],
)
def test_every_sentence_is_true(dressed_app, rules, games, among_them):
    rng, causes = random.Random(5), set()
    for _ in range(games):
        game, assistance = careless_game(rules, rng)
        for row, verdict in enumerate(verdicts_of(game, assistance)):
            check_sentences(game, row, verdict)
            causes.add(verdict.cause.name)
    assert causes >= set(among_them.split())


def beginners_game(rules, rng):
    """It tries some colours one at a time, and then codes that fit but for one peg."""
    game, found = Game(rules, rules.draw_secret(rng)), ()
    for colour in rng.sample(range(rules.symbols), rng.randrange(rules.length)):
        if not game.over and len(found) < rules.length:
            game = game.play((*found, *[colour] * (rules.length - len(found))))
            found += (colour,) * game.secret.count(colour)
    while not game.over:
        guess = list(rng.choice(codes_left(rules, game.clues, ())))
        guess[rng.randrange(rules.length)] = rng.randrange(rules.symbols)
        game = game.play(tuple(guess))
    return game


@pytest.mark.parametrize(("rules", "games"), [(Rules(), 30), (Rules(3, 7), 20)], ids=["4", "3"])
def test_every_habit_that_is_named_is_true_of_its_game(dressed_app, rules, games):
    rng, causes = random.Random(6), Counter()
    for _ in range(games):
        game = beginners_game(rules, rng)
        verdicts = verdicts_of(game, Assistance())
        for row, verdict in enumerate(verdicts):
            check_sentences(game, row, verdict)
        causes.update(verdict.cause for verdict in verdicts)
        slips = [(row, each.cause) for row, each in enumerate(verdicts) if each.cause in SLIPS]
        assert ask(GradeGame(rules, game.clues)).slips == slips
    assert min(causes[each] for each in (Cause.ONE_COLOUR, Cause.DROPPED, Cause.RULED_OUT)) >= 3


@pytest.mark.parametrize(
    ("rules", "secret", "guesses", "cause"),
    [
        (Rules(), "3632", "1123", "OPENING"),
        (Rules(), "3632", "1111", "ONE_COLOUR"),
        (Rules(), "2513", "1111 1222", "ONE_COLOUR"),
        (Rules(), "2513", "1111 1222 1233 1234 1235", "DROPPED"),
        (Rules(), "5656", "6223 3441 5646", "RULED_OUT"),
        (WORD, "cycle", "needy", "UNEVEN"),
        (WORD, "cycle", "frond woven", "RULED_OUT"),
        (Rules(), "3632", "1122 1344 3526 1462", "PROBE"),
        (Rules(), "3632", "1122 1344 3526", "SPLIT_WELL"),
        (Rules(), "3632", "1122 1344 3526 3612", "MISFIT"),
        (Rules(), "3632", "1122 1344 3526 3612 3632", "ONE_OF_FEW"),
        (Rules(), "3632", "1122 1344 3526 1462 3662", "CODE_KNOWN"),
        (Rules(), "3632", "1122 1344 3526 1462 3632", "ONLY_CODE"),
        (Rules(), "3632", "1122 3632", "LONG_SHOT"),
        (Rules(), "1126", "1122 1123", "PROBE_BETTER"),
        (Rules(), "5641", "1122 3344 5566 2456", "UNEVEN"),
        (Rules(), "1454", "1126 3345 5224 5165", "NO_CHANCE"),
        (NO_REPEATS, "1526", "3152 2316 6325 3326", "NO_CHANCE"),
        (WORD, "crypt", "slate tinny fruit vomit", "NEVER_SECRET"),
    ],
)
def test_each_guess_has_its_cause(dressed_app, rules, secret, guesses, cause):
    game = played(secret, guesses, rules)
    verdict = ask(Judge(rules, game.clues))
    assert verdict.cause is Cause[cause]
    check_sentences(game, len(game.clues) - 1, verdict)


def coached_game(rules, rng, strategy):
    """Only best guesses are played, and up to three pegs are uncovered along the way."""
    game = Game(rules, rules.draw_secret(rng))
    slots = sorted(rng.sample(range(rules.length), rng.randrange(1, min(4, rules.length))))
    planned = Assistance(tuple(Uncovering(s, game.secret[s], rng.randrange(3)) for s in slots))
    while not game.over:
        known = planned.known_at(len(game.clues))
        game = game.play(ask(Suggest(rules, game.clues, known, strategy)).guess)
    rows = range(len(game.clues))
    return game, Assistance(tuple(u for u in planned.uncoverings if u.row in rows), frozenset(rows))


@pytest.mark.parametrize(
    ("rules", "games", "strategy"),
    [
        (Rules(), 60, Strategy.PERFECT),
        (Rules(), 20, Strategy.KNUTH),
        (replace(NO_REPEATS, hard=True), 10, Strategy.PERFECT),
        (Rules(rows=3), 10, Strategy.PERFECT),
        (Rules(rows=3), 10, Strategy.KNUTH),
        (BULLS_AND_COWS, 2, Strategy.PERFECT),
        (WORD, 2, Strategy.PERFECT),
    ],
    ids=["classic", "knuth", "hard", "few rows", "knuth, few rows", "bulls and cows", "words"],
)
def test_following_the_coach_is_never_marked_down(rules, games, strategy):
    rng = random.Random(2)
    for _ in range(games):
        game, assistance = coached_game(rules, rng, strategy)
        verdicts = verdicts_of(game, assistance)
        assert {each.grade for each in verdicts} == {Grade.BEST}
        assert stars_for(sum(each.cost for each in verdicts)) == 3


@pytest.mark.parametrize(
    ("rules", "games"),
    [(Rules(), 25), (Rules(rows=3), 10), (Rules(hard=True), 5), (BULLS_AND_COWS, 2), (WORD, 1)],
    ids=["classic", "few rows", "hard", "bulls and cows", "words"],
)
def test_nor_is_a_guess_that_it_built_around_any_held_pegs(rules, games):
    rng = random.Random(4)
    for _ in range(games):
        game = Game(rules, rules.draw_secret(rng))
        while not game.over:
            slots = sorted(rng.sample(range(rules.length), rng.randrange(rules.length)))
            held = tuple((slot, rng.randrange(rules.symbols)) for slot in slots)
            game = game.play(ask(BuildGuess(rules, game.clues, (), held)).guess)
        built = Assistance(advised_rows=frozenset(range(len(game.clues))), built=True)
        assert {each.grade for each in verdicts_of(game, built)} == {Grade.BEST}
        grading = ask(GradeGame(rules, game.clues, assistance=built))
        assert (grading.cost, grading.slips) == (0, [])


@pytest.mark.parametrize("guesses", ["1111", "1122 1344 5566"])
def test_help_does_not_excuse_a_guess_that_the_coach_would_never_make(guesses):
    assert ask(
        Judge(Rules(), played("3632", guesses, Rules()).clues, advised=True, built=True)
    ).poor


def test_a_guess_that_fits_keeps_its_grade_if_nothing_was_built():
    clues = played("1126", "1122 1123", Rules()).clues
    assert ask(Judge(Rules(), clues, advised=True)).poor
    assert ask(Judge(Rules(), clues, advised=True, built=True)).cause is Cause.ADVISED


def test_advice_is_not_marked_down_in_a_game_that_does_not_say_when_its_pegs_were_uncovered():
    rng = random.Random(3)
    for _ in range(8):
        game, assistance = coached_game(Rules(), rng, Strategy.PERFECT)
        undated = Assistance(tuple(each._replace(row=None) for each in assistance.uncoverings))
        grading = ask(GradeGame(game.rules, game.clues, assistance=undated))
        assert (grading.cost, grading.slips) == (0, [])


def test_knuths_guess_has_its_cost_unless_it_was_asked_for(dressed_app):
    game = played("3632", "1122 1344 3526 1462 3632", Rules())
    first, second, *_ = verdicts = verdicts_of(game, Assistance(advised_rows=frozenset([0])))
    assert (first.cause, first.cost, second.cost) == (Cause.ADVISED, 0, Fraction(5, 256))
    assert Fraction(5625, 1296) + sum(each.cost + each.luck for each in verdicts) == 5
    verdicts = verdicts_of(game, Assistance(advised_rows=frozenset(range(5))))
    assert result.praise(verdicts) == "4 good guesses took 1,296 codes down to 1."


def test_a_guess_is_not_praised_for_what_an_uncovered_peg_ruled_out(dressed_app):
    game = played("3632", "1122 3645 3632", Rules())
    pegs = tuple(Uncovering(slot, game.secret[slot], 1) for slot in (0, 1, 3))
    verdicts = verdicts_of(game, Assistance(pegs))
    assert [each.before for each in verdicts] == [1296, 4, 2]
    assert not any(each.poor for each in verdicts)
    assert result.praise(verdicts) == "One good guess took 1,296 codes down to 256."
    assert "That makes" not in review.account(verdicts, won=True)
