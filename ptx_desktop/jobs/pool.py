"""The process pool that all slow work runs in: the standard library's, with a way to stop it at once.

A frozen program must call `multiprocessing.freeze_support()` first thing, as with any spawned process.
"""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Final, ParamSpec, TypeVar

_P = ParamSpec("_P")
_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

SEVERAL: Final = min(4, os.cpu_count() or 1)  # processes for work that divides; each must load the engine
_QUEUED_PER_PROCESS: Final = 32  # enough that one long job at the head of the queue leaves no process idle


class Pool:
    """Runs functions in other processes, which start when first needed. Use it from one thread, and close it.

    A function, its arguments and its answer must pickle. Arguments are sent later, so they must not change.
    """

    def __init__(self, processes: int = 1) -> None:
        self._processes = processes
        self._executor: _Executor | None = None

    def submit(self, function: Callable[_P, _Answer], *args: _P.args, **kwargs: _P.kwargs) -> Future[_Answer]:
        """If a process dies or cannot start, unfinished jobs fail with `BrokenExecutor`, and later ones start anew."""
        try:
            if self._executor:
                try:
                    return self._executor.submit(function, *args, **kwargs)
                except BrokenExecutor:
                    self.close()
            self._executor = _Executor(self._processes)
            return self._executor.submit(function, *args, **kwargs)
        except OSError as error:
            self.close()
            failed: Future[_Answer] = Future()
            failed.set_exception(BrokenExecutor(error))
            return failed

    def map(self, function: Callable[[_Item], _Answer], items: Iterable[_Item]) -> Iterator[_Answer]:
        """Each item's answer, in order. Few jobs wait in the queue, so memory stays flat."""
        queued: deque[Future[_Answer]] = deque()
        for item in items:
            queued.append(self.submit(function, item))
            if len(queued) >= _QUEUED_PER_PROCESS * self._processes:
                yield queued.popleft().result()
        for job in queued:
            yield job.result()

    def close(self) -> None:
        """Abandon every job and end the processes, without waiting. A later job starts new ones."""
        if self._executor:
            self._executor.stop()
            self._executor = None


class _Executor(ProcessPoolExecutor):
    """Its processes last as long as a pipe stays open, so they end when it is stopped or the program is killed."""

    def __init__(self, processes: int) -> None:
        context = multiprocessing.get_context("spawn")
        watched, self._lifeline = context.Pipe(duplex=False)
        super().__init__(processes, context, _watch, (watched,))

    def stop(self) -> None:
        if sys.version_info < (3, 11, 5):  # which would wait for ever, on quitting, to send a job to a dead process
            self._call_queue._reader.close()  # type: ignore[attr-defined]
        self.shutdown(wait=False)
        self._lifeline.close()


def _watch(lifeline: Connection) -> None:
    def exit_when_closed() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the program to answer
    Thread(target=exit_when_closed, daemon=True).start()
