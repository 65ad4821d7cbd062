"""A seat's plan: an idea to commercialize, what that is worth, and the steps to it. It holds no words, and is quick."""

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from typing import Final, Literal, NamedTuple, assert_never, get_args

from ptx_desktop.analysis.endings import commercializing
from ptx_desktop.analysis.needs import has_claim
from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.analysis.route_search import find_any_route, find_route
from ptx_desktop.analysis.routes import Action, Route
from ptx_desktop.analysis.scores import Score, side_score
from ptx_desktop.analysis.tactics.forecast import problems_forestalled
from ptx_desktop.analysis.tactics.positions import fingerprint, with_blanks
from ptx_desktop.analysis.tactics.turns import Threat
from ptx_desktop.analysis.worth import Line, Worth, chance_at_end, richest, side_items, standing, worth
from ptx_desktop.rules import viability
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.components import SPHERES, Card, Ending, Regime, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ScoreItem, State, sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.steps import Step, StepKind, funded_steps, has_worker, steps_lacking, steps_of

LAST_BUT_ONE: Final = 4  # cards alike in a row, before a singularity

# Why an idea within reach is no goal. Each is told as a fact, since the best move may yet be to accept it.
Objection = Literal[
    "losing",  # it ends the game in a likely loss
    "rash",  # it ends the game with clearly worse odds than playing on
    "costly",  # in points
    "outdone",  # it has lost its problem, brings nothing, or brings only cubes where another brings more
    "forestalled",  # by the Exoglobals' next card, or by a rival who is ready to take it
    "breaks-run",  # of four cards alike, whose singularity the seat would win
    "harmful",  # it scores nothing, and costs the side a company, a problem or an employee
    "dear",  # for what scores nothing
]
PRICES: Final = ("costly", "outdone", "harmful", "dear")  # those objections that may be worth accepting
Status = Literal[
    "open",
    "reached",
    "gone",  # from the market
    "blocked",  # no way to it is in sight
    Objection,
    "partners",  # it would take a partner's goal from the market
    "aside",  # for one stronger move, which serves no goal
    "past",  # it was dropped, and that has been told
]
_PASSING: Final = (*get_args(Objection), "partners")  # faults that the others' moves may mend
_DROPPED: Final = ("reached", "gone", *_PASSING, "past")  # until a new survey
Answer = Literal["stops", "spoils", "ends-first", "accepts", "none"]  # what a turn does about a threat
Role = Literal["step", "money", "other", "setback"]  # what an action does for the plan
# Why a goal was dropped or has changed: as its status says, or for a better one, or because its prize has shifted.
Cause = Status | Literal["ending-gone", "ending", "researched", "richer", "quicker", "stronger", "shifted", "longer"]


class Finale(NamedTuple):
    """How a goal ends the game, and every seat's score then. Partners both have the team's."""

    ending: Ending
    chance: float
    scores: tuple[Score, ...]
    open_score: Score  # the seat's own, as the others see it
    items: tuple[ScoreItem, ...] = ()  # of its side's known points


class Change(NamedTuple):
    """`card` was the goal before. It is told until the seat has acted on the plan that tells it."""

    card: int
    cause: Cause
    was: Worth | None = None  # its prize before that, if the goal is the same


class Standing(NamedTuple):
    """A side's score at a tipping point, and the regime that it rests on."""

    score: int
    regime: Regime


class Lead(NamedTuple):
    """The action to take now. Unless it is the next step, the plan shows it as a line of its own before that."""

    moves: Action
    role: Role
    card: int | None = None  # that it is made on
    wins: bool = False  # for certain, in this turn
    threat: Threat | None = None  # a rival's sure win in its next turn, or the ending that Easy's card brings
    answer: Answer = "none"
    position: Hashable = None  # the `open_position` that a hint gave it in
    risk: float = 0  # of losing to an unseen Exoglobal card, if the action raises that


class Plan(NamedTuple):
    seat: int
    card: int
    steps: tuple[Step, ...]  # those that are done come first
    route: tuple[Action, ...]  # actions that would do the rest as the table stands, fundraisers included
    prices: tuple[int, ...]  # of those actions
    worth: Worth
    finale: Finale | None
    round: int  # in which it was last brought up to date
    turn: int  # and whose turn that was
    standing: Standing  # then
    status: Status = "open"
    fallen_from: Standing | None = None  # a higher one, told for as long as a change
    pinned: bool = False
    change: Change | None = None
    funded: tuple[tuple[Step, int], ...] = ()  # the route's `funded_steps`
    staffed: tuple[Step, ...] = ()  # hires to replace an employee that is still there, and so shows nothing done
    lead: Lead | None = None  # the hint's, for the position that it was given in and the action that it begins
    set_aside_in: int | None = None  # the last round in which a stronger move came first
    partners_goal: int | None = None  # as of the last hint

    @property
    def next_step(self) -> int:
        """Its index."""
        return sum(step.done for step in self.steps)

    @property
    def points(self) -> int:
        return self.worth.points

    @property
    def prize(self) -> Hashable:
        return prize_of(self.worth)

    @property
    def cards(self) -> set[int]:
        """The ideas that its open steps take from the market."""
        used = (step.card for step in self.steps[self.next_step :] if step.kind in ("research", "commercialize"))
        return {card for card in used if card and self.status == "open"}

    @property
    def next_price(self) -> int:
        """Of the route's first action that is no fundraiser."""
        return next(price for moves, price in zip(self.route, self.prices, strict=True) if moves[0] != Fundraise())


def goal_of(plan: Plan | None) -> int | None:
    """The idea that it is still after."""
    is_live = plan and (plan.status in ("open", "aside") or (plan.status == "blocked" and plan.pinned))
    return plan.card if plan and is_live else None


def prize_of(gains: Worth) -> Hashable:
    """All that a goal's title promises, if it does not end the game."""
    return tuple(sorted(gains.problems)), tuple(sorted(gains.companies)), gains.points


def open_position(seen: State) -> Hashable:
    """The same for every seat's view of one position."""
    return seen.round, fingerprint(view(seen, None))


def can_pin(seen: State, card: int) -> bool:
    return seen.result is None and seen.slot_of(card) is not None


def pin(seen: State, seat: int, card: int) -> Plan | None:
    if not can_pin(seen, card):
        return None
    idea = seen.pack.card[card]
    route = None if inner_question(seen) else find_any_route(seen, seat, idea)
    return new_plan(seen, seat, idea, route)._replace(pinned=True)


def new_plan(seen: State, seat: int, card: Card, route: Route | None) -> Plan:
    if route:
        before, end, steps = route.legs[-1].before, route.end, steps_of(route)
    else:
        before, steps = with_blanks(seen), steps_lacking(seen, seat, card)
        end = richest(Line((), commercializing(before, seat, card)), seat, lambda _state, moves: moves[-1:]).state
    legs = route.legs if route else ()
    moves, prices = tuple(leg.moves for leg in legs), tuple(leg.price for leg in legs)
    gains, now = worth(before, end, seat), Standing(standing(seen, seat), seen.regime)
    plan = Plan(seat, card.number, steps, moves, prices, gains, finale(end, seat), seen.round, seen.turn, now)
    plan = plan._replace(staffed=tuple(step for step in steps if has_worker(seen, seat, step)))
    return plan._replace(funded=funded_steps(route)) if route else plan._replace(status="blocked")


def finale(state: State, seat: int) -> Finale | None:
    if not state.result:
        return None
    ending, public = state.result.ending, state.copy()
    for ally in state.options.side_of(seat):
        public.players[ally].hidden_sphere = None
    scores = tuple(side_score(state, other, ending) for other in range(len(state.players)))
    items = tuple(side_items(state, seat, ending))
    return Finale(ending, chance_at_end(state, seat), scores, side_score(public, seat, ending), items)


def follow(seen: State, plan: Plan) -> Plan:
    """The same goal in a later position, with the steps that have been done ticked."""
    if plan.lead and plan.lead.moves != (EndTurn(),) and plan.lead.position != open_position(seen):
        plan = plan._replace(change=None, fallen_from=None, status="past" if plan.status in _DROPPED else plan.status)
    if plan.status in _PASSING and seen.turn == plan.seat and not _is_own_turn_still(seen, plan):
        plan = plan._replace(status="open")  # a fault is told only as the table stands, so it must be found again
    if plan.status in _DROPPED:
        return plan if inner_question(seen) else _with_standing(seen, plan)
    if seen.slot_of(plan.card) is None or seen.result:
        return _with_standing(seen, _closed(seen, plan))
    if inner_question(seen):
        return plan
    card = seen.pack.card[plan.card]
    if plan.pinned:
        return revised(seen, plan, find_any_route(seen, plan.seat, card, plan.route, plan.partners_goal))
    new = revised(seen, plan, find_route(seen, plan.seat, card, plan.route, plan.partners_goal))
    if new.status != "open" or new.finale:
        return new
    if plan.worth.problems and not (new.worth.problems or new.worth.companies):
        return new._replace(status="forestalled" if problems_forestalled(seen) & {*plan.worth.problems} else "outdone")
    return new._replace(status="costly") if new.points < 0 <= plan.points else new


def _with_standing(seen: State, plan: Plan) -> Plan:
    """A dropped plan goes on watching the score, so that the next can tell of a fall in it."""
    return _with_fall(plan, plan._replace(lead=None, standing=Standing(standing(seen, plan.seat), seen.regime)))


def revised(seen: State, plan: Plan, route: Route | None) -> Plan:
    """The same goal by this route. Steps that stay keep their order."""
    new = new_plan(seen, plan.seat, seen.pack.card[plan.card], route)
    done = [
        step._replace(done=True)
        for step in plan.steps
        if step._replace(done=False) not in new.steps and (step.done or _is_done(seen, plan, step))
    ]
    old = [step for step in plan.steps if step in new.steps]
    left = old if Counter(old) == Counter(new.steps) else new.steps
    is_unseen = plan.turn != plan.seat and plan.change is not None and plan.change.was is not None
    change = plan.change if len(done) <= plan.next_step or is_unseen else None
    if plan.finale and not new.finale:
        change = Change(plan.card, "ending-gone")
    elif new.finale and change and change.cause in ("ending-gone", "shifted"):
        change = None
    elif not new.finale and (change.was if change else plan.status != "aside"):  # a prize set aside was not on show
        was = change.was if change and change.was else plan.worth
        if prize_of(was) != new.prize:
            change = Change(plan.card, "shifted", was)
        elif change and change.cause == "shifted":
            change = None
    growth = len(left) - (len(plan.steps) - plan.next_step)
    if growth and plan.status == new.status == "open" and (not change or change.cause == "longer"):
        change = Change(plan.card, "longer", new.worth) if growth > 0 else None
    new = new._replace(pinned=plan.pinned, set_aside_in=plan.set_aside_in, partners_goal=plan.partners_goal)
    return _with_fall(plan, new._replace(steps=(*done, *left), change=change))


def ticked_words(plan: Plan) -> list[str]:
    """The steps that are done, as a save keeps them."""
    return [":".join(str(part or "") for part in step[:-1]) for step in plan.steps if step.done]


def resumed(seen: State, plan: Plan, words: list[str]) -> Plan:
    """A fresh plan with its `ticked_words` put back. A word that names no step of this pack counts for nothing."""
    cards: dict[str, int | None] = {"": None, **{str(number): number for number in seen.pack.card}}
    spheres: dict[str, Sphere | None] = {"": None, **{sphere: sphere for sphere in SPHERES}}
    kinds: dict[str, StepKind] = {kind: kind for kind in get_args(StepKind)}
    steps = []
    for word in words:
        with suppress(KeyError, ValueError):
            kind, card, sphere, via = word.split(":")
            steps.append(Step(kinds[kind], cards[card], spheres[sphere], cards[via]))
    done = [step._replace(done=True) for step in steps if step not in plan.steps]
    return plan._replace(steps=(*done, *plan.steps))


def changed_to(seen: State, old: Plan | None, card: int, route: Route) -> Plan:
    """A plan for the seat whose turn it is, which remembers the goal that it replaces."""
    if old and old.card == card and old.status != "past":
        return revised(seen, old, route)
    plan = new_plan(seen, seen.turn, seen.pack.card[card], route)
    if not old:
        return plan
    change = None if old.status == "past" else Change(old.card, cause_of(old, plan))
    return _with_fall(old, plan._replace(change=change))


def _with_fall(old: Plan, new: Plan) -> Plan:
    """Only the latest change in the score is told, since a partner may have moved it in between."""
    is_unchanged = old.standing == new.standing and new.next_step <= old.next_step
    high = old.fallen_from if old.fallen_from and is_unchanged else old.standing
    return new._replace(fallen_from=high if high.score > new.standing.score else None)


def cause_of(old: Plan, new: Plan) -> Cause:
    had_ending = old.finale or (old.change and old.change.cause == "ending-gone")
    if had_ending and not new.finale and old.status not in ("forestalled", "rash", "partners"):
        return "ending-gone"
    if old.status in PRICES and new.points < 0:  # which would be as good a reason against the new goal
        return "stronger"
    if old.status != "open":
        return old.status
    if new.finale:
        return "quicker" if old.finale else "ending"
    if any(step.kind == "research" and step.card == old.card for step in new.steps):
        return "researched"
    if new.points > old.points:
        return "richer"
    return "quicker" if len(new.steps) < len(old.steps) - old.next_step else "stronger"


def detour(seen: State, plan: Plan) -> Lead | None:
    """What comes before the next step: the hint's action, or with no hint what the route or the turn calls for."""
    if plan.lead:
        return None if plan.lead.role == "step" else plan.lead
    if plan.status != "open":
        return None
    if seen.to_move == plan.seat and between_actions(seen) and not seen.actions:
        return Lead((EndTurn(),), "other")
    return Lead(plan.route[0], "money") if plan.route[0][0] == Fundraise() else None


def is_begun(plan: Plan, step: Step, move: Move) -> bool:
    """Whether the action that this move begins takes one of the plan's open steps."""
    if isinstance(move, Commercialize | Syndicate):
        return (step.kind, step.via or step.card) == (move.verb, move.card)
    if isinstance(move, Research):
        there = (one for one in plan.steps[plan.next_step :] if (one.kind, one.sphere) == ("research", move.sphere))
        return step == next(there, None)
    is_hinted = plan.lead is not None and plan.lead.role == "step" and plan.lead.moves[0] == move
    return is_hinted and step == plan.steps[plan.next_step]


def led_by(plan: Plan, route: Route) -> Plan:
    """With the route's first step as the next one."""
    first, left = steps_of(route)[0], list(plan.steps[plan.next_step :])
    left.remove(first)
    return plan._replace(steps=(*plan.steps[: plan.next_step], first, *left))


def _closed(seen: State, plan: Plan) -> Plan:
    """A goal that goes in the seat's own turn, with only its last step left, has been reached."""
    is_own_doing = _is_own_turn_still(seen, plan) and plan.next_step == len(plan.steps) - 1
    is_played = seen.splay_index(plan.card) is not None or (seen.result is not None and plan.finale is not None)
    if is_own_doing and is_played:
        steps = tuple(step._replace(done=True) for step in plan.steps)
        return plan._replace(steps=steps, route=(), status="reached", change=None)
    return plan._replace(route=(), status="gone", change=None)


def _is_own_turn_still(seen: State, plan: Plan) -> bool:
    """Whether all that has happened since the plan was last brought up to date is the seat's own doing."""
    return seen.turn == plan.turn == plan.seat and seen.round == plan.round


def _is_done(seen: State, plan: Plan, step: Step) -> bool:
    """Whether the table shows that a step was taken. One that is merely not needed any more is dropped instead."""
    seat, is_own = plan.seat, _is_own_turn_still(seen, plan)
    player, found = seen.players[seat], seen.locate(step.card) if step.card else None
    match step.kind:
        case "thinker" | "maker":
            return plan.turn == seat and step not in plan.staffed and has_worker(seen, seat, step)
        case "research":
            return not found and is_own and step.card in (*seen.discard[-1:], *player.think_tank)
        case "viability":
            return found is not None and bool(viability.means(seen, seat, found[1].card))
        case "syndicate":
            return found is not None and has_claim(seen, seat, found[1])
        case "import":
            return found is not None and sphere_at(found[0]) == step.sphere
        case "commercialize":
            return step.card is not None and is_own and seen.splay_index(step.card) is not None
        case _:
            assert_never(step.kind)
