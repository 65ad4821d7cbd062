"""The kinds of mistake that reviews have found in the player's games."""

from typing import Any, Final

from ptx_desktop.storage.profile.fields import fits
from ptx_desktop.storage.profile.store import JsonTable, Store

_FIELDS: Final = {"game": str, "player": str, "kinds": list[str]}


def _is_sound(review: Any) -> bool:
    return isinstance(review, dict) and all(fits(review.get(key), kind) for key, kind in _FIELDS.items())


def _mend(table: JsonTable) -> JsonTable:
    if "reviews" not in table:
        return table
    return table | {"reviews": list(filter(_is_sound, table["reviews"])) if fits(table["reviews"], list[Any]) else []}


_STORE: Final = Store("mistakes", _mend)


def load_mistakes(player: str) -> list[list[str]]:
    """The kinds found in each game, oldest first. While the file cannot be read, there are none."""
    return [review["kinds"] for review in _STORE.read_or_empty().get("reviews", []) if review["player"] == player]


def add_mistakes(game: str, player: str, kinds: list[str]) -> None:
    """Count a game, unless it has been counted, or raise a `StorageError`."""

    def added(table: JsonTable) -> JsonTable:
        reviews = table.get("reviews", [])
        if any((review["game"], review["player"]) == (game, player) for review in reviews):
            return {}
        return {"reviews": [*reviews, {"game": game, "player": player, "kinds": kinds}]}

    _STORE.update(added)
