"""What the player has been shown of each deal, which decides whether a result is unaided.

A save cannot say that, since an earlier copy of it knows nothing of what came after. So every change to a game is also
noted in the profile, in one small file for each deal. A point in a game is noted as a digest of the moves that led to
it, and a result is unaided only if the game was watched all the way and never stood behind what had been shown.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from typing import Final, NamedTuple

from ptx_desktop.match.match import Match
from ptx_desktop.match.warnings import warnings_of
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.scoring import result_of, side_points
from ptx_desktop.rules.setup import is_dealt_from
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.record import Aid, GameRecord, add_unfinished
from ptx_desktop.storage.profile.store import JsonTable, Store
from ptx_desktop.storage.profile.tallies import add_result
from ptx_desktop.storage.saves.summary import mode_of
from ptx_desktop.storage.validation import is_valid, validated

_DIGEST_LETTERS: Final = 12


class Checkpoint(NamedTuple):
    """Where a game stood when it was opened or last noted. One that has just been made has the defaults."""

    point: str | None = None
    rewinds: int = 0
    hints: int = 0


@dataclass
class _Seen:
    """What has been seen of one game, over all of its saves."""

    aids: list[str] = field(default_factory=list)
    rewinds: int = 0
    hints: int = 0
    warnings: list[str] = field(default_factory=list)
    recorded: list[bool] = field(default_factory=list)  # whether it was won, for each of its results in the record
    revealing: list[str] = field(default_factory=list)  # the points at which something came to light or was decided
    watched: list[str] = field(default_factory=list)  # the points that it has reached on the table


def checkpoint(match: Match) -> Checkpoint:
    return _checkpoint(match, _points(match))


def _checkpoint(match: Match, points: list[str]) -> Checkpoint:
    return Checkpoint(points[-1] if points else None, match.rewinds, match.hints)


def remember_change(before: Checkpoint, match: Match) -> Checkpoint:
    """Note a change to a game on the table, and record its result if it has one. A failure is a `StorageError`."""
    points = _points(match)

    def note(seen: _Seen, other_games: list[_Seen]) -> None:
        # A game's own counts go back when an earlier save is opened, so what is added is their growth.
        seen.rewinds = max(match.rewinds, seen.rewinds + max(0, match.rewinds - before.rewinds))
        seen.hints = max(match.hints, seen.hints + max(0, match.hints - before.hints))
        seen.aids = _union(seen.aids, _aids(before, points, seen, other_games))
        seen.warnings = _union(seen.warnings, warnings_of(match))
        if match.people and points and not seen.watched:
            add_unfinished(match.id)
        seen.watched = _union(seen.watched, points)
        seen.revealing = _union(seen.revealing, _revealing(match, points))
        if match.people and match.decided and _won(match) not in seen.recorded:
            add_result(_result(match, seen))
            seen.recorded = [*seen.recorded, _won(match)]

    _update(match, note)
    return _checkpoint(match, points)


def remember_file(match: Match, *, played_here: bool = False) -> None:
    """Note what a file shows of its deal. A failure is a `StorageError`."""
    points = _points(match)

    def note(seen: _Seen, _other_games: list[_Seen]) -> None:
        seen.revealing = _union(seen.revealing, _revealing(match, points))
        if played_here:
            seen.watched = _union(seen.watched, points)

    _update(match, note)


def remember_script(match: Match) -> None:
    """Note what moves made by a command have shown, if the deal has been played here. Other scripts leave no trace."""
    with suppress(StorageError, OSError):
        if _store(match).path.exists():
            remember_file(match)


def remember_hint(match: Match) -> None:
    """Count a hint that a command gave, if the deal has been played here."""

    def note(seen: _Seen, _other_games: list[_Seen]) -> None:
        seen.hints += 1

    with suppress(StorageError, OSError):
        if _store(match).path.exists():
            _update(match, note)


def was_begun(match: Match) -> bool:
    """Whether a move or a hint of this game has been seen on the table. A failure is a `StorageError`."""
    seen = _games(_store(match).read()).get(match.id, _Seen())
    return bool(seen.watched or seen.hints)


def _aids(before: Checkpoint, points: list[str], seen: _Seen, other_games: list[_Seen]) -> list[Aid]:
    """The aids that show in a change from `before` to the last of `points`."""
    aids: list[Aid] = []
    if before.point and before.point not in seen.watched:
        aids.append("moved-elsewhere")
    if not set(seen.revealing).issubset(points) and not seen.rewinds:  # an undo is counted as a rewind already
        aids.append("went-back")
    own = {*seen.watched, *points}
    if any(other.hints or not own.issuperset(other.watched + other.revealing) for other in other_games):
        aids.append("known-deal")
    return aids


def _union(old: list[str], new: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*old, *new]))


def _update(match: Match, note: Callable[[_Seen, list[_Seen]], None]) -> None:
    def changes(table: JsonTable) -> JsonTable:
        games = _games(table)
        seen = games.pop(match.id, _Seen())
        note(seen, list(games.values()))
        return {"games": table.get("games", {}) | {match.id: vars(seen)}}

    _store(match).update(changes)


def _store(match: Match) -> Store:
    """A deal goes by its deck, which one seed stacks alike in every mode and in a hand-written position."""
    return Store(f"deals/{_digest(' '.join(map(str, match.start.deck)))}", _mend)


def _games(table: JsonTable) -> dict[str, _Seen]:
    return validated(dict[str, _Seen], table.get("games", {}), strict=False)


def _mend(table: JsonTable) -> JsonTable:
    return table if is_valid(dict[str, _Seen], table.get("games", {})) else table | {"games": {}}


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:_DIGEST_LETTERS]


def _points(match: Match) -> list[str]:
    """The point after each move played."""
    point = f"{match.seed} {mode_of(match)} {[seat.bot for seat in match.seats]}"
    points = []
    for entry in match.played:
        point = _digest(f"{point} {move_text(entry.move)}")
        points.append(point)
    return points


def _revealing(match: Match, points: list[str]) -> list[str]:
    revealing = [point for point, entry in zip(points, match.played, strict=True) if entry.reveals]
    return [*revealing, *points[-1:]] if match.decided else revealing


def _follows_from_its_seed(match: Match) -> bool:
    return not match.resumed and is_dealt_from(match.start, match.seed)


def _won(match: Match) -> bool:
    result = match.state.result
    return result is not None and any(seat in result.winners for seat in match.people)


def own_ideas(match: Match) -> list[str]:
    events = (event for entry in match.played for event in entry.events if isinstance(event, Commercialized))
    return [match.state.pack.card[event.card].name for event in events if event.seat in match.people]


def _result(match: Match, seen: _Seen) -> GameRecord:
    """People who have resigned have lost, without waiting for the bots to finish."""
    result = match.state.result or result_of(match.state, "resignation")
    return GameRecord(
        id=match.id,
        date=datetime.now(UTC).isoformat(timespec="seconds"),
        mode=mode_of(match),
        beginner=match.state.options.beginner,
        people=len(match.people),
        levels=[seat.bot for seat in match.seats if seat.bot],
        ending=result.ending,
        won=_won(match),
        points=max(side_points(match.state, result.points)[seat] for seat in match.people),
        rewinds=seen.rewinds,
        hints=seen.hints,
        aids=seen.aids if _follows_from_its_seed(match) else [*seen.aids, "set-position"],
        warnings=seen.warnings,
        ideas=own_ideas(match),
        notes=match.notes,
    )
