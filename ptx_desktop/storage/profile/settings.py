"""The player's settings. To add one, add a field with a default and a type that `fields.fits` knows."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final, Literal, get_type_hints

from ptx_desktop.storage.profile.fields import Between, fits
from ptx_desktop.storage.profile.store import Store, Table

RECENT_FILES: Final = 10


@dataclass
class Settings:
    language: str | None = None  # None follows the system
    theme: Literal["dark", "light"] = "dark"
    animation_speed: Annotated[float, Between(0, 10)] = 1.0  # 0 is off
    text_scale: Annotated[float, Between(0.5, 3)] = 1.0
    end_turn_automatically: bool = False
    tips: bool = True
    recent_files: list[str] = field(default_factory=list)  # newest first
    new_game: dict[str, Any] = field(default_factory=dict)  # the last choices; whoever reads them checks them
    window_geometry: str = ""  # as the window encodes it

    def remember_file(self, path: Path) -> None:
        """Put a file at the head of the recent ones."""
        name = str(path.absolute())
        self.recent_files = [name, *(other for other in self.recent_files if other != name)][:RECENT_FILES]


_TYPES: Final = get_type_hints(Settings, include_extras=True)


def _mend(table: Table) -> Table:
    return {name: value for name, value in table.items() if fits(value, _TYPES.get(name, Any))}


_STORE: Final = Store("settings", _mend)


def load_settings() -> Settings:
    """Never fails: a setting that is missing or unusable has its default."""
    return Settings(**{name: value for name, value in _STORE.read().items() if name in _TYPES})


def save_settings(settings: Settings) -> None:
    """Write the settings, keeping any that only another version knows, or raise a `StorageError`."""
    _STORE.update(lambda _table: asdict(settings))
