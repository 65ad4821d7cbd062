"""Watches, for the person whose turn it is, for a rival's win in its next one."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Final, TypeVar, cast

from ptx_desktop.analysis.dangers import Danger, Sighting, WayOut, possible_danger, sure_danger, way_out
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.controller.alarms import alarm_for, loss_question, unchecked, waiting_question
from ptx_desktop.controller.display import Alarm, Sheet
from ptx_desktop.match.match import Match
from ptx_desktop.match.warnings import note_warning, warnings_of
from ptx_desktop.rules.splay import EnterSplay
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.session.host import Host, Thinker
from ptx_desktop.session.playing import earliest_in_turn
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.wording.names import Names

_Answer = TypeVar("_Answer", Sighting, WayOut)


@dataclass(frozen=True)
class Effort:
    """Moves tried while the window waits, which settle most positions, and then in the worker."""

    glance: int
    work: int


SURE: Final = Effort(50, 20_000)
_POSSIBLE: Final = Effort(15, 4_000)
_WAY_OUT: Final = Effort(5, 4_000)


@dataclass
class _Watch:
    """A position, and the answers that are as good as they will get, by the name of their search."""

    seen: State
    earlier: State | None  # as far back in the turn as undo freely goes
    answers: dict[str, Sighting | WayOut] = field(default_factory=dict)
    glanced: dict[str, Sighting | WayOut] = field(default_factory=dict)


def still_alarm(seen: State, names: Names) -> Alarm | None:
    """The alarm of a picture, which can wait for it."""
    if not between_actions(seen):
        return None
    danger = sure_danger(seen, SURE.work).danger or possible_danger(seen, _POSSIBLE.work).danger
    return alarm_for(seen, names, danger) if danger else None


def _is_for_sale(seen: State, card: int | None) -> bool:
    """Whether it is in the market, and nobody is commercializing it."""
    entering = any(isinstance(step, EnterSplay) and step.card == card for step in seen.pending)
    return card is not None and seen.slot_of(card) is not None and not entering


class Lookout:
    """At a shared screen it knows no Hidden Sphere, since a warning that rested on one would give it away."""

    def __init__(self, host: Host, settings: Settings, learned: Callable[[], None]) -> None:
        """`learned` is called whenever the worker has answered."""
        self._host, self._settings, self._learned = host, settings, learned
        self._watch: _Watch | None = None
        self._latest: tuple[State, Danger] | None = None  # with the view in which it was found
        self._busy = False

    @cached_property
    def _thinker(self) -> Thinker:
        """Many games never need one."""
        return self._host.thinker()

    def follow(self, match: Match) -> None:
        """An action under way may change everything, so it is not watched."""
        state, people = match.state, match.people
        self._watch = None
        if state.to_move in people and between_actions(state):
            seat, earlier = match.confidant(state.turn), earliest_in_turn(match)
            self._watch = _Watch(view(state, seat), view(earlier, seat) if earlier else None)

    def note_switches(self, match: Match) -> bool:
        """Note in an unfinished game which warnings are on, and say whether that is news to it."""
        before = warnings_of(match)
        if match.people and not match.decided:
            if self._settings.warn_of_wins:
                note_warning(match, "rival-wins")
            if self._settings.ask_before_losing:
                note_warning(match, "sure-loss")
        return warnings_of(match) != before

    def alarm(self, seen: State, names: Names) -> Alarm | None:
        """For the position that it follows, of which `seen` is a view."""
        watch, settings = self._watch, self._settings
        if watch and (settings.warn_of_wins or settings.ask_before_losing):
            sighting = self._sure(watch)
            if sighting and sighting.danger and settings.ask_before_losing:
                self._way_out(watch)  # so that the answer is there when the turn ends
            if sighting and not sighting.danger and settings.warn_of_wins:
                sighting = self._possible(watch)
            if sighting and settings.warn_of_wins:
                self._latest = (watch.seen, sighting.danger) if sighting.danger else None
                return alarm_for(watch.seen, names, sighting.danger) if sighting.danger else None
        return self.standing_alarm(seen, names)

    def standing_alarm(self, seen: State, names: Names) -> Alarm | None:
        """The turn's latest alarm stands until there is a new answer, since its going would say that all is well."""
        if not (self._latest and self._settings.warn_of_wins) or seen.result:
            return None
        then, danger = self._latest
        card = danger.threat.card
        is_taken = _is_for_sale(then, card) and not _is_for_sale(seen, card)
        if is_taken or (then.round, then.turn) != (seen.round, seen.turn):
            return None
        return unchecked(alarm_for(then, names, danger))

    def question(self, names: Names) -> Sheet | None:
        """What to ask before the turn ends. A loss that the search could not prove is not asked about."""
        watch = self._watch
        if not (watch and self._settings.ask_before_losing):
            return None
        if not watch.seen.options.solo and after(watch.seen, EndTurn()).result:
            return None  # this pass ends the game, so no rival has another turn
        if not (sure := self._sure(watch)):
            return waiting_question()
        if not sure.danger:
            return None
        escape, complete = self._way_out(watch) or WayOut(None, complete=False)
        return None if complete and not escape else loss_question(watch.seen, names, sure.danger, escape)

    def _sure(self, watch: _Watch) -> Sighting | None:
        return self._answer(watch, "sure", partial(sure_danger, watch.seen), SURE)

    def _possible(self, watch: _Watch) -> Sighting | None:
        return self._answer(watch, "possible", partial(possible_danger, watch.seen), _POSSIBLE)

    def _way_out(self, watch: _Watch) -> WayOut | None:
        return self._answer(watch, "way out", partial(way_out, watch.seen, watch.earlier), _WAY_OUT)

    def _answer(self, watch: _Watch, name: str, search: Callable[[int], _Answer], effort: Effort) -> _Answer | None:
        """None until the worker has answered.

        It has one job at a time. One for a past position is left to finish, since stopping it would end the process.
        """
        if name not in watch.answers:
            if name not in watch.glanced:
                watch.glanced[name] = search(effort.glance)
            glance = watch.glanced[name]
            if glance.complete:
                watch.answers[name] = glance
            elif not self._busy:
                self._busy = True
                answered = partial(self._answered, watch, name)
                self._thinker.submit(partial(search, effort.work), answered, partial(self._failed, watch, name))
        return cast("_Answer | None", watch.answers.get(name))

    def _answered(self, watch: _Watch, name: str, answer: Sighting | WayOut) -> None:
        self._busy = False
        watch.answers[name] = answer
        self._learned()

    def _failed(self, watch: _Watch, name: str, error: BaseException) -> None:
        logging.getLogger(__name__).error("The search for a rival's win failed", exc_info=error)
        self._answered(watch, name, watch.glanced[name])
