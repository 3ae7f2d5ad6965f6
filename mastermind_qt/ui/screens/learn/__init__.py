"""The course, the drills and the puzzles."""
