"""The results of the player's games. A result, once written, is never changed or taken out."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Final, Literal

from pydantic import AfterValidator

from ptx_desktop.match.branch import BRANCH_NOTE, SAME_DEAL_NOTE
from ptx_desktop.match.coaching import PLAN_SEEN_NOTE
from ptx_desktop.rules.components import Ending
from ptx_desktop.storage.profile.store import DAMAGE, JsonTable, Store, whole_start
from ptx_desktop.storage.validation import is_valid, validated

# What besides rewinds and hints keeps a result from being unaided.
Aid = Literal["known-deal", "branch", "went-back", "moved-elsewhere", "set-position", "coach"]
_AID_OF_NOTE: Final[dict[str, Aid]] = {SAME_DEAL_NOTE: "known-deal", BRANCH_NOTE: "branch", PLAN_SEEN_NOTE: "coach"}


def _iso_date(text: str) -> str:
    datetime.fromisoformat(text)
    return text


@dataclass(frozen=True, kw_only=True)
class GameRecord:
    """`won` and `points` are those of the best-placed person at the table, or of the team."""

    id: str
    date: Annotated[str, AfterValidator(_iso_date)]  # in UTC
    mode: str  # one of `summary.MODES`
    beginner: bool
    people: int
    levels: list[str]  # the bots', in turn order
    ending: Ending
    won: bool
    points: int
    rewinds: int
    hints: int
    aids: list[str] = field(default_factory=list)  # each an `Aid`, or one that only a later version knows
    warnings: list[str] | None = None  # each a `WarningKind` that was ever on; None in older results
    ideas: list[str] = field(default_factory=list)  # those that people commercialized, by their names in the pack
    notes: dict[str, str]  # last, so that an entry that is cut short cannot pass for one without aids

    @property
    def all_aids(self) -> set[str]:
        """Its `aids`, and those that the game's own notes tell of."""
        return {*self.aids, *(aid for note, aid in _AID_OF_NOTE.items() if note in self.notes)}

    @property
    def unaided(self) -> bool:
        return not (self.rewinds or self.hints or self.all_aids)


def _mend(table: JsonTable) -> JsonTable:
    games = table.get("games", [])
    if is_valid(list[GameRecord], games):
        return table
    return table | {"games": [game for game in games if is_valid(GameRecord, game)] if isinstance(games, list) else []}


def _salvage(text: str) -> JsonTable:
    """Each game is written with its id first, so reading can start again at the next game."""
    pieces = re.split(rf'(?=\{{\s*"id"\s*:)|{DAMAGE}', text)
    # Its notes come last, and may tell of an aid.
    return {"games": [whole_start(piece) for piece in pieces if "}" in piece.partition('"notes"')[2]]}


def _mend_unfinished(table: JsonTable) -> JsonTable:
    return table if is_valid(list[str], table.get("games", [])) else table | {"games": []}


RESULTS: Final = Store("record", _mend, _salvage)
_UNFINISHED: Final = Store("unfinished", _mend_unfinished)


def load_record() -> list[GameRecord]:
    """Every result, oldest first, or a `StorageError` if the record cannot be read just now."""
    return validated(list[GameRecord], RESULTS.read().get("games", []), strict=False)


def count_unfinished() -> int:
    """How many games were begun and have no result, deleted ones included."""
    return len(_UNFINISHED.read().get("games", []))


def add_unfinished(game_id: str) -> None:
    """Count a game as begun, until it has a result."""
    _UNFINISHED.update(lambda table: {"games": sorted({*table.get("games", []), game_id})})


def remove_unfinished(game_id: str) -> None:
    _UNFINISHED.update(lambda table: {"games": [game for game in table.get("games", []) if game != game_id]})
