"""A way for one seat to commercialize an idea, if nobody else moved. The engine plays every action of it."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import after, between_actions, inner_question
from ptx_desktop.analysis.tactics.forecast import problems_forestalled
from ptx_desktop.analysis.tactics.positions import card_of, with_blanks
from ptx_desktop.analysis.worth import Line, worth
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.rules.turn import Turn

Action = tuple[Move, ...]  # one seat's moves to the end of one action

_COIN: Final = 0.02  # what a unit of money weighs against an action, so that it only breaks ties


class Leg(NamedTuple):
    """An action of a route, the position that it is taken in, and what it costs."""

    before: State
    moves: Action
    price: int
    takes_action: bool


class Route(NamedTuple):
    legs: tuple[Leg, ...]
    end: State

    @property
    def actions(self) -> int:
        return sum(leg.takes_action for leg in self.legs)

    @property
    def effort(self) -> float:
        return self.actions + _COIN * (len(self.legs) + sum(leg.price for leg in self.legs))

    @property
    def moves(self) -> tuple[Action, ...]:
        return tuple(leg.moves for leg in self.legs)

    def spares(self, card: int | None) -> bool:
        """Whether it leaves this idea unresearched."""
        firsts = ((leg.before, leg.moves[0]) for leg in self.legs)
        return card is None or all(card_of(*one) != card for one in firsts if isinstance(one[1], Research))

    def reaches(self, card: int) -> bool:
        """Whether its last action commercializes this card, or ends the game by researching it."""
        is_played = self.end.splay_index(card) is not None or self.end.result is not None
        return is_played and card_of(self.legs[-1].before, self.legs[-1].moves[0]) == card


def is_forestalled(seen: State, route: Route, seat: int) -> bool:
    """Whether it counts on a problem that an Exoglobal will take first."""
    problems = worth(route.legs[-1].before, route.end, seat).problems
    return bool(problems) and not gone_by_then(seen, route).isdisjoint(problems)


def gone_by_then(seen: State, route: Route) -> set[str]:
    return problems_forestalled(seen) if route.actions > seen.actions and between_actions(seen) else set()


def played(route: Route, seat: int, actions: tuple[Action, ...]) -> Route | None:
    """The route with these actions added, if every move of them is legal."""
    for moves in actions:
        state, left = route.end, list(moves)
        while left or inner_question(state):
            if state.to_move != seat and inner_question(state):
                state = after(state, engine.legal_moves(state)[0])
            elif left and engine.refusal(state, left[0]) is None:
                state = after(state, left.pop(0))
            else:
                return None
        route = with_leg(route, Line(moves, state))
    return route


def replayed(seen: State, seat: int, actions: tuple[Action, ...]) -> Route | None:
    return played(Route((), at_the_table(seen, seat)), seat, actions)


def at_the_table(seen: State, seat: int) -> State:
    state = with_blanks(seen)
    if state.turn != seat or not inner_question(state):
        state.turn, state.pending = seat, [Turn(seat)]
    state.actions = ACTIONS_PER_TURN
    return state


def with_leg(route: Route, line: Line) -> Route:
    before, first = route.end, line.moves[0]
    leg = Leg(before, line.moves, engine.price(before, first) or 0, engine.takes_action(before, first))
    line.state.actions = ACTIONS_PER_TURN
    return Route((*route.legs, leg), line.state)
