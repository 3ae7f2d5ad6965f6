"""The identifiers that widgets can have. Most are made late, so this reads the source."""

import ast
import re
from functools import cache
from pathlib import Path

from mastermind_qt import ui
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import Variant
from mastermind_qt.ui.screens.daily.results import DailyKind

IDENTIFIER = r"[a-z0-9]+(?:-[a-z0-9]+)*"
NUMBER_OR_DATE = r"\d+(?:-\d\d-\d\d)?"
# What a value in an f-string can be, by a word in its expression. Any other is a number or a date.
VALUES = {
    "variant": "|".join(Variant),
    "which": "|".join(DailyKind),
    "kind": "|".join(Feedback._fields),
    "identifier|key|name|option|rival| if ": IDENTIFIER,
}


def could_exist(identifier):
    return _any_identifier().fullmatch(identifier) is not None


@cache
def _any_identifier():
    found = set()
    for file in Path(ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.JoinedStr):
                shape = "".join(part.value if _fixed(part) else "0" for part in node.values)
                if "-" in shape and re.fullmatch(IDENTIFIER, shape):
                    found.add("".join(map(_pattern, node.values)))
            elif _fixed(node) and re.fullmatch(IDENTIFIER, node.value.replace("-{}", "-0")):
                found.add(node.value.replace("{}", NUMBER_OR_DATE))
    return re.compile("|".join(found))


def _fixed(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _pattern(part):
    if _fixed(part):
        return part.value
    source = ast.unparse(part.value)
    known = (values for word, values in VALUES.items() if re.search(word, source))
    return f"(?:{next(known, NUMBER_OR_DATE)})"
