"""A move taken apart into the steps that the engine works through, those that ask nobody included."""

from collections.abc import Iterator
from typing import NamedTuple

from ptx_desktop.rules import engine
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Step


class Stage(NamedTuple):
    """One step, the position that it began in, and what it did. `move` is a player's answer, if one was asked for."""

    step: Step
    before: State
    move: Move | None
    events: tuple[Event, ...]


def stages(start: State, move: Move) -> Iterator[Stage]:
    """Their events, in order, are those of `engine.apply`."""
    state, events = start.copy(), list[Event]()
    state.listener = events.append
    asked = engine.question(state)
    assert asked
    state.pending.pop()
    asked.apply(state, move)
    yield Stage(asked, start, move, tuple(events))
    while state.pending:
        events.clear()
        step, before = state.pending[-1], state.copy()
        if not step.settle(state):
            return
        yield Stage(step, before, None, tuple(events))
