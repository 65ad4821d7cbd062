"""Files dropped on a window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class FileDrops(QObject):
    """Takes one file with one of these endings."""

    def __init__(self, window: QWidget, suffixes: tuple[str, ...], take: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._suffixes, self._take = suffixes, take
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls()]
        if len(paths) != 1 or paths[0].suffix.lower() not in self._suffixes:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:  # later, or the file manager would wait for our dialogs
            QTimer.singleShot(0, self, lambda: self._take(paths[0]))
        return True
