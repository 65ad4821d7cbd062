"""Plays a plan out in guesses at what is hidden, with every seat taking the actions that look best to it."""

from random import Random
from typing import Final

from ptx_desktop.analysis.beliefs import beliefs
from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.scores import Belief, for_sides, shares
from ptx_desktop.bots.answers import past_turn_end
from ptx_desktop.bots.search import NARROW, Search, ValuedLine, new_evaluator
from ptx_desktop.rules.components import SPHERES, Sphere
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import deal_unseen

_GOLDEN_STEP: Final = 0.382  # steps of the golden section spread any number of points evenly round a circle
# The guesses that it takes to count for as much as the plan's own value. An Exoglobal's reply is mostly luck.
_DOUBT: Final = 0.7
_DOUBT_IN_SOLO: Final = 4.0


class Replies:
    """Each guess is the same for every plan, so that luck falls on all of them alike."""

    def __init__(self, view: State, budget: Budget, generator: Random) -> None:
        assert view.to_move is not None
        self.budget, self.doubt = budget, _DOUBT_IN_SOLO if view.options.solo else _DOUBT
        self._view, self._seat, self._generator = view, view.to_move, generator
        self._evaluators = [new_evaluator(seat) for seat in range(view.options.players)]
        self._offsets = [generator.random() for _ in view.players]
        self._worlds: list[State] = []

    def surprise(self, guess: int, plan: ValuedLine) -> float:
        """How the plan's value changes with the rivals' turns and the seat's own next one.

        It is measured from the plan's value with any new cards face up, which takes the luck of that draw out.
        """
        if plan.state.result:
            return 0.0
        world = self._world(guess)
        search = self._search(self._seat, world)
        state = search.play_turn(search.replay(world, plan.moves).state, NARROW)
        before = self._search(self._seat, state).value(state)
        state = past_turn_end(state)
        while state.result is None and state.turn != self._seat:
            state = past_turn_end(self._search(state.turn, state).play_turn(state, NARROW))
        if state.result:  # a rival who ends the game knows its own sphere, so this guess at it decides
            return for_sides(state, shares(state.result))[self._seat] - before
        search = self._search(self._seat, state)
        now = ValuedLine(search.value(state), (), state)
        return (now.value + search.to_turn_end(now, NARROW).value) / 2 - before

    def _search(self, seat: int, state: State) -> Search:
        """A seat's search from here, which counts on no card that is still face down."""
        face_up = 1 if state.options.solo == "easy" else 0
        self._evaluators[seat].suspect(frozenset(state.deck + state.exoglobal_deck[face_up:]))
        return Search(seat, self._evaluators[seat], self.budget)

    def _world(self, guess: int) -> State:
        """A guess at the decks and at the rivals' spheres. Successive guesses spread over the likely spheres."""
        while len(self._worlds) <= guess:
            state = deal_unseen(self._view, self._generator)
            for seat, belief in enumerate(beliefs(self._view)):
                if self._view.players[seat].hidden_sphere is None:
                    point = (self._offsets[seat] + len(self._worlds) * _GOLDEN_STEP) % 1
                    state.players[seat].hidden_sphere = _sphere_at(belief, point)
            self._worlds.append(state)
        return self._worlds[guess]


def _sphere_at(belief: Belief, point: float) -> Sphere:
    """The sphere found at a point between 0 and 1, if their chances are laid end to end."""
    for sphere in SPHERES:
        point -= belief[sphere]
        if point < 0:
            break
    return sphere
