"""The start screen."""

from string import Template
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout

from ptx_desktop.app.actions import Actions
from ptx_desktop.app.screens.library.words import game_line
from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import PAGE_MARGINS, Spacing, Stretch, column, row
from ptx_desktop.look.theme import colour
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.teaching.path import PATH, next_step
from ptx_desktop.wording.language import _

_ICONS: Final = {
    WindowCommand.CONTINUE: "play",
    WindowCommand.NEXT_STEP: "map-marker-path",
    WindowCommand.NEW_SOLO_GAME: "robot",
    WindowCommand.NEW_COMPUTER_GAME: "desktop-classic",
    WindowCommand.NEW_LOCAL_GAME: "account-multiple",
    WindowCommand.LESSONS: "school",
    WindowCommand.OPEN: "folder-open",
    WindowCommand.LIBRARY: "history",
    WindowCommand.DEAL_OF_THE_DAY: "calendar-star",
    WindowCommand.PUZZLES: "puzzle",
    WindowCommand.RULES: "book-open-variant",
    WindowCommand.CARD_EDITOR: "cards",
    WindowCommand.SETTINGS: "cog",
    WindowCommand.ABOUT: "information",
    WindowCommand.QUIT: "exit-to-app",
}
_LARGE_BUTTONS: Final = (
    WindowCommand.NEXT_STEP,
    WindowCommand.CONTINUE,
    WindowCommand.NEW_SOLO_GAME,
    WindowCommand.NEW_COMPUTER_GAME,
    WindowCommand.NEW_LOCAL_GAME,
    WindowCommand.LESSONS,
)
_SMALL_BUTTONS: Final = (
    (WindowCommand.OPEN, WindowCommand.LIBRARY, WindowCommand.DEAL_OF_THE_DAY),
    (WindowCommand.PUZZLES, WindowCommand.RULES, WindowCommand.CARD_EDITOR),
    (WindowCommand.SETTINGS, WindowCommand.ABOUT, WindowCommand.QUIT),
)
_WIDEST_TEXT: Final = 420  # pixels; players' names can make the line of a game very long
_PLAIN_SIZE: Final = QSize(1366, 820)  # in a larger window the menu grows, a quarter at a time
_SIZES: Final = {
    "pax": 30,
    "title": 54,
    "large": 19,
    "motto_width": 400,
    "small": 15,
    "pad": 8,
    "small_pad": 6,
    "gap": 6,
}
_SHEET: Final = Template("""
QLabel, QPushButton { font-size: ${small}px; }
QPushButton { border-radius: ${pad}px; }
QLabel#pax { font-size: ${pax}px; font-weight: 600; color: $gold; }
QLabel#title { font-size: ${title}px; font-weight: 600; }
QLabel#motto { font-size: ${large}px; max-width: ${motto_width}px; }
QPushButton#large { font-size: ${large}px; padding: ${pad}px ${large}px; text-align: left; }
QPushButton#small { padding: ${small_pad}px; text-align: left; font-weight: 400; }
""")


def _unfinished_game(actions: Actions, game_under_way: bool) -> str | None:
    """The words of the button that goes on with it, if there is one."""
    if game_under_way:
        return actions[WindowCommand.CONTINUE].iconText()
    games = list_autosaves(1, unfinished=True)
    return _("Continue: {game}").format(game=game_line(games[0])) if games else None


def _title() -> QVBoxLayout:
    pax, title = label("P A X", wraps=False), label("Transhumanity", wraps=False)
    pax.setAccessibleName("Pax")
    lines = {
        "pax": pax,
        "title": title,
        "motto": label(_("Back the ideas that will change what it means to be human.")),
    }
    for name, line in lines.items():
        line.setObjectName(name)
    return column(*lines.values(), spacing=0)


class StartScreen(Screen):
    """Every button keeps its place, whatever the player has done."""

    def __init__(self, actions: Actions, game_under_way: bool) -> None:
        super().__init__()
        self._actions = actions
        self.buttons: dict[WindowCommand, QPushButton] = {}
        self._growth = 0.0
        Backdrop(self, "title")
        step, unfinished = next_step(), _unfinished_game(actions, game_under_way)
        texts = {command: actions[command].iconText() for command in _LARGE_BUTTONS}
        texts |= {
            WindowCommand.NEXT_STEP: _("New here? Learn to play in a few minutes")
            if step.name == PATH[0]
            else step.label,
            WindowCommand.CONTINUE: unfinished or _("Continue a game"),
        }
        first = WindowCommand.CONTINUE if unfinished else WindowCommand.NEXT_STEP
        large = [self._button(command, text, "large", primary=command is first) for command, text in texts.items()]
        self.buttons[WindowCommand.CONTINUE].setEnabled(unfinished is not None)
        small = QGridLayout()
        for line, commands in enumerate(_SMALL_BUTTONS):
            for place, command in enumerate(commands):
                small.addWidget(self._button(command, actions[command].iconText(), "small"), line, place)
        credit = label(_("An unofficial edition of the board game by Matt Eklund. Solo rules by Jon Manker."), "muted")
        menu = column(Stretch(), _title(), Spacing(18), *large, Spacing(10), small, Spacing(14), credit, Stretch())
        self._spaced = (menu, small)
        self.setLayout(row(Stretch(), menu, Stretch(share=11), margins=PAGE_MARGINS))
        self.ensurePolished()
        self.setFocusProxy(self.buttons[first])

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / _PLAIN_SIZE.width(), self.height() / _PLAIN_SIZE.height())
        self._grow(max(1, int(room * 4) / 4))

    def _grow(self, growth: float) -> None:
        if growth == self._growth:
            return
        self._growth = growth
        sizes = {name: round(size * growth) for name, size in _SIZES.items()}
        for name in ("small", "large"):
            sizes[name] = max(sizes[name], self.fontInfo().pixelSize())  # the text size setting
        self.setStyleSheet(_SHEET.substitute(sizes, gold=colour("coach").name()))
        for layout in self._spaced:
            layout.setSpacing(sizes["gap"])
        for each in self.buttons.values():
            each.setIconSize(QSize(5, 5) * (sizes[each.objectName()] / 4))

    def _button(self, command: WindowCommand, text: str, size: str, primary: bool = False) -> QPushButton:
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_TEXT)
        self.buttons[command] = result = button(f" {shown}", self._actions[command].trigger, primary)
        result.setIcon(icon(_ICONS[command], "on-accent" if primary else "text"))
        result.setAutoDefault(True)
        result.setObjectName(size)
        result.setProperty("quiet", size == "small")
        return result
