"""Keeps each seat's plan from turn to turn."""

from collections.abc import Callable
from typing import NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.controller.controller import Controller
from ptx_desktop.match.branch import position_at
from ptx_desktop.match.coaching import goals_of, is_coached, note_goal, note_pin, note_ticked, ticked_steps
from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.session.counsel import Counsel
from ptx_desktop.session.host import Host, Thinker
from ptx_desktop.session.seats import open_view
from ptx_desktop.teaching import plans
from ptx_desktop.teaching.plans import Plan


class _Held(NamedTuple):
    """The plan that a seat had in a position of the match."""

    cursor: int
    state: State
    plan: Plan | None


class Planner:
    """A plan is on show to the room, so at a shared screen it is made without any secret."""

    def __init__(self, match: Match, host: Host, thinker: Thinker, learned: Callable[[], None]) -> None:
        """`learned` is called whenever the worker has answered."""
        self._match, self._host, self._learned = match, host, learned
        self.counsel = Counsel(thinker, self._advised)
        self._held: dict[int, list[_Held]] = {seat: [] for seat in match.people}  # oldest first

    def follow(self) -> None:
        """The position has changed. After an undo, each plan is what it was then."""
        self.counsel.follow(self._match)
        for held in self._held.values():
            while held and position_at(self._match, held[-1].cursor) is not held[-1].state:
                held.pop()

    def plan_of(self, seat: int) -> Plan | None:
        if seat not in self._held or self._match.state.result:
            return None
        held = self._held[seat]
        if not held or held[-1].state is not self._match.state:
            self._hold(seat, self._brought_up_to_date(seat))
        return held[-1].plan

    def plans_of(self, seat: int) -> tuple[Plan | None, Plan | None]:
        """The seat's own, and its partner's."""
        partner = self._match.state.options.partner_of(seat)
        return self.plan_of(seat), None if partner is None else self.plan_of(partner)

    def _brought_up_to_date(self, seat: int) -> Plan | None:
        """A pin is no move, so it outlasts an undo. A game that has just been opened has only its notes to go by."""
        seen, held, goals = open_view(self._match, seat), self._held[seat], goals_of(self._match, seat)
        plan, ticked = (held[-1].plan, []) if held else (None, ticked_steps(self._match, seat))
        is_pinned = plan and plan.pinned and plan.card == goals.pinned
        wins_first = plan and not plan.pinned and plan.finale and plan.round == seen.round
        if goals.pinned is not None and not (is_pinned or wins_first):
            if pinned := plans.pin(seen, seat, goals.pinned):
                return plans.resumed(seen, pinned, ticked)
        elif plan and plan.pinned and goals.pinned is None:
            return None
        if not held and goals.coachs is not None and (saved := plans.pin(seen, seat, goals.coachs)):
            return plans.resumed(seen, saved._replace(pinned=False), ticked)
        return plans.follow(seen, plan) if plan else None

    def _hold(self, seat: int, plan: Plan | None) -> None:
        self._held[seat].append(_Held(self._match.cursor, self._match.state, plan))
        note_goal(self._match, seat, plan.card if plan and not plan.pinned else None)
        note_ticked(self._match, seat, plans.ticked_words(plan) if plan else [])

    def _advised(self) -> None:
        seat, advice = self._match.state.to_move, self.counsel.advice
        if advice and seat is not None and between_actions(self._match.state):
            self._hold(seat, advice.plan)
        self._learned()

    def pin(self, seat: int, card: int | None) -> bool:
        """Make an idea a seat's goal, or with none leave the goal to the coach. Says whether that could be done."""
        plan = None if card is None else plans.pin(open_view(self._match, seat), seat, card)
        if card is not None and plan is None:
            return False
        note_pin(self._match, seat, card)
        self._hold(seat, plan)
        self.counsel.forget()
        self._host.keep()
        return True

    def shown_plan(self, seat: int) -> Plan | None:
        """Without the coach, a seat sees only a goal of its own."""
        if not is_coached(self._match, seat) and goals_of(self._match, seat).pinned is None:
            return None
        plan = self.plan_of(seat)
        return plan if plan and (plan.pinned or is_coached(self._match, seat)) else None

    @property
    def shown_moves(self) -> tuple[Move, ...]:
        advice, seat = self.counsel.advice, self._match.state.to_move
        return advice.moves if advice and advice.plan and seat is not None and is_coached(self._match, seat) else ()

    def revise(self, controller: Controller) -> None:
        """Have the worker think again about a coached seat's plan, before each of its actions and choices."""
        seat = controller.briefing.seat
        if (controller.free_to_act or self.is_choosing(controller)) and is_coached(self._match, seat):
            self.counsel.ask(open_view(self._match, seat), *self.plans_of(seat))

    def is_choosing(self, controller: Controller) -> bool:
        """At a shared screen a choice is left to the hint, which knows the seat's secrets."""
        is_open = not (self._match.shared or controller.choosing_sphere)
        return is_open and controller.deciding and inner_question(self._match.state) is not None

    def is_revising(self, controller: Controller) -> bool:
        is_answered = self.counsel.advice or self.counsel.failed
        return controller.free_to_act and is_coached(self._match, controller.briefing.seat) and not is_answered
