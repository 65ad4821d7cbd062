"""Slow work on files, done on a thread behind a progress bar."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from ptx_desktop.editor.dialogs import lay_out
from ptx_desktop.look.layouts import Stretch, row
from ptx_desktop.look.widgets import button, label, run
from ptx_desktop.wording.language import _

T = TypeVar("T")
_LOOK_MS: Final = 40


class ProgressDialog(QDialog):
    """It closes when the last job is done. Only work of several jobs can be cancelled."""

    def __init__(self, parent: QWidget, title: str, jobs: Sequence[Future[T]]) -> None:
        super().__init__(parent)
        self._jobs, self._several = jobs, len(jobs) > 1
        self.bar = QProgressBar(maximum=len(jobs) if self._several else 0, textVisible=False)
        self.bar.setAccessibleName(title)
        self._count = label("", "muted")
        foot = [row(Stretch(self._count), button(_("Cancel"), self.reject))] if self._several else []
        lay_out(self, title, self.bar, *foot)
        timer = QTimer(self, interval=_LOOK_MS)
        timer.timeout.connect(self._look)
        self.finished.connect(timer.stop)
        timer.start()

    def _look(self) -> None:
        done = sum(job.done() for job in self._jobs)
        self.bar.setValue(done)
        self._count.setText(_("{shown} of {total}").format(shown=done, total=len(self._jobs)))
        if done == len(self._jobs):
            self.accept()

    def reject(self) -> None:
        if self._several:
            super().reject()


def work_through(parent: QWidget, title: str, jobs: Sequence[Callable[[], T]]) -> list[Future[T]] | None:
    """Each job's outcome, or None if the user cancelled. A thread will do, as Qt and zlib let go of Python's lock."""
    thread = ThreadPoolExecutor(max_workers=1)
    started = [thread.submit(job) for job in jobs]
    finished = run(ProgressDialog(parent, title, started))
    thread.shutdown(wait=False, cancel_futures=True)
    return started if finished else None


def wait_for(parent: QWidget, title: str, job: Callable[[], T]) -> T:
    """Raises what the job raises."""
    with ThreadPoolExecutor(max_workers=1) as thread:
        started = thread.submit(job)
        run(ProgressDialog(parent, title, [started]))
    return started.result()
