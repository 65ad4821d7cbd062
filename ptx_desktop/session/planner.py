"""Keeps each seat's plan from turn to turn, and shows it."""

from collections.abc import Callable
from typing import NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller import sums
from ptx_desktop.controller.commands import Button, CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Paragraph, Popup, Step
from ptx_desktop.controller.pointing import spots_named
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.branch import position_at
from ptx_desktop.match.coaching import count_plan, goals_of, is_coached, note_goal, note_pin
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import State
from ptx_desktop.session.counsel import Counsel
from ptx_desktop.session.host import Host, Thinker
from ptx_desktop.session.seats import open_view
from ptx_desktop.teaching import plans
from ptx_desktop.teaching.plan_words import plan_text
from ptx_desktop.teaching.plans import Plan
from ptx_desktop.wording.language import _
from ptx_desktop.wording.results import item_text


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

    def _brought_up_to_date(self, seat: int) -> Plan | None:
        """A pin is no move, so it outlasts an undo. A game that has just been opened has only its notes to go by."""
        seen, held, goals = open_view(self._match, seat), self._held[seat], goals_of(self._match, seat)
        plan = held[-1].plan if held else None
        is_pinned = plan and plan.pinned and plan.card == goals.pinned
        wins_first = plan and not plan.pinned and plan.finale and plan.round == seen.round
        if goals.pinned is not None and not (is_pinned or wins_first):
            if pinned := plans.pin(seen, seat, goals.pinned):
                return pinned
        elif plan and plan.pinned and goals.pinned is None:
            return None
        if not held and goals.coachs is not None and (saved := plans.pin(seen, seat, goals.coachs)):
            return saved._replace(pinned=False)
        return plans.follow(seen, plan) if plan else None

    def _hold(self, seat: int, plan: Plan | None) -> None:
        self._held[seat].append(_Held(self._match.cursor, self._match.state, plan))
        note_goal(self._match, seat, plan.card if plan and not plan.pinned else None)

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

    def revise(self, controller: Controller) -> None:
        """Have the worker think again about a coached seat's plan, before each of its actions."""
        seat = controller.briefing.seat
        if controller.free_to_act and is_coached(self._match, seat):
            self.counsel.ask(open_view(self._match, seat), self.plan_of(seat))

    def is_revising(self, controller: Controller) -> bool:
        is_answered = self.counsel.advice or self.counsel.failed
        return controller.free_to_act and is_coached(self._match, controller.briefing.seat) and not is_answered

    def panel(self, controller: Controller) -> Coach | None:
        match, briefing = self._match, controller.briefing
        seat, plan = briefing.seat, self.shown_plan(briefing.seat)
        if match.state.result or not (plan or is_coached(match, seat)):
            return None
        title = _("{name}'s plan").format(name=briefing.names[seat]) if len(briefing.people) > 1 else _("Your plan")
        choose = Button(PlayCommand.CHOOSE_GOAL, _("Choose a goal"))
        buttons = (
            Button(CoachCommand.UNPIN, _("Unpin this goal")) if plan and plan.pinned else choose,
            Button(PlayCommand.HINT, _("Hint"), primary=True),
        )
        off = Button(PlayCommand.COACH, _("Switch the coach off"), icon="close") if is_coached(match, seat) else None
        if plan is None:
            return Coach(title, self._lack_of_plan(controller), buttons, corner=off, public=True)
        if not plan.pinned and count_plan(match):
            self._host.keep()
        if plan.lead and controller.free_to_act:  # the plan shows the hinted action, so no review faults it
            note_hint(match, plan.lead.moves)
        words = plan_text(open_view(match, seat), briefing.names, plan)
        steps = tuple(Step(step.text, step.done, spots_named(step.point, seat)) for step in words.steps)
        if self.is_revising(controller) and not plan.lead:  # the next line will be the hint's action
            steps = (*steps[: plan.next_step], Step(_("Thinking…"), False, ()), *steps[plan.next_step :])
        points = _points(open_view(match, seat), plan)
        return Coach(title, words.goal, buttons, steps=steps, note=words.change, points=points, corner=off, public=True)

    def _lack_of_plan(self, controller: Controller) -> str:
        if controller.choosing_sphere:
            return _("First choose your Hidden Sphere. Hint, in the top bar, suggests one.")
        if not controller.free_to_act:
            return _("A plan comes before your next action.")
        if (advice := self.counsel.advice) and advice.wins:
            return _("You can still win this turn. Hint shows how.")
        if advice and advice.threat:
            return _("First see to the threat. Hint shows what can be done.")
        if advice or self.counsel.failed:
            return _("No idea is worth a plan just now. Hint shows a useful move.")
        return _("Thinking…")

    def press(self, command: Command, controller: Controller) -> None:
        assert command is CoachCommand.UNPIN
        self.pin(controller.briefing.seat, None)


def _points(seen: State, plan: Plan) -> Popup | None:
    """The plan was made from a view like this one, so its items hold no secret that `seen` hides."""
    items = plan.finale.items if plan.finale else plan.worth.items
    if not items:
        return None
    notes = (
        [] if plan.finale else [_("The change in your score at a tipping point, under the regime that would follow.")]
    )
    if seen.players[plan.seat].hidden_sphere is None:
        notes.append(_("Hidden Spheres that the room cannot see are left out."))
    rows = sums.rows(sums.Part(item.points, item_text(seen, item)) for item in items)
    title = _("Your score when it ends the game") if plan.finale else _("What this goal scores")
    return Popup(title, (*rows, *map(Paragraph, notes)))
