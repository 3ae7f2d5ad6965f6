"""Ways to play: what each intent does to a game. Plain Python."""
