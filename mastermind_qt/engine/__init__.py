"""The rules of the game. The three names exported here are public; the modules are internal."""

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback, score

__all__ = ["Feedback", "Rules", "score"]
