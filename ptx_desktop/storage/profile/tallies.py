"""The record added up. The sums are kept in a file of their own, so that showing them reads no old result."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

from ptx_desktop.rules.components import Ending
from ptx_desktop.storage import documents
from ptx_desktop.storage.faults import StorageError, file_faults
from ptx_desktop.storage.profile.record import GameRecord, load_record, record_path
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
    version: tuple[int, ...]  # the size and time of the record's file


def is_contest(game: GameRecord) -> bool:
    """Among people alone somebody always wins, which says nothing about the player."""
    return bool(game.levels) or game.mode.startswith("solo")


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
    path, version = record_path().with_name("record-totals.json"), _record_version()
    with suppress(StorageError):
        kept = validated(Overview, documents.read_table(path), strict=False)
        if kept.version == version:
            return kept
    games = load_record()
    overview = Overview(_groups(games), games[-LATEST:], version)
    if games:
        with suppress(StorageError):
            documents.write_json(path, documents.encode(dumped(Overview, overview)))
    return overview


def _record_version() -> tuple[int, ...]:
    with file_faults("unreadable", record_path()), suppress(FileNotFoundError):
        status = record_path().stat()
        return status.st_size, status.st_mtime_ns
    return ()


def _groups(games: list[GameRecord]) -> list[Group]:
    alike: dict[tuple[str, bool, frozenset[str], Ending], list[GameRecord]] = defaultdict(list)
    for game in games:
        alike[game.mode, game.beginner, frozenset(game.levels), game.ending].append(game)
    return [
        Group(mode, beginner, sorted(levels), ending, _tally(group))
        for (mode, beginner, levels, ending), group in alike.items()
    ]


def _tally(games: list[GameRecord]) -> Tally:
    contests = list(filter(is_contest, games))
    wins = [game for game in contests if game.won]
    unaided = [game for game in wins if game.unaided]
    return Tally(len(games), len(contests), len(wins), len(unaided), max(game.points for game in games))
