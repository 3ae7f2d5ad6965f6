"""What the rest of the program relies on, in every mode."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import mastermind_qt
from mastermind_qt.engine import Feedback
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.models.board import Update
from mastermind_qt.modes.catalogue import MODES
from mastermind_qt.modes.making import EnterCode, KeepCodeInHead
from mastermind_qt.play import intents
from mastermind_qt.play.events import events_between
from mastermind_qt.play.findings import Inquiry
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.storage.checks import summarise
from mastermind_qt.ui.modes.catalogue import descriptions, present
from tests.modes.driving import after, dealt, reopened, row_of

every_mode = pytest.mark.parametrize("mode", MODES)
OTHERS = [
    *(
        intents.GiveUp(),
        intents.Undo(),
        intents.RemoveLast(),
        intents.AskForHint(),
        intents.Uncover(),
    ),
    *(intents.CopyRow(), intents.Amend(0), intents.BackToReply()),
    *(intents.SetReply(Feedback(4, 0)), intents.TypeReply(1), KeepCodeInHead(), EnterCode()),
]
COACHING = [
    [intents.AskForHint(), intents.Tell()],
    [intents.AskForHint()] * 3,
    [intents.Consult(intents.Aid.LIST)],
    [intents.FillIn()],
    [intents.BuildAGuess(), intents.StepBuild(1)],
    [intents.BuildAGuess(), intents.StepBuild(9), intents.StepBuild(-1), intents.TakeOver()],
    *([each] for each in (intents.CloseAid(), intents.TryRow(), intents.StopTrying())),
]


def marking(rules, rng):
    cell, other = ((rng.randrange(rules.symbols), rng.randrange(rules.length)) for _ in range(2))
    mark = rng.choice(
        [
            intents.MarkCell(*cell, rng.choice(list(Note))),
            intents.CrossOut((cell, other), continued=rng.random() < 0.3),
            intents.StepCount(cell[0], clear=rng.random() < 0.2),
            intents.CycleNote(cell[0]),
        ]
    )
    ending = rng.choice([[], [intents.KeepPencil()], [intents.RubOutPencil(), intents.TakeOffer()]])
    return rng.choice([[mark], [mark, intents.UndoMark()], [intents.Suppose(), mark, *ending]])


def random_games(mode):
    """Each state, with the one before it."""
    for seed in range(8):
        rng, variant = random.Random(seed), Variant.WORD if seed == 7 else Variant.CLASSIC
        state = dealt(mode, NAMED[variant], seed=seed)
        for _ in range(60):
            fill = intents.Fill(NAMED[variant].draw_secret(rng))
            playing = [[fill, intents.Submit()], [fill], [rng.choice(OTHERS)]]
            thinking = [marking(NAMED[variant], rng), rng.choice(COACHING)]
            for move in rng.choice(playing + thinking):
                with suppress(Refusal):
                    before, state = state, after(state, move)
                    yield before, move, state


@every_mode
def test_any_play_keeps_the_contract(dressed_app, mode):
    steps = list(random_games(mode))
    assert any(state.moves for _, _, state in steps)
    for before, move, state in steps:
        snapshot = state.snapshot()
        assert snapshot.mode == mode.spec.name
        assert state.moves[: len(before.moves)] == before.moves
        assert before.snapshot().allows(move) or state == before
        if isinstance(move, intents.InNotebook):
            assert (state.moves, state.saved().help) == (before.moves, before.saved().help)
            assert snapshot.draft == before.snapshot().draft
        assert snapshot.draft is None or snapshot.code is None
        assert not list(events_between(snapshot, snapshot))
        presenter = present(Update(snapshot, state.find(Inquiry(snapshot, lambda _: None))))
        said = [presenter.name(), *presenter.subtitle(), presenter.headline(), *presenter.stakes()]
        said += [] if snapshot.over else presenter.status()
        assert all(words and not set("{%") & set(words) for words in said)
        if state.worth_keeping:
            assert summarise(row_of(state)).mode == mode.spec.name
            again = reopened(state)
            assert (type(again), again.moves, row_of(again)) == (mode, state.moves, row_of(state))


@every_mode
def test_it_has_one_description_which_offers_its_options(dressed_app, mode):
    [description] = [each for each in descriptions() if each.mode is mode]
    assert tuple(option.setting for option in description.options) == mode.spec.options
    assert all(description.tile or ())
    assert not set("{%") & set(description.goal)


@every_mode
def test_nothing_but_its_two_files_and_the_two_lists_names_it(mode):
    package, name = Path(mastermind_qt.__file__).parent, mode.spec.name
    naming = re.compile(rf"modes\.{name}\b|modes import .*\b{name}\b|\"{name}\"")
    # A daily is stored as a breaking game, a match has a phase of that name, and there is a list of
    # daily words.
    folders = (path for path in package.rglob("*.py") if path.parent.name != "engine")
    sources = [path for path in folders if naming.search(path.read_text("utf-8"))]
    sources = [path for path in sources if path.parent != package / "modes" or name != "breaking"]
    sources = [path for path in sources if path.parent.name != name]  # a screen of its own
    if name == "daily":  # one puzzle a day has that name too
        sources = [path for path in sources if path.parent != package / "modes/puzzle"]
    if name == "puzzle":  # Learn and the Daily screen offer puzzles, through one controller
        offering = ("*puzzle*.py", "screens/daily/results.py")
        ways_in = {path for each in offering for path in package.rglob(each)}
        sources = [path for path in sources if path not in ways_in]
    if name == "dodger":  # Learn has a card that leads to it
        sources = [path for path in sources if path.parent != package / "ui/screens/learn"]
    assert {path.relative_to(package).as_posix() for path in sources} <= {
        f"{folder}/{file}.py" for folder in ("modes", "ui/modes") for file in (name, "catalogue")
    }
