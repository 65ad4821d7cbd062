"""Thinking in another process, so that the window stays smooth.

A frozen program must call `multiprocessing.freeze_support()` first thing, as with any spawned process.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future
from multiprocessing.connection import Connection
from threading import Lock, Thread
from typing import Any, Final, NamedTuple

_ATTEMPTS: Final = 2  # processes to try a job in, before doing it in this one


class Answer(NamedTuple):
    """What a job returned, or else what it raised."""

    value: Any = None
    error: Exception | None = None


class _Job(NamedTuple):
    function: Callable[..., Any]
    args: tuple[Any, ...]

    def run(self) -> Answer:
        try:
            return Answer(self.function(*self.args))
        except Exception as error:
            return Answer(error=error)


def exit_with_parent() -> None:
    """Make this child process end when its parent does, even if the parent is killed."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    Thread(target=watch, daemon=True).start()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    exit_with_parent()
    try:
        while True:
            pipe.send(pipe.recv().run())
    except (EOFError, OSError):
        return


class _Worker:
    """A process that starts with its first job. Any thread may stop it, for good."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Connection | None = None
        self.stopped = False

    def ask(self, job: _Job) -> Answer | None:
        """Wait for a job's answer. None if the process dies or cannot start."""
        try:
            with self._lock:
                if self.stopped:
                    return None
                pipe = self._pipe or self._start()
            pipe.send(job)
            answer: Answer = pipe.recv()
        except (EOFError, OSError):
            self._end_process()
            return None
        return answer

    def stop(self) -> None:
        self.stopped = True
        self._end_process()

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), name="ptx-thinker", daemon=True)
            process.start()
        self._process, self._pipe = process, ours
        return ours

    def _end_process(self) -> None:
        with self._lock:
            process, self._process, self._pipe = self._process, None, None
        if process:
            process.kill()
            process.join()


class Thinker:
    """Runs one job at a time. Call it from one thread, and `poll` from a timer; no call waits for a job."""

    def __init__(self) -> None:
        self._worker = _Worker()
        self._answer: Future[Answer] | None = None

    @property
    def busy(self) -> bool:
        """Whether a job has been submitted whose answer has not been collected."""
        return self._answer is not None

    def submit(self, function: Callable[..., Any], *args: Any) -> None:
        """Start `function(*args)` in place of any earlier job. All must pickle, and `args` must not change."""
        self.cancel()
        self._answer = Future()
        Thread(target=_see_through, args=(self._worker, _Job(function, args), self._answer), daemon=True).start()

    def poll(self) -> Answer | None:
        """The latest job's answer, once; None until it is ready."""
        if self._answer is None or not self._answer.done():
            return None
        answer, self._answer = self._answer.result(), None
        return answer

    def cancel(self) -> None:
        """Forget the job. One still running is killed with its process, so that it delays nothing."""
        if self._answer and not self._answer.done():
            self.close()
        self._answer = None

    def close(self) -> None:
        """Forget the job and end the process. A later job would start another."""
        self._worker.stop()
        self._worker, self._answer = _Worker(), None


def _see_through(worker: _Worker, job: _Job, future: Future[Answer]) -> None:
    """A job whose process keeps dying is done in this thread instead: slower for the window, but play goes on."""
    try:
        for _ in range(_ATTEMPTS):
            if answer := worker.ask(job):
                future.set_result(answer)
                return
        if not worker.stopped:
            future.set_result(job.run())
    except Exception as error:  # the job or its answer does not pickle
        future.set_result(Answer(error=error))
