"""Today's dailies, their streaks, and the calendar of past ones."""
