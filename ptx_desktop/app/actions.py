"""One `QAction` for each of the window's commands, with its words and keys."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from ptx_desktop.controller.window_commands import GameCommand, MenuCommand, PlayCommand, WindowCommand
from ptx_desktop.wording.language import _

ON_MACOS: Final = sys.platform == "darwin"

# macOS moves these to the application's own menu.
_MENU_ROLES: Final[dict[MenuCommand, QAction.MenuRole]] = {
    WindowCommand.ABOUT: QAction.MenuRole.AboutRole,
    WindowCommand.SETTINGS: QAction.MenuRole.PreferencesRole,
    WindowCommand.QUIT: QAction.MenuRole.QuitRole,
}


class _Description(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()  # the same on every system
    standard_key: QKeySequence.StandardKey = QKeySequence.StandardKey.UnknownKey
    button_text: str = ""  # if a button's is not the menu's


def _descriptions() -> dict[MenuCommand, _Description]:
    standard = QKeySequence.StandardKey
    return {
        WindowCommand.MENU: _Description(_("Menu"), ("F10",)),
        WindowCommand.MAIN_MENU: _Description(_("Main menu")),
        WindowCommand.CONTINUE: _Description(_("Back to the game")),
        WindowCommand.NEW_GAME: _Description(_("New game…"), ("Ctrl+N",), standard.New),
        WindowCommand.DEAL_OF_THE_DAY: _Description(_("Deal of the day")),
        GameCommand.SAME_DEAL: _Description(_("Same deal again")),
        GameCommand.REMATCH: _Description(_("Rematch")),
        GameCommand.COPY_CODE: _Description(_("Copy this deal's code")),
        GameCommand.COPY_RESULT: _Description(_("Copy result")),
        WindowCommand.OPEN: _Description(_("Open…"), ("Ctrl+O",), standard.Open),
        WindowCommand.LIBRARY: _Description(_("Your games…"), ("Ctrl+L",), button_text=_("Your games")),
        GameCommand.SAVE: _Description(_("Save"), ("Ctrl+S",), standard.Save),
        GameCommand.SAVE_AS: _Description(_("Save as…"), ("Ctrl+Shift+S",), standard.SaveAs),
        GameCommand.SAVE_CHALLENGE: _Description(_("Save as a challenge…")),
        PlayCommand.UNDO: _Description(_("Undo"), ("Ctrl+Z",), standard.Undo),
        PlayCommand.REDO: _Description(_("Redo"), ("Ctrl+Y", "Ctrl+Shift+Z"), standard.Redo),
        PlayCommand.HINT: _Description(_("Hint"), ("H",)),
        PlayCommand.COACH: _Description(_("Coach on or off"), ("P",), button_text=_("Show a plan")),
        PlayCommand.CHOOSE_GOAL: _Description(_("Choose a goal"), ("G",)),
        PlayCommand.NEXT_CHECKLIST: _Description(_("Next player's checklists"), ("C",)),
        PlayCommand.EARLIER: _Description(_("Look back at an earlier move"), (",",)),
        PlayCommand.LATER: _Description(_("Look at a later move"), (".",)),
        GameCommand.REPLAY: _Description(_("Replay and full log…"), ("L",)),
        GameCommand.REVIEW: _Description(_("Review")),
        GameCommand.EXPORT_PICTURE: _Description(_("Export the table as a picture…")),
        GameCommand.EXPORT_ENDING: _Description(_("Export the ending as a picture…")),
        GameCommand.EXPORT_LOG: _Description(_("Export the log as text…")),
        PlayCommand.RESIGN: _Description(_("Resign…")),
        PlayCommand.STALEMATE: _Description(_("Call a stalemate…")),
        GameCommand.PHOTOGRAPHS: _Description(_("Photographs on or off"), ("V",)),
        GameCommand.ZOOM_IN: _Description(_("Zoom in"), ("Ctrl++", "Ctrl+="), standard.ZoomIn),
        GameCommand.ZOOM_OUT: _Description(_("Zoom out"), ("Ctrl+-",), standard.ZoomOut),
        GameCommand.ZOOM_TO_FIT: _Description(_("Fit the table"), ("Ctrl+0",)),
        WindowCommand.FULL_SCREEN: _Description(_("Full screen"), ("F11",), standard.FullScreen),
        WindowCommand.MUTE: _Description(_("Mute"), ("M",)),
        WindowCommand.RULES: _Description(_("Rules…"), ("F1",), standard.HelpContents, _("Rules")),
        WindowCommand.HOUSE_RULES: _Description(_("House rules…"), ("R",)),
        WindowCommand.LESSONS: _Description(_("Learn to play…"), button_text=_("Learn to play")),
        WindowCommand.NEXT_STEP: _Description(_("Next step")),
        WindowCommand.CAMPAIGN: _Description(_("Campaign")),
        WindowCommand.PUZZLES: _Description(_("Puzzles")),
        WindowCommand.TERMS: _Description(_("Underlined words…"), ("T",)),
        WindowCommand.SHORTCUTS: _Description(_("Keyboard shortcuts…"), ("F2",)),
        WindowCommand.ABOUT: _Description(_("About")),
        WindowCommand.SETTINGS: _Description(_("Settings…"), ("Ctrl+,",), standard.Preferences, _("Settings")),
        WindowCommand.CARD_EDITOR: _Description(_("Cards and packs…"), button_text=_("Cards")),
        WindowCommand.QUIT: _Description(_("Quit"), ("Ctrl+Q",), standard.Quit),
    }


Actions = dict[MenuCommand, QAction]


def make_actions(window: QWidget, carry_out: Callable[[MenuCommand], object]) -> Actions:
    """Their keys work throughout `window`."""
    actions = {command: QAction(window) for command in _descriptions()}
    for command, keys in _keys().items():
        action = actions[command]
        action.setShortcuts(keys)
        action.setShortcutVisibleInContextMenu(True)
        action.setMenuRole(_MENU_ROLES.get(command, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(carry_out, command))
        window.addAction(action)
    name_actions(actions)
    return actions


def name_actions(actions: Actions) -> None:
    """Put their words in the present language. A button shows an action's `iconText`."""
    for command, description in _descriptions().items():
        actions[command].setText(description.text)
        actions[command].setIconText(description.button_text or description.text)


def _keys() -> dict[MenuCommand, list[QKeySequence]]:
    """Our keys and the system's. No key is given twice, since Qt calls that ambiguous and then obeys neither."""
    descriptions = _descriptions()
    ours = {command: list(map(QKeySequence, description.keys)) for command, description in descriptions.items()}
    taken = [key for keys in ours.values() for key in keys]
    result = {}
    for command, description in descriptions.items():
        added = []
        for key in QKeySequence.keyBindings(description.standard_key):
            if key not in taken:
                taken.append(key)
                added.append(key)
        result[command] = [*ours[command], *added]
        if ON_MACOS:  # whose menu bar shows the first key, which must be the one that people know there
            usual = QKeySequence(description.standard_key)
            result[command].sort(key=lambda key: key != usual)
    return result
