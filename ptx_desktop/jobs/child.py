"""A process of our own, which runs one function and ends with the program. Messages go by its standard streams.

`multiprocessing` would start a third process beside it, to track resources that we never make.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, Final

FLAG: Final = "--as-child"  # a frozen program that is given it must call `main` and do nothing else
_START: Final = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"


def _write(pipe: Any, message: object) -> None:
    """It is pickled twice, so that one which cannot be packed or unpacked spoils none after it."""
    pickle.dump(pickle.dumps(message), pipe)
    pipe.flush()


class Child:
    """The program's end. Once the process has gone, sending and receiving raise `OSError`."""

    def __init__(self, serve: Callable[["Parent"], None], quiet: bool = False) -> None:
        """Whatever a `quiet` one prints is thrown away."""
        from subprocess import DEVNULL, PIPE, Popen  # the child itself is smaller without it

        arguments = [FLAG] if getattr(sys, "frozen", False) else ["-c", _START, *sys.path]
        complaints = DEVNULL if quiet or sys.__stderr__ is None else None
        self.process = Popen([sys.executable, *arguments], stdin=PIPE, stdout=PIPE, stderr=complaints)
        with suppress(OSError):  # the next message will find that out
            self.send(serve)

    def send(self, message: object) -> None:
        _write(self.process.stdin, message)

    def receive(self) -> Any:
        assert self.process.stdout
        try:
            packed = pickle.load(self.process.stdout)
        except (EOFError, pickle.UnpicklingError) as error:
            raise BrokenPipeError("the process has ended") from error
        return pickle.loads(packed)

    def close(self) -> None:
        """End the process. To interrupt another thread's `receive`, only kill it."""
        with suppress(OSError), self.process:
            self.process.kill()


class Parent:
    """The child's end. The process leaves as soon as the program's end closes, even in the middle of its work."""

    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self._outgoing = outgoing
        self._inbox: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, args=(incoming,), daemon=True).start()

    def _listen(self, incoming: BinaryIO) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._inbox.put(pickle.load(incoming))
        os._exit(0)

    def receive(self, timeout: float | None = None) -> Any:
        """Raises `queue.Empty` if nothing comes in time."""
        return pickle.loads(self._inbox.get(timeout=timeout))

    def send(self, message: object) -> None:
        try:
            _write(self._outgoing, message)
        except OSError:
            os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the program to answer
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Nothing else may touch the pipes. On Windows, loading numpy hangs while a thread waits on standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    parent = Parent(incoming, outgoing)
    parent.receive()(parent)
    os._exit(0)
