"""What the engine refuses."""


class MalformedCodeError(ValueError):
    """Not a code of this board at all: the wrong length, or an unknown symbol."""


class IllegalCodeError(ValueError):
    """A well-formed code that these rules do not allow."""


class GameOverError(ValueError):
    """A move in a game that has ended."""
