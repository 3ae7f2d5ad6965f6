"""Reads the player's notebook, and finds what to write in it next."""
