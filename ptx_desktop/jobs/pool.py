"""The process pool that all slow work runs in. Unlike the standard library's, it can stop any one job at once."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from functools import partial
from threading import Lock
from typing import Any, Final, ParamSpec, TypeVar

from ptx_desktop.jobs.child import Child
from ptx_desktop.jobs.worker import Outcome, work

_P = ParamSpec("_P")
_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

SEVERAL: Final = min(4, os.cpu_count() or 1)  # processes for work that divides; each must load the engine
_QUEUED_PER_PROCESS: Final = 32  # enough that one long job at the head of the queue leaves no process idle


class Pool:
    """Runs functions in other processes, which start when first needed. Use it from one thread, and close it.

    A function, its arguments and its answer must pickle, and none may be defined in `__main__`. Arguments are sent
    later, so they must not change.
    """

    def __init__(self, processes: int = 1) -> None:
        self._processes = processes
        self._couriers = ThreadPoolExecutor(processes, "pool")  # each takes a job to a process, and waits for it
        self._lock = Lock()
        self._unfinished: dict[Future[Any], Child | None] = {}  # with the process, once there is one
        self._idle: list[Child] = []

    def submit(self, function: Callable[_P, _Answer], *args: _P.args, **kwargs: _P.kwargs) -> Future[_Answer]:
        """If its process dies or cannot start, a job fails with `BrokenExecutor`, and the next starts a new one."""
        job: Future[_Answer] = Future()
        with self._lock:
            self._unfinished[job] = None
        self._couriers.submit(self._run, job, partial(function, *args, **kwargs))
        return job

    def map(self, function: Callable[[_Item], _Answer], items: Iterable[_Item]) -> Iterator[_Answer]:
        """Each item's answer, in order. Few jobs wait in the queue, so memory stays flat."""
        queued: deque[Future[_Answer]] = deque()
        for item in items:
            queued.append(self.submit(function, item))
            if len(queued) >= _QUEUED_PER_PROCESS * self._processes:
                yield queued.popleft().result()
        for job in queued:
            yield job.result()

    def abandon(self, jobs: Iterable[Future[Any]]) -> None:
        """These will never be done. One that is running is ended with its process, so that it delays nothing."""
        with self._lock:
            for job in jobs:
                if child := self._unfinished.pop(job, None):
                    child.process.kill()

    def close(self) -> None:
        """Abandon every job and end the processes. A later job starts new ones."""
        self.abandon(list(self._unfinished))
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def _free_process(self) -> Child:
        while self._idle:
            child = self._idle.pop()
            if child.process.poll() is None:
                return child
            child.close()
        return Child(work)

    def _run(self, job: Future[Any], call: Callable[[], object]) -> None:
        child, lives = None, True
        try:
            with self._lock:
                if job not in self._unfinished:
                    return
                child = self._unfinished[job] = self._free_process()
            child.send(call)
            outcome: Outcome = child.receive()
        except OSError as error:
            outcome, lives = Outcome(error=BrokenExecutor(error)), False
        except Exception as error:
            outcome = Outcome(error=error)
        with self._lock:
            is_wanted = job in self._unfinished
            self._unfinished.pop(job, None)
            if child and lives and is_wanted:
                self._idle.append(child)
            elif child:
                child.close()
        if is_wanted:
            _finish(job, outcome)


def _finish(job: Future[Any], outcome: Outcome) -> None:
    if outcome.error is None:
        job.set_result(outcome.answer)
        return
    if outcome.trace:
        outcome.error.__cause__ = RuntimeError(f"In the worker:\n{outcome.trace}")
    job.set_exception(outcome.error)
