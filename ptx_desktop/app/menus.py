"""The window's actions as one pop-up menu, and as the menu bar that macOS expects."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from ptx_desktop.app.actions import Actions
from ptx_desktop.app.screens.library.words import game_line
from ptx_desktop.controller.window_commands import GameCommand, MenuCommand, PlayCommand, WindowCommand
from ptx_desktop.look.widgets import literal
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saver import Saver
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.wording.language import _

_RECENT_AUTOSAVES = 6
_UNDO = (PlayCommand.UNDO, PlayCommand.REDO)
_SAVE = (GameCommand.SAVE, GameCommand.SAVE_AS)
_EXPORT = (GameCommand.SAVE_CHALLENGE, GameCommand.EXPORT_PICTURE, GameCommand.EXPORT_ENDING, GameCommand.EXPORT_LOG)
_SHARE = (GameCommand.COPY_CODE, GameCommand.COPY_RESULT)
_COACH = (PlayCommand.HINT, PlayCommand.CHOOSE_GOAL, PlayCommand.COACH)
_STUDY = (PlayCommand.NEXT_CHECKLIST, PlayCommand.EARLIER, PlayCommand.LATER)
_GIVE_UP = (PlayCommand.RESIGN, PlayCommand.STALEMATE)
_ZOOM = (GameCommand.ZOOM_IN, GameCommand.ZOOM_OUT, GameCommand.ZOOM_TO_FIT)
_VIEW = (GameCommand.PHOTOGRAPHS, *_ZOOM, WindowCommand.FULL_SCREEN)
_HELP = (WindowCommand.RULES, WindowCommand.TERMS, WindowCommand.LESSONS, WindowCommand.SHORTCUTS, WindowCommand.ABOUT)


class RecentGames(QMenu):
    """It looks for the games only when it opens."""

    chosen = Signal(Path)

    def __init__(self, settings: Settings, saver: Saver) -> None:
        super().__init__()
        self._settings, self._saver = settings, saver
        self.aboutToShow.connect(self._fill)

    def place_in(self, menu: QMenu, before: QAction) -> None:
        self.setParent(menu, self.windowFlags())
        self.setTitle(_("Recent games"))
        menu.insertMenu(before, self)

    def _fill(self) -> None:
        self.clear()
        self._saver.flush()
        for game in list_autosaves(_RECENT_AUTOSAVES, unfinished=True):
            self.addAction(literal(game_line(game)), partial(self.chosen.emit, game.path))
        for path in map(Path, self._settings.recent_files):
            self.addAction(literal(path.name), partial(self.chosen.emit, path))
        if self.isEmpty():
            self.addAction(_("No games yet")).setEnabled(False)
        for action in self.actions():
            action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would take a game named "Quit" for that command


def popup_menu(parent: QWidget, actions: Actions, recent: RecentGames) -> QMenu:
    def add(menu: QMenu, *commands: MenuCommand) -> None:
        menu.addActions([actions[command] for command in commands])

    menu = QMenu(parent)
    add(menu, WindowCommand.MAIN_MENU, WindowCommand.NEW_GAME, WindowCommand.OPEN, WindowCommand.LIBRARY, *_SAVE)
    recent.place_in(menu, before=actions[WindowCommand.LIBRARY])
    menu.addSeparator()
    add(
        menu.addMenu(_("This game")),
        *_UNDO,
        *_COACH,
        *_STUDY,
        WindowCommand.HOUSE_RULES,
        *_GIVE_UP,
        GameCommand.REMATCH,
    )
    add(menu.addMenu(_("Share")), *_SHARE, *_EXPORT)
    add(menu, GameCommand.REPLAY)
    menu.addSeparator()
    add(menu.addMenu(_("View")), *_VIEW)
    add(menu.addMenu(_("Help")), *_HELP)
    menu.addSeparator()
    add(menu, WindowCommand.MUTE, WindowCommand.SETTINGS, WindowCommand.CARD_EDITOR, WindowCommand.QUIT)
    return menu


def menu_bar(actions: Actions, recent: RecentGames) -> QMenuBar:
    def add(title: str, *groups: tuple[MenuCommand, ...]) -> QMenu:
        menu = bar.addMenu(title)
        for group in groups:
            menu.addSeparator()
            menu.addActions([actions[command] for command in group])
        return menu

    bar = QMenuBar()
    opening = (WindowCommand.NEW_GAME, WindowCommand.OPEN, WindowCommand.LIBRARY)
    file = add(
        _("File"), opening, _SAVE, _EXPORT, (WindowCommand.CARD_EDITOR, WindowCommand.SETTINGS, WindowCommand.QUIT)
    )
    recent.place_in(file, before=actions[WindowCommand.LIBRARY])
    add(_("Edit"), _UNDO)
    add(
        _("This game"),
        _COACH,
        (*_STUDY, GameCommand.REPLAY, WindowCommand.HOUSE_RULES),
        _SHARE,
        _GIVE_UP,
        (GameCommand.REMATCH, WindowCommand.MAIN_MENU),
    )
    add(_("View"), _VIEW, (WindowCommand.MUTE,))
    add(_("Help"), _HELP)
    return bar
