"""Mastermind for the desktop."""

__version__ = "1.1.0"
APP_ID = "app.mastermind_qt.Mastermind"  # by which a Linux desktop finds the menu entry and icon
WORKER_FLAG = "--solver-process"  # the program starts itself with this to run the solver
