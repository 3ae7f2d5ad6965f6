"""Gives each English secret one short meaning, in WordNet's words."""

import re
import tomllib

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.meanings import FOLDER
from word_lists.files import HERE
from word_lists.wordnet import Sense, WordNet, notice

SHORT, LONGEST = 20, 80  # characters
# A definition is still whole if it ends before one of these.
AFTERTHOUGHT = re.compile(
    r",?( and| or| but)? (especially|usually|often|typically|such as|having|used|(so )?that|"
    r"((in|into|on|by|from|to|with|along|around|during|through) )?which) "
)


def without_asides(definition: str) -> str:
    return re.sub(r" ?\([^)]*(\)|$)", "", definition).strip(" ,;")


def shortened(definition: str) -> str:
    """Returns its first clause, or two if that is short, less the afterthoughts that do not fit.

    What cannot be cut is no use, and comes back empty.
    """
    first, *others = without_asides(definition).split("; ")
    if len(first) < SHORT and others and len(both := f"{first}; {others[0]}") <= LONGEST:
        return both
    if len(first) <= LONGEST:
        return first
    ends = (found.start() for found in AFTERTHOUGHT.finditer(first))
    return first[: next((end for end in ends if SHORT <= end <= LONGEST), 0)]


def commonest(word: str, senses: list[Sense]) -> Sense:
    """Among equals, WordNet's first."""
    sense = max(senses, key=lambda sense: (sense.headword == word, sense.uses))
    return sense._replace(definition=shortened(sense.definition))


def quoted(word: str, senses: list[Sense], excerpt: str) -> Sense:
    for sense in senses:
        found = re.search(rf"\b{re.escape(excerpt)}(?!\w)", without_asides(sense.definition))
        if found and len(excerpt) <= LONGEST:
            return sense._replace(definition=excerpt)
    raise SystemExit(f"meanings.toml: {word} must quote WordNet, in {LONGEST} characters at most")


def make() -> None:
    chosen = tomllib.loads((HERE / "meanings.toml").read_text(encoding="utf-8"))
    english = [words for words in WORD_LISTS.values() if words.language == "en"]
    secrets = {secret for words in english for secret in words.secrets()}
    wordnet, lines = WordNet(), []
    for word in sorted(secrets - set(chosen["none"].split())):
        senses = wordnet.senses(word)
        if excerpt := chosen["instead"].get(word):
            sense = quoted(word, senses, excerpt)
        elif not senses or not (sense := commonest(word, senses)).definition:
            continue
        base = "" if sense.headword == word else f"({sense.headword}) "  # "began" has begin's
        lines.append(f"{word}\t{base}{sense.definition}\n")
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "en.txt").write_text("".join(lines), encoding="utf-8", newline="\n")
    (FOLDER / "COPYRIGHT").write_text(notice(), encoding="utf-8", newline="\n")
    print(f"meanings: {len(lines):,} of {len(secrets):,} English secrets")
