"""Puzzles: how one is played, where they come from, and how they and the player are rated."""
