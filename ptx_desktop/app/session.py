"""One open game: its table, and the saving and thinking that go on behind it."""

import logging
from pathlib import Path
from typing import Final
from zlib import crc32

from PySide6.QtCore import QObject, QTimer, Signal

from ptx_desktop.app.card_pictures import card_pictures
from ptx_desktop.app.navigation import ReadRule, ShowReplay
from ptx_desktop.bots.levels import choose, forced_move
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.jobs.worker import Thinker
from ptx_desktop.match.match import Match
from ptx_desktop.rules.view import view
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saver import Saver
from ptx_desktop.table.layout.context import Look
from ptx_desktop.table.table import Table
from ptx_desktop.table.view import TableView
from ptx_desktop.wording.language import _

_POLL_MS: Final = 15


class Session(QObject):
    requested = Signal(object)  # a Request
    commands_changed = Signal()
    hint_wanted = Signal()
    closed = Signal()

    def __init__(self, match: Match, settings: Settings, saver: Saver | None, path: Path | None = None) -> None:
        """Without a `saver` it is a lesson or a puzzle, which is neither autosaved nor put in the record."""
        super().__init__()
        self.match, self.path = match, path
        self._settings, self._saver = settings, saver
        self._pictures = card_pictures(match.state.pack)
        self._thinker = Thinker()
        self.ready_move = forced_move  # a bot's move that takes no thought; a lesson scripts its rival here
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._let_bot_move)
        self.controller = Controller(match)
        self.table = Table(self.controller, self._look())
        self.view = TableView(self.table)
        self.table.changed.connect(self._after_change)
        self.table.changed.connect(self.commands_changed)
        self.table.rested.connect(self.commands_changed)
        self.table.command.connect(lambda name: self.requested.emit(WindowCommand(name)))
        self.table.rule_wanted.connect(lambda rule: self.requested.emit(ReadRule(rule)))
        self.table.log_wanted.connect(lambda entry: self.requested.emit(ShowReplay(match, entry)))
        self.apply_settings()
        self._wake_bot()

    @property
    def kept(self) -> bool:
        return self._saver is not None

    def allows(self, command: WindowCommand) -> bool:
        return command is WindowCommand.HINT or command in self.controller.enabled()

    def perform(self, command: WindowCommand) -> None:
        if command is WindowCommand.HINT:
            self.hint_wanted.emit()
        else:
            self.table.press(command)

    def notify(self, text: str) -> None:
        self.table.notify(text)

    def recover(self) -> None:
        """Take up the match again after an unexpected error."""
        self.controller.reset()
        self.table.refresh(travel=False)

    def _look(self) -> Look:
        tools = (("hint", _("Hint"), "lightbulb-outline"), ("rules", _("Rules"), "book-open-variant"))
        endgame = (
            ("review", _("Review")),
            ("replay", _("Replay")),
            ("same-deal", _("Same deal again")),
            ("start", _("Main menu")),
            ("new", _("New game")),
        )
        return Look(self._settings.text_scale, self._pictures, tools[not self.kept :], endgame)

    def apply_settings(self) -> None:
        self.controller.end_turn_automatically = self._settings.end_turn_automatically
        self.table.director.speed = self._settings.animation_speed
        self.table.look = self._look()
        self.table.refresh(travel=False)
        self.table.stage.repaint_all()

    def close(self) -> None:
        self.closed.emit()
        self._timer.stop()
        self._thinker.close()
        self.table.director.stop()
        self.view.deleteLater()

    def _after_change(self) -> None:
        if self._saver:
            self._saver.autosave(self.match)
        self._wake_bot()

    @property
    def _bot(self) -> str | None:
        seat = self.match.state.to_move
        return None if seat is None else self.match.seats[seat].bot

    def _wake_bot(self) -> None:
        self._thinker.cancel()
        self._timer.stop()
        if self._bot:
            if not self.ready_move(self.match.state):
                self._think(self._bot)
            self._timer.start()

    def _think(self, level: str) -> None:
        """The seed depends on the deal and the moment, so that the same game goes the same way."""
        state = self.match.state
        seed = crc32(f"{self.match.seed}:{self.match.cursor}".encode())
        self._thinker.submit(choose, level, view(state, state.to_move), seed)

    def _let_bot_move(self) -> None:
        """A bot waits while a person is being asked something, and among bots alone until its last move is shown."""
        if self.controller.question or (not self.match.people and self.table.director.playing):
            return
        move = None if self._thinker.busy else self.ready_move(self.match.state)
        if answer := self._thinker.poll():
            if answer.error:
                logging.getLogger(__name__).error("A bot failed, and moves at random", exc_info=answer.error)
                self._think("random")
            move = answer.value
        if move:
            self.table.show_outcome(self.controller.play_for_bot(move))
