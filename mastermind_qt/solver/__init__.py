"""Analysis and perfect play. The names exported here are public; the modules are internal."""

from mastermind_qt.protocol.deductions import Fact, Step
from mastermind_qt.solver.monitor import Cancelled, Monitor
from mastermind_qt.solver.position import Advice, Evaluation, Position

__all__ = ["Advice", "Cancelled", "Evaluation", "Fact", "Monitor", "Position", "Step"]
