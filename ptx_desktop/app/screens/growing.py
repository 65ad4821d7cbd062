"""A screen that keeps its proportions in a very large window, as the table does."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.style import grown_sheet


class GrowingScreen(Screen):
    plain_size = QSize(1500, 800)  # in a larger window it grows, a quarter at a time
    _growth = 1.0
    _text_size = 0  # before any growth

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / self.plain_size.width(), self.height() / self.plain_size.height())
        growth = max(1, int(room * 4) / 4)
        if growth != self._growth:
            self._growth, self._text_size = growth, self._text_size or self.fontInfo().pixelSize()
            self.setStyleSheet(grown_sheet(self._text_size, growth) if growth > 1 else "")
            self.grow(growth)

    def grow(self, growth: float) -> None:
        """Resize whatever does not follow the text."""
        for plate in self.findChildren(Plate):
            plate.grow(growth)
