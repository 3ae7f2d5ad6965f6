"""How the program and its solver process talk: pickles with their length in front.

Both ends are this same program, joined by private pipes.
"""

import pickle
from enum import Enum, auto

HEADER = 4


class MessageKind(Enum):
    PROGRESS = auto()
    ANSWER = auto()
    CANCELLED = auto()
    FAILED = auto()


def frame(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER) + body


def unframe(buffer: bytearray) -> list[object]:
    """Takes the whole messages off the front of `buffer`."""
    messages = []
    while len(buffer) >= (end := HEADER + int.from_bytes(buffer[:HEADER])):
        messages.append(pickle.loads(buffer[HEADER:end]))
        del buffer[:end]
    return messages
