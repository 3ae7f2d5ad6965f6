"""The list of presenters: one for each mode."""

from mastermind_qt.controllers.session import Session
from mastermind_qt.ui.modes.breaking import BreakingPresenter
from mastermind_qt.ui.modes.challenge import ChallengePresenter
from mastermind_qt.ui.modes.daily import DailyPresenter
from mastermind_qt.ui.modes.dodger import DodgerPresenter
from mastermind_qt.ui.modes.making import MakingPresenter
from mastermind_qt.ui.modes.match import MatchPresenter
from mastermind_qt.ui.modes.presenter import Presenter
from mastermind_qt.ui.modes.puzzle import PuzzlePresenter

PRESENTERS: list[type[Presenter]] = [
    BreakingPresenter,
    DailyPresenter,
    PuzzlePresenter,
    DodgerPresenter,
    MakingPresenter,
    MatchPresenter,
    ChallengePresenter,
]


def presenter_named(mode: str) -> type[Presenter]:
    """History also lists games in modes that this version does not have."""
    # A screen that is loaded late may bring a presenter of its own, which is on no list.
    known = (each for each in (*PRESENTERS, *Presenter.__subclasses__()) if hasattr(each, "mode"))
    return next((each for each in known if each.mode.spec.name == mode), Presenter)


def presenter_of(session: Session) -> Presenter:
    snapshot = session.board.snapshot
    return presenter_named(snapshot.mode)(snapshot, session.coach.model.coaching)
