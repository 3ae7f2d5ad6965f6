"""The rules of the game. The names exported here are public; the modules are internal."""

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.engine.variants import word_rules

__all__ = ["Feedback", "Rules", "score", "word_rules"]
