"""A match being played at this screen: people's input, the other seats' moves and the coach, brought together."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from ptx_desktop.controller.briefing import AbandonAction, GoBack, MakeMoves, Order
from ptx_desktop.controller.commands import Begin, CoachCommand, Play, ReadFor, ShowMoment, TableCommand
from ptx_desktop.controller.confirmations import sensitive_rewind
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.cues import scene_of
from ptx_desktop.controller.display import Display, Objection, Recent
from ptx_desktop.controller.inputs import Drop, GameInput, ScrollLog, Tap
from ptx_desktop.controller.presenter import present, present_event
from ptx_desktop.controller.scenes import Scene
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Entry, Match, Rewind
from ptx_desktop.rules.turn import AgreeStalemate, Resign
from ptx_desktop.rules.view import view
from ptx_desktop.session import coach, history
from ptx_desktop.session.adviser import Adviser
from ptx_desktop.session.drivers import Bots, Script
from ptx_desktop.session.host import Host
from ptx_desktop.session.lookout import Lookout
from ptx_desktop.session.playing import play_line, start_of_action
from ptx_desktop.session.recap import recap
from ptx_desktop.session.seats import brief, viewer
from ptx_desktop.session.tipster import Tipster
from ptx_desktop.session.tutor import Tutor
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.wording.language import _


class LiveGame:
    """With a `tutor` it is a lesson, whose match is the tutor's. Nothing happens until the host shows it."""

    def __init__(
        self, match: Match, settings: Settings, host: Host, tutor: Tutor | None = None, tipster: Tipster | None = None
    ) -> None:
        self.match, self.tutor, self._tipster = match, tutor, tipster
        self._settings, self._host = settings, host
        self._rivals = (Script if tutor else Bots)(host.thinker(), self.resume)
        self._adviser = Adviser(host.thinker(), self._hint_found, self._hint_failed)
        self._lookout = Lookout(host)
        self._speaker: coach.Speaker | None = None
        self._unshown: list[Entry] = []  # the moves made since the table last rested
        self._log_skipped = 0
        self.controller = self._new_controller()

    def _new_controller(self) -> Controller:
        tutor = self.tutor
        briefing = brief(self.match, practice=tutor is not None, muted=self._settings.muted)
        return Controller(briefing, tutor.gate if tutor else None)

    # What is shown

    def rest(self) -> Display:
        """What the table shows once every move has been seen."""
        match, briefing = self.match, self.controller.briefing
        unshown, self._unshown = self._unshown, []
        self._speaker = coach.speaker(self.controller, self.tutor, self._adviser, self._tipster)
        recent = Recent(
            log=history.log(match, briefing.names, skipped=self._log_skipped),
            changed=history.changed_since_last_turn(match, briefing.seat),
            exoglobal_line=history.exoglobal_line(match),
            losses=history.losses(match, briefing.names, unshown),
            recap=recap(match, briefing.names, briefing.seat),
        )
        display = present(self.controller, recent, self._speaker.panel if self._speaker else None)
        return self._lookout.warn(display, briefing)

    def _scenes(self, match: Match, first: int) -> Iterator[Scene]:
        """A scene for each event from an entry on. Each is made only when its time comes, so skipping is free."""
        people = match.people
        for index in range(first, match.cursor):
            for order, (event, state) in enumerate(match.entries[index].frames()):
                names, place = self.controller.briefing.names, history.EventPlace(index, order)
                recent = Recent(history.log(match, names, place), exoglobal_line=history.exoglobal_line(match, place))
                seen = view(state, people[0] if len(people) == 1 else None)
                display = present_event(
                    self.controller, history.caption(match, names, place), seen, viewer(match, state), recent
                )
                yield scene_of(display, event, by_person=state.turn in people)

    def refresh(self) -> None:
        """Start afresh from the match, as after a change of language or an unexpected error."""
        self.controller = self._new_controller()
        self._host.play()

    def show_mute(self) -> None:
        """Bring the mute button up to date, and leave alone whatever the player has begun."""
        self.controller.briefing = replace(self.controller.briefing, muted=self._settings.muted)
        self._host.play()

    # People

    def receive(self, given: GameInput) -> None:
        """Carry out a person's input. The host has skipped any scenes."""
        if self._speaker and self._speaker.offers(given) and not self.controller.sheet:
            assert isinstance(given, CoachCommand | TableCommand)
            request = self._speaker.voice.press(given, self.controller)
            if self.tutor:
                self.match = self.tutor.attempt.match
                self._follow_match()
            self._host.play()
            if request:
                self._host.request(request)
            return
        match given:
            case ScrollLog(lines):
                self._scroll_log(lines)
            case PlayCommand():
                self._perform(given)
            case Drop() | Tap() | Play() | Begin() | TableCommand():
                self._answer(self.controller.receive(given))
            case CoachCommand() | ShowMoment() | ReadFor():
                pass  # its panel has gone
            case _:
                assert_never(given)

    def _scroll_log(self, lines: int) -> None:
        wanted = max(0, self._log_skipped + lines)
        available = len(history.log(self.match, self.controller.briefing.names, lines=wanted + 1))
        self._log_skipped = min(wanted, max(0, available - 1))
        self._host.play()

    def _perform(self, command: PlayCommand) -> None:
        controller = self.controller
        match command:
            case PlayCommand.UNDO if controller.offer.narrowed or controller.question:
                controller.put_away()
                self._host.play()
            case PlayCommand.UNDO:
                self._go_back(self.match.last_step())
            case PlayCommand.REDO:
                with self._changing():
                    self.match.redo()
            case PlayCommand.HINT:
                obstacle = self._adviser.ask(controller, self.match.cursor)
                self._host.play()
                if obstacle:
                    self._host.notify(obstacle)
            case PlayCommand.RESIGN:
                self.receive(Play(Resign()))
            case PlayCommand.STALEMATE:
                if command in controller.enabled():
                    self.receive(Play(AgreeStalemate()))
            case _:
                assert_never(command)

    def _answer(self, reply: Order | Objection | None) -> None:
        match reply:
            case MakeMoves(line):
                with self._changing():
                    play_line(self.match, line, self._ends_turns, self._adviser.shown_moves)
            case GoBack(rewind, then):
                with self._changing(rewind):
                    if then:
                        play_line(self.match, then, self._ends_turns)
            case AbandonAction():
                self._go_back(start_of_action(self.match))
            case Objection():
                self._host.play()
                self._host.refuse(reply)
            case None:
                self._host.play()
            case _:
                assert_never(reply)

    @property
    def _ends_turns(self) -> bool:
        """A lesson teaches the End turn button."""
        return self._settings.end_turn_automatically and not self.tutor

    def _go_back(self, rewind: Rewind | None) -> None:
        """Rewind, after asking if that is more than a change of mind."""
        if rewind is None:
            self._answer(None)
        elif not self.match.allows(rewind):
            self._answer(Objection(_("In this game, nobody goes back past a revealed card or a turn.")))
        elif rewind.sensitive:
            self.controller.ask(sensitive_rewind(rewind, self.controller.briefing.names), GoBack(rewind))
            self._host.play()
        else:
            self._answer(GoBack(rewind))

    def _hint_found(self) -> None:
        self.match.count_hint()
        self._host.keep()
        self._host.play()

    def _hint_failed(self) -> None:
        self._host.play()
        self._host.notify(_("No hint could be found here."))

    # The other seats

    def resume(self) -> None:
        """Let a bot move, if one must and can.

        It waits while a person is being asked something, and among bots alone until its last move has been shown.
        """
        match, seat = self.match, self.match.state.to_move
        if seat is None or seat in match.people:
            return
        move = self._rivals.move(match)
        if self._rivals.is_stuck(match.state):
            text = _("{name} cannot move, because of an error in the program. Undo lets you play otherwise.")
            self._host.notify(text.format(name=self.controller.briefing.names[seat]))
        elif move and not self.controller.question and (match.people or not self._unshown):
            with self._changing():
                try:
                    match.play(move, automatic=True)
                except Exception:
                    self._rivals.reject(move)
                    raise

    # Every change of the match

    @contextmanager
    def _changing(self, rewind: Rewind | None = None) -> Iterator[None]:
        """Keep and show whatever the block plays, and let play go on, even if an error stops it halfway."""
        match, before = self.match, self.match.state
        if rewind:
            match.rewind(rewind)
        first = match.cursor
        try:
            yield
        finally:
            try:
                if match.state is not before:
                    self._unshown += match.entries[first : match.cursor]
                    self._follow_match()
                    self._host.keep()
                self._host.play(self._scenes(match.snapshot(), first))
            finally:
                self.resume()

    def _follow_match(self) -> None:
        self._rivals.forget()
        self._adviser.follow(self.match)
        self._lookout.forget()
        if self._tipster:
            self._tipster.forget()
        self._speaker, self._log_skipped = None, 0
        self.controller = self._new_controller()
        if self.tutor:
            self.tutor.catch_up()
