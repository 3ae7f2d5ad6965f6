"""The analysis board. It is a mode, but no game: it is in no catalogue, and is loaded late."""
