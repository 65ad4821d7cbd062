"""Positions from a real game, played once for all the tests."""

from dataclasses import replace
from functools import cache

from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.rules.box import WILD


@cache
def positions():
    """Every position of a game between two Novices, as long as the deck has something to shuffle."""
    seen = []
    state = new_game(bundled_pack(), Options(), 11)
    play_game(state, ["novice"] * 2, 11, rounds=12, watcher=lambda state, _: seen.append(state.copy()))
    return [state for state in seen if len(state.deck) > 3]


def transcript():
    moves = []
    state = new_game(bundled_pack(), Options(3), 2)
    play_game(state, ["adept", "novice", "random"], 2, rounds=5, watcher=lambda _, move: moves.append(move_text(move)))
    return moves


@cache
def branchy_pack():
    """The bundled pack with ten times the problems, and eight wild problems on every idea."""
    pack = bundled_pack()
    more = [replace(problem, name=f"{problem.name} {copy}") for problem in pack.problems for copy in range(9)]
    wild = ((WILD,),) * 8
    cards = [replace(card, impacts=wild) if card.kind == "idea" else card for card in pack.cards]
    return replace(pack, cards=tuple(cards), problems=(*pack.problems, *more))
