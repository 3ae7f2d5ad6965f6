"""The player's notebook: its grid, and the controls around it."""
