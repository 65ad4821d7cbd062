"""The application object."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ptx_desktop.app.environment import restore_environment
from ptx_desktop.bundled import bundled


class Application(QApplication):
    file_opened = Signal(Path)

    def __init__(self) -> None:
        # macOS sends each argument again as a file to open. Qt drops that event only if it was given the argument.
        super().__init__(sys.argv)
        restore_environment()
        self.setApplicationName("ptx")
        self.setDesktopFileName("ptx-desktop")
        self.setWindowIcon(QIcon(str(bundled("resources") / "icons" / "app.svg")))

    def event(self, event: QEvent) -> bool:
        """macOS passes a double-clicked save as an event, not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)
