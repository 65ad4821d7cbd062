"""The open game's table, as a screen."""

from PySide6.QtWidgets import QVBoxLayout

from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.app.session import Session


class TableScreen(Screen):
    lasting = True

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.addWidget(session.view)
        self.setFocusProxy(session.view)
        session.requested.connect(self.requested)
