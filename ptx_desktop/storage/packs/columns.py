"""What each column of a spreadsheet means: a field of a card, or something of its owner's."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from string import ascii_uppercase
from typing import Final, NamedTuple

from ptx_desktop.storage.faults import Fault, near_miss, shown
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.cells import whole_number
from ptx_desktop.storage.packs.words import CARD_KIND, COLOUR, folded, plain

# Each field's headings, in English and then Spanish. The first is exported, and an earlier one beats a later one.
HEADINGS: Final = {
    "number": ("number", "card number", "card no", "#", "no", "nr", "num", "id", "número"),
    "name": ("name", "card name", "title", "nombre", "título"),
    "kind": ("kind", "card type", "type", "tipo"),
    "colours": ("colours", "colour", "colores"),
    "surge": ("surge", "surge colour", "ola"),
    "white_heat": ("white heat", "heat white", "white", "calor blanco"),
    "black_heat": ("black heat", "heat black", "black", "calor negro"),
    "impacts": ("impacts", "impact", "effects", "effect", "impactos", "impacto", "efectos", "efecto"),
    "ability": ("ability", "abilities", "facultad", "habilidad"),
    "story": ("story", "flavour", "flavour text", "description", "historia", "descripción"),
    "emblem": ("emblem", "icon", "emblema", "icono"),
    "picture": ("picture", "image", "imagen"),
}
_SIDES: Final = {
    1: ("left colour", "colour left", "left", "color izquierdo"),
    2: ("right colour", "colour right", "right", "color derecho"),
}
REQUIRED: Final = ("name", "colours")
_LISTS: Final = ("colours", "white_heat", "black_heat", "impacts", "emblem")  # these may take several columns
_ORDINALS: Final = {"first": 1, "second": 2, "third": 3, "fourth": 4, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4}
# People also give these headings to columns of their own, so one of the cells must pass the test.
_VAGUE: Final[dict[str, Callable[[str], object]]] = {
    "id": whole_number,
    "type": CARD_KIND.find,
    "tipo": CARD_KIND.find,
    "left": COLOUR.find,
    "right": COLOUR.find,
    "image": lambda cell: "/" not in cell,
}
_LAST_PART: Final = 10  # after any that a heading can number
_SLIP_LIKENESS: Final = 0.72  # "storey" is this like "story", and "notes" is less like "name"


class Meaning(NamedTuple):
    field: str
    part: int  # 2 for "impact 2" or "right colour"; 0 without a number
    preference: int  # of the spelling, from 0 for the best


class SheetColumn(NamedTuple):
    at: int
    heading: str
    field: str


class IgnoredColumn(NamedTuple):
    letter: str
    heading: str
    suggestion: str  # the heading that may have been meant


@dataclass(frozen=True)
class Columns:
    """`known` has the parts of each field in their order."""

    known: list[SheetColumn]
    ignored: list[IgnoredColumn]
    faults: list[Fault]


def _key(heading: str) -> str:
    key = plain(folded(heading)).replace(" ", "") or heading.strip()
    return re.sub(r"(colo|flavo)r", r"\1ur", key)


_MEANINGS: Final = {
    _key(heading): Meaning(field, part, preference)
    for field, part, headings in [
        *((field, 0, headings) for field, headings in HEADINGS.items()),
        *(("colours", part, headings) for part, headings in _SIDES.items()),
    ]
    for preference, heading in enumerate(headings)
}


def meaning_of(heading: str) -> Meaning | None:
    if len(heading) > limits.NAME_LENGTH:
        return None
    key = _key(heading)
    if numbered := re.fullmatch(r"(\D+)([0-9])", key):
        key, part = numbered[1], int(numbered[2])
    elif ordinal := re.fullmatch(rf"({'|'.join(_ORDINALS)})(.+)", key):
        key, part = ordinal[2], _ORDINALS[ordinal[1]]
    else:
        return _MEANINGS.get(key)
    meaning = _MEANINGS.get(key)
    return meaning._replace(part=part) if meaning and meaning.field in _LISTS else None


def letter(at: int) -> str:
    """A column's name in a spreadsheet program."""
    high, low = divmod(at, len(ascii_uppercase))
    return (ascii_uppercase[high - 1] if high else "") + ascii_uppercase[low]


def read_columns(header: list[str], rows: Collection[list[str]], chosen: Mapping[int, str]) -> Columns:
    """Every column with a heading or a cell is known or ignored.

    `chosen` has the fields that the user gave to columns, the latest last, or "" for a column to ignore.
    """
    known = []
    headings, meanings = {}, {}
    for at, (heading, *cells) in enumerate(zip_longest(header, *rows, fillvalue="")):
        filled = [cell.strip() for cell in cells if cell.strip()]
        if heading.strip() or filled:
            headings[at] = shown(heading.strip())
        if field := chosen.get(at):
            meanings[at] = Meaning(field, _LAST_PART + at if field in _LISTS else 0, -1 - list(chosen).index(at))
        elif at not in chosen and (meaning := meaning_of(heading)) and not _is_owners(heading, filled):
            meanings[at] = meaning
    best: dict[tuple[str, int], Meaning] = {}
    for at, meaning in sorted(meanings.items(), key=lambda pair: pair[1]):
        rival = best.get((meaning.field, meaning.part))
        if rival is None or (rival == meaning and meaning.field in _LISTS):
            best[meaning.field, meaning.part] = meaning
            known.append(SheetColumn(at, headings.pop(at, "") or letter(at), meaning.field))
    present = {column.field for column in known}
    absent = [spellings[0] for field, spellings in HEADINGS.items() if field not in present]
    ignored = [IgnoredColumn(letter(at), text, _meant(text, absent)) for at, text in headings.items()]
    return Columns(known, ignored, [_missing(field, ignored) for field in REQUIRED if field not in present])


def _is_owners(heading: str, cells: list[str]) -> bool:
    test = _VAGUE.get(_key(heading))
    return test is not None and bool(cells) and not any(map(test, cells))


def _meant(heading: str, absent: list[str]) -> str:
    words = set(plain(heading).split())
    shared = (known for known in absent if words & {known.split()[-1], known.removesuffix("s")})
    return near_miss(heading, absent, _SLIP_LIKENESS) or next(shared, "")


def _missing(field: str, ignored: list[IgnoredColumn]) -> Fault:
    for column in ignored:
        if column.suggestion == field:
            return Fault("unknown-column", column.heading, field, column=column.letter)
    return Fault("missing-column", field)
