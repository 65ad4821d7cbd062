"""The player's deals of the day: each one's result, the streak, and the pars that have been worked out."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Final, NamedTuple

from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.storage.profile.store import JsonTable, Store
from ptx_desktop.storage.saves.summary import DAILY_ID
from ptx_desktop.storage.validation import is_valid

DAILY_NOTE: Final = "deal-of-the-day"  # in `Match.notes`, with the date
_DAY: Final = timedelta(days=1)


class Par(NamedTuple):
    """How Champion did on a deal."""

    won: bool
    points: int


class Streak(NamedTuple):
    """In days."""

    now: int
    longest: int


def day_of(game_id: str) -> date | None:
    """None for a game that is no deal of the day."""
    with suppress(ValueError):
        return date.fromisoformat(game_id.removeprefix(DAILY_ID)) if game_id.startswith(DAILY_ID) else None
    return None


def daily_results(games: Iterable[GameRecord]) -> dict[date, GameRecord]:
    """A day's first result stands."""
    results: dict[date, GameRecord] = {}
    for game in games:
        if day := day_of(game.id):
            results.setdefault(day, game)
    return results


def streak(results: Mapping[date, GameRecord], today: date) -> Streak:
    """Days running on which that day's deal was played to its end, won or lost. Today's may still be to come."""
    runs: dict[date, int] = {}
    for day, game in sorted(results.items()):
        if game.ending != "resignation" and datetime.fromisoformat(game.date).astimezone().date() == day:
            runs[day] = runs.get(day - _DAY, 0) + 1
    return Streak(runs.get(today, runs.get(today - _DAY, 0)), max(runs.values(), default=0))


def _mend(table: JsonTable) -> JsonTable:
    return table if is_valid(dict[str, list[int]], table.get("days", {})) else table | {"days": {}}


_PARS: Final = Store("pars", _mend)


def known_par(day: date) -> Par | None:
    match _PARS.read_or_empty().get("days", {}).get(str(day)):
        case [won, points]:
            return Par(bool(won), points)
    return None


def keep_par(day: date, par: Par) -> None:
    """Or raise a `StorageError`."""
    _PARS.update(lambda table: {"days": table.get("days", {}) | {str(day): [int(par.won), par.points]}})
