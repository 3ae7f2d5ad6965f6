"""One presenter for each mode: its words, picture, options and cards."""
