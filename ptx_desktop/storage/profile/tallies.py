"""The record added up."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from ptx_desktop.storage.profile.record import GameRecord

Key = TypeVar("Key", bound=Hashable)


class Tally(NamedTuple):
    """Wins are counted among the `contests` alone. An `unaided` one had no rewind and no hint."""

    games: int
    contests: int
    wins: int
    unaided: int
    best: int


def is_contest(game: GameRecord) -> bool:
    """Among people alone somebody always wins, which says nothing about the player."""
    return bool(game.levels) or game.mode.startswith("solo")


def tally(games: Iterable[GameRecord]) -> Tally:
    games = list(games)
    contests = list(filter(is_contest, games))
    wins = [game for game in contests if game.won]
    unaided = [game for game in wins if not (game.rewinds or game.hints)]
    return Tally(len(games), len(contests), len(wins), len(unaided), max((game.points for game in games), default=0))


def tallies(games: Iterable[GameRecord], key: Callable[[GameRecord], Key]) -> dict[Key, Tally]:
    """A tally for each group of games, the most played first."""
    groups: dict[Key, list[GameRecord]] = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return {name: tally(group) for name, group in sorted(groups.items(), key=lambda item: -len(item[1]))}
