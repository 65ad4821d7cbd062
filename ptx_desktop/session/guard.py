"""Offers a coached seat the way back from a serious mistake, at most once in a turn."""

import logging
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller.commands import Button, CoachCommand, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Sheet
from ptx_desktop.match.branch import position_at
from ptx_desktop.match.coaching import is_coached
from ptx_desktop.match.hinted import was_hinted
from ptx_desktop.match.match import Match, Rewind
from ptx_desktop.rules.by_hand import ByHand
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign
from ptx_desktop.session.host import Host, Thinker
from ptx_desktop.session.planner import Planner
from ptx_desktop.session.seats import open_view
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.guard import Mistake, mistake, mistake_text
from ptx_desktop.teaching.hint_words import describe, hint_text
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.teaching.plans import Plan
from ptx_desktop.wording.language import _


class _Action(NamedTuple):
    """A coached seat's action, which is judged once it is whole."""

    seat: int
    first: int  # its first entry
    before: State
    plan: Plan | None


class _Offer(NamedTuple):
    action: _Action
    last: int  # the cursor just after it
    after: State
    mistake: Mistake
    shown_in: tuple[int, int] | None = None  # a round and a seat's turn


class Guard:
    """Nothing waits for it. Its offer comes in the coach's panel when the seat is next free to act."""

    def __init__(
        self, match: Match, settings: Settings, host: Host, planner: Planner, learned: Callable[[], None]
    ) -> None:
        """`learned` is called whenever the worker has found a mistake."""
        self._match, self._settings, self._host, self._planner, self._learned = match, settings, host, planner, learned
        self._action: _Action | None = None
        self._offer: _Offer | None = None
        self._offered: set[tuple[int, int]] = set()  # rounds and seats

    @cached_property
    def _thinker(self) -> Thinker:
        """Many games never need one."""
        return self._host.thinker()

    def watch(self, controller: Controller) -> None:
        """The table is at rest, so the next move may begin an action."""
        match, seat = self._match, controller.briefing.seat
        if controller.free_to_act and self._guards(seat):
            self._action = _Action(seat, match.cursor, match.state, self._planner.plan_of(seat))

    def _guards(self, seat: int) -> bool:
        return self._settings.offer_take_back and is_coached(self._match, seat)

    def follow(self) -> None:
        """The position has changed. An offer lasts for its turn, since a move may be made before it is read."""
        match, action = self._match, self._action
        if self._offer and self._offer.shown_in not in (None, (match.state.round, match.state.turn)):
            self._offer = None
        if action is None or match.state is action.before:
            return
        if position_at(match, action.first) is not action.before or match.state.result:
            self._action = None
        elif between_actions(match.state) or isinstance(match.entries[action.first].move, EndTurn):
            self._action = None
            self._judge(action)

    def _judge(self, action: _Action) -> None:
        match, entries = self._match, self._match.played[action.first :]
        if (
            isinstance(entries[0].move, Resign | AgreeStalemate | ByHand)
            or (action.before.round, action.seat) in self._offered
        ):
            return
        if isinstance(entries[0].move, EndTurn):
            if entries[0].automatic:
                return
            entries = entries[:1]
        own = tuple(entry.move for entry in entries if entry.seat == action.seat)
        if was_hinted(match, action.first, own):
            return
        line = tuple(entry.move for entry in entries)
        job = partial(mistake, open_view(match, action.seat, action.before), own, line, action.plan)
        self._thinker.submit(job, partial(self._judged, action, match.cursor, match.state), _log_failure)

    def _judged(self, action: _Action, last: int, after: State, found: Mistake | None) -> None:
        if found and not (self._offer and self._way_back(self._offer)):
            self._offer = _Offer(action, last, after, found)
            self._learned()

    def _way_back(self, offer: _Offer) -> Rewind | None:
        """None if the offer must not be made, or no longer."""
        match, action = self._match, offer.action
        if position_at(match, offer.last) is not offer.after or not (rewind := match.way_back(action.first)):
            return None
        since = match.played[offer.last :]
        has_played_on = any(e.seat == action.seat and e.before and e.before.round > action.before.round for e in since)
        if has_played_on or rewind.other_seat is not None or not self._guards(action.seat):
            return None
        if self._has_passed(action):
            rewind = rewind._replace(reveals=True)  # the others' replies have come to light
        # The question at the end of the turn tells of a sure loss, unless only a rewind could avert it.
        was_or_will_be_asked = self._settings.ask_before_losing and (self._has_passed(action) or not rewind.sensitive)
        if offer.mistake.kind == "loss" and was_or_will_be_asked:
            return None
        return rewind if match.allows(rewind) else None

    def _has_passed(self, action: _Action) -> bool:
        state = self._match.state
        return (state.round, state.turn) != (action.before.round, action.before.turn)

    def panel(self, controller: Controller) -> Coach | None:
        offer, briefing = self._offer, controller.briefing
        if not (offer and controller.free_to_act and briefing.seat == offer.action.seat):
            return None
        turn = offer.action.before.round, offer.action.seat
        if not (rewind := self._way_back(offer)) or (not offer.shown_in and turn in self._offered):
            self._offer = None
            return None
        if not offer.shown_in:
            if controller.sheet:
                return None
            self._offer = offer._replace(shown_in=(briefing.seen.round, briefing.seat))
            self._offered.add(turn)
            self._match.count_hint()
            self._host.keep()
        seen, names = open_view(self._match, briefing.seat, offer.action.before), briefing.names
        text = _("Your move: {move}").format(move=describe(seen, names, offer.mistake.moves))
        reason = mistake_text(seen, names, offer.mistake)
        note = _("Going back counts as a rewind, since you have seen what came next.") if rewind.sensitive else ""
        if offer.mistake.kind == "chance" and offer.mistake.better.moves[0] != offer.mistake.moves[0]:
            why = hint_text(seen, names, offer.mistake.better).why
            note = " ".join(filter(None, (note, _("The better move: {why}").format(why=why))))
        buttons = (
            Button(CoachCommand.TAKE_BACK, _("Take it back"), primary=True),
            Button(TableCommand.CANCEL, _("Play on")),
        )
        return Coach(_("Take that back?"), text, buttons, reason=reason, note=note, public=True)

    def question(self, advice: Advice | None) -> Sheet | None:
        """Only of what the worker has already found, so that ending a turn never waits for it."""
        offer = self._offer
        if not self._guards(self._match.state.turn):
            return None
        if advice and advice.wins and advice.moves != (EndTurn(),):
            text = _("You can still win this turn. Hint shows how.")
        elif offer and offer.mistake.kind == "win" and self._way_back(offer) and not self._has_passed(offer.action):
            text = _("You had a sure win this turn. Press Think again, and then Take it back.")
        else:
            return None
        again = Button(TableCommand.CANCEL, _("Think again"), primary=True)
        return Sheet(_("End your turn?"), text, (Button(TableCommand.CONFIRM, _("End turn anyway")), again))

    def press(self, command: Command, controller: Controller) -> Rewind | None:
        offer, self._offer = self._offer, None
        return self._way_back(offer) if offer and command is CoachCommand.TAKE_BACK else None


def _log_failure(error: BaseException) -> None:
    logging.getLogger(__name__).error("A move could not be judged", exc_info=error)
