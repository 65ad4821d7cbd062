"""What every full-window screen is made from."""

from typing import TYPE_CHECKING, ClassVar, Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from ptx_desktop.look.widgets import icon_button
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.session.navigation import Request


class Screen(QWidget):
    """It is made afresh whenever it is shown again, or the language, theme or text size changes.

    So it need only draw the present: see `take_over` for what must carry on.
    """

    requested = Signal(object)  # a Request
    left = Signal()  # for the screen that this one was reached from
    outdated = Signal()  # what it shows has changed, so it should be made afresh

    lasting: ClassVar[bool] = False  # whether it is kept, unseen, after the player has gone elsewhere

    def request(self, request: "Request") -> None:
        self.requested.emit(request)

    def back_button(self) -> QPushButton:
        return icon_button(_("Back"), "arrow-left", self.left.emit)

    def take_over(self, previous: Self) -> None:
        """Carry on from the screen that this one replaces: at its page or row, say."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            event.ignore()
