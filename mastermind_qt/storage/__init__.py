"""Keeps games in SQLite and in backup files. No Qt."""
