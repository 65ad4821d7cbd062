"""The record added up. The sums have a file of their own, so that showing or adding to them parses no old result."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from ptx_desktop.rules.components import Ending
from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.record import RESULTS, GameRecord, load_record, remove_unfinished
from ptx_desktop.storage.profile.store import JsonTable, Version
from ptx_desktop.storage.validation import dumped, validated

Key = TypeVar("Key", bound=Hashable)
LATEST: Final = 100  # results in an overview


class Tally(NamedTuple):
    """Wins are counted among the `contests` alone."""

    games: int
    contests: int
    wins: int
    unaided: int
    best: int


class Group(NamedTuple):
    """The games of one kind that ended one way."""

    mode: str
    beginner: bool
    levels: list[str]  # each once, in order
    ending: Ending
    tally: Tally


@dataclass(frozen=True)
class Overview:
    groups: list[Group]
    latest: list[GameRecord]  # oldest first
    version: Version  # of the record's file


def is_contest(game: GameRecord) -> bool:
    """Among people alone somebody always wins, which says nothing about the player."""
    return bool(game.levels) or game.mode.startswith(("solo", "team"))


def total(groups: Iterable[Group]) -> Tally:
    parts = [group.tally for group in groups]
    return Tally(
        sum(part.games for part in parts),
        sum(part.contests for part in parts),
        sum(part.wins for part in parts),
        sum(part.unaided for part in parts),
        max((part.best for part in parts), default=0),
    )


def totals(groups: Iterable[Group], key: Callable[[Group], Key]) -> dict[Key, Tally]:
    """A tally for each value of `key`, the most played first."""
    alike: dict[Key, list[Group]] = defaultdict(list)
    for group in groups:
        alike[key(group)].append(group)
    tallies = {name: total(parts) for name, parts in alike.items()}
    return dict(sorted(tallies.items(), key=lambda item: -item[1].games))


def load_overview() -> Overview:
    """The record's sums and latest results, or a `StorageError`. They are worked out again if the record changed."""
    version = RESULTS.version()
    with suppress(StorageError):
        kept = validated(Overview, documents.read_table(_overview_path()), strict=False)
        if kept.version == version:
            return kept
    return _extend(Overview([], [], ()), load_record(), version)


def add_result(result: GameRecord) -> None:
    """A game that is taken back and ends again is added only if it ends the other way, so no win counts twice."""

    def with_result(table: JsonTable) -> JsonTable:
        games = table.get("games", [])
        if any(game["id"] == result.id and game["won"] == result.won for game in games):
            return {}
        return {"games": [*games, asdict(result)]}

    overview = load_overview()
    if version := RESULTS.append("games", asdict(result), sound_at=overview.version, unless_it_holds=result.id):
        _extend(overview, [result], version)
    else:
        RESULTS.update(with_result)
        load_overview()  # adds the record up now, off the window's thread
    remove_unfinished(result.id)


def _overview_path() -> Path:
    return RESULTS.path.with_name("record-totals.json")


def _extend(overview: Overview, games: list[GameRecord], version: Version) -> Overview:
    """The overview with more games, which is kept for the next time."""
    alike: dict[Hashable, list[Group]] = defaultdict(list)
    for group in [*overview.groups, *map(_group_of, games)]:
        alike[group.mode, group.beginner, tuple(group.levels), group.ending].append(group)
    groups = [parts[0]._replace(tally=total(parts)) for parts in alike.values()]
    extended = Overview(groups, [*overview.latest, *games][-LATEST:], version)
    if games:
        with suppress(StorageError):
            documents.write_json(_overview_path(), documents.encode(dumped(Overview, extended)))
    return extended


def _group_of(game: GameRecord) -> Group:
    contests = 1 if is_contest(game) else 0
    wins = contests if game.won else 0
    tally = Tally(games=1, contests=contests, wins=wins, unaided=wins if game.unaided else 0, best=game.points)
    return Group(game.mode, game.beginner, sorted(set(game.levels)), game.ending, tally)
