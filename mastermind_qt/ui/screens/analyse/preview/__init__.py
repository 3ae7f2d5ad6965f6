"""The check of a pasted text, before it goes on the board."""
