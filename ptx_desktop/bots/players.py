"""Novice and Adept."""

from functools import partial
from random import Random
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import inner_question
from ptx_desktop.bots.evaluator import NARROW, USUAL, WIDE, EvaluatorFactory
from ptx_desktop.bots.search import Search, best_first, past_turn_end
from ptx_desktop.bots.tuned.evaluator import TunedEvaluator
from ptx_desktop.bots.tuned.weights import FRUGAL, NAIVE
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import UNSEEN, State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import deal_unseen

_WHIM: Final = 0.15  # how far, in chance of winning, Novice may misjudge an action
_PLANS: Final = 2  # first actions that Adept follows to the end of its turn
_CLOSE: Final = 0.025  # if they are this near the best
_PLANS_ON_EASY: Final = 4  # first actions followed when the Exoglobals' reply can be seen
_PLANS_AFRESH: Final = 6  # first actions followed in a fresh start
_STALEMATE_ROUND: Final = 60  # the round from which a stalemate is accepted


def novice(view: State, generator: Random, budget: Budget) -> Move:
    """Take an action that looks good in itself, with little thought for the regime and none for rivals."""
    state = deal_unseen(view, generator)
    lines = Search.begin(view, state, partial(TunedEvaluator, weights=NAIVE), budget).next_actions(state, NARROW)
    resting = next((line.value for line in lines if line.moves == (EndTurn(),)), None)
    if resting is None:
        return lines[0].moves[0]
    useful = [line for line in lines if line.value > resting] or lines[:1]
    return max(useful, key=lambda line: line.value + generator.uniform(0, _WHIM)).moves[0]


def adept(view: State, generator: Random, budget: Budget, make_evaluator: EvaluatorFactory = TunedEvaluator) -> Move:
    """Plan both actions of the turn, toward the ideas that are nearest to being commercialized."""
    state = deal_unseen(view, generator)
    search = Search.begin(view, state, make_evaluator, budget)
    lines = search.next_actions(state, USUAL)
    if inner_question(state):
        return lines[0].moves[0]
    if view.exoglobal_deck and view.exoglobal_deck[0] != UNSEEN:
        # On Easy the Exoglobals' next card lies face up, so each plan is judged after it has been played.
        plans = [search.to_turn_end(line, NARROW) for line in lines[:_PLANS_ON_EASY]]
        return max(plans, key=lambda plan: plan.value + search.evaluator.value(past_turn_end(plan.state))).moves[0]
    close = [line for line in lines[:_PLANS] if line.value > lines[0].value - _CLOSE]
    if len(close) > 1:
        lines = best_first(search.to_turn_end(line, NARROW) for line in close)
    return lines[0].moves[0]


def fresh_start(view: State, generator: Random, budget: Budget) -> Move:
    """For a bot that would pass its whole turn: write off what is getting it nowhere, and look for new cards.

    Once others are passing too it tries anything, since a second step may come of it and a stalemate pleases nobody.
    """
    state = deal_unseen(view, generator)
    search = Search.begin(view, state, partial(TunedEvaluator, weights=FRUGAL), budget)
    lines = search.next_actions(state, WIDE)[:_PLANS_AFRESH]
    if view.passes and view.round < _STALEMATE_ROUND:
        lines = [line for line in lines if line.moves != (EndTurn(),)] or lines
    return best_first(search.to_turn_end(line, NARROW) for line in lines)[0].moves[0]
