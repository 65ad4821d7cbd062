"""Novice and Adept."""

from dataclasses import replace
from random import Random
from typing import Final

from ptx_desktop.bots.candidates import NARROW, USUAL, WIDE
from ptx_desktop.bots.search import imagine, inner_question, next_actions, past_turn_end, to_turn_end
from ptx_desktop.bots.weights import TUNED, Weights
from ptx_desktop.rules.moves import EndTurn, Move
from ptx_desktop.rules.state import UNSEEN, State

# Novice likes any problem or company much the same, and sees no further worth in them or in future shock.
_NAIVE: Final = replace(
    TUNED,
    tell=0.0,
    steering=0.0,
    dominant=0.0,
    dominant_late=0.0,
    focus=0.0,
    hidden=0.1,
    company=0.0,
    tycoon=0.0,
    future_shock=0.0,
    future_shock_late=0.0,
    next_best=0.1,
    threat=0.2,
    distant_threat=0.1,
    poverty=0.005,
)
_FRUGAL: Final = replace(TUNED, work=0.0, ability=0.0, patent=0.0, best=0.3, novelty=0.3, poverty=0.05)
_WHIM: Final = 0.15  # how far, in chance of winning, Novice may misjudge an action
_PLANS: Final = 2  # first actions that Adept follows to the end of its turn
_CLOSE: Final = 0.025  # if they are this near the best
_SIGHTED_PLANS: Final = 4  # first actions followed when the Exoglobals' reply can be seen
_RETHOUGHT: Final = 6  # first actions followed in a fresh start
_HOPELESS: Final = 60  # the round from which a stalemate is accepted


def novice(view: State, generator: Random) -> Move:
    """Take an action that looks good in itself, with little thought for the regime and none for rivals."""
    state, evaluator = imagine(view, _NAIVE, False, generator)
    lines = next_actions(state, evaluator, NARROW)
    resting = next((line.value for line in lines if line.moves == (EndTurn(),)), None)
    if resting is None:
        return lines[0].moves[0]
    useful = [line for line in lines if line.value > resting] or lines[:1]
    return max(useful, key=lambda line: line.value + generator.uniform(0, _WHIM)).moves[0]


def adept(view: State, generator: Random, weights: Weights = TUNED) -> Move:
    """Plan both actions of the turn, toward the ideas that are nearest to being commercialized."""
    state, evaluator = imagine(view, weights, False, generator)
    lines = next_actions(state, evaluator, USUAL)
    if view.exoglobal_deck and view.exoglobal_deck[0] != UNSEEN and not inner_question(state):
        # On Easy the Exoglobals' next card lies face up, so each plan is judged after it has been played.
        plans = [to_turn_end(line, evaluator, NARROW) for line in lines[:_SIGHTED_PLANS]]
        return max(plans, key=lambda plan: plan.value + evaluator.value(past_turn_end(plan.state))).moves[0]
    close = [line for line in lines[:_PLANS] if line.value > lines[0].value - _CLOSE]
    if len(close) > 1 and not inner_question(state):
        return max((to_turn_end(line, evaluator, NARROW) for line in close), key=lambda line: line.value).moves[0]
    return lines[0].moves[0]


def fresh_start(view: State, generator: Random) -> Move:
    """For a bot that would pass its whole turn: write off what is getting it nowhere, and look for new cards.

    Once others are passing too it tries anything, since a second step may come of it and a stalemate pleases nobody.
    """
    state, evaluator = imagine(view, _FRUGAL, False, generator)
    lines = next_actions(state, evaluator, WIDE)[:_RETHOUGHT]
    if view.passes and view.round < _HOPELESS:
        lines = [line for line in lines if line.moves != (EndTurn(),)] or lines
    return max((to_turn_end(line, evaluator, NARROW) for line in lines), key=lambda line: line.value).moves[0]
