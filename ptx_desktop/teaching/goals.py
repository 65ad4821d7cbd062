"""Which idea is worth a plan: the one that adds most to the seat's chance for the actions that it takes."""

from functools import cached_property
from itertools import accumulate, takewhile
from math import log
from operator import itemgetter
from typing import Final, NamedTuple

from ptx_desktop.analysis.endings import next_card_alike_ends, next_company_wins
from ptx_desktop.analysis.harms import harms
from ptx_desktop.analysis.needs import lacks
from ptx_desktop.analysis.race import has_face_up_card
from ptx_desktop.analysis.rehearsal import after, between_actions, guessed_cards, inner_question, with_cards_guessed
from ptx_desktop.analysis.route_search import find_route
from ptx_desktop.analysis.routes import Action, Route, is_forestalled, replayed
from ptx_desktop.analysis.tactics.forecast import ideas_forestalled
from ptx_desktop.analysis.tactics.positions import card_of
from ptx_desktop.analysis.tactics.turns import rivals
from ptx_desktop.analysis.worth import Worth, chance_at_end, leading_run, worth
from ptx_desktop.bots.planning import RankedAction
from ptx_desktop.bots.search import new_evaluator
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import DivestSyndication, Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.partners import is_in_the_way
from ptx_desktop.teaching.plans import LAST_BUT_ONE, Objection, Plan, goal_of
from ptx_desktop.teaching.steps import step_at, steps_of

_SURE: Final = 0.99  # a goal's chance is kept this far from certainty, so that its odds are finite
_FAIR_ENDING: Final = 0.5  # the least chance of winning with which to aim at an ending
_CLEAR_ENDING: Final = 0.9  # and the least with which an ending comes before any other goal
_NEAR_ENDING: Final = 6  # actions, if it is to do so: the table seldom stands still for a longer way
_POINT: Final = 0.08  # log-odds for each point or prize, since a learner should see what a goal is for
_PRICE_OF_A_HOLDING: Final = 12  # the most to spend in all on a company or problem that scores nothing yet
_PRICE_OF_A_CUBE: Final = 5  # and on new cubes or future shock
_MOST_ADDED: Final = 2  # actions, by a step other than the route's own: with more it leads away from the goal
_DELAY: Final = 1  # added to a route's actions, or the smallest gain that is ready would beat any other


class Goal(NamedTuple):
    card: int
    route: Route
    merit: float  # log-odds of winning gained for each action


class Survey:
    """The goals open to the seat whose turn it is, from its view between two actions."""

    def __init__(self, seen: State, partners: Plan | None = None) -> None:
        """What a partner's plan needs is left to it."""
        self._partners, self._spared = partners, goal_of(partners)
        self._seen, self._seat, self._dealt = seen, seen.turn, with_cards_guessed(seen)
        self._evaluator = new_evaluator(seen.turn)
        self._evaluator.suspect(guessed_cards(seen, self._dealt))
        self._now = self._log_odds(self._dealt)

    @cached_property
    def goals(self) -> list[Goal]:
        """The best first. Lesser prizes count only where no idea brings points, a company or the win."""
        seen = self._seen
        cards = (idea.card for _slot, idea in seen.ideas())
        routes = {card.number: find_route(seen, self._seat, card, spared=self._spared) for card in cards}
        goals = [self.goal(card, route) for card, route in routes.items() if route and self._is_open(route)]
        telling = [goal for goal in goals if is_telling(goal.route, self._seat)]
        return sorted(telling or goals, key=lambda goal: -goal.merit)

    def _is_open(self, route: Route) -> bool:
        return not objection_to(self._seen, route) and not is_in_the_way(route, self._seat, self._partners)

    def clear_win(self) -> Goal | None:
        """The best goal that ends the game soon, with the seat well ahead. Most positions have no ending near."""
        seen = self._seen
        is_near = any(idea.card.kind != "idea" for _slot, idea in seen.ideas())
        if not (is_near or next_company_wins(seen, self._seat) or next_card_alike_ends(seen)):
            return None
        endings = (goal for goal in self.goals if goal.route.end.result and goal.route.actions <= _NEAR_ENDING)
        return next((goal for goal in endings if chance_at_end(goal.route.end, self._seat) >= _CLEAR_ENDING), None)

    def goal(self, card: int, route: Route) -> Goal:
        # The evaluator knows no blank, so it judges the same actions with the unseen cards guessed.
        end = route.end if route.end.result else (replayed(self._dealt, self._seat, route.moves) or route).end
        prizes = gains_of(route, self._seat)
        shown = len(prizes.problems + prizes.companies) + prizes.points
        gain = self._log_odds(end) - self._now + _POINT * shown
        return Goal(card, route, gain / (route.actions + _DELAY))

    def served_by(self, action: RankedAction) -> Goal | None:
        """Of the goals that this action advances, the one that the whole of its turn brings nearest, and then the best.

        Its route begins with the action. Money serves nearly any goal, and a later move may undo one.
        """
        turn, served = _whole_turn(self._seen, action), []
        for goal in self.goals:
            route = advanced(self._seen, goal.card, goal.route, action.moves, self._spared)
            if not route or not self._is_open(route) or _has_other_use(action, route):
                continue
            finish = next((part for part in turn if part.reaches(goal.card)), None)
            if finish and steps_of(finish) == steps_of(route) and not _flaw(finish, self._seat):
                route = finish  # with the choices that the turn makes
            if (left := 0 if finish else _steps_left(turn[-1].end, self._seat, goal)) is not None:
                served.append((len(steps_of(goal.route)) - left, goal._replace(route=route)))
        return max(served, key=itemgetter(0))[1] if served else None

    def finished_by(self, action: RankedAction) -> Goal | None:
        """The idea that this action's turn goes on to commercialize, whatever the objection, even a partner's goal."""
        for part in _whole_turn(self._seen, action):
            if isinstance(last := part.moves[-1][0], Commercialize):
                route = find_route(self._seen, self._seat, self._seen.pack.card[last.card], part.moves, self._spared)
                return self.goal(last.card, route) if route else None
        return None

    def _log_odds(self, state: State) -> float:
        state = state.copy()
        state.pack, state.actions = self._seen.pack, max(1, self._seen.actions)
        chance = min(_SURE, max(1 - _SURE, self._evaluator.values([state])[0]))
        return log(chance / (1 - chance))


def _whole_turn(seen: State, action: RankedAction) -> list[Route]:
    """Its turn as far as each action in it, until one cannot be played without a card that is not yet drawn."""
    parts, moves = [], action.moves
    done: tuple[Action, ...] = ()
    for move in (*takewhile(lambda move: not isinstance(move, EndTurn), action.later), None):
        if part := replayed(seen, seen.turn, (*done, moves)):
            parts.append(part)
            done, moves = part.moves, ()
        moves = (*moves, move) if move else moves
    return parts


def _steps_left(state: State, seat: int, goal: Goal) -> int | None:
    is_there = not state.result and state.slot_of(goal.card) is not None
    route = find_route(state, seat, state.pack.card[goal.card], goal.route.moves) if is_there else None
    return len(steps_of(route)) if route else None


def _has_other_use(action: RankedAction, route: Route) -> bool:
    """Whether the action hires an employee that the turn then puts to work of another kind than the route's."""
    hire, work = action.moves[0], next(iter(action.later), None)
    if not isinstance(hire, Hire | Rehire) or getattr(work, "source", None) != hire.space:
        return False
    step = step_at(route, 0)
    return step is not None and isinstance(work, Research) != (step.kind == "thinker")


def is_taken_first(seen: State, card: int, route: Route) -> bool:
    """Whether Easy's face-up card is sure to take the idea, even after what this turn can do of the route."""
    if route.actions <= seen.actions or not has_face_up_card(seen) or not between_actions(seen):
        return False
    return card in ideas_forestalled(route.legs[_next_turns_leg(seen, route)].before)


def _next_turns_leg(seen: State, route: Route) -> int:
    spent = accumulate(leg.takes_action for leg in route.legs)
    return next(index for index, actions in enumerate(spent) if actions > seen.actions)


def is_too_late(seen: State, route: Route) -> bool:
    """Whether a rival is ready to take the route's idea first, or Easy's face-up card spoils the route."""
    seat = seen.turn
    if route.actions <= seen.actions or (seen.options.solo and not has_face_up_card(seen)):
        return False
    card = card_of(route.legs[-1].before, route.moves[-1][0])
    waiting = _next_turns_leg(seen, route)
    if not seen.options.solo:
        return card is not None and _is_contested(route.legs[waiting].before, seat, card)
    later = after(route.legs[waiting].before, EndTurn())
    while inner_question(later):
        later = after(later, engine.legal_moves(later)[0])
    if later.result or not card or later.slot_of(card) is None:
        return True
    if not route.end.result and is_forestalled(seen, route, seat):
        return True
    counts_on_the_splay = gains_of(route, seat).swing > 0 and later.splay != route.legs[waiting].before.splay
    left = Route(route.legs[waiting:], route.end)
    is_robbed = any(step.card and later.slot_of(step.card) is None for step in steps_of(left))
    if not (route.end.result or counts_on_the_splay or is_robbed):
        return False
    rest = find_route(later, seat, later.pack.card[card], left.moves)
    if is_robbed and (not rest or len(steps_of(rest)) > len(steps_of(left))):
        return True
    if not route.end.result:
        return not rest or 2 * gains_of(rest, seat).points < gains_of(route, seat).points
    return not (rest and rest.end.result) or _flaw(rest, seat) is not None


def _is_contested(state: State, seat: int, number: int) -> bool:
    """No rival is counted on to end the game, which it may lose."""
    card = state.pack.card[number]
    is_idea = card.kind == "idea" and state.slot_of(number) is not None
    return is_idea and any(not lacks(state, rival, card) for rival in rivals(state, seat))


def gains_of(route: Route, seat: int) -> Worth:
    return worth(route.legs[-1].before, route.end, seat)


def is_telling(route: Route, seat: int) -> bool:
    gains = gains_of(route, seat)
    return bool(route.end.result or gains.companies or gains.run) or gains.points > 0


def objection_to(seen: State, route: Route) -> Objection | None:
    """A goal that scores nothing yet must be cheap, and must cost the side no company, problem or employee."""
    seat = seen.turn
    if flaw := _flaw(route, seat):
        return flaw
    if is_too_late(seen, route):
        return "forestalled"
    if route.end.result:
        return None
    if leading_run(seen, seat) == LAST_BUT_ONE:  # any card that does not end the game breaks the run
        return "breaks-run"
    before, gains = route.legs[-1].before, gains_of(route, seat)
    if gains.points > 0:
        return None
    card = before.pack.card[card_of(before, route.moves[-1][0]) or 0]
    if any(ally in harm.losses for harm in harms(before, seat, card) for ally in seen.options.side_of(seat)):
        return "harmful"
    limit = _PRICE_OF_A_HOLDING if gains.problems or gains.companies else _PRICE_OF_A_CUBE
    return "dear" if sum(leg.price for leg in route.legs) > limit else None


def _flaw(route: Route, seat: int) -> Objection | None:
    """A goal must bring something, cost no points, and not end the game in a likely loss."""
    if route.end.result:
        return None if chance_at_end(route.end, seat) > _FAIR_ENDING else "losing"
    gains = gains_of(route, seat)
    if gains.points < 0:
        return "costly"
    brings = gains.problems or gains.companies or gains.future_shock or gains.cubes or gains.run or gains.points
    return None if brings else "outdone"


def by_way_of(seen: State, card: int, route: Route, action: Action, spared: int | None = None) -> Route | None:
    """A route to the same card that begins with this action, if one is in sight. It spares what the other does."""
    if isinstance(action[0], EndTurn) or not (first := replayed(seen, seen.turn, (action,))):
        return None
    if first.end.result or first.end.slot_of(card) is None:
        return first if first.reaches(card) else None
    later = first.end.copy()
    later.actions = seen.actions - first.actions  # which tells whether Easy's card comes before the route's end
    rest = find_route(later, seen.turn, seen.pack.card[card], route.moves, spared if route.spares(spared) else None)
    return Route(first.legs + rest.legs, rest.end) if rest else None


def advanced(seen: State, card: int, route: Route, action: Action, spared: int | None = None) -> Route | None:
    """The same, if the action is a step to the card, or raises money that the steps need."""
    if isinstance(action[0], Import) and action[0].card != card:  # that is aimed at a rival, if it is any good
        return None
    if not (way := by_way_of(seen, card, route, action, spared)) or len(steps_of(way)) > len(steps_of(route)):
        if action != route.moves[0]:
            return None
        way = route
    if isinstance(action[0], Fundraise):
        return way if way.actions <= route.actions else None
    is_step = step_at(way, 0) and not _is_idle_claim(way, card, seen.turn)
    return way if is_step and way.actions <= route.actions + _MOST_ADDED else None


def _is_idle_claim(route: Route, card: int, seat: int) -> bool:
    """Whether it begins by syndicating another idea, only to take back a cube that did not even leave debt."""
    move, step = route.moves[0][0], step_at(route, 0)
    if not isinstance(move, Syndicate) or (step and step.card == card):
        return False
    had, has = (leg.before.players[seat] for leg in route.legs[:2])
    return DivestSyndication(move.card) in route.moves[1] and has.debt >= had.debt


def survives(seen: State, card: int, route: Route, action: Action) -> bool:
    """Whether the action leaves the card no more steps away than it is."""
    if isinstance(action[0], EndTurn):
        return True
    way = by_way_of(seen, card, route, action)
    return way is not None and len(steps_of(way)) - bool(step_at(way, 0)) <= len(steps_of(route))
