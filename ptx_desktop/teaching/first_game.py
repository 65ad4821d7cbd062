"""The games on the path: the two coached ones, on chosen deals, and then Easy and Hard."""

import secrets
from dataclasses import replace
from typing import Final

from ptx_desktop.match.coaching import set_coached
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.teaching.path import EASY, FIRST_GAME, FIRST_SOLO

# A deal with a friendly opening, as tests/teaching/test_first_game.py defines it.
SEED: Final = 1241
_RELEASED_SEED: Final = 7646  # a first game saved by version 0.1.0 still counts as one
SOLO_SEED: Final = 13748  # short, and won by following the coach: see tests/benchmarks/coached_deals.py
_SEEDS: Final = 10**9


def first_game(seed: int = SEED) -> Match:
    return _coached(Match.new(bundled_pack(), Options(players=2), seed, (Seat(), Seat(bot="novice"))))


def first_solo(seed: int = SOLO_SEED) -> Match:
    return _coached(Match.new(bundled_pack(), Options(1, "easy"), seed))


def _coached(match: Match) -> Match:
    set_coached(match, match.people[0])
    return match


def game_for(step: str) -> Match:
    """Its id begins with the step's name, by which its autosave and its result are known."""
    if step == FIRST_GAME:
        match = first_game()
    elif step == FIRST_SOLO:
        match = first_solo()
    else:
        match = Match.new(bundled_pack(), Options(1, "easy" if step == EASY else "hard"), secrets.randbelow(_SEEDS))
    return replace(match, id=f"{step}-{match.id}")


def coached_game(match: Match) -> str | None:
    """Which of the two it is, if either."""
    if match.seed in (SEED, _RELEASED_SEED) and [seat.bot for seat in match.seats] == [None, "novice"]:
        return FIRST_GAME
    return FIRST_SOLO if match.seed == SOLO_SEED and match.state.options == Options(1, "easy") else None


def step_passed(match: Match) -> str | None:
    """A coached game need only be played out. Easy and Hard must be won, by the full rules or harder ones."""
    result, options = match.state.result, match.state.options
    if result is None or any(match.state.players[seat].resigned for seat in match.people):
        return None
    full_rules = not options.beginner and (options.by_the_book or (options.ladder or 0) > 0)
    won = full_rules and any(seat in match.people for seat in result.winners)
    return coached_game(match) or (options.solo if won else None)
