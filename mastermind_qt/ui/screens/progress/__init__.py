"""Past games: their statistics and their list."""
