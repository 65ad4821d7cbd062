"""Settles a hint's action and the plan together, so that they agree."""

from itertools import takewhile
from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.route_search import find_route
from ptx_desktop.analysis.routes import Action, Route, replayed
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.worth import chance_at_end, margin
from ptx_desktop.bots.judgement import Judge
from ptx_desktop.bots.planning import RankedAction
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import DivestSyndication, Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.goals import (
    Goal,
    Survey,
    advanced,
    gains_of,
    is_taken_first,
    is_telling,
    is_too_late,
    objection_to,
    survives,
)
from ptx_desktop.teaching.partners import gives_way, spoiling_moves
from ptx_desktop.teaching.plain_actions import MOST_GIVEN_UP, enriched, is_costly, plain_best
from ptx_desktop.teaching.plans import (
    PRICES,
    Objection,
    Plan,
    Role,
    changed_to,
    goal_of,
    led_by,
    open_position,
    revised,
)
from ptx_desktop.teaching.steps import steps_of

NOISE: Final = 0.05  # of winning chance: a smaller difference is within the judgement's own error
MOST_FOR_THE_PLAN: Final = 0.08  # given up to keep to a goal, since a zigzag costs a learner more
MOST_UNDER_WAY: Final = 0.15  # or to one that the turn has begun on, or can finish
_LONG_WAY: Final = 6  # steps: a goal whose way has grown to so many must be the best again, to be kept
_PLAIN: Final = 0.6  # of the chance of losing, but never less than NOISE, in a game that is nearly won
_MOST_SHARE: Final = 0.3  # of a small chance
_FAR_SOONER: Final = 2  # steps
_GOALS_TRIED: Final = 3


class Course(NamedTuple):
    action: RankedAction
    plan: Plan | None
    role: Role = "other"
    instead: Move | None = None  # begins a clearly better action, which the plan has overruled


def choose_course(seen: State, plan: Plan | None, threatened: bool, partners: Plan | None) -> Course:
    """For a seat with no certain win. `plan` is up to date. Under a threat, Champion's action stands."""
    shunned = spoiling_moves(seen, partners)
    judge = _judge(seen, shunned, goal_of(partners))
    best = plain_best(seen, judge, threatened, shunned)
    if seen.to_move != seen.turn:
        return Course(best, plan)
    if isinstance(best.moves[0], EndTurn) and not seen.actions:
        route = _route_of(seen, plan) if plan and not plan.pinned else None
        return Course(
            best, plan._replace(status="forestalled") if plan and route and is_too_late(seen, route) else plan
        )
    chooser = _Chooser(seen, judge, best, threatened, partners)
    return chooser.between_actions(plan) if between_actions(seen) else chooser.inside_action(plan)


def _judge(seen: State, shunned: frozenset[Move], spared: int | None) -> Judge:
    """A partner's goal is never researched. What else its plan needs is left to it if that costs little."""
    judge = Judge(seen, frozenset(move for move in shunned if card_of(seen, move) == spared))
    if judge.best.moves[0] not in shunned:
        return judge
    kinder = Judge(seen, shunned)
    return kinder if judge.best.chance - kinder.best.chance <= MOST_GIVEN_UP else judge


def _route_of(seen: State, plan: Plan) -> Route | None:
    return replayed(seen, seen.turn, plan.route) if plan.status == "open" else None


def course_shown(seen: State, plan: Plan | None) -> Course | None:
    """The action that a plan already shows for this position, unless it loses.

    A shared screen's plan is made without the seat's secrets and its hint with them, and the two must still agree.
    """
    if not (plan and plan.lead and plan.lead.position == open_position(seen)):
        return None
    action = Judge(seen).weigh(plan.lead.moves)
    return Course(action, plan, plan.lead.role) if action.chance and action.moves == plan.lead.moves else None


class _Chooser:
    def __init__(self, seen: State, judge: Judge, best: RankedAction, threatened: bool, partners: Plan | None) -> None:
        self._seen, self._judge, self._best, self._threatened = seen, judge, best, threatened
        self._partners = partners
        self._hold = min(MOST_FOR_THE_PLAN, max(NOISE, _PLAIN * (1 - best.chance)))

    def between_actions(self, plan: Plan | None) -> Course:
        seen, best, partners = self._seen, self._best, self._partners
        route = _route_of(seen, plan) if plan else None
        survey = Survey(seen, partners)
        if plan and route and not plan.pinned and gives_way(seen, plan, route, partners):
            plan, route = plan._replace(status="partners"), None
        if plan and route and not plan.pinned and (objection := _lasting_objection(seen, plan, route)):
            plan, route = plan._replace(status=objection), None
        if plan and route and not plan.pinned and self._is_rash(route):
            plan, route = plan._replace(status="rash"), None
        if plan and route and not plan.pinned and _has_receded(plan, survey):
            plan, route = plan._replace(status="blocked"), None
        is_pinned = plan is not None and plan.pinned and plan.status in ("open", "blocked")
        if plan and route and is_pinned and is_taken_first(seen, plan.card, route):
            return Course(best, plan)
        win = None if is_pinned else survey.clear_win()
        if win and plan and route and plan.finale and not _is_quicker(win.route, route):
            win = None
        if win and (course := self._toward(self._plan_of(win, plan), win.route)):
            return course
        if plan and route and not is_pinned and (course := self._with_better_goal(survey, plan, route)):
            return course
        if plan and route and (course := self._toward(plan, route, self._slack_for(plan, route))):
            return course
        is_live = plan is not None and route is not None
        if not seen.actions and not self._threatened and plan and (is_live or is_pinned):
            rest = self._judge.weigh((EndTurn(),))
            if self._is_good_enough(rest, plan, self._hold):
                return Course(rest, plan)
        is_kept = plan is not None and route is not None and survives(seen, plan.card, route, best.moves)
        is_no_detour = best.moves[0] in (Fundraise(), EndTurn()) or not engine.takes_action(seen, best.moves[0])
        if is_pinned or (is_live and self._threatened) or (is_kept and is_no_detour):
            return Course(best, plan, "setback" if is_live and not is_kept else "other")
        fresh = None if goal_of(plan) else self._with_best_goal(survey, plan)
        return fresh or self._with_new_goal(survey, plan, is_kept)

    def _is_rash(self, route: Route) -> bool:
        """An ending cannot be made up for later, so no turn under way excuses worse odds."""
        if not route.end.result:
            return False
        return self._best.chance - chance_at_end(route.end, self._seen.turn) > MOST_FOR_THE_PLAN

    def _slack_for(self, plan: Plan, route: Route) -> float:
        """A turn that has begun on the plan keeps to it, and one that has begun on a detour finishes that."""
        seen = self._seen
        if plan.set_aside_in == seen.round:
            return MOST_GIVEN_UP
        return MOST_UNDER_WAY if seen.acted or route.actions <= seen.actions else self._hold

    def _with_better_goal(self, survey: Survey, plan: Plan, route: Route) -> Course | None:
        """As a turn begins, one that scores for one that does not. Or a syndicated idea, as good and far nearer."""
        seat, left = self._seen.turn, len(steps_of(route))
        held = {idea.card.number for _slot, idea in self._seen.ideas() if seat in idea.syndications} - {plan.card}
        goals: list[Goal] = []
        if not self._seen.acted and not is_telling(route, seat):
            plan, goals = plan._replace(status="outdone"), [one for one in survey.goals if is_telling(one.route, seat)]
        elif not self._seen.acted and plan.points <= 0 and not plan.finale:
            better = takewhile(lambda one: one.card != plan.card, survey.goals)
            goals = [one for one in better if gains_of(one.route, seat).points > 0 and len(steps_of(one.route)) <= left]
        if not goals and held and left > _FAR_SOONER and not plan.finale:
            near = (one for one in survey.goals if one.card in held and len(steps_of(one.route)) <= left - _FAR_SOONER)
            goals = [one for one in near if gains_of(one.route, seat).points >= plan.points]
        courses = (self._toward(self._plan_of(goal, plan), goal.route) for goal in goals[:_GOALS_TRIED])
        undoing = DivestSyndication(plan.card) if self._seen.acted else None  # it may have been this turn's hint
        return next((course for course in courses if course and undoing not in course.action.moves), None)

    def _with_best_goal(self, survey: Survey, old: Plan | None) -> Course | None:
        """For a seat without a goal, the best if it scores. Champion's action may happen to serve a far poorer one."""
        goal = next(iter(survey.goals), None)
        if not goal or gains_of(goal.route, self._seen.turn).points <= 0:
            return None
        return self._toward(self._plan_of(goal, old), goal.route)

    def _with_new_goal(self, survey: Survey, old: Plan | None, is_kept: bool) -> Course:
        """No action is hinted under a goal that it does not serve, so with none to serve the goal is set aside.

        An open goal gives way only to an ending, to more points, or to as many in no more steps.
        """

        def is_fit(goal: Goal) -> bool:
            if not old or old.status != "open" or (goal.route.end.result and not old.finale):
                return True
            left = len(old.steps) - old.next_step
            if goal.route.end.result:
                return len(steps_of(goal.route)) < left
            return (gains_of(goal.route, self._seen.turn).points, -len(steps_of(goal.route))) >= (old.points, -left)

        if (served := survey.served_by(self._best)) and is_fit(served):
            return self._along(self._best, self._plan_of(served, old), served.route)
        others = [goal for goal in survey.goals if (not old or goal.card != old.card) and is_fit(goal)]
        for goal in others[:_GOALS_TRIED]:
            if course := self._toward(self._plan_of(goal, old), goal.route):
                return course
        if old and old.status == "open":
            aside = old._replace(status="aside", set_aside_in=self._seen.round)
            return Course(self._best, aside, "other" if is_kept else "setback")
        first = self._best.moves[0]
        if isinstance(first, Commercialize) and (route := replayed(self._seen, self._seen.turn, (self._best.moves,))):
            return self._along(self._best, changed_to(self._seen, old, first.card, route), route)
        if not (own := survey.finished_by(self._best)) or _ends_costly(own.route):
            return Course(self._best, old)
        plan = self._plan_of(own, old)
        is_prelude = own.route.moves[0] == self._best.moves  # such as placating, which is no step but brings a cube
        return self._toward(plan, own.route) or Course(self._best, plan if is_prelude else old)

    def inside_action(self, plan: Plan | None) -> Course:
        """The player has left the hinted line, so the action is finished in the way that suits the plan."""
        seen, best = self._seen, self._best
        route = find_route(seen, seen.turn, seen.pack.card[plan.card]) if plan and plan.status == "open" else None
        if plan and route and not self._threatened and not survives(seen, plan.card, route, best.moves):
            action = self._judge.weigh(route.moves[0])
            if self._is_good_enough(action, plan, self._hold):
                return Course(action, plan, instead=self._overruled(action))
        return Course(best, plan)

    def _toward(self, plan: Plan, route: Route, slack: float = MOST_GIVEN_UP) -> Course | None:
        """Champion's action if it advances the plan, or else one that does and is nearly as good."""
        seen = self._seen
        if not plan.pinned and self._is_rash(route):
            return None
        if way := self._advanced(plan, route, self._best):
            return self._as_promised(plan, route, way) or self._along(self._best, plan, way)
        if self._threatened:
            return None
        openings = dict.fromkeys([route.moves[0], route.moves[0][:1], (Syndicate(plan.card),), *_hires(seen, route)])
        hopes = [self._judge.estimate(moves) for moves in openings if engine.refusal(seen, moves[0]) is None]
        for hope in sorted(hopes, key=lambda hope: -hope.chance):
            if not (self._is_good_enough(hope, plan, slack) and self._advanced(plan, route, hope)):
                continue
            if self._is_good_enough(action := self._judge.weigh(hope.moves), plan, slack):
                action = enriched(seen, self._judge, action, threatened=False)
                if way := self._advanced(plan, route, action):
                    return self._as_promised(plan, route, way) or self._along(action, plan, way)
        return None

    def _advanced(self, plan: Plan, route: Route, action: RankedAction) -> Route | None:
        """No step leads into a way that comes too late, unless the player has chosen that goal."""
        way = advanced(self._seen, plan.card, route, action.moves, goal_of(self._partners))
        return way if way and (plan.pinned or not is_too_late(self._seen, way)) else None

    def _as_promised(self, plan: Plan, route: Route, way: Route) -> Course | None:
        """The plan's own last action, if Champion's would bring another prize for no more points."""
        seat = self._seen.turn
        if len(route.legs) > 1 or self._threatened or way.end.result or route.end.result:
            return None
        is_richer = margin(way.end, seat) > margin(route.end, seat)
        if is_richer or revised(self._seen, plan, way).prize == plan.prize:
            return None
        action = self._judge.weigh(route.moves[0])
        is_near = action.chance > 0 and self._best.chance - action.chance <= self._hold
        return self._along(action, plan, route) if is_near and action.moves == route.moves[0] else None

    def _along(self, action: RankedAction, plan: Plan, route: Route) -> Course:
        role: Role = "money" if isinstance(action.moves[0], Fundraise) else "step"
        new = led_by(revised(self._seen, plan, route), route)
        return Course(action, new, role, instead=self._overruled(action))

    def _is_good_enough(self, action: RankedAction, plan: Plan, slack: float) -> bool:
        chance = self._best.chance
        if plan.pinned or not action.chance:
            return action.chance > 0
        return chance - action.chance <= min(slack, _MOST_SHARE * chance)

    def _overruled(self, action: RankedAction) -> Move | None:
        return self._best.moves[0] if self._judge.best.chance - action.chance > MOST_GIVEN_UP else None

    def _plan_of(self, goal: Goal, old: Plan | None) -> Plan:
        return changed_to(self._seen, old, goal.card, goal.route)


def _ends_costly(route: Route) -> bool:
    last = route.legs[-1]
    return is_costly(last.before, last.moves)


def _lasting_objection(seen: State, plan: Plan, route: Route) -> Objection | None:
    """A goal that is under way is not given up for a price that may have been accepted with it."""
    objection = objection_to(seen, route)
    if objection == "dear" and plan.next_step:
        return None
    is_under_way = seen.acted and route.actions <= seen.actions
    return None if is_under_way and objection in PRICES and not _ends_costly(route) else objection


def _is_quicker(one: Route, other: Route) -> bool:
    return one.actions < other.actions and len(steps_of(one)) < len(steps_of(other))


def _has_receded(plan: Plan, survey: Survey) -> bool:
    has_grown = plan.change is not None and plan.change.cause == "longer"
    is_long = has_grown and len(plan.steps) - plan.next_step >= _LONG_WAY
    return is_long and any(goal.card != plan.card for goal in survey.goals[:1])


def _hires(seen: State, route: Route) -> list[Action]:
    """At every space of the spheres in which the route hires. It takes the cheapest, which may not be the best."""
    spheres = {step.sphere for step in steps_of(route) if step.kind in ("thinker", "maker")}
    return [(Hire(space.id),) for space in seen.pack.spaces if space.sphere in spheres]
