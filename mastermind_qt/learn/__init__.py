"""The course, the method, the drills and the level, and the modes that play an exercise."""
