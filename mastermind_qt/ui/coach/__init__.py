"""The coach: its cards beside the board, and what they say."""
