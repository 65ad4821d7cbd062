"""The open game's screen: ties a `LiveGame` to its table, its worker processes and its files."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Final, assert_never

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ptx_desktop.app.accessibility import expose
from ptx_desktop.app.ending_picture import ending_png
from ptx_desktop.app.files import Files, reporting
from ptx_desktop.app.picture import appearance_for, table_png
from ptx_desktop.app.screens.screen import Screen
from ptx_desktop.app.soundtrack import Soundtrack
from ptx_desktop.controller.commands import END_TURN, Command
from ptx_desktop.controller.display import Display, Objection
from ptx_desktop.controller.inputs import CitedRule, GameInput, Input, OpenLog
from ptx_desktop.controller.scenes import Scene
from ptx_desktop.controller.window_commands import GameCommand, MenuCommand
from ptx_desktop.jobs.pool import Pool
from ptx_desktop.look.background import Background
from ptx_desktop.look.layouts import column
from ptx_desktop.look.widgets import run
from ptx_desktop.match.branch import CHALLENGE_NOTE, same_deal
from ptx_desktop.match.match import Match
from ptx_desktop.match.seating import rematch
from ptx_desktop.rules.setup import PackTooSmallError
from ptx_desktop.rules.state import State
from ptx_desktop.session.game import LiveGame
from ptx_desktop.session.navigation import PlayGame, ReadRule, ShowReplay, ShowReview, TakeLesson, TryAgain
from ptx_desktop.session.tipster import Tipster
from ptx_desktop.storage.profile.daily import day_of, known_par
from ptx_desktop.storage.profile.progress import Kind, mark_done
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.table import Table
from ptx_desktop.table.view import TableView
from ptx_desktop.teaching.first_game import step_passed
from ptx_desktop.teaching.puzzles.missed import keep_as_puzzle, last_missed_win
from ptx_desktop.wording.language import _
from ptx_desktop.wording.report import report_text
from ptx_desktop.wording.seating import rematch_text
from ptx_desktop.wording.sharing import par_text

PICTURE_SIZE: Final = (2560, 1440)
_HAND_CHECK_MS: Final = 200


class GameScreen(Screen):
    """A game that is not `kept`, such as a lesson, is neither autosaved nor put in the record."""

    changed = Signal()  # the match has moved on, or back
    lasting = True

    def __init__(
        self, game: PlayGame | TakeLesson | TryAgain, settings: Settings, files: Files, room: QSize | None = None
    ) -> None:
        """Knowing the `room` that it will fill spares laying the table twice."""
        super().__init__()
        self._pool = Pool()  # one process for the bots, the coach and the lookout, since each would load the engine
        tutor = None
        if not isinstance(game, PlayGame):
            # A game need not wait for the code of lessons, puzzles and the review.
            from ptx_desktop.session.puzzle_tutor import tutor_for
            from ptx_desktop.session.retry import Retry

            tutor = tutor_for(game, self) if isinstance(game, TakeLesson) else Retry(game, self)
            game = PlayGame(tutor.attempt.match, kept=False)
        self.path, self.kept = game.path, game.kept
        self._settings, self._files = settings, files
        self._photographs = True
        self._noted_end: State | None = None
        self.table = Table(appearance_for(game.match, settings.text_scale), settings.animation_speed)
        self.table.director.reduce_motion = settings.reduce_motion
        if room:
            self.table.frame = Frame.filling(room.width(), room.height())
        self.view = TableView(self.table)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self._redraw_timer = QTimer(self, singleShot=True, interval=_HAND_CHECK_MS)
        self._redraw_timer.timeout.connect(self.redraw)
        self._just_back = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        tipster = Tipster(settings, self, lambda: PlayGame(self.match, self.path)) if self.kept else None
        self.game = LiveGame(game.match, settings, self, tutor, tipster)
        self.table.show(self._at_rest(), travel=False)
        expose(self.view, lambda: self.match)
        self._soundtrack = Soundtrack(self, self.table, settings, lambda: self.match)
        self.changed.connect(self._soundtrack.follow_match)
        self.table.entered.connect(self._entered)
        self.table.played.connect(self._rest)
        if game.is_copy:
            self.keep()
        self.game.resume()

    # For the window

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def title(self) -> str:
        if day := day_of(self.match.id):
            return _("Deal of {date}").format(date=day)
        return self.path.name if self.path else ""

    def allowed(self) -> frozenset[Command]:
        return self.game.enabled() | frozenset(GameCommand)

    def perform(self, given: GameInput) -> None:
        """What a player does skips whatever is still being shown."""
        if self.table.playing:
            self.table.skip()
        if given == END_TURN and self._just_back.isActive():
            return  # End turn has just taken the place of Back to now, which was clicked twice
        was_looking_back = self.game.looking_back
        self.game.receive(given)
        if was_looking_back and not self.game.looking_back:
            self._just_back.start()

    def carry_out(self, command: GameCommand) -> None:
        match command:
            case GameCommand.SAVE | GameCommand.SAVE_AS:
                self._files.save(self.match, self.path, ask=command is GameCommand.SAVE_AS)
            case GameCommand.SAVE_CHALLENGE:
                self._save_challenge()
            case GameCommand.EXPORT_PICTURE:
                self._export_picture()
            case GameCommand.EXPORT_ENDING if self.match.state.result:
                self._export_ending()
            case GameCommand.EXPORT_ENDING:
                self.notify(_("The ending can be saved once the game is over."))
            case GameCommand.EXPORT_LOG:
                self._export_log()
            case GameCommand.REPLAY:
                self.request(ShowReplay(self.match, self.match.cursor, self.kept))
            case GameCommand.REVIEW if self.match.state.result:
                self.request(ShowReview(self.match.snapshot(), self.kept, self.path))
            case GameCommand.REVIEW:
                self.notify(_("A game can be reviewed once it is over."))
            case GameCommand.SAME_DEAL:
                self.request(PlayGame(same_deal(self.match), kept=self.kept))
            case GameCommand.REMATCH:
                self._rematch()
            case GameCommand.COPY_CODE | GameCommand.COPY_RESULT:
                from ptx_desktop.app.sharing import copy_code, copy_result

                self._files.saver.flush()
                self.notify((copy_code if command is GameCommand.COPY_CODE else copy_result)(self.match))
            case GameCommand.PHOTOGRAPHS:
                self._turn_faces()
            case GameCommand.ZOOM_IN:
                self.view.zoom_by(1)
            case GameCommand.ZOOM_OUT:
                self.view.zoom_by(-1)
            case GameCommand.ZOOM_TO_FIT:
                self.view.set_zoom(1)
            case _:
                assert_never(command)

    def _turn_faces(self) -> None:
        before, self._photographs = self.table.appearance, not self._photographs
        self._restyle()
        if self.table.appearance == before:
            self.notify(_("No card in this game has a photograph as its face."))
        else:
            self.redraw()

    def _restyle(self) -> None:
        appearance = appearance_for(self.match, self._settings.text_scale, self._photographs)
        self.table.restyle(appearance, self._settings.animation_speed)

    def _rematch(self) -> None:
        """A challenge has only the one deal."""
        if CHALLENGE_NOTE in self.match.notes:
            self.carry_out(GameCommand.SAME_DEAL)
            return
        try:
            match = rematch(self.match)
        except PackTooSmallError:  # which a set position may have
            self.notify(_("This game has too few cards for a new deal."))
        else:
            self.request(PlayGame(match, notice=rematch_text(match)))

    def _save_challenge(self) -> None:
        from ptx_desktop.app.screens.campaign.maker import ChallengeMaker, why_not_now

        if reason := why_not_now(self.match):
            self.notify(reason)
        else:
            run(ChallengeMaker(self, self.match, self._files))

    def _export_picture(self) -> None:
        """Bots may move while the player picks a file, so the game is copied first."""
        game, kinds = self.match.snapshot(), _("PNG pictures") + " (*.png)"
        if path := self._files.pick(_("Export the table as a picture"), kinds, "pax-transhumanity.png"):
            self._files.write(path, table_png(game, *PICTURE_SIZE, self._settings.warn_of_wins))

    def _export_ending(self) -> None:
        game, kinds = self.match.snapshot(), _("PNG pictures") + " (*.png)"
        if path := self._files.pick(_("Export the ending as a picture"), kinds, "pax-transhumanity-ending.png"):
            self._files.write(path, ending_png(game))

    def _export_log(self) -> None:
        text, kinds = f"{report_text(self.match, None)}\n", _("Text files") + " (*.txt)"
        if path := self._files.pick(_("Export the log as text"), kinds, "pax-transhumanity.txt"):
            self._files.write(path, text.encode(errors="replace"))

    def saved(self, path: Path, game: Match | None) -> None:
        if game is self.match:  # another game may have been opened while that one was being written
            self.path = path
        self.notify(_("Saved as {file}").format(file=path.name))

    def refresh(self) -> None:
        """Take up the match afresh, after a change of settings or an unexpected error."""
        self._restyle()
        self.table.director.reduce_motion = self._settings.reduce_motion
        self.game.refresh()

    def apply_sound(self) -> None:
        self._soundtrack.apply_settings()
        self.game.show_mute()

    def stop(self) -> None:
        for thinker in self.findChildren(Background):
            thinker.close()
        self._redraw_timer.stop()
        self.table.stop()

    # For the game

    def play(self, scenes: Iterable[Scene] = ()) -> None:
        self.table.play(scenes)

    def redraw(self) -> None:
        if self.view.hand.piece or self.view.hand.pressing:
            self._redraw_timer.start()
        elif not self.table.playing:
            with self.view.undisturbed():
                self.play()

    def keep(self) -> None:
        if self.kept:
            self._files.saver.autosave(self.match)
        self.changed.emit()

    def mark_done(self, kind: Kind, name: str) -> bool:
        with reporting(self, _("Your progress could not be saved")):
            mark_done(kind, name)
            return True
        return False

    def refuse(self, objection: Objection) -> None:
        self.table.refuse(objection)

    def notify(self, text: str) -> None:
        self.table.notify(text)

    def thinker(self) -> Background:
        return Background(self, self._pool)

    # From the table

    def _entered(self, given: Input) -> None:
        """A command that has an action comes back through it, as it does from the menu or a key."""
        if isinstance(given, MenuCommand):
            self.request(given)
        elif isinstance(given, OpenLog):
            self.request(ShowReplay(self.match, given.entry, self.kept))
        elif isinstance(given, CitedRule):
            self.request(ReadRule(given.rule))
        else:
            self.perform(given)

    def _rest(self) -> None:
        if self.kept and self.match.state.result and self.match.state is not self._noted_end:
            self._note_end()
        self.table.show(self._at_rest())
        self.game.resume()

    def _at_rest(self) -> Display:
        """The last page of a deal of the day gives its par, under any tie-break."""
        display, day = self.game.rest(), day_of(self.match.id)
        if (page := display.summary) and day and (par := known_par(day)):
            note = " ".join(filter(None, (page.tie_break, par_text(par))))
            return replace(display, summary=page._replace(tie_break=note))
        return display

    def _note_end(self) -> None:
        self._noted_end = self.match.state
        self._files.saver.flush()  # the ending names the next step, which goes by the record
        with reporting(self, _("Your progress could not be saved")):
            if step := step_passed(self.match):
                mark_done("lessons", step)
            if (cursor := last_missed_win(self.match)) is not None:
                keep_as_puzzle(self.match, cursor)
