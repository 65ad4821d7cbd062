"""The main window. It shows one screen at a time, and carries out what the screens and its own actions ask for.

Whatever needs the cards or the table is imported when first used, so that the start screen appears quickly.
"""

from __future__ import annotations

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final, assert_never

from PySide6.QtCore import QByteArray, QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar

from ptx_desktop.app.actions import ON_MACOS, make_actions, name_actions
from ptx_desktop.app.application import apply_language
from ptx_desktop.app.files import Files, reporting
from ptx_desktop.app.menus import RecentGames, menu_bar, popup_menu
from ptx_desktop.app.screens.stack import ScreenStack
from ptx_desktop.app.screens.start import StartScreen
from ptx_desktop.controller.window_commands import GameCommand, MenuCommand, PlayCommand, WindowCommand
from ptx_desktop.look.drops import FileDrops
from ptx_desktop.look.keyboard import LatinShortcuts
from ptx_desktop.look.style import apply_style
from ptx_desktop.look.widgets import ask, literal_title
from ptx_desktop.storage.packs import ARCHIVE_SUFFIX
from ptx_desktop.storage.profile.progress import forget
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.storage.saves.summary import SUFFIX
from ptx_desktop.teaching.path import FIRST_GAME, FIRST_SOLO, players_place
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.app.pars import Pars
    from ptx_desktop.app.screens.game import GameScreen
    from ptx_desktop.editor.window import EditorWindow
    from ptx_desktop.match.match import Match
    from ptx_desktop.session import navigation as go

TITLE: Final = "Pax Transhumanity"
_UNDER_MENU_BUTTON: Final = QPoint(8, 40)


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, blank: bool = False) -> None:
        """A `blank` window shows no screen until it is asked for one."""
        super().__init__()
        self.settings = settings
        self.files = Files(self, settings)
        self.files.saved.connect(self._saved)
        self.commands = make_actions(self, self._triggered)
        self.commands[WindowCommand.MUTE].setCheckable(True)
        self.commands[WindowCommand.MUTE].setChecked(settings.muted)
        LatinShortcuts(self)
        FileDrops(self, (ARCHIVE_SUFFIX, SUFFIX), self.open_file)
        self.game_screen: GameScreen | None = None  # the open game, even while another screen shows
        self._editor: EditorWindow | None = None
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
        if not blank:
            self._screens.start_over(self._start_screen)

    @property
    def playing(self) -> bool:
        return self._screens.currentWidget() is self.game_screen

    @property
    def _open_match(self) -> Match | None:
        return self.game_screen.match if self.game_screen else None

    @property
    def _game_under_way(self) -> bool:
        return self.game_screen is not None and self.game_screen.kept and not self.game_screen.match.state.result

    @cached_property
    def _pars(self) -> Pars:
        from ptx_desktop.app.pars import Pars

        return Pars(self)

    # Requests and commands

    def request(self, request: go.Request) -> None:
        from ptx_desktop.session import navigation as go

        match request:
            case WindowCommand() | GameCommand() | PlayCommand():
                self.commands[request].trigger()
            case go.PlayGame() | go.TakeLesson() | go.TryAgain():
                self._put_on_table(request)
            case go.TakeStep(name):
                self._take_step(name)
            case go.OpenFile(path):
                self.open_file(path)
            case go.ShowTable():
                self._show_table()
            case go.CloseGame():
                self._replace_game(None)
            case go.SetUp():
                from ptx_desktop.app.screens.set_up.screen import NewGameScreen

                self._screens.start_over(self._start_screen, lambda: NewGameScreen(request, self.settings))
            case go.ShowReplay():
                from ptx_desktop.app.screens.replay.screen import ReplayScreen

                self._screens.enter(lambda: ReplayScreen(request, self.settings))
            case go.ShowReview(match, kept, path, findings):
                from ptx_desktop.app.screens.review.screen import ReviewScreen

                if findings:
                    self._put_on_table(go.PlayGame(match, path, kept))
                self._screens.enter(lambda: ReviewScreen(request))
            case go.ReadRule(rule):
                self.open_rule(rule)
            case go.SaveSettings():
                self.files.save_settings()
            case _:
                assert_never(request)

    def _triggered(self, command: MenuCommand) -> None:
        if isinstance(command, WindowCommand):
            self._carry_out(command)
        elif self.game_screen and isinstance(command, GameCommand):
            self.game_screen.carry_out(command)
        elif self.game_screen and isinstance(command, PlayCommand):
            self.game_screen.perform(command)

    def _carry_out(self, command: WindowCommand) -> None:
        match command:
            case WindowCommand.MAIN_MENU:
                self._screens.start_over(self._start_screen)
            case WindowCommand.NEW_GAME:
                from ptx_desktop.app.screens.set_up.screen import last_kind
                from ptx_desktop.session.navigation import SetUp

                self.request(SetUp(last_kind(self.settings)))
            case WindowCommand.LIBRARY:
                from ptx_desktop.app.screens.library.screen import LibraryScreen

                self._screens.enter(lambda: LibraryScreen(self.settings, self.files, self._open_match))
            case WindowCommand.LESSONS:
                from ptx_desktop.app.screens.lessons import LessonsScreen

                self._screens.start_over(self._start_screen, LessonsScreen)
            case WindowCommand.PUZZLES:
                from ptx_desktop.app.screens.puzzles import PuzzlesScreen
                from ptx_desktop.session.tutor import Tutor

                tutor = self.game_screen and self.game_screen.game.tutor
                last = tutor.attempt.lesson.id if isinstance(tutor, Tutor) else ""
                self._screens.start_over(self._start_screen, lambda: PuzzlesScreen(last))
            case WindowCommand.CAMPAIGN:
                from ptx_desktop.app.screens.campaign.screen import CampaignScreen

                self._screens.start_over(self._start_screen, lambda: CampaignScreen(self.files, self._open_match))
            case WindowCommand.CONTINUE:
                self._continue()
            case WindowCommand.DEAL_OF_THE_DAY:
                from ptx_desktop.app.screens.daily import DailyScreen

                self._screens.start_over(
                    self._start_screen, lambda: DailyScreen(self.files, self._pars, self._open_match, date.today())
                )
            case WindowCommand.NEXT_STEP:
                self._take_step(players_place().due)
            case WindowCommand.OPEN:
                if path := self.files.pick_game():
                    self.open_file(path)
            case WindowCommand.FULL_SCREEN:
                self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
            case WindowCommand.MUTE:
                self.settings.muted = not self.settings.muted
                self.apply_sound()
            case WindowCommand.MENU:
                self._show_menu()
            case WindowCommand.RULES:
                self.open_rule(None)
            case WindowCommand.HOUSE_RULES:
                from ptx_desktop.app.house_rules import show_house_rules

                if game := self._open_match:
                    show_house_rules(self, game.state.options)
            case WindowCommand.TERMS:
                self._show_terms()
            case WindowCommand.SHORTCUTS:
                from ptx_desktop.app.shortcuts import ShortcutSheet

                ShortcutSheet(self, self.commands, self.settings.text_scale).open()
            case WindowCommand.SETTINGS:
                from ptx_desktop.app.preferences import Preferences

                dialog = Preferences(self, self.settings)
                dialog.changed.connect(self.apply_settings)
                dialog.sound_changed.connect(self.apply_sound)
                dialog.open()
            case WindowCommand.CARD_EDITOR:
                self._show_editor()
            case WindowCommand.ABOUT:
                from ptx_desktop.app.about import show_about

                show_about(self)
            case WindowCommand.QUIT:
                self.close()
            case _:
                assert_never(command)

    def _enable_commands(self) -> None:
        game = self.game_screen if self.playing else None
        allowed = game.allowed() if game else ()
        for command, action in self.commands.items():
            action.setEnabled(isinstance(command, WindowCommand) or command in allowed)
        # Their keys are letters, which the lists of other screens need.
        self.commands[WindowCommand.MUTE].setEnabled(game is not None)
        options = game.match.state.options if game else None
        self.commands[WindowCommand.HOUSE_RULES].setEnabled(
            bool(options and (options.team or options.changes.in_force()))
        )

    # Screens

    def _start_screen(self) -> StartScreen:
        return StartScreen(self.commands, self._game_under_way)

    def _write_title(self) -> None:
        name = self.game_screen.title if self.game_screen and self.playing else ""
        self.setWindowTitle(f"{literal_title(name)} – {TITLE}" if name else TITLE)

    # The open game

    def _put_on_table(self, game: go.PlayGame | go.TakeLesson | go.TryAgain) -> None:
        from ptx_desktop.app.picture import photographs_notice
        from ptx_desktop.app.screens.game import GameScreen
        from ptx_desktop.session.navigation import PlayGame

        screen = GameScreen(game, self.settings, self.files, self._screens.size())
        screen.changed.connect(self._enable_commands)
        screen.table.rested.connect(self._enable_commands)
        self._replace_game(screen)
        if isinstance(game, PlayGame) and (notice := game.notice or photographs_notice(game.match.state.pack)):
            screen.notify(notice)

    def _take_step(self, name: str) -> None:
        from ptx_desktop.app.deals import step_request
        from ptx_desktop.session.navigation import PlayGame

        request = step_request(name, self.files, self._open_match)
        if name in (FIRST_GAME, FIRST_SOLO):
            self.settings.tips = True
            self.files.save_settings()
        if name == FIRST_GAME and isinstance(request, PlayGame):
            with reporting(self, _("Your progress could not be saved")):
                forget("tips")
        self.request(request)

    def _show_table(self) -> None:
        if screen := self.game_screen:
            self._screens.start_over(lambda: screen)

    def _replace_game(self, screen: GameScreen | None) -> None:
        previous, self.game_screen = self.game_screen, screen
        self._show_table()
        if previous:
            previous.stop()
            self._screens.discard(previous, instead=self._start_screen)

    def _continue(self) -> None:
        if self._game_under_way:
            self._show_table()
        elif games := list_autosaves(1, unfinished=True):
            self.open_file(games[0].path)

    def open_file(self, path: Path) -> None:
        """A file that cannot be read leaves the open game as it was."""
        if path.suffix.lower() == ARCHIVE_SUFFIX:
            sharing = self._show_editor().sharing
            QTimer.singleShot(0, self, lambda: sharing.import_pack(path))  # once both windows show
        elif game := self.files.open(path):
            self._put_on_table(game)

    def _saved(self, path: Path, game: Match | None) -> None:
        if self.game_screen:
            self.game_screen.saved(path, game)
            self._write_title()

    # Menus and other windows

    def _recent_menu(self) -> RecentGames:
        menu = RecentGames(self.settings, self.files.saver)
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

    def open_rule(self, rule: str | None) -> None:
        from ptx_desktop.app.reference.window import show_reference

        show_reference(self, self.game_screen.match.state if self.game_screen else None, rule)

    def _show_terms(self) -> None:
        """With none on the screen, the whole glossary."""
        from ptx_desktop.app.reference.window import show_reference
        from ptx_desktop.look.meanings import open_terms_on_show

        if not open_terms_on_show(self):
            show_reference(self, self.game_screen.match.state if self.game_screen else None, None).open_glossary()

    def _show_editor(self) -> EditorWindow:
        from ptx_desktop.editor.window import EditorWindow

        if not (self._editor and self._editor.isVisible()):
            self._editor = EditorWindow(self, self._open_match.state.pack.name if self._open_match else "")
            self._editor.play_wanted.connect(self._set_up_with)
            if ON_MACOS:  # without a bar of its own it would get ours, which would take its keys
                QMenuBar(self._editor)
        self._editor.show()
        self._editor.raise_()
        return self._editor

    def _set_up_with(self, pack: Path) -> None:
        from ptx_desktop.app.screens.set_up.screen import last_kind
        from ptx_desktop.session.navigation import SetUp

        self.request(SetUp(last_kind(self.settings), pack=pack))
        self.activateWindow()

    # Settings and quitting

    def apply_settings(self) -> None:
        """Make changed settings show at once, and keep them."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_language(app, self.settings.language)
        apply_style(app, self.settings.theme, self.settings.text_scale)
        name_actions(self.commands)
        self._build_menu_bar()
        if self.game_screen:
            self.game_screen.refresh()
        self._screens.remake()
        self.files.save_settings()

    def apply_sound(self) -> None:
        """The same for the mute and the volumes, which leave every screen as it is."""
        self.commands[WindowCommand.MUTE].setChecked(self.settings.muted)
        if self.game_screen:
            self.game_screen.apply_sound()
        self.files.save_settings()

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
        self.files.save_settings()
        self._replace_game(None)
