"""Chooses among plans for a turn: the best few are tried against the rivals' replies, in guesses at what is hidden."""

from dataclasses import dataclass, field
from math import expm1
from random import Random
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions, guessed_cards, with_cards_guessed
from ptx_desktop.bots.replies import Replies
from ptx_desktop.bots.search import USUAL, Breadth, Search, ValuedLine, best_first, joined, new_evaluator
from ptx_desktop.rules.abilities.rearranging import SwapSplayCards, TurnSplayCard
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import DivestEmployee, DivestSyndication
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn

NEARLY_SURE: Final = 0.99  # the most that an estimate may be
_SEQUELS: Final = 2  # second actions kept for each first one
_PLANS: Final = 4  # tried against replies
_FEWEST_PLANS: Final = 3  # one is dropped after each guess, until so many are left
_MARGIN: Final = 0.07  # a plan whose value is this much worse than the best is dropped
_FIRST_MARGIN: Final = 0.12  # and a first action that is this much worse is not followed
_WHIM_INSIDE_AN_ACTION: Final = 0.45  # even a beginner does not pay or divest at random
_GAMBLE: Final = 0.001  # what a cautious style makes of an ending that might be lost, as a share of its chance
_OVERRUN: Final = 5  # times its work on replies, for each rival, at which a level gives up a guess that it has begun
_MOVING_CARDS: Final = (Import, TurnSplayCard, SwapSplayCards)


class Style(NamedTuple):
    """How far a level looks, and how it errs."""

    breadth: Breadth
    work: int  # on the plans for one move; the bundled cards seldom use it up
    followed: int = 0  # the first actions that it follows to the end of its turn
    reply_work: int = 0  # after which it begins no further guess at the rivals' replies
    whim: float = 0.0  # the most that it overrates any action by, in log-odds of winning
    greed: float = 0.0  # what it overrates commercializing by
    stubborn: bool = False  # it takes no cube back late in a turn, lest it undo what a whim has just done
    restless: bool = False  # it does not merely move cards about, which a rival could move back
    cautious: bool = False  # it ends the game without a sure win only if all else is sure to lose
    shunned: frozenset[Move] = frozenset()  # it begins no action with these, unless that ends the game


class RankedAction(NamedTuple):
    """The mover's moves to the end of one action, the best rest of its turn, and its chance of winning after both."""

    moves: tuple[Move, ...]
    later: tuple[Move, ...]
    chance: float


@dataclass
class _Plan:
    action: tuple[Move, ...]
    line: ValuedLine  # that action, and what follows it in this turn
    surprises: list[float] = field(default_factory=list)  # in each guess, what the replies added to its value


def _in_doubt(plans: list[_Plan]) -> bool:
    """Whether replies could change the choice. Plans that end the game meet none, and so use no work up."""
    return len({plan.action[0] for plan in plans}) > 1 and not all(plan.line.state.result for plan in plans)


def _is_late_in_turn(state: State) -> bool:
    return state.acted if between_actions(state) else not state.actions


def _withdraws(line: ValuedLine) -> bool:
    return any(isinstance(move, DivestSyndication | DivestEmployee) for move in line.moves)


class Planner:
    """The thinking of the seat to move about one decision, from that seat's view or a spectator's."""

    def __init__(self, view: State, style: Style, generator: Random) -> None:
        assert view.to_move is not None
        self._style, self._generator = style, generator
        self._state = with_cards_guessed(view, generator.getrandbits(32))
        evaluator = new_evaluator(view.to_move)
        evaluator.suspect(guessed_cards(view, self._state))
        self._search = Search(view.to_move, evaluator, Budget(style.work))
        self._impatience = evaluator.impatience(self._state)
        self._reply_limit = _OVERRUN * style.reply_work * max(1, view.options.players - 1)
        self._replies = Replies(view, Budget(self._reply_limit), generator)
        self._guesses = 0

    def ranked(self) -> list[RankedAction]:
        """The actions looked at, best first. Ending the turn is one, and so is each way to finish one under way."""
        lines = self._search.next_actions(self._state, self._style.breadth)
        lines = [line for line in lines if not self._shuns(line)] or lines
        lines = best_first(map(self._misjudged, lines))
        count = sum([line.value >= lines[0].value - _FIRST_MARGIN for line in lines[: self._style.followed]])
        followed = sorted((plan for line in lines[:count] for plan in self._plans(line)), key=self._rank)
        plans = [*self._tried(followed), *(_Plan(line.moves, line) for line in lines[count:])]
        actions: dict[tuple[Move, ...], RankedAction] = {}
        for plan in plans:
            actions.setdefault(plan.action, self._as_action(plan))
        return list(actions.values())

    def weigh(self, moves: tuple[Move, ...]) -> RankedAction:
        """One action, judged as the best of `ranked` was. If its moves stop short, it is finished well."""
        self._search.budget = Budget(self._style.work)
        self._replies.budget = Budget(self._reply_limit)
        line = self._search.replay(self._state, moves)
        plan = min(self._plans(line), key=self._rank) if self._style.followed else _Plan(line.moves, line)
        plan.surprises = [self._replies.surprise(guess, plan.line) for guess in range(self._guesses)]
        return self._as_action(plan)

    def _shuns(self, line: ValuedLine) -> bool:
        if line.moves[0] in self._style.shunned and not line.state.result:
            return True
        if self._style.restless and isinstance(line.moves[0], _MOVING_CARDS) and not line.state.result:
            return True
        return self._style.stubborn and _is_late_in_turn(self._state) and _withdraws(line)

    def _misjudged(self, line: ValuedLine) -> ValuedLine:
        """Nobody is tempted by a pass or by moving cards about aimlessly, so those are judged as they are."""
        if line.state.result and self._style.cautious and line.value < 1:
            return line._replace(value=line.value * _GAMBLE)
        if line.state.result or isinstance(line.moves[0], (EndTurn, *_MOVING_CARDS)):
            return line
        whim = self._style.whim if between_actions(self._state) else min(self._style.whim, _WHIM_INSIDE_AN_ACTION)
        error = self._generator.uniform(0, whim)
        if isinstance(line.moves[0], Commercialize):
            error += self._style.greed
        excess = line.value * expm1(error)
        return line._replace(value=(line.value + excess) / (1 + excess))

    def _plans(self, first: ValuedLine) -> list[_Plan]:
        """The best ways to go on from an action to the end of the turn."""
        search = self._search
        if search.budget.spent or not search.can_continue(first.state):
            return [_Plan(first.moves, first)]
        plans: list[_Plan] = []
        for second in search.next_actions(first.state, USUAL)[:_SEQUELS]:
            line = search.to_turn_end(joined(first, second), USUAL)
            if not plans and len(first.state.deck) < len(self._state.deck):
                # The new cards may offer something better, which only the first action's own value allows for.
                line = line._replace(value=max(line.value, first.value))
            plans.append(_Plan(first.moves, line))
        return plans

    def _tried(self, plans: list[_Plan]) -> list[_Plan]:
        """The same plans, best first, once the best have met replies until they agree or the work is spent."""
        # The same actions in another order have the same value.
        distinct = {plan.line.value: plan for plan in reversed(plans)}
        left = self._near_best(list(distinct.values()))[:_PLANS]
        enough = self._style.reply_work if between_actions(self._state) else 0  # less is at stake inside an action
        while _in_doubt(left) and self._replies.budget.used < enough:
            surprises = [self._replies.surprise(self._guesses, plan.line) for plan in left]
            if self._replies.budget.spent:  # the later plans had no fair trial
                break
            self._guesses += 1
            for plan, surprise in zip(left, surprises, strict=True):
                plan.surprises.append(surprise)
            left = self._near_best(left)[: max(_FEWEST_PLANS, len(left) - 1)]
        return [*left, *sorted(plans, key=self._rank)]

    def _near_best(self, plans: list[_Plan]) -> list[_Plan]:
        plans = sorted(plans, key=self._rank)
        return [plan for plan in plans if self._value(plan) > self._value(plans[0]) - _MARGIN]

    def _value(self, plan: _Plan) -> float:
        return plan.line.value + sum(plan.surprises) / (len(plan.surprises) + self._replies.doubt)

    def _rank(self, plan: _Plan) -> float:
        return -self._value(plan)

    def _as_action(self, plan: _Plan) -> RankedAction:
        chance = plan.line.value
        if not plan.line.state.result:
            chance = max(0.0, min(NEARLY_SURE, self._value(plan) / (1 - self._impatience)))
        return RankedAction(plan.action, plan.line.moves[len(plan.action) :], chance)
