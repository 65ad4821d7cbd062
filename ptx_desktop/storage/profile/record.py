"""The results of finished games, one for each match."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Final, get_type_hints

from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Ending
from ptx_desktop.storage.profile.fields import fits
from ptx_desktop.storage.profile.store import Store, Table
from ptx_desktop.storage.saves.summary import mode_of


@dataclass(frozen=True)
class GameRecord:
    """`won` and `points` are those of the best-placed person at the table."""

    id: str
    date: str  # ISO 8601, in UTC
    mode: str  # one of `summary.MODES`
    beginner: bool
    people: int
    levels: list[str]  # the bots', in turn order
    ending: Ending
    won: bool
    points: int
    rewinds: int
    hints: int
    notes: dict[str, str]


_TYPES: Final = get_type_hints(GameRecord)


def _sound(game: Any) -> bool:
    if not (isinstance(game, dict) and all(fits(game.get(name), kind) for name, kind in _TYPES.items())):
        return False
    try:
        datetime.fromisoformat(game["date"])
    except ValueError:
        return False
    return True


def _mend(table: Table) -> Table:
    if "games" not in table:
        return table
    return table | {"games": list(filter(_sound, table["games"])) if isinstance(table["games"], list) else []}


_STORE: Final = Store("record", _mend)


def load_record() -> list[GameRecord]:
    """Every recorded game, oldest first."""
    return [GameRecord(**{name: game[name] for name in _TYPES}) for game in _STORE.read().get("games", ())]


def record_match(match: Match) -> None:
    """Record a finished match that a person played, or raise a `StorageError`.

    A match that is undone and finished again replaces its entry, which then shows the rewinds.
    """
    result, people = match.state.result, match.people
    if result is None or not people:
        return
    entry = GameRecord(
        id=match.id,
        date=datetime.now(UTC).isoformat(timespec="seconds"),
        mode=mode_of(match),
        beginner=match.state.options.beginner,
        people=len(people),
        levels=[seat.bot for seat in match.seats if seat.bot],
        ending=result.ending,
        won=any(seat in result.winners for seat in people),
        points=max(result.points[seat] for seat in people),
        rewinds=match.rewinds,
        hints=match.hints,
        notes=match.notes,
    )

    def recorded(table: Table) -> Table:
        games, new = table.get("games", []), asdict(entry)
        if any(game | new | {"date": game["date"]} == game for game in games):
            return {}  # the same finish, opened again, keeps its date
        return {"games": [*(game for game in games if game["id"] != match.id), new]}

    _STORE.update(recorded)
