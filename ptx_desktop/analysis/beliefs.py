"""Guesses at Hidden Spheres."""

from math import exp
from typing import Final

from ptx_desktop.analysis.scores import Belief, holdings
from ptx_desktop.rules.state import State

_EVIDENCE: Final = 0.6  # the log-odds that each company or problem adds to its sphere being its owner's hidden one


def beliefs(state: State) -> list[Belief]:
    """What the table can guess: players collect in their Hidden Sphere, while Exoglobals take what comes."""
    guesses: list[Belief] = []
    for player, held in zip(state.players, holdings(state), strict=True):
        odds = {sphere: 1.0 if player.exoglobal else exp(_EVIDENCE * count) for sphere, count in held.items()}
        total = sum(odds.values())
        guesses.append({sphere: share / total for sphere, share in odds.items()})
    return guesses


def beliefs_of(state: State, viewer: int | None) -> list[Belief]:
    """What one seat can guess. It knows its own sphere and its partner's, and reads no other."""
    guesses = beliefs(state)
    for seat in () if viewer is None else state.options.side_of(viewer):
        if hidden := state.players[seat].hidden_sphere:
            guesses[seat] = {hidden: 1.0}
    return guesses
