"""The child process of an `EnginePool`. It answers pickled calls until its parent is gone."""

import math
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, BinaryIO

Request = tuple[Callable[..., Any], tuple[Any, ...], float]
GRACE_SECONDS = 2


def serve(nice: int) -> None:
    if hasattr(os, "nice"):
        os.nice(nice)
    # Ctrl-C reaches the whole process group, and the parent decides when we stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # On Windows, a DLL that looks at standard input as it loads would wait for the listener's read.
    pipe = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    while True:
        answers.write(_answer(*requests.get()))
        answers.flush()


def _listen(pipe: BinaryIO, requests: SimpleQueue[Request]) -> None:
    """The pipe closes however the parent dies, and that ends us even in the middle of a call."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    except EOFError:
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


def _answer(function: Callable[..., Any], args: tuple[Any, ...], timeout: float) -> bytes:
    # Native code that hangs keeps the listener from running; only a signal ends such an orphan.
    _set_alarm(math.ceil(timeout) + GRACE_SECONDS)
    try:
        return pickle.dumps((True, function(*args)))
    except Exception:
        return pickle.dumps((False, traceback.format_exc()))
    finally:
        _set_alarm(0)


def _set_alarm(seconds: int) -> None:
    if hasattr(signal, "alarm"):
        signal.alarm(seconds)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
