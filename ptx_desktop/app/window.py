"""The main window, which shows one screen at a time.

Whatever needs the cards or the table is imported when first used, so that the start screen appears quickly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QByteArray, QPoint, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from ptx_desktop.app.features import FEATURES, feature
from ptx_desktop.app.files import Files, report
from ptx_desktop.app.language import apply_language
from ptx_desktop.app.menu import Command, build_menu, command_groups
from ptx_desktop.app.screens.start import StartScreen, game_line
from ptx_desktop.look.style import apply_style
from ptx_desktop.look.widgets import ask, tell
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.settings import Settings, save_settings
from ptx_desktop.storage.saves.autosave import autosave_folder, list_autosaves
from ptx_desktop.storage.saves.summary import SUFFIX
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.session import Session
    from ptx_desktop.match.match import Match

TITLE: Final = "Pax Transhumanity"
_TABLE_COMMANDS: Final = ("undo", "redo", "resign", "stalemate")


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.session: Session | None = None
        self.files = Files(self, settings)
        self.files.saved.connect(self._saved)
        self._editor: QWidget | None = None
        self._table_keys: list[QShortcut] = []  # off on other screens, which may need those keys
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        self.setMinimumSize(960, 540)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.window_geometry.encode())):
            self.resize(self.screen().availableSize())
            self.setWindowState(Qt.WindowState.WindowMaximized)
        for command in (*(command for group in command_groups() for command in group), Command("menu", "", ("F10",))):
            for key in command.keys:
                shortcut = QShortcut(QKeySequence(key), self, partial(self._shortcut, command))
                self._table_keys += [shortcut] if command.in_game else []
        self.show_start()

    # Screens

    @property
    def screen_shown(self) -> QWidget:
        return self._screens.currentWidget() or self

    @property
    def playing(self) -> bool:
        return self.session is not None and self.screen_shown is self.session.view

    @property
    def _unfinished(self) -> bool:
        return self.session is not None and self.session.kept and not self.session.match.state.result

    def show_screen(self, screen: QWidget) -> None:
        """The open game's table is kept while another screen shows; any other screen is thrown away."""
        previous = self._screens.currentWidget()
        self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        if previous and previous is not screen and not (self.session and previous is self.session.view):
            self._screens.removeWidget(previous)
            previous.deleteLater()
        screen.setFocus()
        for shortcut in self._table_keys:
            shortcut.setEnabled(self.playing)
        path = self.session.path if self.session and self.playing else None
        # Qt would take [*] in a file's name for its mark of unsaved changes.
        self.setWindowTitle(f"{path.name.replace('[*]', '[*][*]')} – {TITLE}" if path else TITLE)

    def show_start(self) -> None:
        main = [
            ("solo", _("Solo against the Exoglobals"), "robot"),
            ("computer", _("Against the computer"), "desktop-classic"),
            ("local", _("Local game with friends"), "account-multiple"),
        ]
        if load_progress().lessons or list_autosaves(1):
            main.append(("lessons", _("Learn to play"), "school"))
        else:
            main.insert(0, ("first-lesson", _("New here? Learn to play in a few minutes"), "school"))
        if self._unfinished:
            main.insert(0, ("continue", _("Back to the game"), "play"))
        elif games := list_autosaves(1, unfinished=True):
            main.insert(0, ("continue", _("Continue: {game}").format(game=game_line(games[0])), "play"))
        more = [
            ("open", _("Open…"), "folder-open"),
            ("library", _("Your games"), "history"),
            ("daily", _("Deal of the day"), "calendar-star"),
            ("puzzles", _("Puzzles"), "puzzle"),
            ("rules", _("Rules"), "book-open-variant"),
            ("cards", _("Cards"), "cards"),
            ("settings", _("Settings"), "cog"),
            ("about", _("About"), "information"),
            ("quit", _("Quit"), "exit-to-app"),
        ]
        self.show_screen(StartScreen(main, more, self.run))

    def show_new_game(self, mode: str) -> None:
        from ptx_desktop.app.screens.new_game import NewGameScreen

        screen = NewGameScreen(mode, self.settings.new_game.get(mode))

        def begin(match: Match) -> None:
            self.settings.new_game[mode] = screen.choices()
            self.play(match)
            self.keep_settings()

        screen.started.connect(begin)
        screen.cancelled.connect(self.show_start)
        self.show_screen(screen)
        screen.start.setFocus()

    def play(self, match: Match, path: Path | None = None, kept: bool = True) -> Session:
        """Put a game on the table. The one that was there lives on in its autosave."""
        from ptx_desktop.app.accessibility import expose
        from ptx_desktop.app.session import Session
        from ptx_desktop.app.teaching.tips import attach_tips

        previous, self.session = self.session, Session(match, self.settings, self.files.saver if kept else None, path)
        self.session.table.command.connect(self.run)
        self.session.table.rule_wanted.connect(lambda rule: feature("rules")(self, rule))
        self.session.table.log_wanted.connect(lambda entry: feature("replay")(self, entry))
        self.session.troubled.connect(lambda text: tell(self, TITLE, text))
        expose(self.session)
        if kept:
            attach_tips(self, self.session)
        self.show_screen(self.session.view)
        if previous:
            self._screens.removeWidget(previous.view)
            previous.close()
        return self.session

    # Files

    def open_file(self, path: Path | None) -> None:
        """A file that cannot be read leaves the open game as it was."""
        if path and (match := self.files.load(path)):
            self.files.saver.opened(match, path)
            own = path.parent != autosave_folder()
            self.play(match, path if own and path.suffix == SUFFIX else None)
            if own:
                self.settings.remember_file(path)
                self.keep_settings()

    def _saved(self, path: Path, game: Match | None) -> None:
        if game:
            self.settings.remember_file(path)
            self.keep_settings()
        if self.session:
            # Another game may have been opened while this one was being written.
            self.session.path = path if self.session.match is game else self.session.path
            self.session.table.notify(_("Saved as {file}").format(file=path.name))
            self.show_screen(self.screen_shown)

    def keep_settings(self) -> None:
        try:
            save_settings(self.settings)
        except StorageError as error:
            report(self, _("The settings could not be saved"), error)

    def _recent(self) -> Iterator[tuple[str, Path]]:
        self.files.saver.flush()
        yield from ((game_line(game), game.path) for game in list_autosaves(6, unfinished=True))
        yield from ((Path(name).name, Path(name)) for name in self.settings.recent_files)

    def _continue(self) -> None:
        if self.session and self._unfinished:
            self.show_screen(self.session.view)
        else:
            self.open_file(next((game.path for game in list_autosaves(1, unfinished=True)), None))

    # Commands

    def _works(self, command: Command) -> bool:
        if command.in_game and not self.playing:
            return False
        return command.name not in _TABLE_COMMANDS or bool(
            self.session and command.name in self.session.controller.enabled()
        )

    def _shortcut(self, command: Command) -> None:
        if self._works(command):
            self.run(command.name)

    def run(self, command: str) -> None:
        commands: dict[str, Callable[[], object]] = {
            "menu": self._show_menu,
            "start": self.show_start,
            "continue": self._continue,
            "new": lambda: self.show_new_game(self._mode()),
            **{mode: lambda: self.show_new_game(command) for mode in ("solo", "computer", "local")},
            "open": lambda: self.open_file(self.files.pick_game()),
            "full-screen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "cards": self._show_editor,
            **dict.fromkeys(FEATURES, lambda: feature(command)(self)),
            "quit": self.close,
        }
        if session := self.session:
            from ptx_desktop.table.view import ZOOM_STEP

            commands |= {
                "save": lambda: self.files.save(session),
                "save-as": lambda: self.files.save(session, ask=True),
                **dict.fromkeys(_TABLE_COMMANDS, lambda: session.table.press(command)),
                "zoom-in": lambda: session.view.set_zoom(session.view.zoom * ZOOM_STEP),
                "zoom-out": lambda: session.view.set_zoom(session.view.zoom / ZOOM_STEP),
                "zoom-fit": lambda: session.view.set_zoom(1),
            }
        commands[command]()

    def _mode(self) -> str:
        """The kind of game last played."""
        if self.session is None or self.session.match.state.options.solo:
            return "solo"
        return "computer" if any(seat.bot for seat in self.session.match.seats) else "local"

    def _show_menu(self) -> None:
        menu = build_menu(self, self.run, self._works, self._recent(), self.open_file)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.mapToGlobal(QPoint(8, 40)))

    def _show_editor(self) -> None:
        from ptx_desktop.editor.window import EditorWindow

        self._editor = self._editor if self._editor and self._editor.isVisible() else EditorWindow(self)
        self._editor.show()
        self._editor.raise_()

    def apply_settings(self) -> None:
        """Make changed settings show at once, and keep them."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_language(app, self.settings.language)
        apply_style(app, self.settings.theme, self.settings.text_scale)
        if self.session:
            self.session.apply_settings()
        if isinstance(self.screen_shown, StartScreen):
            self.show_start()
        self.keep_settings()

    def closeEvent(self, event: QCloseEvent) -> None:
        text = _("The latest moves could not be autosaved, and will be lost unless you save the game elsewhere.")
        if (self._editor and not self._editor.close()) or not (
            self.files.saver.flush() or ask(self, _("Quit?"), text, _("Quit anyway"))
        ):
            event.ignore()
            return
        self.settings.window_geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.keep_settings()
        if self.session:
            self.session.close()
            self.session = None
