"""Slow work in other processes, answered by a signal."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any, ParamSpec

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from ptx_desktop.jobs.pool import Pool

_P = ParamSpec("_P")


class Background(QObject):
    """Each job ends in one signal, in the order of submitting, unless it is cancelled."""

    answered = Signal(object)  # what the job returned
    failed = Signal(object)  # what it raised; `BrokenExecutor` if its process died or could not start

    def __init__(self, parent: QObject, processes: int = 1) -> None:
        super().__init__(parent)
        self._pool = pool = Pool(processes)
        self._jobs: deque[Future[Any]] = deque()
        _bell().rung.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: pool.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)  # or Python would finish the jobs before exiting

    @property
    def busy(self) -> bool:
        """Whether a signal is still to come."""
        return bool(self._jobs)

    def submit(self, function: Callable[_P, object], *args: _P.args, **kwargs: _P.kwargs) -> None:
        job = self._pool.submit(function, *args, **kwargs)
        self._jobs.append(job)
        job.add_done_callback(lambda _: _bell().rung.emit())

    def cancel(self) -> None:
        """Forget every job. One still running is ended with its process, so that it delays nothing."""
        if not all(job.done() for job in self._jobs):
            self._pool.close()
        self._jobs.clear()

    def close(self) -> None:
        """Cancel, and end idle processes too. A later job starts new ones."""
        self._pool.close()
        self._jobs.clear()

    def _deliver(self) -> None:
        while self._jobs and self._jobs[0].done():
            job = self._jobs.popleft()
            if error := job.exception():
                self.failed.emit(error)
            else:
                self.answered.emit(job.result())


class _Bell(QObject):
    rung = Signal()


@cache
def _bell() -> _Bell:
    """Rung from a pool's thread as any job ends. That thread must not touch a `Background`, which may be deleted."""
    return _Bell()
