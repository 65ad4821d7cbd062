"""Loads pictures behind the editor, so that a page of photographs appears as quickly as any other."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ptx_desktop.look.pictures import PictureFile, load_picture


class PictureQueue(QObject):
    """A thread will do, since Qt decodes without holding Python's lock."""

    loaded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._loads: dict[PictureFile, Future[None]] = {}

    def ready(self, path: Path) -> bool:
        """Whether `load_picture` would be quick. If not, `loaded` says when to ask again."""
        file = PictureFile.at(path)
        if file in self._loads:
            return self._loads[file].done()
        self._loads[file] = self._thread.submit(_load, file)
        self._loads[file].add_done_callback(self._announce)
        return False

    def _announce(self, load: Future[None]) -> None:
        if not load.cancelled():
            self.loaded.emit()

    def cancel(self) -> None:
        """Drop the loads that have not begun."""
        self._loads = {file: load for file, load in self._loads.items() if not load.cancel()}


def _load(file: PictureFile) -> None:
    """The image stays in the loader's cache, which has a limit, and not in the queue."""
    load_picture(file)


@cache
def picture_queue() -> PictureQueue:
    """It outlives any window, as a load may."""
    return PictureQueue()
