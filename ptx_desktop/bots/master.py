"""Master: wide plans for the turn, tried against the rivals' replies in several guesses at what is hidden."""

from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import fmean
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.analysis.scores import Belief, shares
from ptx_desktop.bots.beliefs import beliefs
from ptx_desktop.bots.evaluator import NARROW, USUAL, WIDE
from ptx_desktop.bots.search import Search, ValuedLine, best_first, past_turn_end
from ptx_desktop.bots.tuned.evaluator import TunedEvaluator
from ptx_desktop.rules.components import SPHERES, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.rules.view import deal_unseen

_FIRST_ACTIONS: Final = 6  # followed to the end of the turn
_SECOND_ACTIONS: Final = 3  # kept for each of those
_PLANS: Final = 6  # tried against replies
_FEWEST_PLANS: Final = 3  # halving stops here
_MARGIN: Final = 0.08  # a plan whose chance is this much worse than the best is dropped
_FAIR_CHANCE: Final = 0.3  # of a rival's ending, above which every first action is followed
_GUESSES: Final = 3  # the most guesses at what is hidden
# The work on trials after which no further guess is begun. Less is at stake as the turn goes on.
_TRIAL_WORK_AT_FIRST: Final = 6400
_TRIAL_WORK_LATER: Final = 3200
_TRIAL_WORK_INSIDE_AN_ACTION: Final = 1920
_GOLDEN_STEP: Final = 0.382  # steps of the golden section spread any number of points evenly round a circle


@dataclass
class _Plan:
    line: ValuedLine
    trials: list[float] = field(default_factory=list)

    @property
    def value(self) -> float:
        return fmean((self.line.value, fmean(self.trials))) if self.trials else self.line.value


def master(view: State, generator: Random, budget: Budget) -> Move:
    """Halve the plans after each guess, until they agree on the next move or the work is spent."""
    state = deal_unseen(view, generator)
    search = Search.begin(view, state, partial(TunedEvaluator, watches_rivals=True), budget)
    plans = [_Plan(line) for line in _plans(state, search)]
    in_own_turn = state.turn == search.seat and (between_actions(state) or inner_question(state))
    if not in_own_turn:
        return plans[0].line.moves[0]
    trials = _Trials(view, search, generator)
    enough = budget.used + _trial_work(state)
    for guess in range(_GUESSES):
        if len({plan.line.moves[0] for plan in plans}) == 1 or budget.used > enough:
            break
        world = trials.world(guess)
        values = [trials.value(world, plan.line) for plan in plans if not budget.spent]
        if budget.spent:  # the later plans had no fair trial
            break
        for plan, value in zip(plans, values, strict=True):
            plan.trials.append(value)
        plans.sort(key=lambda plan: -plan.value)
        kept = plans[: max(_FEWEST_PLANS, len(plans) // 2)]
        plans = [plan for plan in kept if plan.value > plans[0].value - _MARGIN]
    return plans[0].line.moves[0]


def _trial_work(state: State) -> int:
    if state.actions == ACTIONS_PER_TURN:
        return _TRIAL_WORK_AT_FIRST
    return _TRIAL_WORK_INSIDE_AN_ACTION if inner_question(state) else _TRIAL_WORK_LATER


def _plans(state: State, search: Search) -> list[ValuedLine]:
    """The best ways to play out the turn that lead to different positions, best first."""
    lines: list[ValuedLine] = []
    # A block often takes two actions, and the first does no good by itself.
    followed = None if search.evaluator.danger(state) > _FAIR_CHANCE else _FIRST_ACTIONS
    for first in search.next_actions(state, WIDE)[:followed]:
        if search.budget.spent or not search.can_continue(first.state):
            lines.append(first)
            continue
        for second in search.next_actions(first.state, USUAL)[:_SECOND_ACTIONS]:
            lines.append(search.to_turn_end(second._replace(moves=first.moves + second.moves), USUAL))
    # The same actions in another order have the same value, but for rounding.
    distinct: dict[float, ValuedLine] = {}
    for line in best_first(lines):
        distinct.setdefault(round(line.value, 9), line)
    best = max(distinct)
    return [line for value, line in distinct.items() if value > best - _MARGIN][:_PLANS]


class _Trials:
    """Plays plans out, with every seat taking the actions that look best to it."""

    def __init__(self, view: State, search: Search, generator: Random) -> None:
        self._view, self._generator = view, generator
        self._seat, self._judge = search.seat, search.evaluator
        budget = search.budget
        self._searches = [Search(seat, TunedEvaluator(view, seat, budget), budget) for seat in range(len(view.players))]
        self._offsets = [generator.random() for _ in view.players]

    def world(self, guess: int) -> State:
        """A guess at the deck and at the rivals' spheres. Successive guesses spread over the likely spheres."""
        state = deal_unseen(self._view, self._generator)
        for seat, belief in enumerate(beliefs(self._view)):
            if seat != self._seat:
                state.players[seat].hidden_sphere = _sphere_at(belief, (self._offsets[seat] + guess * _GOLDEN_STEP) % 1)
        return state

    def value(self, world: State, plan: ValuedLine) -> float:
        """The plan's worth in this world: the mean of its values after the rivals' turns and after its own next."""
        if plan.state.result:
            return plan.value
        search = self._searches[self._seat]
        search.evaluator.look_from(world, frozenset(world.deck))
        state = past_turn_end(search.to_turn_end(search.replay(world, plan.moves), NARROW).state)
        while state.result is None and state.turn != self._seat:
            state = past_turn_end(self._play_turn(state))
        if state.result:  # a rival who ends the game knows its own sphere, so this guess at it decides
            return shares(state.result)[self._seat]
        self._judge.look_from(world, frozenset())
        return fmean((self._judge.value(state), self._judge.value(self._play_turn(state))))

    def _play_turn(self, state: State) -> State:
        search = self._searches[state.turn]
        search.evaluator.look_from(state, frozenset(state.deck))
        return search.play_turn(state, NARROW)


def _sphere_at(belief: Belief, point: float) -> Sphere:
    """The sphere found at a point between 0 and 1, if their chances are laid end to end."""
    for sphere in SPHERES:
        point -= belief[sphere]
        if point < 0:
            break
    return sphere
