"""The few lines about a game that a list of saves shows. They are read without opening the game."""

from __future__ import annotations

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, NamedTuple, get_type_hints

from ptx_desktop.rules.changes import LADDER
from ptx_desktop.rules.components import PLAYER_COLOURS, Ending, PlayerColour
from ptx_desktop.storage.documents import BYTES, parse_table
from ptx_desktop.storage.faults import Fault, StorageError, about, refuse_newer_format
from ptx_desktop.storage.files import read_bytes
from ptx_desktop.storage.profile.fields import fits

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match

GAME: Final = "Pax Transhumanity"
FORMAT: Final = 2
BOOK_FORMAT: Final = 1  # a game without house rules is written in this one, which earlier versions open
SUFFIX: Final = ".ptxsave"
DAILY_ID: Final = "daily-"  # begins the id of a deal of the day, before its date
MODES: Final = (
    *("solo-easy", "solo-hard", "2-players", "3-players", "4-players"),
    *(f"solo-ladder{step:+}" for step in LADDER),
    *("solo-custom", "team-easy", "team-hard", "team-custom"),
)
# The first lines of a save as we write it. They are a hundredth of the file, and all that a list needs.
_HEAD: Final = re.compile(rb'\{\n "game": .*\n "format": .*\n "id": .*\n "summary": \{.*\}(?=,\n "options")')


class SeatSummary(NamedTuple):
    """`name` is as typed and may be empty; `title` is the finance board's. `points` are 0 until the end."""

    colour: PlayerColour
    name: str
    title: str
    bot: str | None
    exoglobal: bool
    points: int
    won: bool


class Summary(NamedTuple):
    """A saved game at a glance. `mode` is one of `MODES`, and `ending` is None while it is unfinished."""

    path: Path
    id: str
    saved: datetime
    mode: str
    beginner: bool
    round: int
    moves: int
    seats: tuple[SeatSummary, ...]
    ending: Ending | None

    @property
    def finished(self) -> bool:
        return self.ending is not None


_SEAT_TYPES: Final = get_type_hints(SeatSummary)
_TYPES: Final = {name: kind for name, kind in get_type_hints(Summary).items() if name not in ("path", "seats")}


def mode_of(match: Match) -> str:
    return match.state.options.mode


def summary_data(match: Match) -> dict[str, Any]:
    state, result = match.state, match.state.result
    seats = [
        SeatSummary(
            player.colour,
            seat.name,
            state.pack.board[player.colour].title,
            seat.bot,
            player.exoglobal,
            result.points[index] if result else 0,
            bool(result and index in result.winners),
        )
        for index, (player, seat) in enumerate(zip(state.players, match.seats, strict=True))
    ]
    return {
        "saved": datetime.now(UTC).isoformat(),
        "mode": mode_of(match),
        "beginner": state.options.beginner,
        "round": state.round,
        "moves": match.cursor,
        "seats": [seat._asdict() for seat in seats],
        "ending": result.ending if result else None,
    }


def read_summary(path: Path) -> Summary:
    """The summary of a save, or a `StorageError`. A hand-written position has none."""
    with about(path):
        content = read_bytes(path, BYTES)
        head = _HEAD.match(content) if content.endswith(b"\n}\n") else None
        data = parse_table(head[0] + b"}" if head else content)
        refuse_newer_format(data, FORMAT)
        try:
            return _summary(path, data["id"], data["summary"])
        except (LookupError, TypeError, ValueError, OverflowError):
            raise StorageError(Fault("not-a-save")) from None


def _summary(path: Path, game: Any, data: Any) -> Summary:
    seats = tuple(SeatSummary(*(seat[name] for name in SeatSummary._fields)) for seat in data["seats"])
    saved = datetime.fromisoformat(data["saved"]).astimezone(UTC)
    summary = Summary(
        path, game, saved, data["mode"], data["beginner"], data["round"], data["moves"], seats, data["ending"]
    )
    sound_seats = 0 < len(seats) <= len(PLAYER_COLOURS) and all(_sound(seat, _SEAT_TYPES) for seat in seats)
    if not (sound_seats and _sound(summary, _TYPES) and summary.mode in MODES):
        raise ValueError(path)
    return summary


def _sound(values: object, types: dict[str, Any]) -> bool:
    return all(fits(getattr(values, name), kind) for name, kind in types.items())
