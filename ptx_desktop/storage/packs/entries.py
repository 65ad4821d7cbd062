"""The fields of each table and their types.

Each field is validated by itself, so that one bad field hides neither another nor a later cross-check.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Final

from pydantic import AfterValidator, BeforeValidator, Field

from ptx_desktop.storage.faults import Fault, FaultReason, PackTable, StorageError, near_miss, shown
from ptx_desktop.storage.packs import limits, words
from ptx_desktop.storage.packs.words import Words
from ptx_desktop.storage.validation import validated

FORMAT: Final = 2
FIRST_FORMAT: Final = 1  # a pack that uses nothing newer is written in this one, which earlier versions open
STARTING_CUBES: Final = 8
_SPACES: Final = 100  # more than the tiers hold, so that a crowded tier is reported as one
_SUGGESTIONS: Final = 50  # looking for near misses is slow, so only the first faults get one
_LINE_END: Final = re.compile(r"\r\n?")
_CONTROL: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _tidy(text: str) -> str:
    text = _LINE_END.sub("\n", unicodedata.normalize("NFC", text)).strip()
    if control := _CONTROL.search(text):
        raise StorageError(Fault("control-character", f"U+{ord(control[0]):04X}"))
    return text


def _one_line(text: str) -> str:
    return " ".join(_tidy(text).split())


Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(_tidy)]
OneLine = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(_one_line)]


def _word(vocabulary: Words[Any]) -> Any:
    return Annotated[OneLine, AfterValidator(vocabulary.parse)]


def _unquoted(value: object) -> object:
    return int(value) if isinstance(value, str) and re.fullmatch(r" *-?\d{1,18} *", value) else value


def _number(low: int, high: int) -> Any:
    return Annotated[int, Field(ge=low, le=high), BeforeValidator(_unquoted)]


def _list(item: Any, most: int) -> Any:
    return Annotated[list[item], Field(max_length=most)]


class EntryFields:
    """The fields that an entry must have and may have."""

    def __init__(self, required: Mapping[str, Any], optional: Mapping[str, Any]) -> None:
        self.required = tuple(required)
        self.fields = {**required, **optional}


_CUBES = _number(0, STARTING_CUBES)
_ARROWS = _list(OneLine, limits.SPACES_IN_TIER)
_HEAT = _list(OneLine, limits.HEAT)

PACK: Final = EntryFields(
    {
        "format": _number(1, FORMAT),
        "name": OneLine,
        "board": _list(Any, len(words.PLAYER_COLOUR.synonyms)),
        "space": _list(Any, _SPACES),
        "card": _list(Any, limits.CARDS),
    },
    {
        "problem": _list(Any, limits.PROBLEMS),
        "fill": bool,
        "borrowed": _list(_number(1, limits.CARD_NUMBER), limits.CARDS),  # only in a game's copy of the pack
        "translations": Annotated[dict[OneLine, Any], Field(max_length=limits.LANGUAGES)],
    },
)
TRANSLATION: Final = Annotated[dict[Text, Text], Field(max_length=limits.TRANSLATED_TEXTS)]
BOARD: Final = EntryFields(
    {
        "colour": _word(words.PLAYER_COLOUR),
        "title": OneLine,
        "capital": _CUBES,
        "wealth": _CUBES,
        "debt": _CUBES,
        "patent": _word(words.COLOUR),
    },
    {},
)
PROBLEM: Final = EntryFields({"name": OneLine, "sphere": _word(words.SPHERE)}, {"copies": _number(1, limits.COPIES)})
SPACE: Final = EntryFields(
    {
        "name": OneLine,
        "sphere": _word(words.SPHERE),
        "tier": _word(words.TIER),
        "kind": _word(words.SPACE_KIND),
        "side": _word(words.SIDE),
    },
    {"thinker_to": _ARROWS, "maker_to": _ARROWS},
)
CARD: Final = EntryFields(
    {"number": _number(1, limits.CARD_NUMBER), "name": OneLine},
    {
        "kind": _word(words.CARD_KIND),
        "colours": _list(_word(words.COLOUR), 2),
        "surge": _word(words.COLOUR),
        "white_heat": _HEAT,
        "black_heat": _HEAT,
        "impacts": _list(Text, limits.IMPACTS),
        "ability": Text,
        "story": Text,
        "emblem": _list(OneLine, limits.EMBLEM_ICONS),
        "picture": OneLine,
    },
)


@dataclass
class CheckedEntry:
    """One entry of a table: the fields that are sound so far, and the list that takes its faults."""

    place: Fault
    faults: list[Fault]
    fields: dict[str, Any]
    failed: set[str]

    @classmethod
    def read(
        cls, raw: object, shape: EntryFields, faults: list[Fault], table: PackTable | None = None, at: int | None = None
    ) -> "CheckedEntry":
        """Validate `raw`. A field that is None or blank counts as left out."""
        label = raw.get("name") or raw.get("title") if isinstance(raw, dict) else None
        place = Fault("missing", table=table, entry=at, label=shown(label) if table and label else "")
        entry = cls(place, faults, {}, set())
        if not isinstance(raw, dict):
            entry.fault("", "not-a-table", shown(raw))
            entry.failed.update(shape.fields)
            return entry
        for name, value in raw.items():
            if name not in shape.fields:
                entry.refuse(shown(name), Fault("unknown-field", shown(name), near=tuple(shape.fields)))
            elif value is not None and not (isinstance(value, str) and not value.strip()):
                entry.validate(name, value, shape.fields[name])
        for name in shape.required:
            if name not in entry.fields and name not in entry.failed:
                entry.fault(name, "missing")
        return entry

    def validate(self, name: str, value: object, kind: object) -> None:
        try:
            self.fields[name] = validated(kind, value)
        except StorageError as error:
            self.refuse(name, *error.faults)

    def fault(self, field: str, reason: FaultReason, value: str = "", limit: int = 0) -> None:
        self.refuse(field, Fault(reason, value, limit=limit))

    def refuse(self, field: str, *faults: Fault) -> None:
        self.failed.add(field)
        place = self.place
        for fault in faults:
            if len(self.faults) >= limits.FAULTS:
                raise StorageError(*self.faults, Fault("too-many-faults", limit=limits.FAULTS))
            near = (fault.near or fault.choices) if len(self.faults) < _SUGGESTIONS else ()
            found = replace(fault, value=shown(fault.value), suggestion=near_miss(fault.value, near), near=())
            self.faults.append(replace(found, table=place.table, entry=place.entry, label=place.label, field=field))

    def parse(self, field: str, parser: Callable[[str], object]) -> None:
        """Replace a field's text, or each text in its list, by what `parser` makes of it. The rest is dropped."""
        if field not in self.fields:
            return
        value = self.fields.pop(field)
        parsed = []
        for text in value if isinstance(value, list) else [value]:
            try:
                parsed.append(parser(text))
            except StorageError as error:
                self.refuse(field, *error.faults)
        if parsed or isinstance(value, list):
            self.fields[field] = parsed if isinstance(value, list) else parsed[0]

    def has(self, *fields: str) -> bool:
        return all(field in self.fields for field in fields)

    def arguments(self) -> dict[str, Any]:
        """The sound fields as a component's constructor takes them."""
        return {name: tuple(v) if isinstance(v, list) else v for name, v in self.fields.items()}
