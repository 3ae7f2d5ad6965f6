"""The course, the drills and the ladder of puzzles, as data and one mode that plays them."""
