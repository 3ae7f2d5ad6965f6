"""The analysis board, and the pages beside it."""
