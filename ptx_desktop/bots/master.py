"""Master: wide plans for the turn, tried against the rivals' replies in several guesses at what is hidden."""

from dataclasses import dataclass, field
from random import Random
from typing import Final

from ptx_desktop.bots.candidates import NARROW, USUAL, WIDE
from ptx_desktop.bots.evaluator import Evaluator
from ptx_desktop.bots.odds import shares
from ptx_desktop.bots.search import (
    Line,
    best_first,
    can_continue,
    imagine,
    inner_question,
    next_actions,
    past_turn_end,
    replay,
    to_turn_end,
)
from ptx_desktop.bots.weights import TUNED
from ptx_desktop.rules.components import SPHERES, Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import ACTIONS_PER_TURN, State
from ptx_desktop.rules.view import deal_unseen

_FIRST_ACTIONS: Final = 6  # followed to the end of the turn
_SECOND_ACTIONS: Final = 3  # kept for each of those
_PLANS: Final = 6  # tried against replies
_MARGIN: Final = 0.08  # a plan whose chance is this much worse than the best is dropped
_FAIR_CHANCE: Final = 0.3  # of a rival's ending, above which every first action is followed
_GUESSES: Final = 3  # the most guesses at what is hidden
_WORK: Final = 800  # of `Evaluator.work` spent on trials at the start of a turn, after which no guess is begun


@dataclass
class _Plan:
    line: Line
    trials: list[float] = field(default_factory=list)

    @property
    def value(self) -> float:
        if not self.trials:
            return self.line.value
        return (self.line.value + sum(self.trials) / len(self.trials)) / 2


def master(view: State, generator: Random) -> Move:
    """Halve the plans after each guess, until they agree on the next move or the work is spent."""
    state, evaluator = imagine(view, TUNED, True, generator)
    plans = [_Plan(line) for line in _plans(state, evaluator)]
    if state.pending[-1].name == "hidden-sphere" or state.turn != evaluator.seat:
        return plans[0].line.moves[0]
    table = _Table(view, evaluator, generator)
    share = 1.0 if state.actions == ACTIONS_PER_TURN else 0.3 if inner_question(state) else 0.5
    for guess in range(_GUESSES):
        if len({plan.line.moves[0] for plan in plans}) == 1 or table.work > _WORK * share:
            break
        world = table.world(guess)
        for plan in plans:
            plan.trials.append(table.trial(world, plan.line))
        plans.sort(key=lambda plan: -plan.value)
        plans = [plan for plan in plans[: max(3, len(plans) // 2)] if plan.value > plans[0].value - _MARGIN]
    return plans[0].line.moves[0]


def _plans(state: State, evaluator: Evaluator) -> list[Line]:
    """The best ways to play out the turn that lead to different positions, best first."""
    lines: list[Line] = []
    # A block often takes two actions, and the first does no good by itself.
    followed = None if _in_danger(state, evaluator) else _FIRST_ACTIONS
    for first in next_actions(state, evaluator, WIDE)[:followed]:
        if not can_continue(first, evaluator.seat):
            lines.append(first)
            continue
        for second in next_actions(first.state, evaluator, USUAL)[:_SECOND_ACTIONS]:
            lines.append(to_turn_end(second._replace(moves=first.moves + second.moves), evaluator, USUAL))
    distinct: dict[float, Line] = {}
    for line in best_first(lines):
        distinct.setdefault(round(line.value, 9), line)
    best = max(distinct)
    return [line for value, line in distinct.items() if value > best - _MARGIN][:_PLANS]


def _in_danger(state: State, evaluator: Evaluator) -> bool:
    """Whether a rival could end the game on its next turn, with a fair chance of winning."""
    return any(
        chance > _FAIR_CHANCE and steps < ACTIONS_PER_TURN
        for seat, player in enumerate(state.players)
        if seat != evaluator.seat and not player.exoglobal
        for chance, _, steps in evaluator.prospects(state, seat).endings
    )


class _Table:
    """Plays plans out, with every seat taking the actions that look best to it."""

    def __init__(self, view: State, evaluator: Evaluator, generator: Random) -> None:
        self._view, self._evaluator, self._generator = view, evaluator, generator
        self._minds = [Evaluator(view, seat, TUNED, wary=False) for seat in range(len(view.players))]
        self._offsets = [generator.random() for _ in view.players]

    @property
    def work(self) -> int:
        return sum(mind.work for mind in self._minds)

    def world(self, guess: int) -> State:
        """A guess at the deck and at the rivals' spheres. Successive guesses spread over the likely spheres."""
        state = deal_unseen(self._view, self._generator)
        for seat, player in enumerate(state.players):
            if seat != self._evaluator.seat:
                player.hidden_sphere = self._sphere(seat, (self._offsets[seat] + guess * 0.382) % 1)
        return state

    def trial(self, world: State, plan: Line) -> float:
        """The plan's worth in this world: the mean of its values after the rivals' turns and after its own next."""
        judge, seat = self._evaluator, self._evaluator.seat
        assert seat is not None
        if plan.state.result:
            return plan.value
        mind = self._minds[seat]
        mind.look_from(world, frozenset(world.deck))
        state = to_turn_end(replay(world, plan.moves, mind), mind, NARROW).state
        state = past_turn_end(state)
        while state.result is None and state.turn != seat:
            state = past_turn_end(self._play_turn(state))
        if state.result:  # a rival who ends the game knows its own sphere, so this guess at it decides
            return shares(state.result, len(state.players))[seat]
        judge.look_from(world, frozenset())
        return (judge.value(state) + judge.value(self._play_turn(state))) / 2

    def _sphere(self, seat: int, point: float) -> Sphere:
        for sphere in SPHERES:
            point -= self._evaluator.guesses[seat][sphere]
            if point < 0:
                break
        return sphere

    def _play_turn(self, state: State) -> State:
        mind = self._minds[state.turn]
        mind.look_from(state, frozenset(state.deck))
        return to_turn_end(Line(0.0, (), state), mind, NARROW).state
