"""Positions from seeded games, in which every kind of decision comes up."""

from functools import cache
from random import Random

from ptx_desktop.bots.levels import choose
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.first_game import first_game

OPTIONS = (Options(2), Options(1, "easy"), Options(3, beginner=True), Options(1, "hard"), Options(4, beginner=True))


@cache
def matches():
    """Some games between careless players. Do not play on in them."""
    found = []
    for seed, options in enumerate(OPTIONS):
        match, chance = Match.new(bundled_pack(), options, seed), Random(seed)
        while not match.state.result and match.cursor < 300:
            state = match.state
            level = "novice" if chance.random() < 0.6 else "random"
            match.play(choose(level, view(state, state.to_move), chance.getrandbits(32)))
        found.append(match)
    return found


@cache
def positions():
    return [entry.before for match in matches() for entry in match.played]


def opening():
    """The first turn of a game for two, in which there is a goal worth having."""
    match = first_game()
    for _seat in match.seats:
        match.play(engine.legal_moves(match.state)[0])
    return match.state
