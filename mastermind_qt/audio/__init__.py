"""Plays short sounds. No Qt."""
