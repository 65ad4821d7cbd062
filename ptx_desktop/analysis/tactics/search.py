"""The search of one turn. The engine plays every move, and only moves that cannot matter are left out."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions, inner_question, stalemate_by_passing
from ptx_desktop.analysis.tactics.goals import Goal, goals
from ptx_desktop.analysis.tactics.positions import card_of, fingerprint, with_blanks
from ptx_desktop.analysis.tactics.preparation import QUIET, Route, routes
from ptx_desktop.analysis.tactics.ways import Scorer, Way, best, is_sure, whichever
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise, Fundraiser
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.impacts import impact_steps
from ptx_desktop.rules.impacts.resilience import Resilience
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.splay import EnterSplay, Orientation
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import ACTIONS, EndTurn

# The actions that most often complete a win come first, and those with the most moves last.
_ORDER: Final = (Commercialize, Syndicate, Research, Hire, Placate, Fundraise, Import)
_ACTIONS: Final = list(dict.fromkeys(ACTIONS[kind] for kind in (*_ORDER, *ACTIONS)))
_BEST_SKIPPED: Final = (Fundraiser, Resilience)  # a line takes cubes back only if it needs to
_RICH: Final = 100  # capital that wins every tie


class Tactics(NamedTuple):
    """Ways to end the game, the best first. Unless `complete`, the work ran out and there may be more."""

    ways: tuple[Way, ...]
    complete: bool

    @property
    def sure(self) -> bool | None:
        """Whether the seat can be certain of winning. None is unknown."""
        if is_sure(list(self.ways)):
            return True
        return False if self.complete else None


class Search:
    """With `only_sure`, it drops the ways that are a gamble for their seat, and stops at a certain win."""

    def __init__(self, seen: State, seat: int, budget: Budget, only_sure: bool) -> None:
        self._seen, self._seat, self._budget, self._only_sure = seen, seat, budget, only_sure
        self._complete = True
        self._rests_on_partner = False  # on an answer that it cannot be made to give, but well may
        self._known: dict[Hashable, list[Way]] = {}
        self._ceilings: dict[Hashable, list[Way]] = {}
        self._secured: list[Way] = []

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self._seen, self._seat)

    def run(self) -> Tactics:
        seen = self._seen
        if seen.result:
            return Tactics(tuple(self._value(seen, None)), complete=True)
        # A partner's turn goes on after this seat has answered, and is not searched.
        self._rests_on_partner = seen.turn != self._seat and seen.turn in seen.options.side_of(self._seat)
        if stalemate := stalemate_by_passing(seen):
            self._secured += _begun_by(EndTurn(), self._value(stalemate, None))
        if inner_question(seen) or (between_actions(seen) and self._routes(seen) != []):
            state = with_blanks(seen)
            self._secured += self._value(state, None, is_root=True)
        return Tactics(tuple(best(self._secured)), self._complete and not self._rests_on_partner)

    def _value(self, state: State, card: int | None, is_root: bool = False) -> list[Way]:
        """The ways from here. `card` is the one that the action under way was begun on."""
        if state.result:
            way = self._scorer.way(state, card)
            return [way] if not self._only_sure or way.sure_with() else []
        step = engine.question(state)
        new_action = between_actions(state)
        if step is None or (new_action and (state.turn, state.round) != (self._seat, self._seen.round)):
            return []
        # Taking cubes back brings no goal nearer, so a fundraiser is judged as its end would be.
        ahead = self._routes(state) if new_action or isinstance(step, Fundraiser) else None
        if ahead == []:
            return []
        key = (fingerprint(state), None if new_action else card)
        if key not in self._known:
            found = self._secured if is_root else []
            if new_action:
                self._known[key] = self._best_of(state, self._actions(state, ahead, found), None, found)
            elif step.seat == self._seat:
                answers = sorted(step.moves(state), key=lambda move: isinstance(step, _BEST_SKIPPED) and move != Done())
                self._known[key] = self._best_of(state, answers, card, found)
            else:
                self._known[key] = self._despite(state, step.moves(state), card)
        return self._known[key]

    def _after(self, state: State, move: Move, card: int | None) -> list[Way]:
        if self._budget.spent:
            self._complete = False
            return []
        self._budget.charge_for(state, move)
        return _begun_by(move, self._value(after(state, move), card))

    def _best_of(self, state: State, moves: Iterable[Move], card: int | None, found: list[Way]) -> list[Way]:
        """The seat's own choice. `found` grows in place, so that the moves still to come can be thinned."""
        new_action = between_actions(state)
        for move in moves:
            made_on = card_of(state, move)
            if made_on == UNSEEN:
                continue
            if ways := self._after(state, move, made_on if new_action else card):
                found[:] = best(found + ways)
            if not self._complete or (self._only_sure and is_sure(found)):
                break
        return list(found)

    def _despite(self, state: State, moves: list[Move], card: int | None) -> list[Way]:
        """Another seat's choice. What only some of a partner's answers allow is neither forced nor ruled out."""
        by_partner = state.to_move in state.options.side_of(self._seat)
        ways = self._after(state, moves[0], card)
        offered = list(ways)
        for move in moves[1:]:
            others = self._after(state, move, card) if ways or by_partner else []
            offered += others
            ways = best(whichever(one, other) for one in ways for other in others)
        if by_partner and not all(any(way.covers(offer) for way in ways) for offer in offered):
            self._rests_on_partner = True
        return [way for way in ways if not self._only_sure or way.sure_with()]

    def _routes(self, state: State) -> list[Route] | None:
        """None if any move might matter."""
        aims = goals(state)
        found = routes(state, aims) if aims else []
        if aims is None or any(route.goal.card.stakes is None for route in found):
            return None
        return found

    def _actions(self, state: State, ahead: list[Route] | None, found: list[Way]) -> Iterator[Move]:
        """The goals themselves, and then what might prepare them."""
        seat = self._seat
        if ahead is None:
            yield from (move for action in _ACTIONS for move in _legal(state, action.moves[0]))
            return
        tried = set()
        for route in ahead:
            for move in _legal(state, route.goal.kind):
                is_goal = ACTIONS[type(move)].granted or card_of(state, move) == route.goal.card.number
                if is_goal and move not in tried and self._might_improve(state, route.goal, found):
                    tried.add(move)
                    yield move
        # A free move that is not quiet may do more than any quiet one prepares.
        all_quiet = not any(ACTIONS[kind].may_be_free(state, seat) for kind in (Research, Placate))
        for action in _ACTIONS:
            kind = action.moves[0]
            if action.may_be_free(state, seat) or any(kind in route.first for route in ahead):
                for move in _legal(state, kind):
                    is_free = action.is_free(state, seat, move)
                    if move not in tried and any(
                        self._prepares(state, move, is_free, all_quiet, route, found) for route in ahead
                    ):
                        yield move

    def _prepares(
        self, state: State, move: Move, is_free: bool, all_quiet: bool, route: Route, found: list[Way]
    ) -> bool:
        if not is_free and type(move) not in route.first:
            return False
        if isinstance(move, Syndicate):
            return route.syndications is None or move.card in route.syndications
        only_quiet_moves_left = type(move) in QUIET and all_quiet and not (is_free and route.first)
        if not only_quiet_moves_left or not route.goal.last:
            return True
        abilities = state.players[self._seat].abilities
        if isinstance(move, Import) and move.card != route.goal.card.number:
            # Another idea's place matters only if a later import can fill the gap that it leaves.
            return not all(held.ability.once_a_turn for held in abilities.using(Import))
        if isinstance(move, Fundraise) and abilities.using(Ability.nuclear_shield):
            return True
        return self._might_improve(state, route.goal, found)

    def _might_improve(self, state: State, goal: Goal, found: list[Way]) -> bool:
        """Whether the goal could beat the ways in hand, with nothing but quiet moves before it."""
        ceiling = self._ceiling(state, goal)
        return ceiling is None or not all(any(way.covers(top) for way in self._secured + found) for top in ceiling)

    def _ceiling(self, state: State, goal: Goal) -> list[Way] | None:
        """The ways if the idea were commercialized now for nothing, by a seat that wins every tie."""
        seat, card, player = self._seat, goal.card, state.players[self._seat]
        located = state.locate(card.number)
        # With few cubes in the pool, whether an employee is there to be laid off can matter to a later icon.
        if goal.kind is not Commercialize or not goal.last or not located or player.pool < len(card.impacts):
            return None
        key = (
            (card.number, located[1].heat, player.hidden_sphere),
            tuple([held.card for one in state.players for held in one.abilities.held if _guards(held.ability)]),
            tuple([(entry.card.number, entry.colour, entry.future_shock) for entry in state.splay]),
            frozenset(state.companies.items()),
            tuple([one.problems for one in state.players]),
        )
        if key not in self._ceilings:
            supposed = state.copy()
            supposed.pending = []
            supposed.players[seat].capital = _RICH
            entering = EnterSplay(seat, card.number, state.pack.spaces[0].id)  # the space bears only on patents
            supposed.then(*impact_steps(seat, card), Orientation(seat, card.number), entering, EndgameCheck(seat))
            engine.settle(supposed)
            self._ceilings[key] = self._value(supposed, card.number)
        return self._ceilings[key]


def _guards(ability: Ability) -> bool:
    return ability.privilege is not None or Ability.nuclear_shield in ability.hooks


def _legal(state: State, kind: type[Move]) -> list[Move]:
    action = ACTIONS[kind]
    if action.granted and not state.players[state.turn].abilities.using(type(action)):
        return []
    return action.legal(state, state.turn)


def _begun_by(move: Move, ways: list[Way]) -> list[Way]:
    return [way._replace(moves=(move, *way.moves)) for way in ways]
