"""The start screen."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout

from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.storage.saves.summary import Summary
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import board_title

Entry = tuple[str, str, str]  # command, label, icon


def game_line(summary: Summary) -> str:
    """A saved game in a few words."""
    if summary.mode.startswith("solo"):
        who = _("Solo, Easy") if summary.mode == "solo-easy" else _("Solo, Hard")
    else:
        who = ", ".join(seat.name or board_title(seat.title) for seat in summary.seats)
    return _("{who} · round {round}").format(who=who, round=summary.round)


class StartScreen(Backdrop):
    """`main` entries are large buttons, the first of them the accent one; `more` are small ones beneath."""

    def __init__(self, main: Sequence[Entry], more: Sequence[Entry], run: Callable[[str], object]) -> None:
        super().__init__(across=0.76)
        self.buttons: dict[str, QPushButton] = {}
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addStretch()
        title = label("Pax Transhumanity")
        title.setWordWrap(False)
        title.setStyleSheet("font-size: 54px; font-weight: 600;")
        column.addWidget(title)
        column.addWidget(label(_("Back the ideas that will change what it means to be human."), "muted"))
        column.addSpacing(18)
        for index, (command, text, picture) in enumerate(main):
            large = self._button(command, text, picture, run, primary=not index)
            large.setStyleSheet("font-size: 19px; padding: 11px 18px; text-align: left;")
            large.setIconSize(QSize(24, 24))
            column.addWidget(large)
        column.addSpacing(10)
        grid = QGridLayout()
        for index, (command, text, picture) in enumerate(more):
            grid.addWidget(self._button(command, text, picture, run), *divmod(index, 3))
        column.addLayout(grid)
        column.addSpacing(14)
        column.addWidget(
            label(_("An unofficial edition of the board game by Matt Eklund. Solo rules by Jon Manker."), "muted")
        )
        column.addStretch()
        self.setFocusProxy(self.buttons[main[0][0]])
        row = QHBoxLayout(self)
        row.addStretch(1)
        row.addLayout(column)
        row.addStretch(6)

    def _button(
        self, command: str, text: str, picture: str, run: Callable[[str], object], primary: bool = False
    ) -> QPushButton:
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, 420)
        self.buttons[command] = result = button(f" {shown}", lambda: run(command), primary)
        result.setIcon(icon(picture, "on-accent" if primary else "text"))
        result.setAutoDefault(True)
        return result
