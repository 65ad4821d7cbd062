"""The start screen."""

from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QPushButton

from ptx_desktop.app.actions import Actions
from ptx_desktop.app.screens.library.words import game_line
from ptx_desktop.app.screens.screen import BackdropScreen
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.layouts import PAGE_MARGINS, Spacing, Stretch, column, row
from ptx_desktop.look.widgets import button, icon, label
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.saves.autosave import any_autosave, list_autosaves
from ptx_desktop.wording.language import _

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
        title = label("Pax Transhumanity", wraps=False)
        title.setStyleSheet("font-size: 54px; font-weight: 600;")
        texts = _large_buttons(actions, game_under_way)
        first = next(iter(texts))
        large = [self._button(command, text, primary=command is first) for command, text in texts.items()]
        for each in large:
            each.setStyleSheet("font-size: 19px; padding: 11px 18px; text-align: left;")
            each.setIconSize(QSize(24, 24))
        small = QGridLayout()
        for line, commands in enumerate(_SMALL_BUTTONS):
            for place, command in enumerate(commands):
                small.addWidget(self._button(command, actions[command].iconText()), line, place)
        motto = label(_("Back the ideas that will change what it means to be human."), "muted")
        credit = label(_("An unofficial edition of the board game by Matt Eklund. Solo rules by Jon Manker."), "muted")
        menu = column(Stretch(), title, motto, Spacing(18), *large, Spacing(10), small, Spacing(14), credit, Stretch())
        self.setLayout(row(Stretch(), menu, Stretch(share=6), margins=PAGE_MARGINS))
        self.setFocusProxy(self.buttons[first])

    def _button(self, command: WindowCommand, text: str, primary: bool = False) -> QPushButton:
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_TEXT)
        self.buttons[command] = result = button(f" {shown}", self._actions[command].trigger, primary)
        result.setIcon(icon(_ICONS[command], "on-accent" if primary else "text"))
        result.setAutoDefault(True)
        return result
