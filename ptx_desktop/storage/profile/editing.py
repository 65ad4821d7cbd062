"""What the editor remembers of a pack that is no part of it: dismissed slips, and where its pictures were cut from."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import Field

from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.store import JsonTable, Store
from ptx_desktop.storage.validation import is_valid, validated


@dataclass(frozen=True)
class Origin:
    """A photograph on this computer, and the part of it that was kept."""

    path: str
    size: int  # of the file, so that another of the same name is not taken for it
    quarter_turns: int
    corners: Annotated[tuple[tuple[float, float], ...], Field(min_length=4, max_length=4)]

    def is_there(self) -> bool:
        try:
            return Path(self.path).stat().st_size == self.size
        except (OSError, ValueError):
            return False


_KINDS: Final[dict[str, Any]] = {"dismissed": dict[str, list[str]], "origins": dict[str, JsonTable]}


def _mend(table: JsonTable) -> JsonTable:
    return table | {key: {} for key, kind in _KINDS.items() if not is_valid(kind, table.get(key, {}))}


_EDITING: Final = Store("editing", _mend)


def _keep(key: str, entries: Mapping[str, object]) -> None:
    _EDITING.update(lambda table: {key: table.get(key, {}) | entries})


def dismissed_slips(pack: Path) -> set[str]:
    return set(_EDITING.read_or_empty().get("dismissed", {}).get(pack.name, []))


def keep_dismissed(pack: Path, slips: Iterable[str]) -> None:
    """Or raise a `StorageError`."""
    _keep("dismissed", {pack.name: sorted(slips)})


def origin_of(pack: Path, picture: str) -> Origin | None:
    """None if it is not known, or the photograph has gone."""
    entry = _EDITING.read_or_empty().get("origins", {}).get(f"{pack.name}/{picture}")
    try:
        origin = validated(Origin, entry, strict=False)
    except StorageError:
        return None
    return origin if origin.is_there() else None


def keep_origins(pack: Path, origins: Mapping[str, Origin]) -> None:
    """By the pictures' names. Or raise a `StorageError`."""
    _keep("origins", {f"{pack.name}/{picture}": asdict(origin) for picture, origin in origins.items()})
