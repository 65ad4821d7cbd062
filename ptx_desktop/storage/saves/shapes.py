"""The kinds of value that saves hold, and the ways in which a person may write each.

They are read with `validated` and written with `dumped`, whose context is the game's `References`.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    PlainSerializer,
    PlainValidator,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.rules import components
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.components import CUBES, slug
from ptx_desktop.storage.faults import Fault, StorageError, near_miss, shown
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.saves.references import References

K = TypeVar("K")
T = TypeVar("T")
KEYS: Final = 200  # in any one table
LARGEST: Final = 1_000_000
_LONGEST_LIST: Final = limits.PROBLEMS * limits.COPIES  # one player may hold every chit
_BLANKS: Final = (None, 0, "", "gap", "empty")


class Shape(BaseModel):
    """A table with known fields, whose names may be spelt with capitals, spaces or hyphens."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _spell(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        table = spelt(data)
        if unknown := table.keys() - cls.model_fields.keys():
            key = min(unknown)
            raise StorageError(Fault("unknown-field", key, near_miss(key, cls.model_fields)))
        return table

    @classmethod
    def of(cls, source: object, **others: Any) -> Self:
        """For writing. Each field that is not among `others` is the source's attribute of the same name."""
        values = {name: getattr(source, name) for name in cls.model_fields if name not in others}
        return cls.model_construct(**values, **others)


@dataclass(frozen=True, eq=False)
class Stored:
    """Marks a value that a file holds as another kind, as a seat is held as its colour."""

    kind: Any
    read: Callable[[References, Any], Any] = lambda _names, stored: stored
    write: Callable[[References, Any], Any] = lambda _names, value: value

    def __get_pydantic_core_schema__(self, _source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        stored = handler.generate_schema(self.kind)
        writer = core_schema.plain_serializer_function_ser_schema(
            lambda value, info: self.write(info.context, value), info_arg=True, return_schema=stored
        )
        return core_schema.with_info_after_validator_function(
            lambda value, info: self.read(info.context, value), stored, serialization=writer
        )


def word(value: object) -> object:
    """One of the game's words, whatever its letter case and spacing: "First World" is first-world."""
    return slug(value) if isinstance(value, str) and len(value) <= limits.NAME_LENGTH else value


def spelt(table: dict[Any, Any]) -> dict[str, Any]:
    """A table with its keys as fields are named: "Think Tank" is think_tank."""
    _few_keys(table)
    return {key if _is_spelt(key) else shown(word(key)).replace("-", "_"): value for key, value in table.items()}


def _is_spelt(key: object) -> bool:
    return isinstance(key, str) and key.isidentifier() and key.islower() and len(key) <= limits.NAME_LENGTH


def _few_keys(value: object) -> object:
    if isinstance(value, dict) and len(value) > KEYS:
        raise StorageError(Fault("too-many", limit=KEYS))
    return value


def _blank(value: object) -> object:
    """TOML has no null, so a gap or an empty square may be written as a word."""
    return None if word(value) in _BLANKS else value


def _listed(value: object) -> object:
    """A lone item stands for a list of one."""
    if isinstance(value, list):
        return tuple(value)
    return (value,) if isinstance(value, str | int | dict) else value


def _counted(value: object) -> object:
    """A list of words stands for the table of how often each occurs."""
    items = _listed(value)
    if not isinstance(value, dict) and isinstance(items, tuple) and len(items) <= KEYS:
        return dict(Counter(shown(word(item)) for item in items))
    return value


def _without_zeros(counts: dict[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count}


def _text(value: object) -> str:
    """Any text at all: pydantic's own strings exclude some that a keyboard can make."""
    if not isinstance(value, str):
        raise StorageError(Fault("not-text"))
    return value


def _card(names: References, name: object) -> int:
    if isinstance(name, bool) or not isinstance(name, int | str):
        raise StorageError(Fault("not-a-number", shown(name)))
    return names.card(name).number


def _running(names: References, count: int) -> int:
    """A count that a move can raise by one. Its limit rises as fast, so that no game that opens can pass it."""
    if count > LARGEST + names.moves:
        raise StorageError(Fault("too-high", shown(count), limit=LARGEST + names.moves))
    return count


def _one_of(words: Iterable[str]) -> Stored:
    return Stored(Literal[tuple(words)])


Word = BeforeValidator(word)
Blank = BeforeValidator(_blank)
Listed = BeforeValidator(_listed)

Text = Annotated[str, PlainValidator(_text)]
Many = Annotated[tuple[T, ...], Field(max_length=_LONGEST_LIST, fail_fast=True), Listed]
Keyed = Annotated[dict[K, T], BeforeValidator(_few_keys)]

Colour = Annotated[components.Colour, Word]
Sphere = Annotated[components.Sphere, Word]
Owner = Annotated[components.PlayerColour, Word]
BotLevel = Annotated[str, _one_of(LEVELS), Word]
AbilityKind = Annotated[str, _one_of(ABILITY_TYPES), Word]

Count = Annotated[int, Field(ge=0, le=CUBES)]
Counts = Annotated[Keyed[K, Count], BeforeValidator(_counted), PlainSerializer(_without_zeros)]
Number = Annotated[int, Field(ge=0, le=LARGEST)]
Amount = Annotated[int, Field(ge=0, le=2 * LARGEST)]  # of an event, which may repeat a `Round` or add to a `Number`
Round = Annotated[int, Stored(Annotated[int, Field(ge=1)], _running)]
Passes = Annotated[int, Stored(Annotated[int, Field(ge=0)], _running)]
CappedCount = Annotated[Number, PlainSerializer(lambda count: min(count, LARGEST))]

SeatIndex = Annotated[int, Stored(Owner, References.seat, References.colour)]
CardNumber = Annotated[int, Stored(Any, _card)]
SpaceId = Annotated[str, Stored(Text, References.space)]
ProblemId = Annotated[str, Stored(Text, References.problem)]
