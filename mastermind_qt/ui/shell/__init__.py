"""The main window, and what serves all its screens."""
