"""The ways to play: choosing one, and what the window says and shows in each."""
