"""A match being played at this screen: people's input, the other seats' moves and the coach, brought together."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from ptx_desktop.controller.alarms import waiting_question
from ptx_desktop.controller.briefing import AbandonAction, GoBack, MakeMoves, Order
from ptx_desktop.controller.challenge import ChallengeSheet
from ptx_desktop.controller.commands import (
    END_TURN,
    Begin,
    CoachCommand,
    Command,
    Play,
    ReadFor,
    ShowMoment,
    TableCommand,
)
from ptx_desktop.controller.confirmations import sensitive_rewind
from ptx_desktop.controller.controller import ALWAYS_ENABLED, Controller
from ptx_desktop.controller.cues import scene_of
from ptx_desktop.controller.display import Alarm, Coach, Display, Objection, Recap, Recent, Sheet
from ptx_desktop.controller.finale import finale
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.inputs import Drop, GameInput, ScrollLog, Tap
from ptx_desktop.controller.presenter import present
from ptx_desktop.controller.scenes import Scene
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Entry, Match, Rewind
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.session import history
from ptx_desktop.session.challenge import challenge_finale, forfeit_question, sheet_of, with_caveat, with_challenge
from ptx_desktop.session.coach import Coaching, Speaker, first_to_speak
from ptx_desktop.session.drivers import Bots, Script
from ptx_desktop.session.frames import frame_display
from ptx_desktop.session.host import Host
from ptx_desktop.session.lookout import Lookout
from ptx_desktop.session.navigation import Request
from ptx_desktop.session.playing import finish_for_tycoon, nothing_left, play_line, start_of_action
from ptx_desktop.session.retrospect import Retrospect
from ptx_desktop.session.seats import brief
from ptx_desktop.session.tipster import Tipster
from ptx_desktop.session.walkthrough import Walkthrough
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.wording.language import _

if TYPE_CHECKING:
    from ptx_desktop.session.retry import Retry
    from ptx_desktop.session.tutor import Tutor


class LiveGame:
    """With a `tutor` it is a lesson, whose match is the tutor's. Nothing happens until the host shows it."""

    def __init__(
        self,
        match: Match,
        settings: Settings,
        host: Host,
        tutor: "Tutor | Retry | None" = None,
        tipster: Tipster | None = None,
    ) -> None:
        self.match, self.tutor = match, tutor
        self._settings, self._host = settings, host
        self._rivals = (Script if tutor else Bots)(host.thinker(), self.resume)
        self._coaching = Coaching(match, settings, host, tipster)
        self._lookout = Lookout(host, settings, self._lookout_learned)
        self._speaker: Speaker | None = None
        self._unshown: list[Entry] = []  # the moves made since the table last rested
        self._log_skipped = 0
        self._alarm: Alarm | None = None  # as last shown
        self._lesson_words: Coach | None = None  # they stay while the move that they asked for is shown
        self._challenge = None if tutor else challenge_of(match)
        self._walkthrough = self._challenge and Walkthrough(self._challenge.id, match, host)
        self._goal: ChallengeSheet | None = None  # as last shown
        self._watch()
        self._brief()

    def _watch(self) -> None:
        """Lessons and puzzles have no warnings, and no coach but their tutor."""
        if not self.tutor:
            self._coaching.follow()
            if self._walkthrough:
                self._walkthrough.follow()
            self._lookout.follow(self.match)
            self._lookout.note_switches(self.match)

    def _brief(self) -> None:
        tutor = self.tutor
        briefing = brief(self.match, practice=tutor is not None, muted=self._settings.muted)
        self.controller = Controller(briefing, tutor.gate if tutor else None, self._question, self._advised)
        self._retrospect = Retrospect(self.match, briefing)

    def _advised(self) -> Line:
        return self._shown_moves() or (() if self.tutor else self._coaching.planned_moves)

    def _shown_moves(self) -> Line:
        return (self._walkthrough and self._walkthrough.shown_moves) or (
            self.tutor or self._coaching.adviser
        ).shown_moves

    def _question(self, line: Line) -> Sheet | None:
        if line == (EndTurn(),):
            return self._last_question()
        return forfeit_question(self._challenge, self.match, self.controller, line) if self._challenge else None

    def _last_question(self) -> Sheet | None:
        return self._coaching.win_question() or self._lookout.question(self.controller.briefing.names)

    # What is shown

    @property
    def looking_back(self) -> bool:
        return self._retrospect.moment is not None

    def enabled(self) -> frozenset[Command]:
        """Which of the standing buttons and the window's commands work now."""
        return self._retrospect.enabled() | (ALWAYS_ENABLED if self.looking_back else self.controller.enabled())

    def rest(self) -> Display:
        """What the table shows once every move has been seen."""
        if self.looking_back:
            return replace(self._retrospect.display(), challenge=self._goal)
        match, briefing = self.match, self.controller.briefing
        unshown, self._unshown = self._unshown, []
        controller, coaching = self.controller, self._coaching
        self._speaker = first_to_speak(controller, self.tutor, self._walkthrough)
        is_coaching = not (self._speaker or self.tutor)
        if is_coaching:
            self._speaker = coaching.speaker(controller)
        recent = Recent(
            log=history.log(match, briefing.names, skipped=self._log_skipped),
            changed=history.changed_since_last_turn(match, briefing.seat),
            exoglobal_line=history.exoglobal_line(match),
            losses=history.losses(match, briefing.names, unshown),
            recap=Recap() if self._log_skipped else self._retrospect.recap,
        )
        display = present(controller, recent, self._speaker.panel if self._speaker else None)
        if not self.tutor:
            display = coaching.goal_choice.laid_over(display)
        else:
            display = self.tutor.without_refused(display)
            if said := display.coach:
                self._lesson_words = Coach(said.title, said.text, progress=said.progress)
        if self._challenge:
            just_a_tip = self._speaker and isinstance(self._speaker.voice, Tipster) and not self._speaker.panel.steps
            display = with_challenge(display, self._challenge, match, advising=is_coaching and not just_a_tip)
            self._goal = display.challenge
        self._alarm = self._lookout.alarm(briefing.seen, briefing.names)
        return replace(display, enabled=self.enabled(), alarm=self._alarm or display.alarm)

    def _scenes(self, match: Match, first: int) -> Iterator[Scene]:
        """A scene for each event from an entry on. Each is made only when its time comes, so skipping is free."""
        for index in range(first, match.cursor):
            for order, (event, state) in enumerate(match.entries[index].frames()):
                display = frame_display(self.controller, match, history.EventPlace(index, order), state)
                words = self._lesson_words if self.tutor or state.result else self._coaching.standing_words
                if words and self._challenge:
                    words = with_caveat(words, self._challenge)
                alarm = self._lookout.standing_alarm(display.state, display.names)
                display = replace(display, alarm=alarm, coach=words, challenge=self._goal)
                yield scene_of(display, event, by_person=state.turn in match.people)
                if state.result and self._challenge:
                    yield from challenge_finale(display, sheet_of(self._challenge, match))
                elif state.result and not self.tutor:
                    yield from finale(display)

    def refresh(self) -> None:
        """Start afresh from the match, as after a change of language or an unexpected error."""
        if not self.tutor and self._lookout.note_switches(self.match) and self.match.cursor:
            self._host.keep()
        self._brief()
        self._host.play()

    def show_mute(self) -> None:
        """Bring the mute button up to date, and leave alone whatever the player has begun."""
        self.controller.briefing = replace(self.controller.briefing, muted=self._settings.muted)
        self._host.play()

    # People

    def receive(self, given: GameInput) -> None:
        """Carry out a person's input. The host has skipped any scenes."""
        if self.looking_back or isinstance(given, ShowMoment):
            self._look_back(given)
            return
        if self._speaker and self._speaker.offers(given) and not self.controller.sheet:
            assert isinstance(given, CoachCommand | TableCommand)
            self._lead_on(self._speaker.voice.press(given, self.controller))
            return
        choice = self._coaching.goal_choice
        if choice.is_open and isinstance(given, Tap | Drop):
            self._answer(choice.choose(given, self.controller.briefing.seat))
            return
        choice.is_open = False
        match given:
            case ScrollLog(lines):
                self._scroll_log(lines)
            case PlayCommand():
                self._perform(given)
            case Drop() | Tap() | Play() | Begin() | TableCommand():
                self._answer(self.controller.receive(given))
            case ReadFor(seat):
                self._read_for(seat)
            case CoachCommand():
                pass  # its panel has gone
            case _:
                assert_never(given)

    def _lead_on(self, way: Request | Rewind | None) -> None:
        """Go where a button of the coach's leads."""
        if self.tutor:
            self.match = self.tutor.attempt.match
            self._follow_match()
        if isinstance(way, Rewind):
            self._answer(GoBack(way))
            return
        self._host.play()
        if way:
            self._host.request(way)

    def _look_back(self, given: GameInput) -> None:
        """No input makes a move in the past. A question must be answered before it can be visited."""
        retrospect, objection = self._retrospect, None
        match given:
            case _ if self.controller.sheet:
                pass
            case ShowMoment():
                if not retrospect.show(given):
                    objection = Objection(_("This save has the words of that moment, but not its table."), legal=True)
            case PlayCommand.EARLIER | PlayCommand.LATER:
                retrospect.step(-1 if given is PlayCommand.EARLIER else 1)
            case TableCommand.CANCEL:
                retrospect.moment = None
            case ScrollLog():
                pass
            case _:
                objection = Objection(_("This is an earlier moment. Press Back to now, or Esc, to play."), legal=True)
        self._answer(objection)

    def _read_for(self, wanted: int | None) -> None:
        seat = self.controller.read_for(wanted)
        self._host.play()
        if seat is not None:
            text = _("Point at an idea to see what {name} needs for it.")
            self._host.notify(text.format(name=self.controller.briefing.names[seat]))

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
            case PlayCommand.HINT if self._walkthrough and self._walkthrough.ask(controller):
                self._host.play()
            case PlayCommand.HINT | PlayCommand.COACH | PlayCommand.CHOOSE_GOAL:
                self._coaching.perform(command, controller)
            case PlayCommand.NEXT_CHECKLIST:
                self._read_for(None)
            case PlayCommand.EARLIER | PlayCommand.LATER:
                self._look_back(command)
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
                    play_line(self.match, line, self._shown_moves())
                self._end_spent_turn()
            case GoBack(rewind, then):
                with self._changing(rewind):
                    if then:
                        play_line(self.match, then)
                if then:
                    self._end_spent_turn()
            case AbandonAction():
                self._go_back(start_of_action(self.match))
            case Objection():
                self._host.play()
                self._host.refuse(reply)
            case None:
                self._host.play()
            case _:
                assert_never(reply)

    def _end_spent_turn(self) -> None:
        """Only if the player has asked for that, and never in a lesson, which teaches the End turn button."""
        if self.tutor or not (self._settings.end_turn_automatically and nothing_left(self.match)):
            return
        if sheet := self._last_question():
            self.controller.ask(sheet, MakeMoves((EndTurn(),)))
            self._host.play()
        else:
            with self._changing():
                self.match.play(EndTurn(), automatic=True)

    def _lookout_learned(self) -> None:
        """A turn that was waiting for the answer is ended afresh, with whatever question that now raises."""
        controller = self.controller
        if controller.question and controller.question.sheet == waiting_question():
            controller.put_away()
            self._answer(controller.receive(END_TURN))
        elif self._lookout.alarm(controller.briefing.seen, controller.briefing.names) != self._alarm:
            self._host.redraw()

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

    # The other seats

    def resume(self) -> None:
        """Let a bot move, if one must and can.

        It waits while a person is being asked something or is looking back, and among bots alone until its last move
        has been shown.
        """
        match, seat = self.match, self.match.state.to_move
        if seat is None or seat in match.people:
            return
        move = self._rivals.move(match)
        occupied = self.controller.question or self.looking_back
        if self._rivals.is_stuck(match.state):
            text = _("{name} cannot move, because of an error in the program. Undo lets you play otherwise.")
            self._host.notify(text.format(name=self.controller.briefing.names[seat]))
        elif move and not occupied and (match.people or not self._unshown):
            with self._changing():
                try:
                    match.play(move, automatic=True)
                except Exception:
                    self._rivals.reject(move)
                    raise
                finish_for_tycoon(match)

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
        self._watch()
        self._speaker, self._log_skipped = None, 0
        self._brief()
        if self.tutor:
            self.tutor.catch_up()
