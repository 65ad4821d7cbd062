"""The player's settings. To add one, add a field with a default and a type that `fields.fits` knows."""

from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal, get_type_hints

from ptx_desktop.storage.profile.fields import Between, fits
from ptx_desktop.storage.profile.store import JsonTable, Store

RECENT_FILES: Final = 10


@dataclass
class Settings:
    language: str | None = None  # None follows the system
    theme: Literal["dark", "light"] = "dark"
    animation_speed: Annotated[float, Between(0, 10)] = 1.0  # 0 is off
    reduce_motion: bool = False
    text_scale: Annotated[float, Between(0.5, 3)] = 1.0
    end_turn_automatically: bool = False
    tips: bool = True
    warn_of_wins: bool = True  # name a rival's win in its next turn
    ask_before_losing: bool = True  # before a turn ends in a sure loss that could be prevented
    offer_take_back: bool = True  # after a serious mistake by a coached seat
    muted: bool = False
    effects_volume: Annotated[float, Between(0, 1)] = 0.7
    ambience_volume: Annotated[float, Between(0, 1)] = 0.6
    recent_files: list[str] = field(default_factory=list)  # newest first
    new_game: dict[str, Any] = field(default_factory=dict)  # the last choices; whoever reads them checks them
    window_geometry: str = ""  # as the window encodes it
    stored: JsonTable = field(default_factory=dict, compare=False, repr=False)  # the above, as last loaded or saved

    def remember_file(self, path: Path) -> None:
        """Put a file at the head of the recent ones."""
        self.recent_files = _recent(str(path.absolute()), *self.recent_files)

    def forget_file(self, path: Path) -> None:
        self.recent_files = [name for name in self.recent_files if Path(name) != path]


def _recent(*names: str) -> list[str]:
    return list(dict.fromkeys(names))[:RECENT_FILES]


def _changes(old: JsonTable, new: JsonTable) -> JsonTable:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}


_TYPES: Final = {name: kind for name, kind in get_type_hints(Settings, include_extras=True).items() if name != "stored"}


def _table(settings: Settings) -> JsonTable:
    return {name: deepcopy(getattr(settings, name)) for name in _TYPES}


def _mend(table: JsonTable) -> JsonTable:
    return {name: value for name, value in table.items() if fits(value, _TYPES.get(name, Any))}


_STORE: Final = Store("settings", _mend)


def load_settings() -> Settings:
    """Never fails: a setting that is missing or unusable, or cannot be read just now, has its default."""
    table = _STORE.read_or_empty()
    settings = Settings(**{name: value for name, value in table.items() if name in _TYPES})
    settings.stored = _table(settings)
    return settings


def save_settings(settings: Settings) -> None:
    """Write what has changed since loading or saving, or raise a `StorageError`.

    The rest stays as the file has it. Another running copy may have changed it, or it may never have been read.
    """
    old, new = settings.stored, _table(settings)

    def merged(in_file: JsonTable) -> JsonTable:
        changes = _changes(old, new)
        if "recent_files" in changes:
            known, mine = old.get("recent_files", []), settings.recent_files
            added_elsewhere = [name for name in in_file.get("recent_files", []) if name not in known]
            changes["recent_files"] = _recent(*mine[:1], *added_elsewhere, *mine[1:])
        if "new_game" in changes:
            changes["new_game"] = in_file.get("new_game", {}) | _changes(old.get("new_game", {}), settings.new_game)
        return changes

    if new != old:
        _STORE.update(merged)
        settings.stored = new
