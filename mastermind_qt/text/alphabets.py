"""All that is said differently of colours, of digits and of words."""

from mastermind_qt.engine.alphabets import COLOURS, DIGITS, ENGLISH, WORD_LISTS, Alphabet
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.text import translate


class Wording:
    """The sentences for colours. Another alphabet's subclass replaces those that differ.

    They are in the language of the moment, so a Wording is not kept.
    """

    # In keys: a code, a guess with one peg in place and one misplaced, and a guess with nothing.
    example = ("1234", "5136", "5566")
    # A code and a guess whose reply is often mistaken for a fault in the scoring.
    puzzling_example = ("1123", "1222")

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        # The phrase around a long list of {names}, if they share one.
        self.several = ""
        self.legend = (
            #: {peg} is a label, such as "Small black peg", in all of these.
            translate("Legend", "{peg}: right colour, right place"),
            translate("Legend", "{peg}: right colour, wrong place"),
        )
        self.first_move = translate(
            "Guide", "Click or drag these pegs to fill the row. Any guess will do!"
        )
        # The tip for a board whose best opening is not known.
        self.opening = translate("Tip", "Opening with more than one colour usually tells you more.")
        self.guess_repeats = translate("Refusal", "In this game a guess may not repeat a colour.")
        self.code_repeats = translate("Refusal", "In this game the code may not repeat a colour.")
        self.played_ruled_out = translate("Review", "Guess {row} played a ruled-out colour")
        self.no_such_key = translate("Refusal", "The colours are on keys {first} to {last}.")
        self.nothing_gives_reply = translate("Analysis", "No code gives the reply of row {row}.")
        self.steps_end = translate(
            "Hint",
            "My simple steps end here. More can be ruled out, but only by trying the codes one by "
            "one.",
        )
        self.drill_note = translate(
            "Exercise", "The pegs have been swapped around, so think it through afresh."
        )

    def name(self, symbol: int) -> str:
        return (
            #: The colours as labels and in lists. Those in sentences are under Fact.
            translate("Colour", "red"),
            translate("Colour", "blue"),
            translate("Colour", "green"),
            translate("Colour", "yellow"),
            translate("Colour", "purple"),
            translate("Colour", "orange"),
            translate("Colour", "cyan"),
            translate("Colour", "pink"),
            translate("Colour", "brown"),
            translate("Colour", "grey"),
        )[symbol]

    def name_in_sentence(self, symbol: int) -> str:
        return (
            #: The colours as the subject or object of a sentence, with an article if they need one.
            translate("Fact", "red"),
            translate("Fact", "blue"),
            translate("Fact", "green"),
            translate("Fact", "yellow"),
            translate("Fact", "purple"),
            translate("Fact", "orange"),
            translate("Fact", "cyan"),
            translate("Fact", "pink"),
            translate("Fact", "brown"),
            translate("Fact", "grey"),
        )[symbol]

    def reply(self, feedback: Feedback) -> str:
        match feedback:
            case (0, 0):
                text = translate("Reply", "None of those colours is in the code")
            case (0, _):
                text = translate("Reply", "None in place, {misplaced} in the wrong place")
            case (_, 0):
                text = translate("Reply", "{exact} in place, none in the wrong place")
            case _:
                text = translate("Reply", "{exact} in place, {misplaced} in the wrong place")
        return text.format(**feedback._asdict())

    def short_reply(self, feedback: Feedback) -> str:
        text = translate("Reply", "{exact} in place, {misplaced} misplaced")
        return text.format(**feedback._asdict())

    def subtitle(self, rules: Rules) -> list[str]:
        allowed = translate("Status", "repeats allowed")
        return [
            translate("Status", "%n peg(s)", None, rules.length),
            translate("Status", "%n colour(s)", None, rules.symbols),
            allowed if rules.repeats else translate("Status", "no repeats"),
        ]

    def task(self, rules: Rules) -> str:
        return translate("Status", "Find the hidden row of %n peg(s)", None, rules.length)

    def the_code(self, rules: Rules) -> str:
        repeats = translate("Rules", "A colour may appear in it more than once.")
        if not rules.guess_repeats:
            repeats = translate("Rules", "No colour appears twice, in the code or in a guess.")
        elif not rules.repeats and rules.hard:
            repeats = translate("Rules", "No colour appears in it twice.")
        elif not rules.repeats:
            repeats = translate(
                "Rules", "No colour appears in it twice, but a guess may repeat one."
            )
        hidden = translate(
            "Rules", "The code is a row of {length} pegs, chosen from these {symbols} colours."
        ).format(length=rules.length, symbols=rules.symbols)
        return f"{hidden} {repeats} {_how_many(rules)}"

    def nothing_fits_rows(self, count: int) -> str:
        if count == 2:
            return translate("Analysis", "Rows {rows} cannot both be right.")
        #: {rows} is a list of numbers, such as "1, 2 and 4".
        return translate("Analysis", "Rows {rows} cannot all be right.")

    def nothing_fits_replies(self) -> str:
        #: {rows} is a list of numbers, such as "1, 2 and 4".
        return translate("Making", "No code fits replies {rows}")

    def must_hold(self) -> str:
        return translate("Build", "I checked, and every code that fits has that.")

    def cannot_hold(self, alone: bool) -> str:
        if alone:
            #: {placed} is a held peg, such as "red in slot 1".
            return translate("Build", "No code that fits has {placed}, so let go of it.")
        return translate(
            "Build", "No code that fits has all that you are holding, so let go of {placed}."
        )

    def no_other_way(self, rows: int) -> str:
        """Says that a line of a built guess follows by a search, which ends on so many rows."""
        if not rows:
            return translate("Build", "I tried the other ways, and none fits what you have so far.")
        #: {rows} is "2", or a list such as "1, 2 or 4".
        return translate("Build", "I tried the other ways, and each clashes with row {rows}.")

    def most_different(self) -> str:
        return translate("Method", "Give it as many different colours as you can.")

    def finished_guess(self, choice: bool) -> str:
        """Returns how a built guess is finished, unless its gaps can be filled one by one."""
        return ""


class Digits(Wording):
    example = ("0472", "5079", "1358")
    puzzling_example = ("0472", "0729")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.several = translate("Fact", "the digits {names}")
        self.legend = (
            translate("Legend", "{peg}, a bull: right digit, right place"),
            translate("Legend", "{peg}, a cow: right digit, wrong place"),
        )
        self.first_move = translate("Guide", "Click or type different digits to fill the row.")
        self.guess_repeats = translate("Refusal", "In this game a guess may not repeat a digit.")
        self.code_repeats = translate("Refusal", "In this game the code may not repeat a digit.")
        self.played_ruled_out = translate("Review", "Guess {row} played a ruled-out digit")
        self.no_such_key = translate("Refusal", "The digits run from {first} to {last}.")

    def name(self, symbol: int) -> str:
        return self.alphabet.keys[symbol]

    def name_in_sentence(self, symbol: int) -> str:
        return translate("Fact", "the {digit}").format(digit=self.name(symbol))

    def reply(self, feedback: Feedback) -> str:
        bulls = translate("Reply", "%n bull(s)", None, feedback.exact)
        cows = translate("Reply", "%n cow(s)", None, feedback.misplaced)
        #: Such as "1 bull and 2 cows".
        return translate("Reply", "{bulls} and {cows}").format(bulls=bulls, cows=cows)

    def short_reply(self, feedback: Feedback) -> str:
        return self.reply(feedback)

    def most_different(self) -> str:
        return translate("Method", "Give it as many different digits as you can.")

    def subtitle(self, rules: Rules) -> list[str]:
        if rules.repeats:
            digits = translate("Status", "%n digit(s)", None, rules.length)
            return [digits, translate("Status", "repeats allowed")]
        return [translate("Status", "%n different digit(s)", None, rules.length)]

    def task(self, rules: Rules) -> str:
        return translate("Status", "Find the %n hidden digit(s)", None, rules.length)

    def the_code(self, rules: Rules) -> str:
        hidden = translate(
            "Rules",
            "The code is %n different digit(s), and the first may be 0.",
            None,
            rules.length,
        )
        if rules.repeats:
            hidden = translate(
                "Rules",
                "The code is %n digit(s). A digit may repeat, and the first may be 0.",
                None,
                rules.length,
            )
        guesses = translate("Rules", "The digits of a guess must differ too.")
        return f"{hidden} {_how_many(rules)} {'' if rules.guess_repeats else guesses}".strip()


class Words(Wording):
    """What holds for any word list. Each list adds its examples, its language and its length."""

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        #: {names} is a list of three or more, such as "A, B and C".
        self.several = translate("Fact", "the letters {names}")
        self.legend = (
            translate("Legend", "{peg}: right letter, right place"),
            translate("Legend", "{peg}: right letter, wrong place"),
        )
        self.nothing_gives_reply = translate(
            "Analysis", "No word that I know gives the reply of row {row}."
        )
        self.steps_end = translate(
            "Hint", "The replies alone take me no further. The rest is a matter of which words fit."
        )
        self.played_ruled_out = translate("Review", "Guess {row} played a ruled-out letter")
        self.drill_note = ""  # a drill cannot swap the letters of words

    def name(self, symbol: int) -> str:
        return self.alphabet.keys[symbol].upper()

    def name_in_sentence(self, symbol: int) -> str:
        return translate("Fact", "the {letter}").format(letter=self.name(symbol))

    def reply(self, feedback: Feedback) -> str:
        if any(feedback):
            return super().reply(feedback)
        return translate("Reply", "None of those letters is in the code")

    def nothing_fits_rows(self, count: int) -> str:
        return translate("Analysis", "No word that I know fits rows {rows}.")

    def nothing_fits_replies(self) -> str:
        return translate("Making", "No word that I know fits replies {rows}")

    def must_hold(self) -> str:
        return translate("Build", "I checked, and every word on my list that fits has that.")

    def cannot_hold(self, alone: bool) -> str:
        if alone:
            return translate(
                "Build", "No word on my list fits the rows and has {placed}, so let go of it."
            )
        return translate(
            "Build",
            "No word on my list fits the rows and has all that you are holding, so let go of "
            "{placed}.",
        )

    def no_other_way(self, rows: int) -> str:
        return translate("Build", "No other way leads to a word on my list that fits.")

    def most_different(self) -> str:
        return translate("Method", "Give it as many different letters as you can.")

    def finished_guess(self, choice: bool) -> str:
        if choice:
            return translate("Build", "Fill the gaps to make a word that still fits. Try {code}.")
        return translate("Build", "Only one word on my list fits now: {code}.")


class EnglishWords(Words):
    example = ("plant", "least", "curry")
    puzzling_example = ("apple", "panda")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.first_move = translate(
            "Guide", "Click or type the letters of any five-letter English word."
        )
        self.opening = translate("Tip", "Open with five different, common letters.")

    def subtitle(self, rules: Rules) -> list[str]:
        return [translate("Status", "five-letter English words")]

    def task(self, rules: Rules) -> str:
        #: In any other language, say that the word is English.
        return translate("Status", "Find the hidden word")

    def the_code(self, rules: Rules) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday English word(s) of five letters: no names and no "
            "plurals. Each guess must be an English word. Unlike Wordle, the reply only counts "
            "your letters, and never says which ones are right.",
            None,
            rules.secret_count,
        )


class FourLetterWords(Words):
    example = ("lamp", "load", "frog")
    puzzling_example = ("ball", "lava")


class SixLetterWords(Words):
    example = ("planet", "public", "mirror")
    puzzling_example = ("rabbit", "banana")


class GermanWords(Words):
    example = ("blume", "brief", "stark")
    puzzling_example = ("apfel", "kanal")


class SpanishWords(Words):
    example = ("playa", "pulso", "verde")
    puzzling_example = ("perro", "papel")


class FrenchWords(Words):
    example = ("plage", "patin", "bruit")
    puzzling_example = ("pomme", "pepin")


class RussianWords(Words):
    example = ("книга", "катер", "поезд")
    puzzling_example = ("кошка", "банан")


WORDINGS: dict[Alphabet, type[Wording]] = {
    COLOURS: Wording,
    DIGITS: Digits,
    ENGLISH: EnglishWords,
    WORD_LISTS["en-4"]: FourLetterWords,
    WORD_LISTS["en-6"]: SixLetterWords,
    WORD_LISTS["de"]: GermanWords,
    WORD_LISTS["es"]: SpanishWords,
    WORD_LISTS["fr"]: FrenchWords,
    WORD_LISTS["ru"]: RussianWords,
}


def wording(alphabet: Alphabet) -> Wording:
    return WORDINGS[alphabet](alphabet)


def _how_many(rules: Rules) -> str:
    return translate("Rules", "That makes %Ln possible code(s).", None, rules.secret_count)
