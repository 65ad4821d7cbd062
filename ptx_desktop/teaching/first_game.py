"""The coached first game."""

from typing import Final

from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack

# A deal with a friendly opening, as tests/teaching/test_first_game.py defines and finds it.
SEED: Final = 1241
_RELEASED_SEED: Final = 7646  # a first game saved by version 0.1.0 still counts as one
FIRST_GAME: Final = "first-game"  # its name among the lessons done


def first_game(seed: int = SEED) -> Match:
    return Match.new(bundled_pack(), Options(players=2), seed, (Seat(), Seat(bot="novice")))


def is_first_game(match: Match) -> bool:
    return match.seed in (SEED, _RELEASED_SEED) and [seat.bot for seat in match.seats] == [None, "novice"]
