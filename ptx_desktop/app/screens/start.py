"""The start screen."""

from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout

from ptx_desktop.app.actions import Actions
from ptx_desktop.app.screens.screen import BackdropScreen
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.saves.autosave import any_autosave, list_autosaves
from ptx_desktop.storage.saves.summary import Summary
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import board_title

_ICONS: Final = {
    WindowCommand.CONTINUE: "play",
    WindowCommand.FIRST_LESSON: "school",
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
_NEW_GAMES: Final = (WindowCommand.NEW_SOLO_GAME, WindowCommand.NEW_COMPUTER_GAME, WindowCommand.NEW_LOCAL_GAME)
_SMALL_BUTTONS: Final = (
    (WindowCommand.OPEN, WindowCommand.LIBRARY, WindowCommand.DEAL_OF_THE_DAY),
    (WindowCommand.PUZZLES, WindowCommand.RULES, WindowCommand.CARD_EDITOR),
    (WindowCommand.SETTINGS, WindowCommand.ABOUT, WindowCommand.QUIT),
)
_WIDEST_TEXT: Final = 420  # pixels; players' names can make the line of a game very long


def game_line(summary: Summary) -> str:
    """A saved game in a few words."""
    if summary.mode.startswith("solo"):
        who = _("Solo, Easy") if summary.mode == "solo-easy" else _("Solo, Hard")
    else:
        who = ", ".join(seat.name or board_title(seat.title) for seat in summary.seats)
    return _("{who} · round {round}").format(who=who, round=summary.round)


def _large_buttons(actions: Actions, game_under_way: bool) -> dict[WindowCommand, str]:
    """Their commands and words. The first is the likeliest next step for this player."""
    newcomer = not load_progress().lessons and not any_autosave()
    commands = (WindowCommand.FIRST_LESSON, *_NEW_GAMES) if newcomer else (*_NEW_GAMES, WindowCommand.LESSONS)
    texts = {command: actions[command].iconText() for command in commands}
    if game_under_way:
        return {WindowCommand.CONTINUE: actions[WindowCommand.CONTINUE].iconText()} | texts
    if games := list_autosaves(1, unfinished=True):
        return {WindowCommand.CONTINUE: _("Continue: {game}").format(game=game_line(games[0]))} | texts
    return texts


class StartScreen(BackdropScreen):
    helix_across = 0.76

    def __init__(self, actions: Actions, game_under_way: bool) -> None:
        super().__init__()
        self._actions = actions
        self.buttons: dict[WindowCommand, QPushButton] = {}
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addStretch()
        title = label("Pax Transhumanity")
        title.setWordWrap(False)
        title.setStyleSheet("font-size: 54px; font-weight: 600;")
        column.addWidget(title)
        column.addWidget(label(_("Back the ideas that will change what it means to be human."), "muted"))
        column.addSpacing(18)
        texts = _large_buttons(actions, game_under_way)
        first = next(iter(texts))
        for command, text in texts.items():
            large = self._button(command, text, primary=command is first)
            large.setStyleSheet("font-size: 19px; padding: 11px 18px; text-align: left;")
            large.setIconSize(QSize(24, 24))
            column.addWidget(large)
        column.addSpacing(10)
        grid = QGridLayout()
        for row, commands in enumerate(_SMALL_BUTTONS):
            for place, command in enumerate(commands):
                grid.addWidget(self._button(command, actions[command].iconText()), row, place)
        column.addLayout(grid)
        column.addSpacing(14)
        column.addWidget(
            label(_("An unofficial edition of the board game by Matt Eklund. Solo rules by Jon Manker."), "muted")
        )
        column.addStretch()
        self.setFocusProxy(self.buttons[first])
        page = QHBoxLayout(self)
        page.addStretch(1)
        page.addLayout(column)
        page.addStretch(6)

    def _button(self, command: WindowCommand, text: str, primary: bool = False) -> QPushButton:
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_TEXT)
        self.buttons[command] = result = button(f" {shown}", self._actions[command].trigger, primary)
        result.setIcon(icon(_ICONS[command], "on-accent" if primary else "text"))
        result.setAutoDefault(True)
        return result
