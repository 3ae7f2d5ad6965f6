"""The solver's process. A thread would not do: a tree search would starve the window's Python.

It takes one question at a time on its standard input; None cancels the one in hand.
"""

import os
import sys
import threading
import traceback
from queue import Empty, SimpleQueue
from typing import Any, NoReturn

from mastermind_qt.protocol.questions import Question
from mastermind_qt.protocol.wire import MessageKind, frame, unframe
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Cancelled, Monitor

IDLE_SECONDS = 20  # then it leaves, and its memory with it


def _say(said: MessageKind, content: object = None) -> None:
    message = memoryview(frame((said, content)))
    try:
        while message:
            message = message[os.write(1, message) :]
    except OSError:
        os._exit(0)


def _listen(questions: SimpleQueue[tuple[Question[Any], Monitor]]) -> NoReturn:
    buffer, monitor = bytearray(), Monitor()
    while chunk := os.read(0, 65536):
        buffer += chunk
        for message in unframe(buffer):
            if isinstance(message, Question):
                monitor = Monitor(lambda share: _say(MessageKind.PROGRESS, share))
                questions.put((message, monitor))
            else:
                monitor.cancel()
    # The window has gone, perhaps by a crash.
    os._exit(0)


def serve() -> NoReturn:
    if sys.platform == "win32":
        import msvcrt

        for pipe in (0, 1):
            msvcrt.setmode(pipe, os.O_BINARY)
    else:
        os.nice(5)
    questions: SimpleQueue[tuple[Question[Any], Monitor]] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    answerer = Answerer()
    while True:
        try:
            question, monitor = questions.get(timeout=IDLE_SECONDS)
        except Empty:
            os._exit(0)
        try:
            _say(MessageKind.ANSWER, answerer.answer(question, monitor))
        except Cancelled:
            _say(MessageKind.CANCELLED)
        except Exception:
            _say(MessageKind.FAILED, traceback.format_exc())
