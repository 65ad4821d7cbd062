"""The shape of a position, checked by pydantic. Its references are looked up afterwards."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Final, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticKnownError

from ptx_desktop.rules import components
from ptx_desktop.rules.components import CUBES, ROWS, slug
from ptx_desktop.rules.state import ACTIONS_PER_TURN, Ending
from ptx_desktop.storage.faults import Fault, Reason, StorageError, near_miss, shown, within
from ptx_desktop.storage.packs import limits

T = TypeVar("T")
KEYS: Final = 200  # in any one table
LARGEST: Final = 1_000_000
_BLANKS: Final = (None, 0, "", "gap", "empty")


def word(value: object) -> object:
    """One of the game's words, whatever its letter case and spacing: "First World" is first-world."""
    return slug(value) if isinstance(value, str) and len(value) <= limits.NAME_LENGTH else value


def _blank(value: object) -> object:
    """TOML has no null, so a gap or an empty square may be written as a word."""
    return None if word(value) in _BLANKS else value


def _listed(value: object) -> object:
    """A lone item stands for a list of one."""
    if isinstance(value, tuple):
        return list(value)
    return [value] if isinstance(value, str | int | dict) else value


def _few_keys(value: object) -> object:
    if isinstance(value, dict) and len(value) > KEYS:
        raise PydanticKnownError("too_long", {"field_type": "table", "max_length": KEYS, "actual_length": len(value)})
    return value


def _counted(value: object) -> object:
    """A list of words stands for the table of how often each occurs."""
    items = _listed(value)
    if not isinstance(value, dict) and isinstance(items, list) and len(items) <= KEYS:
        words = [shown(word(item)) for item in items]
        return {name: words.count(name) for name in words}
    return _few_keys(value)


def _card(value: object) -> int | str:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise PydanticKnownError("int_type")
    return value


def _text(value: object) -> str:
    """Any text at all: pydantic's own strings exclude some that a keyboard can make."""
    if not isinstance(value, str):
        raise PydanticKnownError("string_type")
    return value


def _as_card_table(value: object) -> object:
    return {"card": value} if isinstance(value, int | str) else value


Word = BeforeValidator(word)
Blank = BeforeValidator(_blank)
Listed = BeforeValidator(_listed)
FewKeys = BeforeValidator(_few_keys)

Text = Annotated[str, PlainValidator(_text)]
CardName = Annotated[int | str, PlainValidator(_card)]
Colour = Annotated[components.Colour, Word]
Sphere = Annotated[components.Sphere, Word]
Owner = Annotated[components.PlayerColour, Word]
Count = Annotated[int, Field(ge=0, le=CUBES)]
Number = Annotated[int, Field(ge=0, le=LARGEST)]
Many = Annotated[list[T], Field(max_length=limits.PROBLEMS * limits.COPIES, fail_fast=True), Listed]
Heat = Many[Annotated[Owner | None, Blank]]
Bot = Annotated[Literal["random", "novice", "adept", "master"], Word]


class Shape(BaseModel):
    """A table with known fields, whose names may be spelt with capitals, spaces or hyphens."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _spell(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        _few_keys(data)
        fields = cls.model_fields
        table = {key if key in fields else shown(word(key)).replace("-", "_"): value for key, value in data.items()}
        for key in table.keys() - fields.keys():
            raise StorageError(Fault("unknown-field", key, suggestion=near_miss(key, fields)))
        return table

    def given(self, name: str) -> bool:
        return name in self.model_fields_set


class VariantShape(Shape):
    solo: Annotated[Literal["easy", "hard"] | None, Word] = None
    solo_colour: Owner = "blue"
    beginner: bool = False
    edition: Annotated[Literal["june", "february"], Word] = "june"


class OptionsShape(VariantShape):
    players: Annotated[int, Field(ge=1, le=len(components.PLAYER_COLOURS))] = 2


class PlayerShape(Shape):
    capital: Count = 0
    wealth: Count = 0
    debt: Count = 0
    pool: Count | None = None
    patents: Annotated[dict[Colour, Count], BeforeValidator(_counted)] = {}
    unemployed: Annotated[dict[Sphere, Count], BeforeValidator(_counted)] = {}
    think_tank: Many[CardName] = []
    problems: Many[Text] = []
    hidden_sphere: Sphere | None = None
    offered: Many[CardName] = []
    resigned: bool = False


class IdeaShape(Shape):
    card: CardName
    syndications: Many[Owner] = []
    white_heat: Heat = []
    black_heat: Heat = []


class SplayShape(Shape):
    card: CardName | None = None
    colour: Colour | None = None
    white_heat: Heat = []
    black_heat: Heat = []


class ScoreShape(Shape):
    kind: Literal["company", "problem", "future-shock", "fifth-company"]
    what: Text = ""
    points: Number
    dominant: bool = False
    hidden: bool = False


class ResultShape(Shape):
    ending: Annotated[Ending, Word]
    winners: Many[Owner]
    items: Annotated[dict[Owner, Many[ScoreShape]], FewKeys] = {}
    tie_break: Literal["capital", "wealth", "shared", "exoglobal"] | None = None


Slot = Annotated[IdeaShape | None, BeforeValidator(_as_card_table), Blank]
Column = Annotated[list[Slot], Field(max_length=ROWS), Listed]


class TableShape(Shape):
    """Everything in a position but its players."""

    round: Annotated[int, Field(ge=1, le=LARGEST)] = 1
    turn: Owner | None = None
    actions: Annotated[int, Field(ge=0, le=ACTIONS_PER_TURN)] = ACTIONS_PER_TURN
    used: Many[Annotated[components.AbilityKind, Word]] = []
    acted: bool = False
    passes: Number = 0
    market: Annotated[dict[Sphere, Column], FewKeys] = {}
    splay: Many[Annotated[SplayShape, BeforeValidator(_as_card_table)]] = []
    employees: Annotated[dict[Text, Many[Owner]], FewKeys] = {}
    companies: Annotated[dict[Text, Owner], FewKeys] = {}
    deck: Many[CardName] = []
    discard: Many[CardName] = []
    box: Many[CardName] = []
    exoglobal_deck: Many[CardName] = []
    exoglobal_discard: Many[CardName] = []
    exoglobal_card: CardName | None = None
    facing: Colour | None = None
    spending_think_tank: bool = False
    tycoon: Owner | None = None
    random: Annotated[int, Field(ge=0, lt=2**64)] = 0
    pending: Annotated[list[Annotated[dict[Text, Any], FewKeys]], Field(max_length=KEYS), Listed] = []
    result: ResultShape | None = None


class PositionShape(TableShape):
    players: Annotated[dict[Owner, PlayerShape], FewKeys]


_REASONS: Final[dict[str, Reason]] = {
    "missing": "missing",
    "dict_type": "not-a-table",
    "model_type": "not-a-table",
    "list_type": "not-a-list",
    "string_type": "not-text",
    "int_type": "not-a-number",
    "bool_type": "not-true-or-false",
    "greater_than_equal": "too-low",
    "less_than_equal": "too-high",
    "too_long": "too-many",
    "literal_error": "unknown-word",
}


_adapter: Final[Callable[[Any], TypeAdapter[Any]]] = cache(TypeAdapter)


def validated(shape: type[T] | TypeAdapter[T], data: object) -> T:
    """`data` in this shape, or a `StorageError` for its first fault."""
    try:
        return (shape if isinstance(shape, TypeAdapter) else _adapter(shape)).validate_python(data, strict=True)
    except ValidationError as errors:
        first = errors.errors(include_url=False)[0]
    with within(*(part if isinstance(part, int) else shown(part) for part in first["loc"] if part != "[key]")):
        raise _error(first)


def _error(details: ErrorDetails) -> StorageError:
    context = details.get("ctx", {})
    if isinstance(cause := context.get("error"), StorageError):
        return cause
    choices = tuple(context.get("expected", "").split("'")[1::2])
    limit = next((context[key] for key in ("ge", "le", "max_length") if key in context), 0)
    value = shown(details["input"])
    return StorageError(
        Fault(
            _REASONS.get(details["type"], "bad-value"),
            value,
            suggestion=near_miss(value, choices),
            choices=choices,
            limit=limit,
        )
    )
