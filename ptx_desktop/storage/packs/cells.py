"""Spreadsheet cells as people type them, to and from the fields of a card's plain data.

A reader only takes a cell apart. What it does not recognise it passes on, for the schema to refuse.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, Final

from ptx_desktop.rules.impacts import Impact
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.phrases import PackNames, parse_impact
from ptx_desktop.storage.packs.words import COLOUR, plain

# A spreadsheet program writes a tick box as its own language's word for true or false.
_NO: Final = r"no\.?|n|non|nein|f|false|=false\(\)|falso|falsch|faux|[☐✗✘❌]"
_YES: Final = ("yes", "y", "sí", "si", "oui", "ja", "t", "true", "=true()", "verdadero", "wahr", "vrai")
_TICKS: Final = re.compile(r"([x×✓✔☑✅]\ufe0f? ?)+")  # one for each square
_NOTHING: Final = re.compile(rf"[-–—]*|none|ningun[oa]|nada|nil|null|n[/.]?a\.?|zero|0|{_NO}", re.IGNORECASE)
_WHOLE_NUMBER: Final = re.compile(r"#?\s*(\d{1,9})(?:[.,]00?)?")
_SCIENTIFIC: Final = re.compile(r"\d(\.\d+)?[eE]\+0\d")
_MISTYPED_COUNT: Final = re.compile(r"[-−–+\d.,/%?~<> ]+|#[a-z/0]+[!?]?")  # or a formula's error, such as #REF!
_NUMBER_WORDS: Final = {"one": 1, "two": 2, "three": 3, "four": 4, "uno": 1, "dos": 2, "tres": 3, "cuatro": 4}
_COUNTS: Final = dict.fromkeys(_YES, 1) | _NUMBER_WORDS
_TIMES: Final = {"once": 1, "twice": 2, "two times": 2, "three times": 3}
_REPEATS: Final = (
    re.compile(r"(?P<text>.*\S)(?:\s+x|\s*[×*])\s*(?P<times>[1-9]\d?)", re.IGNORECASE),
    re.compile(r"(?P<times>[1-9]\d?)\s*(?:x\s|[×*])\s*(?P<text>.+)", re.IGNORECASE),
)
_LOOSE_REPEATS: Final = (
    re.compile(r"(?P<times>[1-9]\d?)\s+(?P<text>.+)"),
    re.compile(r"(?P<text>.*\S)\s+\(?[x×]?(?P<times>[1-9]\d?)(?:x|\s+times)?\)?", re.IGNORECASE),
    re.compile(rf"(?P<text>.*\S)\s+(?P<times>{'|'.join(_TIMES)})", re.IGNORECASE | re.ASCII),
)
_QUOTED: Final = r'"(?:[^"]|"")*"'


def says_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell.strip()))


def whole_number(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    number = _WHOLE_NUMBER.fullmatch(cell)
    return int(number[1]) if number else None


def read_cell(field: str, text: str, names: PackNames) -> str | int | list[str] | None:
    """The value of `field` that a cell stands for, or None for nothing. Raises `StorageError`."""
    text = text.strip()
    if re.match(r"'[=+\-@']", text):
        text = text[1:]
    if field in ("name", "story"):
        return text
    if len(text) > limits.TEXT_LENGTH:
        raise StorageError(Fault("too-long", text, limit=limits.TEXT_LENGTH))
    if field not in ("ability", "picture"):
        text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if field == "number":
        number = whole_number(text)
        return (text or None) if number is None else number
    if says_nothing(text) and not (field == "impacts" and _understood(text, names)):
        return None
    match field:
        case "colours":
            return split_colours(text)
        case "white_heat" | "black_heat":
            return _heat(text)
        case "impacts":
            impacts = list(islice(_impacts(text, names), limits.IMPACTS + 1))
            if len(impacts) > limits.IMPACTS:
                raise StorageError(Fault("too-many", text, limit=limits.IMPACTS))
            return impacts
        case "emblem":
            return _split(r"[;,+/\n]", text)
    return text


def write_cell(field: str, value: Any) -> str:
    """The cell that `read_cell` reads back as `value`, and that no spreadsheet takes for a formula."""
    match field:
        case "colours":
            text = "/".join(value)
        case "white_heat" | "black_heat":
            text = "; ".join(map(_heat_name, value)) if any(value) else str(len(value))
        case "impacts" | "emblem":
            text = " + ".join(value)
        case _:
            text = str(value)
    return f"'{text}" if text.startswith(tuple("=+-@'")) else text


def _split(separator: str, text: str) -> list[str]:
    return [part.strip() for part in re.split(separator, text, flags=re.IGNORECASE) if part.strip()]


def split_colours(text: str) -> list[str]:
    parts = _split(r"[/\\|,;+&\n]|\band\b", text)
    if len(parts) != 1 or COLOUR.find(text):
        return parts
    initials = len(text) == 2 and all(map(COLOUR.find, text))
    return list(text) if initials else _split(r"[-–\s]", text)


def _heat(text: str) -> list[str]:
    """A count of unnamed squares, or their names. Commas separate only where nothing else does."""
    count = re.sub(r"(\s(white|black|heat|squares?)){1,3}$", "", text.casefold())
    if (number := _square_count(count)) is not None:
        if number > limits.HEAT:
            raise StorageError(Fault("too-much-heat", str(number), limit=limits.HEAT))
        return [""] * number
    if _MISTYPED_COUNT.fullmatch(count):
        raise StorageError(Fault("not-a-number", text))
    separator = r"[;\n]|\s\+\s"
    if not re.search(separator, re.sub(_QUOTED, '""', text)):
        separator = ","
    squares = []
    for quoted, bare in re.findall(rf"\s*(?:({_QUOTED})\s*|(.*?))(?:{separator}|\Z)", text):
        if quoted:
            squares.append(quoted[1:-1].replace('""', '"'))
        elif bare.strip():
            name, times = _repeat(bare.strip(), _REPEATS)
            squares += [name] * times
        if len(squares) > limits.HEAT:
            raise StorageError(Fault("too-many", text, limit=limits.HEAT))
    return squares


def _square_count(text: str) -> int | None:
    if _TICKS.fullmatch(text):
        return len(re.findall(r"[^ \ufe0f]", text))
    return _COUNTS.get(text) or whole_number(text.strip("x× "))


def _heat_name(name: str) -> str:
    """Quoted, if it would otherwise be read as a count or as several names."""
    try:
        safe = '"' not in name and "+" not in name and read_cell("white_heat", name, PackNames()) == [name]
    except StorageError:
        safe = False
    return name if safe else '"' + name.replace('"', '""') + '"'


def _repeat(text: str, patterns: tuple[re.Pattern[str], ...]) -> tuple[str, int]:
    for pattern in patterns:
        if found := pattern.fullmatch(text):
            return found["text"], _TIMES.get(found["times"].lower()) or int(found["times"])
    return text, 1


def _impacts(text: str, names: PackNames) -> Iterator[str]:
    if len(_split(r"[+;\n]|,(?!\s*brash)", text)) > limits.IMPACTS:
        raise StorageError(Fault("too-many", text, limit=limits.IMPACTS))
    for clause in _split(r"[+;\n]", text):
        before: tuple[Impact, ...] = ()
        for piece in _split(r",(?!\s*brash)", clause):
            entry = _understood(piece, names)
            # "Famine, Slums or Disease" may be one choice of three, or a problem and a choice of two.
            if len(before) == 1 and len(entry) > 1 and type(before[0]) is type(entry[0]):
                raise StorageError(Fault("ambiguous-comma", clause))
            before = entry
            yield from [piece] if entry else _spell_out(piece, names)


def _spell_out(piece: str, names: PackNames) -> list[str]:
    """Undo "and", "then" and "x3", none of which belong to a phrase."""
    phrases = []
    parts = _split(r"\band\b|\bthen\b|&", piece)
    for part in parts[: limits.IMPACTS + 1]:
        phrase, times = (part, 1) if _understood(part, names) else _repeat(part, _REPEATS + _LOOSE_REPEATS)
        phrases += [phrase] * (times if _understood(phrase, names) else 1)
    return phrases if plain(piece) and phrases else [piece]


def _understood(phrase: str, names: PackNames) -> tuple[Impact, ...]:
    try:
        return parse_impact(phrase, names)
    except StorageError:
        return ()
