"""One open game: ties a `LiveGame` to its table, its worker processes, its autosave and the window."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QObject, Signal

from ptx_desktop.app.accessibility import expose
from ptx_desktop.app.card_pictures import card_pictures
from ptx_desktop.app.navigation import PlayGame, ReadRule, ShowReplay
from ptx_desktop.app.teaching.progress import finish_first_game
from ptx_desktop.app.teaching.tips import ProfileTips
from ptx_desktop.controller.display import Objection, Scene
from ptx_desktop.controller.inputs import Input
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.background import Background
from ptx_desktop.match.match import Match
from ptx_desktop.session.game import LiveGame
from ptx_desktop.session.thinking import Answer, Thinker
from ptx_desktop.session.tipster import Tipster
from ptx_desktop.session.tutor import Tutor
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saver import Saver
from ptx_desktop.table.layout.context import Look
from ptx_desktop.table.table import Table
from ptx_desktop.table.view import TableView
from ptx_desktop.teaching.first_game import is_first_game


class _BackgroundThinker(Background):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._answered: Callable[[Any], None]
        self._failed: Callable[[Exception], None]
        self.answered.connect(lambda answer: self._answered(answer))
        self.failed.connect(lambda error: self._failed(error))

    def think(
        self, job: Callable[[], Answer], answered: Callable[[Answer], None], failed: Callable[[Exception], None]
    ) -> None:
        self.cancel()
        self._answered, self._failed = answered, failed
        self.submit(job)


class Session(QObject):
    requested = Signal(object)  # a Request
    changed = Signal()  # the match has moved on, or back
    commands_changed = Signal()

    def __init__(self, game: PlayGame, settings: Settings, saver: Saver | None, tutor: Tutor | None = None) -> None:
        """A game that is not kept, such as a lesson, is neither autosaved nor put in the record."""
        super().__init__()
        self.path = game.path
        self._settings, self._saver = settings, saver if game.kept else None
        self._pictures = card_pictures(game.match.state.pack)
        self._closed = False
        self.table = Table(self._look(), settings.animation_speed)
        self.view = TableView(self.table)
        self.setParent(self.view)
        tips = ProfileTips(self.view, settings, self.requested.emit, lambda: PlayGame(self.match, self.path))
        self.game = LiveGame(game.match, settings, self, tutor, Tipster(tips) if self.kept else None)
        self.table.show(self.game.rest(), travel=False)
        expose(self.view, lambda: self.match)

        self.table.entered.connect(self._entered)
        self.table.played.connect(self._rest)
        self.table.rested.connect(self.commands_changed)
        self.changed.connect(self.commands_changed)
        self.table.rule_wanted.connect(lambda rule: self.requested.emit(ReadRule(rule)))
        self.table.log_wanted.connect(lambda entry: self.requested.emit(ShowReplay(self.match, entry)))
        if game.is_copy:
            self.keep()
        self.game.resume()

    # For the window

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def kept(self) -> bool:
        return self._saver is not None

    def allows(self, command: WindowCommand) -> bool:
        return command in self.game.controller.enabled()

    def perform(self, given: Input) -> None:
        """What a player does skips whatever is still being shown."""
        if self.table.playing:
            self.table.skip()
        self.game.receive(given)

    def recover(self) -> None:
        """Take up the match again after an unexpected error."""
        self.game.refresh()

    def apply_settings(self) -> None:
        self.table.restyle(self._look(), self._settings.animation_speed)
        self.game.refresh()

    def close(self) -> None:
        self._closed = True
        for thinker in self.findChildren(Background):
            thinker.close()
        self.table.director.stop()
        self.view.deleteLater()

    # For the game

    def show(self, scenes: Iterable[Scene] = ()) -> None:
        if not self._closed:  # by a button of the coach's that leads off this table
            self.table.play(scenes)

    def keep(self) -> None:
        if self._saver:
            self._saver.autosave(self.match)
        self.changed.emit()

    def refuse(self, objection: Objection) -> None:
        self.table.refuse(objection)

    def notify(self, text: str) -> None:
        self.table.notify(text)

    def thinker(self) -> Thinker:
        return _BackgroundThinker(self)

    # From the table

    def _entered(self, given: Input) -> None:
        """A command of the window's comes back through its action, as it does from the menu or a key."""
        if isinstance(given, WindowCommand):
            self.requested.emit(given)
        else:
            self.perform(given)

    def _rest(self) -> None:
        self.table.show(self.game.rest())
        first_game_over = self.kept and self.match.state.result and is_first_game(self.match)
        if first_game_over and (advice := finish_first_game(self.view)):
            self.notify(advice)
        self.game.resume()

    def _look(self) -> Look:
        return Look(self._settings.text_scale, self._pictures)
