"""The window's commands, their keys, and the menu that lists them."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ptx_desktop.look.widgets import literal
from ptx_desktop.wording.language import _


class Command(NamedTuple):
    name: str
    label: str
    keys: tuple[str, ...] = ()
    in_game: bool = False  # it needs an open table
    within: str = ""  # the title of its submenu


def command_groups() -> list[list[Command]]:
    game, view, learn = _("This game"), _("View"), _("Help")
    return [
        [
            Command("start", _("Main menu")),
            Command("new", _("New game…"), ("Ctrl+N",)),
            Command("open", _("Open…"), ("Ctrl+O",)),
            Command("recent", _("Recent games")),
            Command("library", _("Your games…"), ("Ctrl+L",)),
            Command("save", _("Save"), ("Ctrl+S",), True),
            Command("save-as", _("Save as…"), ("Ctrl+Shift+S",), True),
        ],
        [
            Command("undo", _("Undo"), ("Ctrl+Z",), True, game),
            Command("redo", _("Redo"), ("Ctrl+Y", "Ctrl+Shift+Z"), True, game),
            Command("hint", _("Hint"), ("H",), True, game),
            Command("replay", _("Replay and full log…"), ("L",), True),
            Command("export-picture", _("Export the table as a picture…"), (), True, game),
            Command("export-log", _("Export the log as text…"), (), True, game),
            Command("resign", _("Resign…"), (), True, game),
            Command("stalemate", _("Call a stalemate…"), (), True, game),
        ],
        [
            Command("zoom-in", _("Zoom in"), ("Ctrl++", "Ctrl+="), True, view),
            Command("zoom-out", _("Zoom out"), ("Ctrl+-",), True, view),
            Command("zoom-fit", _("Fit the table"), ("Ctrl+0",), True, view),
            Command("full-screen", _("Full screen"), ("F11",), within=view),
            Command("rules", _("Rules…"), ("F1",), within=learn),
            Command("lessons", _("Learn to play…"), within=learn),
            Command("shortcuts", _("Keyboard shortcuts…"), ("F2",), within=learn),
            Command("about", _("About"), within=learn),
        ],
        [
            Command("settings", _("Settings…"), ("Ctrl+,",)),
            Command("cards", _("Cards and packs…")),
            Command("quit", _("Quit"), ("Ctrl+Q",)),
        ],
    ]


def build_menu(
    parent: QWidget,
    run: Callable[[str], object],
    works: Callable[[Command], bool],
    recent: Iterable[tuple[str, Path]],
    open_file: Callable[[Path], object],
) -> QMenu:
    menu = QMenu(parent)
    menus = {"": menu}
    for group in command_groups():
        menu.addSeparator()
        for command in group:
            if command.name == "recent":
                games = menu.addMenu(command.label)
                for text, path in recent:
                    games.addAction(literal(text), partial(open_file, path))
                games.setEnabled(not games.isEmpty())
                continue
            keys = [QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in command.keys[:1]]
            if command.within not in menus:
                menus[command.within] = menu.addMenu(command.within)
            action = menus[command.within].addAction("\t".join([command.label, *keys]), partial(run, command.name))
            action.setEnabled(works(command))
    return menu
