"""The most stars that the player has earned in one try at each challenge. Light to import."""

from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from ptx_desktop.bundled import bundled
from ptx_desktop.storage.profile.fields import fits
from ptx_desktop.storage.profile.store import JsonTable, Store

STARS: Final = 3  # of each challenge
TRY_PREFIX: Final = "challenge-"  # of a game's id


class Best(NamedTuple):
    stars: int = 0
    unaided: int = 0

    def with_try(self, stars: int, aided: bool) -> "Best":
        """A worse try takes nothing away."""
        return Best(max(self.stars, stars), max(self.unaided, 0 if aided else stars))


class CampaignStars(NamedTuple):
    earned: int
    unaided: int
    possible: int


def _is_best(value: object) -> bool:
    return fits(value, list[int]) and isinstance(value, list) and len(value) == 2 and 0 <= value[1] <= value[0] <= STARS


def _mend(table: JsonTable) -> JsonTable:
    return {key: value for key, value in table.items() if not isinstance(value, list) or _is_best(value)}


_STORE: Final = Store("stars", _mend)


@cache
def campaign_files() -> dict[str, Path]:
    """By id, in the campaign's order. Each is named NUMBER-ID.toml."""
    return {path.stem.partition("-")[2]: path for path in sorted((bundled("resources") / "challenges").glob("*.toml"))}


def game_id_prefix(challenge_id: str) -> str:
    """Of every try at it, so that an unfinished one is found among the autosaves without opening them."""
    return f"{TRY_PREFIX}{challenge_id}_"


def load_stars() -> dict[str, Best]:
    """By a challenge's id. Never fails: while the file cannot be read, none counts as earned."""
    return {key: Best(*value) for key, value in _STORE.read_or_empty().items() if _is_best(value)}


def campaign_stars() -> CampaignStars:
    bests = [best for name, best in load_stars().items() if name in campaign_files()]
    earned, unaided = sum(best.stars for best in bests), sum(best.unaided for best in bests)
    return CampaignStars(earned, unaided, STARS * len(campaign_files()))


def note_stars(challenge_id: str, stars: int, aided: bool) -> None:
    """A failure is a `StorageError`."""

    def better(table: JsonTable) -> JsonTable:
        best = Best(*table[challenge_id]) if _is_best(table.get(challenge_id)) else Best()
        return {challenge_id: list(best.with_try(stars, aided))}

    _STORE.update(better)
