"""All that is said differently of colours, of holes, of digits and of words."""

from mastermind_qt.engine.alphabets import (
    COLOURS,
    DIGITS,
    ENGLISH,
    HOLE_ALPHABETS,
    WORD_LISTS,
    Alphabet,
    WordList,
)
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.text import translate
from mastermind_qt.text.palette import colour_in_sentence, colour_name, palette_in_use


class Wording:
    """The sentences for colours. Another alphabet's subclass replaces those that differ.

    They are in the language of the moment, so a Wording is not kept.
    """

    # In keys: a code, a guess with one peg in place and one misplaced, and a guess with nothing.
    example = ("1234", "5136", "5566")
    # A code and a guess whose reply is often mistaken for a fault in the scoring.
    puzzling_example = ("1123", "1222")
    # Only a word list refuses a full row for not being on it.
    not_a_word = not_a_secret = ""

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        # The phrase around a long list of {names}, if they share one.
        self.several = ""
        self.legend = (
            #: {peg} is a label, such as "Small black peg", in all of these.
            translate("Legend", "{peg}: right colour, right place"),
            translate("Legend", "{peg}: right colour, wrong place"),
        )
        # The name of a custom board, around the {name} that gives its size.
        self.custom = "{name}"
        # It follows the refusal of a row that is not full.
        self.how_to_fill = ""
        self.must_repeat = translate(
            "Chooser", "With fewer colours than pegs, colours must repeat."
        )
        self.earns_one_at_most = translate(
            "Rules",
            "The code has no repeats, so a colour earns one small peg at most, however often "
            "you play it.",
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
        return colour_name(palette_in_use()[symbol])

    def name_in_sentence(self, symbol: int) -> str:
        return colour_in_sentence(palette_in_use()[symbol])

    def key_range(self, rules: Rules) -> dict[str, str]:
        """Returns the {first} and the {last} of the keys that place the board's symbols."""
        keys = self.alphabet.keys[: rules.symbols].upper()
        first, last = keys[0], keys[-1]
        #: It ends a range of keys: "1 to 9 and 0".
        return {"first": first, "last": translate("Board", "9 and 0") if last == "0" else last}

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
        return f"{self._made_of(rules)} {self._repeats(rules)} {_how_many(rules)}"

    def _made_of(self, rules: Rules) -> str:
        return translate(
            "Rules", "The code is a row of {length} pegs, chosen from these {symbols} colours."
        ).format(length=rules.length, symbols=rules.symbols)

    def _repeats(self, rules: Rules) -> str:
        repeats = translate("Rules", "A colour may appear in it more than once.")
        if not rules.guess_repeats:
            repeats = translate("Rules", "No colour appears twice, in the code or in a guess.")
        elif not rules.repeats and rules.hard:
            repeats = translate("Rules", "No colour appears in it twice.")
        elif not rules.repeats:
            repeats = translate(
                "Rules", "No colour appears in it twice, but a guess may repeat one."
            )
        return repeats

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


class Holes(Wording):
    """As the rules say, the hole counts as a peg of one more colour, so most sentences hold."""

    # The rules show these on the board of the box, whatever the number of colours in play.
    example = ("1204", "5106", "5566")
    puzzling_example = ("0023", "0222")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.legend = (
            translate("Legend", "{peg}: right colour or hole, right place"),
            translate("Legend", "{peg}: right colour or hole, wrong place"),
        )
        #: {name} is such as "Custom 4×6, 10 rows".
        self.custom = translate("Variant", "{name}, with holes")
        self.how_to_fill = translate("Refusal", "A hole is placed like a peg, with key 0.")
        self.must_repeat = translate("Chooser", "With so few colours, something must repeat.")
        self.earns_one_at_most = translate(
            "Rules",
            "The code has no repeats, so a colour or the hole earns one small peg at most, however "
            "often you play it.",
        )
        self.first_move = translate(
            "Guide", "Click or drag these to fill the row. The dashed ring is a hole."
        )
        self.guess_repeats = translate(
            "Refusal", "In this game a guess may not repeat a colour or the hole."
        )
        self.code_repeats = translate(
            "Refusal", "In this game the code may not repeat a colour or the hole."
        )
        self.played_ruled_out = translate("Review", "Guess {row} played what was ruled out")
        #: {last} is such as "6 and 0".
        self.no_such_key = translate(
            "Refusal", "The colours and the hole are on keys {first} to {last}."
        )

    def name(self, symbol: int) -> str:
        #: A slot that is left empty on purpose. It must differ from "empty", for one not filled.
        return translate("Colour", "hole") if symbol == self.alphabet.hole else super().name(symbol)

    def name_in_sentence(self, symbol: int) -> str:
        if symbol == self.alphabet.hole:
            #: It stands where a colour would, so it must be the same as subject and as object.
            return translate("Fact", "the hole")
        return super().name_in_sentence(symbol)

    def key_range(self, rules: Rules) -> dict[str, str]:
        keys = self.alphabet.keys
        #: It ends a range of keys: "1 to 6 and 0".
        last = translate("Board", "{last} and 0").format(last=keys[rules.kinds_of_peg - 1])
        return {"first": keys[0], "last": last}

    def reply(self, feedback: Feedback) -> str:
        if any(feedback):
            return super().reply(feedback)
        return translate("Reply", "Nothing in that guess is in the code")

    def subtitle(self, rules: Rules) -> list[str]:
        pegs, _, repeats = super().subtitle(rules)
        colours = translate("Status", "%n colour(s) and a hole", None, rules.kinds_of_peg)
        return [pegs, colours, repeats]

    def task(self, rules: Rules) -> str:
        return translate("Status", "Find the hidden row, holes and all")

    def _made_of(self, rules: Rules) -> str:
        return translate(
            "Rules",
            "The code has %n slot(s), each with a peg of one of these colours or with a hole, "
            "where the peg is left out. A hole is placed and scored like a peg of one more colour.",
            None,
            rules.length,
        )

    def most_different(self) -> str:
        return translate(
            "Method", "Give it as many different colours as you can. The hole counts as one."
        )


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
        #: {name} is such as "Custom 4×6, 10 rows".
        self.custom = translate("Analysis", "{name}, digits")
        self.must_repeat = translate("Chooser", "With so few digits, some must repeat.")
        self.earns_one_at_most = translate(
            "Rules",
            "The code has no repeats, so a digit earns one small peg at most, however often you "
            "play it.",
        )
        self.first_move = translate("Guide", "Click or type digits to fill the row.")
        self.opening = translate("Tip", "Opening with more than one digit usually tells you more.")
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
        keys = translate("Rules", "{first} to {last}").format(**self.key_range(rules))
        which = [keys] if self._lacks_some(rules) else []
        if rules.repeats:
            digits = translate("Status", "%n digit(s)", None, rules.length)
            return [digits, *which, translate("Status", "repeats allowed")]
        return [translate("Status", "%n different digit(s)", None, rules.length), *which]

    def _lacks_some(self, rules: Rules) -> bool:
        return rules.symbols < len(self.alphabet.keys)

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
        if self._lacks_some(rules):
            hidden += " " + self.no_such_key.format(**self.key_range(rules))
        guesses = translate("Rules", "The digits of a guess must differ too.")
        return f"{hidden} {_how_many(rules)} {'' if rules.guess_repeats else guesses}".strip()


class Words(Wording):
    """What holds for any word list. Each list adds its examples, its language and its length.

    A language's name must agree with its noun, so each has whole sentences of its own.
    """

    label: str  # in the chooser's list of words
    game: str  # the name of the variant
    one_word: str  # under that name in the chooser
    _kind: str
    _task: str
    _guesses: str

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
        self.opening = translate("Tip", "Open with five different, common letters.")

    def _secrets(self, count: int) -> str:
        raise NotImplementedError

    def subtitle(self, rules: Rules) -> list[str]:
        return [self._kind]

    def task(self, rules: Rules) -> str:
        return self._task

    def the_code(self, rules: Rules) -> str:
        replies = translate(
            "Rules",
            "Unlike Wordle, the reply only counts your letters, and never says which ones are "
            "right.",
        )
        return f"{self._secrets(rules.secret_count)} {self._guesses} {replies}"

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
        self.label = translate("Words", "English")
        self.game = translate("Variant", "Word (English)")
        self.one_word = translate("Words", "An English word of five letters")
        self._kind = translate("Status", "five-letter English words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any five-letter English word."
        )
        #: In any other language, say that the word is English, here and in the next two.
        self._task = translate("Status", "Find the hidden word")
        self.not_a_word = translate("Refusal", "I do not know the word {word}. Try another.")
        self.not_a_secret = translate(
            "Refusal", "{word} is not one of the everyday words that can be the code."
        )
        self._guesses = translate("Rules", "Each guess must be an English word.")

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday English word(s) of five letters: no names and no "
            "plurals.",
            None,
            count,
        )


class FourLetterWords(EnglishWords):
    example = ("lamp", "load", "frog")
    puzzling_example = ("ball", "lava")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.label = translate("Words", "English, 4 letters")
        self.game = translate("Variant", "Word (English, 4 letters)")
        self.one_word = translate("Words", "An English word of four letters")
        self._kind = translate("Status", "four-letter English words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any four-letter English word."
        )
        self.opening = translate("Tip", "Open with four different, common letters.")

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday English word(s) of four letters: no names and no "
            "plurals.",
            None,
            count,
        )


class SixLetterWords(EnglishWords):
    example = ("planet", "public", "mirror")
    puzzling_example = ("rabbit", "banana")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.label = translate("Words", "English, 6 letters")
        self.game = translate("Variant", "Word (English, 6 letters)")
        self.one_word = translate("Words", "An English word of six letters")
        self._kind = translate("Status", "six-letter English words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any six-letter English word."
        )
        self.opening = translate("Tip", "Open with six different, common letters.")

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday English word(s) of six letters: no names and no "
            "plurals.",
            None,
            count,
        )


class GermanWords(Words):
    example = ("blume", "brief", "stark")
    puzzling_example = ("apfel", "kanal")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.label = translate("Words", "German")
        self.game = translate("Variant", "Word (German)")
        self.one_word = translate("Words", "A German word of five letters")
        self._kind = translate("Status", "five-letter German words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any five-letter German word."
        )
        self._task = translate("Status", "Find the hidden German word")
        self.not_a_word = translate(
            "Refusal", "I do not know {word} as a German word. Try another."
        )
        self.not_a_secret = translate(
            "Refusal", "{word} is not one of the everyday German words that can be the code."
        )
        self._guesses = translate(
            "Rules",
            "Each guess must be a German word, in any form. Ä, Ö and Ü are letters of their own, "
            "and ß is written SS.",
        )

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday German word(s) of five letters, in its dictionary "
            "form. It is never a name.",
            None,
            count,
        )


class SpanishWords(Words):
    example = ("playa", "pulso", "verde")
    puzzling_example = ("perro", "papel")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.label = translate("Words", "Spanish")
        self.game = translate("Variant", "Word (Spanish)")
        self.one_word = translate("Words", "A Spanish word of five letters")
        self._kind = translate("Status", "five-letter Spanish words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any five-letter Spanish word."
        )
        self._task = translate("Status", "Find the hidden Spanish word")
        self.not_a_word = translate(
            "Refusal", "I do not know {word} as a Spanish word. Try another."
        )
        self.not_a_secret = translate(
            "Refusal", "{word} is not one of the everyday Spanish words that can be the code."
        )
        self._guesses = translate(
            "Rules",
            "Each guess must be a Spanish word, in any form. Accents are left out, and Ñ is a "
            "letter of its own.",
        )

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday Spanish word(s) of five letters, in its dictionary "
            "form. It is never a name.",
            None,
            count,
        )


class FrenchWords(Words):
    example = ("plage", "patin", "bruit")
    puzzling_example = ("pomme", "pepin")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.label = translate("Words", "French")
        self.game = translate("Variant", "Word (French)")
        self.one_word = translate("Words", "A French word of five letters")
        self._kind = translate("Status", "five-letter French words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any five-letter French word."
        )
        self._task = translate("Status", "Find the hidden French word")
        self.not_a_word = translate(
            "Refusal", "I do not know {word} as a French word. Try another."
        )
        self.not_a_secret = translate(
            "Refusal", "{word} is not one of the everyday French words that can be the code."
        )
        self._guesses = translate(
            "Rules",
            "Each guess must be a French word, in any form. Accents are left out, and Œ is "
            "written OE.",
        )

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday French word(s) of five letters, in its dictionary "
            "form. It is never a name.",
            None,
            count,
        )


class RussianWords(Words):
    example = ("книга", "катер", "поезд")
    puzzling_example = ("кошка", "банан")

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(alphabet)
        self.label = translate("Words", "Russian")
        self.game = translate("Variant", "Word (Russian)")
        self.one_word = translate("Words", "A Russian word of five letters")
        self._kind = translate("Status", "five-letter Russian words")
        self.first_move = translate(
            "Guide", "Click or type the letters of any five-letter Russian word."
        )
        self._task = translate("Status", "Find the hidden Russian word")
        self.not_a_word = translate(
            "Refusal", "I do not know {word} as a Russian word. Try another."
        )
        self.not_a_secret = translate(
            "Refusal", "{word} is not one of the everyday Russian words that can be the code."
        )
        self._guesses = translate(
            "Rules",
            "Each guess must be a Russian word, in any form. Ё is written Е.",  # noqa: RUF001
        )

    def _secrets(self, count: int) -> str:
        return translate(
            "Rules",
            "The code is one of %Ln everyday Russian noun(s) of five letters, in its dictionary "
            "form. It is never a name.",
            None,
            count,
        )


WORDINGS: dict[Alphabet, type[Wording]] = {
    COLOURS: Wording,
    **dict.fromkeys(HOLE_ALPHABETS.values(), Holes),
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


def list_wording(words: WordList) -> Words:
    said = wording(words)
    assert isinstance(said, Words)
    return said


def _how_many(rules: Rules) -> str:
    return translate("Rules", "That makes %Ln possible code(s).", None, rules.secret_count)
