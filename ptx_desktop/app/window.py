"""The main window. It shows one screen at a time, and carries out what the screens and its own actions ask for.

Whatever needs the cards or the table is imported when first used, so that the start screen appears quickly.
"""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Final, assert_never

from PySide6.QtCore import QByteArray, QPoint, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QWidget

from ptx_desktop.app.actions import ON_MACOS, PLAY_COMMANDS, TABLE_COMMANDS, make_actions, name_actions
from ptx_desktop.app.files import Files, report
from ptx_desktop.app.language import apply_language
from ptx_desktop.app.menus import RecentGames, menu_bar, popup_menu
from ptx_desktop.app.screens.stack import ScreenStack
from ptx_desktop.app.screens.start import StartScreen, game_line
from ptx_desktop.controller.window_commands import WindowCommand as Command
from ptx_desktop.look.keyboard import obey_latin_shortcut
from ptx_desktop.look.style import apply_style
from ptx_desktop.look.widgets import ask
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.settings import Settings, save_settings
from ptx_desktop.storage.saves.autosave import is_autosave, list_autosaves
from ptx_desktop.storage.saves.summary import SUFFIX
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.navigation import Request
    from ptx_desktop.app.screens.new_game import GameKind
    from ptx_desktop.app.screens.screen import Screen
    from ptx_desktop.app.screens.table import TableScreen
    from ptx_desktop.app.session import Session
    from ptx_desktop.match.match import Match

TITLE: Final = "Pax Transhumanity"
_RECENT_AUTOSAVES: Final = 6
_UNDER_MENU_BUTTON: Final = QPoint(8, 40)


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.files = Files(self, settings)
        self.files.saved.connect(self._saved)
        self.commands = make_actions(self, self._carry_out)
        self._table: TableScreen | None = None
        self._editor: QWidget | None = None
        self._screens = ScreenStack()
        self._screens.requested.connect(self.request)
        self._screens.switched.connect(self._enable_commands)
        self._screens.switched.connect(self._write_title)
        self.setCentralWidget(self._screens)
        self.setMinimumSize(960, 540)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.window_geometry.encode())):
            self.resize(self.screen().availableSize())
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._build_menu_bar()
        self._screens.start_over(self._start_screen)

    @property
    def screen_shown(self) -> Screen:
        return self._screens.shown

    @property
    def session(self) -> Session | None:
        """The open game, even while another screen shows."""
        return self._table.session if self._table else None

    @property
    def playing(self) -> bool:
        return self.screen_shown is self._table

    @property
    def _open_match(self) -> Match | None:
        return self.session.match if self.session else None

    @property
    def _game_under_way(self) -> bool:
        return self.session is not None and self.session.kept and not self.session.match.state.result

    # Requests and commands

    def request(self, request: Request) -> None:
        from ptx_desktop.app import navigation as go

        match request:
            case Command():
                self.commands[request].trigger()
            case go.PlayGame():
                from ptx_desktop.app.session import Session

                self._put_on_table(Session(request, self.settings, self.files.saver), request.notice)
            case go.TakeLesson():
                from ptx_desktop.app.teaching.course import lesson_session

                self._put_on_table(lesson_session(request, self.settings))
            case go.OpenFile(path):
                self.open_file(path)
            case go.ShowTable():
                self._show_table()
            case go.CloseGame():
                self._close_game()
            case go.ShowReplay(match, entry):
                self._show_replay(match, entry)
            case go.ReadRule(rule):
                self._show_rules(rule)
            case go.SaveSettings():
                self._save_settings()
            case _:
                assert_never(request)

    def _carry_out(self, command: Command) -> None:
        from ptx_desktop.app import navigation as go

        match command:
            case Command.MAIN_MENU:
                self._screens.start_over(self._start_screen)
            case Command.NEW_GAME:
                from ptx_desktop.app.screens.new_game import kind_of

                self._show_new_game(kind_of(self.session.match) if self.session else "solo")
            case Command.NEW_SOLO_GAME:
                self._show_new_game("solo")
            case Command.NEW_COMPUTER_GAME:
                self._show_new_game("computer")
            case Command.NEW_LOCAL_GAME:
                self._show_new_game("local")
            case Command.LIBRARY:
                from ptx_desktop.app.screens.library.screen import LibraryScreen

                self._screens.enter(lambda: LibraryScreen(self.settings, self.files, self._open_match))
            case Command.LESSONS:
                from ptx_desktop.app.screens.lessons import LessonsScreen

                self._screens.start_over(self._start_screen, LessonsScreen)
            case Command.PUZZLES:
                from ptx_desktop.app.screens.lessons import PuzzlesScreen

                self._screens.start_over(self._start_screen, PuzzlesScreen)
            case Command.REPLAY:
                match = self._playing_session.match
                self._show_replay(match, match.cursor)
            case Command.REVIEW:
                self._show_review(self._playing_session)
            case Command.CONTINUE:
                self._continue()
            case Command.DEAL_OF_THE_DAY:
                from ptx_desktop.app.deals import daily_request

                if request := daily_request(self, self.files, self._open_match, date.today()):
                    self.request(request)
            case Command.SAME_DEAL:
                from ptx_desktop.match.branch import same_deal

                session = self._playing_session
                self.request(go.PlayGame(same_deal(session.match), kept=session.kept))
            case Command.FIRST_LESSON:
                from ptx_desktop.teaching.lessons import lessons

                self.request(go.TakeLesson(lessons()[0]))
            case Command.FIRST_GAME:
                from ptx_desktop.app.teaching.progress import show_every_tip
                from ptx_desktop.teaching.first_game import first_game

                show_every_tip(self, self.settings)
                self._save_settings()
                self.request(go.PlayGame(first_game()))
            case Command.OPEN:
                if path := self.files.pick_game():
                    self.open_file(path)
            case Command.SAVE | Command.SAVE_AS:
                self.files.save(self._playing_session.match, self._playing_session.path, ask=command is Command.SAVE_AS)
            case Command.EXPORT_PICTURE | Command.EXPORT_LOG:
                from ptx_desktop.app.exports import export_log, export_picture

                export = export_log if command is Command.EXPORT_LOG else export_picture
                if path := export(self, self.files, self._playing_session.match):
                    self._saved(path, None)
            case Command.UNDO | Command.REDO | Command.HINT | Command.RESIGN | Command.STALEMATE:
                self._playing_session.perform(command)
            case Command.ZOOM_IN | Command.ZOOM_OUT:
                from ptx_desktop.table.view import ZOOM_STEP

                view = self._playing_session.view
                view.set_zoom(view.zoom * ZOOM_STEP if command is Command.ZOOM_IN else view.zoom / ZOOM_STEP)
            case Command.ZOOM_TO_FIT:
                self._playing_session.view.set_zoom(1)
            case Command.FULL_SCREEN:
                self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
            case Command.MENU:
                self._show_menu()
            case Command.RULES:
                self._show_rules()
            case Command.SHORTCUTS:
                from ptx_desktop.app.shortcuts import ShortcutSheet

                ShortcutSheet(self, self.commands, self.settings.text_scale).open()
            case Command.SETTINGS:
                from ptx_desktop.app.preferences import Preferences

                dialog = Preferences(self, self.settings)
                dialog.changed.connect(self.apply_settings)
                dialog.open()
            case Command.CARD_EDITOR:
                self._show_editor()
            case Command.ABOUT:
                from ptx_desktop.app.about import show_about

                show_about(self)
            case Command.QUIT:
                self.close()
            case _:
                assert_never(command)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(obey_latin_shortcut(self, event))

    @property
    def _playing_session(self) -> Session:
        """For the commands that are enabled only while the table shows."""
        assert self.session
        return self.session

    def _enable_commands(self) -> None:
        for command in TABLE_COMMANDS:
            self.commands[command].setEnabled(self.playing)
        for command in PLAY_COMMANDS:
            self.commands[command].setEnabled(self.playing and self._playing_session.allows(command))

    # Screens

    def _start_screen(self) -> StartScreen:
        return StartScreen(self.commands, self._game_under_way)

    def _show_new_game(self, kind: GameKind) -> None:
        from ptx_desktop.app.screens.new_game import NewGameScreen

        self._screens.start_over(self._start_screen, lambda: NewGameScreen(kind, self.settings))

    def _show_replay(self, match: Match, entry: int | None) -> None:
        from ptx_desktop.app.screens.replay.screen import ReplayScreen

        is_lesson = self.session is not None and self.session.match is match and not self.session.kept
        self._screens.enter(lambda: ReplayScreen(match, self.settings, entry, branches=not is_lesson))

    def _show_review(self, session: Session) -> None:
        from ptx_desktop.app.screens.review.screen import ReviewScreen

        if session.match.state.result:
            self._screens.enter(lambda: ReviewScreen(session.match.snapshot(), session.kept))
        else:
            session.notify(_("A game can be reviewed once it is over."))

    def _write_title(self) -> None:
        path = self.session.path if self.session and self.playing else None
        # Qt would take [*] in a file's name for its mark of unsaved changes.
        self.setWindowTitle(f"{path.name.replace('[*]', '[*][*]')} – {TITLE}" if path else TITLE)

    # The open game

    def _put_on_table(self, session: Session, notice: str = "") -> None:
        from ptx_desktop.app.screens.table import TableScreen

        previous, self._table = self._table, TableScreen(session)
        session.commands_changed.connect(self._enable_commands)
        self._show_table()
        if previous:
            self._discard(previous)
        if notice:
            session.notify(notice)

    def _show_table(self) -> None:
        if table := self._table:
            self._screens.start_over(lambda: table)

    def _close_game(self) -> None:
        table, self._table = self._table, None
        if table:
            self._discard(table)

    def _discard(self, table: TableScreen) -> None:
        table.session.close()
        self._screens.discard(table, instead=self._start_screen)

    def _continue(self) -> None:
        if self._game_under_way:
            self._show_table()
        elif games := list_autosaves(1, unfinished=True):
            self.open_file(games[0].path)

    # Files

    def open_file(self, path: Path) -> None:
        """A file that cannot be read leaves the open game as it was."""
        from ptx_desktop.app import navigation as go

        if match := self.files.open(path):
            from ptx_desktop.app.card_pictures import missing_pictures_notice

            own_file = path if path.suffix == SUFFIX and not is_autosave(path) else None
            self.request(go.PlayGame(match, own_file, notice=missing_pictures_notice(match.state.pack)))
            if not is_autosave(path):
                self._remember(path)

    def _saved(self, path: Path, game: Match | None) -> None:
        if game:
            self._remember(path)
        if session := self.session:
            if session.match is game:  # another game may have been opened while this one was being written
                session.path = path
                self._write_title()
            session.notify(_("Saved as {file}").format(file=path.name))

    def _remember(self, path: Path) -> None:
        self.settings.remember_file(path)
        self._save_settings()

    def _recent_games(self) -> Iterator[tuple[str, Path]]:
        self.files.saver.flush()
        yield from ((game_line(game), game.path) for game in list_autosaves(_RECENT_AUTOSAVES, unfinished=True))
        yield from ((Path(name).name, Path(name)) for name in self.settings.recent_files)

    # Menus and other windows

    def _recent_menu(self) -> RecentGames:
        menu = RecentGames(self._recent_games)
        menu.chosen.connect(self.open_file)
        return menu

    def _show_menu(self) -> None:
        menu = popup_menu(self, self.commands, self._recent_menu())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.mapToGlobal(_UNDER_MENU_BUTTON))

    def _build_menu_bar(self) -> None:
        """Other systems would put it in the window, and take that room from the table."""
        if ON_MACOS:
            self.setMenuBar(menu_bar(self.commands, self._recent_menu()))

    def _show_rules(self, rule: str | None = None) -> None:
        from ptx_desktop.app.reference.window import show_reference

        show_reference(self, self.session.match.state if self.session else None, rule)

    def _show_editor(self) -> None:
        from ptx_desktop.editor.window import EditorWindow

        if not (self._editor and self._editor.isVisible()):
            self._editor = EditorWindow(self)
            if ON_MACOS:  # without a bar of its own it would get ours, which would take its keys
                QMenuBar(self._editor)
        self._editor.show()
        self._editor.raise_()

    # Settings and quitting

    def apply_settings(self) -> None:
        """Make changed settings show at once, and keep them."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_language(app, self.settings.language)
        apply_style(app, self.settings.theme, self.settings.text_scale)
        name_actions(self.commands)
        self._build_menu_bar()
        if self.session:
            self.session.apply_settings()
        self._screens.remake()
        self._save_settings()

    def _save_settings(self) -> None:
        try:
            save_settings(self.settings)
        except StorageError as error:
            report(self, _("The settings could not be saved"), error)

    def _may_quit(self) -> bool:
        if self._editor and not self._editor.close():
            return False
        text = _("The latest moves could not be autosaved, and will be lost unless you save the game elsewhere.")
        return self.files.saver.flush() or ask(self, _("Quit?"), text, _("Quit anyway"))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_quit():
            event.ignore()
            return
        self.settings.window_geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self._save_settings()
        self._close_game()
