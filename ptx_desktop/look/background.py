"""Slow work in other processes, answered in the window's thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from ptx_desktop.jobs.pool import Pool

_Answer = TypeVar("_Answer")


class _Job(NamedTuple):
    future: Future[Any]
    answered: Callable[[Any], None]
    failed: Callable[[BaseException], None]


class Background(QObject):
    """Each job ends in one call back, in the order of submitting, unless it is cancelled."""

    def __init__(self, parent: QObject, pool: Pool | None = None) -> None:
        """Those that share a pool take turns in it, and must be closed and deleted together."""
        super().__init__(parent)
        self._pool = pool = pool or Pool()
        self._jobs: deque[_Job] = deque()
        _notifier().job_ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: pool.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)  # or Python would finish the jobs before exiting

    @property
    def busy(self) -> bool:
        """Whether a call is still to come."""
        return bool(self._jobs)

    def submit(
        self, job: Callable[[], _Answer], answered: Callable[[_Answer], None], failed: Callable[[BaseException], None]
    ) -> None:
        """`failed` is given what the job raised, or `BrokenExecutor` if its process died or could not start."""
        future = self._pool.submit(job)
        self._jobs.append(_Job(future, answered, failed))
        future.add_done_callback(lambda _: _notifier().job_ended.emit())

    def cancel(self) -> None:
        """Forget every job. One still running is ended with its process, so that it delays nothing."""
        self._pool.abandon(job.future for job in self._jobs)
        self._jobs.clear()

    def close(self) -> None:
        """Cancel, and end idle processes too. A later job starts new ones."""
        self._pool.close()
        self._jobs.clear()

    def _deliver(self) -> None:
        while self._jobs and self._jobs[0].future.done():
            job = self._jobs.popleft()
            if error := job.future.exception():
                job.failed(error)
            else:
                job.answered(job.future.result())


class _Notifier(QObject):
    job_ended = Signal()


@cache
def _notifier() -> _Notifier:
    """A pool's thread signals it as any job ends, and must not touch a `Background`, which may be deleted."""
    return _Notifier()
