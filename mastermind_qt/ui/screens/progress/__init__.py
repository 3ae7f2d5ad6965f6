"""The window of past games: their list and their statistics."""
