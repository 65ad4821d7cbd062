"""The start screen."""

from datetime import date
from string import Template
from typing import Final

from PySide6 import QtWidgets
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
from ptx_desktop.storage.profile.outcomes import load_outcomes
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.teaching.path import DAILY, PATH, next_step
from ptx_desktop.wording.language import _

_ICONS: Final = {
    WindowCommand.CONTINUE: "play",
    WindowCommand.NEXT_STEP: "map-marker-path",
    WindowCommand.NEW_GAME: "plus-circle",
    WindowCommand.DEAL_OF_THE_DAY: "calendar-star",
    WindowCommand.CAMPAIGN: "map-marker-star",
    WindowCommand.PUZZLES: "puzzle",
    WindowCommand.LESSONS: "school",
    WindowCommand.LIBRARY: "history",
    WindowCommand.SETTINGS: "cog",
}
_MODES: Final = (WindowCommand.CAMPAIGN, WindowCommand.DEAL_OF_THE_DAY, WindowCommand.PUZZLES)
_QUIET: Final = ((WindowCommand.LESSONS, WindowCommand.LIBRARY), (WindowCommand.SETTINGS,))
_MORE: Final = (
    WindowCommand.RULES,
    WindowCommand.OPEN,
    WindowCommand.CARD_EDITOR,
    WindowCommand.ABOUT,
    WindowCommand.QUIT,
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
QPushButton#mode { padding: ${pad}px; }
QPushButton#small { padding: ${small_pad}px; text-align: left; font-weight: 400; }
""")


def _unfinished_game(actions: Actions, game_under_way: bool) -> str | None:
    """The words of the button that goes on with it, if there is one."""
    if game_under_way:
        return actions[WindowCommand.CONTINUE].iconText()
    games = list_autosaves(1, unfinished=True)
    return _("Continue: {game}").format(game=game_line(games[0])) if games else None


def _leading_texts(actions: Actions, game_under_way: bool) -> dict[WindowCommand, str]:
    """The large buttons, the most pressing first. Beyond the path's end, a day's deal leads only until it is played."""
    step, texts = next_step(), {}
    if unfinished := _unfinished_game(actions, game_under_way):
        texts[WindowCommand.CONTINUE] = unfinished
    if step.name == PATH[0]:
        texts[WindowCommand.NEXT_STEP] = _("New here? Learn in six short lessons")
    elif step.name != DAILY or not any(game.id == f"{DAILY}-{date.today()}" for game in load_outcomes()):
        texts[WindowCommand.NEXT_STEP] = step.label
    return texts | {WindowCommand.NEW_GAME: _("New game: solo, computer or friends")}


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
    """It leads with the game under way, or else the path's next step. What is seldom wanted is under More."""

    def __init__(self, actions: Actions, game_under_way: bool) -> None:
        super().__init__()
        self._actions = actions
        self.buttons: dict[WindowCommand, QPushButton] = {}
        self._growth = 0.0
        Backdrop(self, "title")
        texts = _leading_texts(actions, game_under_way)
        first = next(iter(texts))
        large = [self._button(command, "large", text, primary=command is first) for command, text in texts.items()]
        modes = row(*(Stretch(self._button(command, "mode")) for command in _MODES))
        small = QGridLayout()
        for line, commands in enumerate(_QUIET):
            for place, command in enumerate(commands):
                small.addWidget(self._button(command, "small"), line, place)
        self.more = _styled(button(" " + _("More"), self._show_more), "small", "dots-horizontal")
        small.addWidget(self.more, len(_QUIET) - 1, len(_QUIET[-1]))
        credit = label(_("An unofficial edition of the board game by Matt Eklund. Solo rules by Jon Manker."), "muted")
        menu = column(
            Stretch(), _title(), Spacing(18), *large, modes, Spacing(14), small, Spacing(14), credit, Stretch()
        )
        self._spaced = (menu, modes, small)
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
        for each in (*self.buttons.values(), self.more):
            each.setIconSize(QSize(5, 5) * (sizes["large" if each.objectName() == "large" else "small"] / 4))

    def _button(self, command: WindowCommand, size: str, text: str = "", primary: bool = False) -> QPushButton:
        action = self._actions[command]
        shown = self.fontMetrics().elidedText(text or action.iconText(), Qt.TextElideMode.ElideRight, _WIDEST_TEXT)
        self.buttons[command] = _styled(button(f" {shown}", action.trigger, primary), size, _ICONS[command])
        return self.buttons[command]

    def _show_more(self) -> None:
        menu = QtWidgets.QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self._actions[command] for command in _MORE])
        menu.popup(self.more.mapToGlobal(self.more.rect().topRight()))


def _styled(plain: QPushButton, size: str, picture: str) -> QPushButton:
    plain.setIcon(icon(picture, "on-accent" if plain.property("primary") else "text"))
    plain.setAutoDefault(True)
    plain.setObjectName(size)
    plain.setProperty("quiet", size == "small")
    return plain
