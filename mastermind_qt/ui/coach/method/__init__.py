"""The method card, as it stands beside a game."""
