"""The window's actions as one pop-up menu, and as the menu bar that macOS expects."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ptx_desktop.app.actions import Actions
from ptx_desktop.controller.window_commands import WindowCommand as Command
from ptx_desktop.look.widgets import literal
from ptx_desktop.wording.language import _

_UNDO = (Command.UNDO, Command.REDO)
_SAVE = (Command.SAVE, Command.SAVE_AS)
_EXPORT = (Command.EXPORT_PICTURE, Command.EXPORT_LOG)
_GIVE_UP = (Command.RESIGN, Command.STALEMATE)
_VIEW = (Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_TO_FIT, Command.FULL_SCREEN)
_HELP = (Command.RULES, Command.LESSONS, Command.SHORTCUTS, Command.ABOUT)


class RecentGames(QMenu):
    """It looks for the games only when it opens."""

    chosen = Signal(Path)

    def __init__(self, games: Callable[[], Iterable[tuple[str, Path]]]) -> None:
        super().__init__()
        self._games = games
        self.aboutToShow.connect(self._fill)

    def place_in(self, menu: QMenu, before: QAction) -> None:
        self.setParent(menu, self.windowFlags())
        self.setTitle(_("Recent games"))
        menu.insertMenu(before, self)

    def _fill(self) -> None:
        self.clear()
        for text, path in self._games():
            self.addAction(literal(text), partial(self.chosen.emit, path))
        if self.isEmpty():
            self.addAction(_("No games yet")).setEnabled(False)
        for action in self.actions():
            action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would take a game named "Quit" for that command


def popup_menu(parent: QWidget, actions: Actions, recent: RecentGames) -> QMenu:
    def add(menu: QMenu, *commands: Command) -> None:
        menu.addActions([actions[command] for command in commands])

    menu = QMenu(parent)
    add(menu, Command.MAIN_MENU, Command.NEW_GAME, Command.OPEN, Command.LIBRARY, *_SAVE)
    recent.place_in(menu, before=actions[Command.LIBRARY])
    menu.addSeparator()
    add(menu.addMenu(_("This game")), *_UNDO, Command.HINT, *_EXPORT, *_GIVE_UP)
    add(menu, Command.REPLAY)
    menu.addSeparator()
    add(menu.addMenu(_("View")), *_VIEW)
    add(menu.addMenu(_("Help")), *_HELP)
    menu.addSeparator()
    add(menu, Command.SETTINGS, Command.CARD_EDITOR, Command.QUIT)
    return menu


def menu_bar(actions: Actions, recent: RecentGames) -> QMenuBar:
    def add(title: str, *groups: tuple[Command, ...]) -> QMenu:
        menu = bar.addMenu(title)
        for group in groups:
            menu.addSeparator()
            menu.addActions([actions[command] for command in group])
        return menu

    bar = QMenuBar()
    opening = (Command.NEW_GAME, Command.OPEN, Command.LIBRARY)
    file = add(_("File"), opening, _SAVE, _EXPORT, (Command.CARD_EDITOR, Command.SETTINGS, Command.QUIT))
    recent.place_in(file, before=actions[Command.LIBRARY])
    add(_("Edit"), _UNDO)
    add(_("This game"), (Command.HINT, Command.REPLAY), _GIVE_UP, (Command.MAIN_MENU,))
    add(_("View"), _VIEW)
    add(_("Help"), _HELP)
    return bar
