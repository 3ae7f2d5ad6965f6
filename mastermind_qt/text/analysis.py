"""What the analysis board says of its rows, its guesses and the strategies."""

from collections.abc import Collection, Mapping, Sequence

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.protocol.answers import Candidate, Strategy
from mastermind_qt.text import translate
from mastermind_qt.text.advice import strategy_names
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.numbers import decimal, number, numbers_from_one


def conflict_in_words(
    conflict: Sequence[int], possible: Sequence[Feedback] | None, sheet: Sheet
) -> str:
    *others, last = conflict
    phrases = wording(sheet.rules.alphabet)
    if not others:
        return phrases.nothing_gives_reply.format(row=last + 1)
    said = [phrases.nothing_fits_rows(len(conflict))]
    if possible is not None:
        #: {others} is a list of numbers, and the plural form follows its length.
        said.append(
            translate("Analysis", "Take any code that fits row(s) {others}.", None, len(others))
        )
        said.append(_shortfall(sheet.clues[last].feedback, possible))
    rows = numbers_from_one(conflict)
    return " ".join(said).format(rows=rows, others=numbers_from_one(others), row=last + 1)


def _shortfall(given: Feedback, possible: Sequence[Feedback]) -> str:
    earned, exact = [sum(each) for each in possible], [each.exact for each in possible]
    #: In all of these, "it" is that code, and {given} the number in the row's own reply.
    if not max(earned):
        text = translate("Analysis", "It gives row {row} no small pegs, and not {given}.")
    elif sum(given) < min(earned):
        text = translate(
            "Analysis",
            "It gives row {row} at least %n small peg(s), and not {given}.",
            None,
            min(earned),
        )
    elif sum(given) > max(earned):
        text = translate(
            "Analysis",
            "It gives row {row} at most %n small peg(s), and not {given}.",
            None,
            max(earned),
        )
    else:
        return _misplacement(given.exact, min(exact), max(exact))
    return text.replace("{given}", str(sum(given)))


def _misplacement(given: int, least: int, most: int) -> str:
    text = translate("Analysis", "It gives row {row} some other reply than the one that it has.")
    if given < least:
        text = translate(
            "Analysis",
            "It gives row {row} at least %n peg(s) in place, and not {given}.",
            None,
            least,
        )
    elif given and not most:
        text = translate("Analysis", "It gives row {row} no peg in place, and not {given}.")
    elif given > most:
        text = translate(
            "Analysis",
            "It gives row {row} at most %n peg(s) in place, and not {given}.",
            None,
            most,
        )
    return text.replace("{given}", str(given))


def wrong_replies(rows: Collection[int]) -> str:
    return translate(
        "Analysis",
        "The code would give row(s) {rows} another reply, which is drawn on the board.",
        None,
        len(rows),
    ).format(rows=numbers_from_one(rows))


def to_go(candidate: Candidate) -> str:
    if candidate.to_go is None:
        return "…"
    return decimal(candidate.to_go) if candidate.exact else f"≈{decimal(candidate.to_go)}"


def worst_cases(own: Candidate | None, best: Candidate) -> str:
    if sum(best.split.values()) == 1:
        return translate("Analysis", "Only one code is left, so the best guess is that code.")
    if own is None:
        text = translate("Analysis", "The best guess leaves at most %Ln code(s).", None, best.worst)
    elif own.split == best.split:
        text = translate("Analysis", "Yours splits the codes just as the best does.")
    else:
        text = translate(
            "Analysis",
            "Yours can leave %Ln code(s); the best leaves at most {best}.",
            None,
            own.worst,
        )
    return text.format(best=number(best.worst))


def tree_strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.KNUTH: strategy_names()[Strategy.KNUTH],
        #: The names of strategies, from here to "Most replies".
        Strategy.PERFECT: translate("Analysis", "Perfect play"),
        Strategy.EXPECTED_SIZE: translate("Analysis", "Fewest codes left"),
        Strategy.ENTROPY: translate("Analysis", "Most information"),
        Strategy.MOST_PARTS: translate("Analysis", "Most replies"),
    }


def strategy_meaning(strategy: Strategy, exact: bool) -> str:
    meaning = {
        Strategy.KNUTH: translate(
            "Analysis", "Donald Knuth picks the guess whose worst reply leaves the fewest codes."
        ),
        Strategy.PERFECT: translate("Analysis", "It plays for the fewest guesses on average."),
        Strategy.EXPECTED_SIZE: translate(
            "Analysis", "It picks the guess that leaves the fewest codes on average."
        ),
        Strategy.ENTROPY: translate(
            "Analysis", "It picks the guess whose reply is hardest to foresee."
        ),
        Strategy.MOST_PARTS: translate(
            "Analysis", "It picks the guess that can get the most different replies."
        ),
    }[strategy]
    rough = translate("Analysis", "With so many codes, its guesses are estimates.")
    return meaning if exact else f"{meaning} {rough}"


def lengths_in_words(lengths: Mapping[int, int]) -> str:
    codes, total = sum(lengths.values()), sum(row * wins for row, wins in lengths.items())
    if codes == 1:
        return translate("Analysis", "The last code is cracked in row %n.", None, total)
    return translate(
        "Analysis",
        "Its %Ln game(s) take {total} guesses in all: {average} on average, and {most} at most.",
        None,
        codes,
    ).format(total=number(total), average=decimal(total / codes, 3), most=max(lengths))
