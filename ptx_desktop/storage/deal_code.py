"""A deal as a short code: its seed, its options, and marks of its pack and of the code itself, in base 32."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, Final, Literal, NamedTuple
from zlib import crc32

from ptx_desktop.match.match import Match
from ptx_desktop.rules.changes import CHANGES, MOST
from ptx_desktop.rules.components import PLAYER_COLOURS, Pack
from ptx_desktop.rules.setup import is_dealt_from
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.schema import pack_to_data
from ptx_desktop.storage.saves.options import options_from_data

_DIGITS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no letter that passes for a digit
_LOOKALIKES: Final = str.maketrans("OIL–—‐‑−", "011-----")
_PACK_DIGITS: Final = 3
_CHECK_DIGITS: Final = 2
_CHECK_PRIME: Final = 1021  # so that any one wrong digit, or two neighbours swapped, is noticed
_LAST_DIGITS: Final = _PACK_DIGITS + _CHECK_DIGITS
_MOST_DIGITS: Final = 30  # of a seed, or of the options
_PART: Final = rf"\b([0-9A-Z]{{1,{_MOST_DIGITS}}})"
_LAST_PART: Final = rf"([0-9A-Z]{{{_LAST_DIGITS}}})\b"
_WITH_HYPHENS: Final = re.compile(rf"(?={_PART}\s*-\s*{_PART}\s*-\s*{_LAST_PART})")  # finds may overlap
_WITH_SPACES: Final = re.compile(rf"\W*{_PART}[\s-]+{_PART}[\s-]+{_LAST_PART}\W*")
_RUN_TOGETHER: Final = re.compile(rf"\W*{_PART}{_LAST_PART}\W*")
_LOOKS: Final = ("name", "story", "emblem", "picture")  # of a card, which leave play as it is
# Every value of each option. The order is the format, so a new option can only be added at the end.
_VALUES: Final[dict[str, Sequence[object]]] = {
    "solo": (None, "easy", "hard"),
    "players": (1, 2, 3, 4),
    "solo_colour": PLAYER_COLOURS,
    "beginner": (False, True),
    "edition": ("june", "february"),
    "team": (False, True),
    "colours": ((), *(some for count in (2, 3, 4) for some in combinations(PLAYER_COLOURS, count))),
    **{name: range(10) if name in MOST else (False, True) for name in CHANGES},
}


class Deal(NamedTuple):
    pack: Pack
    options: Options
    seed: int


class CodeError(ValueError):
    def __init__(self, reason: Literal["shape", "mistyped", "later-version", "other-pack"]) -> None:
        super().__init__(reason)
        self.reason = reason


def code_of_match(match: Match) -> str | None:
    """None for a game that did not begin with a deal."""
    if match.seed is None or not is_dealt_from(match.start, match.seed):
        return None
    return code_of(Deal(match.start.pack, match.start.options, match.seed))


def code_of(deal: Deal) -> str:
    options = replace(deal.options, colours=tuple(sorted(deal.options.colours, key=PLAYER_COLOURS.index)))
    number = 0
    for name, values in reversed(_VALUES.items()):
        value = getattr(options.changes if name in CHANGES else options, name)
        number = number * len(values) + values.index(value)
    body = f"{_written(abs(deal.seed))}-{_written(number)}-{_pack_mark(deal.pack)}"  # a seed's sign deals no card
    return body + _check(body)


def deal_from(text: str, packs: Iterable[Pack]) -> Deal:
    """The deal of a code, which may stand in a message or a shared result, or a `CodeError`."""
    text = text.upper().translate(_LOOKALIKES)
    marks = {_pack_mark(pack): pack for pack in reversed(list(packs))}
    readings = _WITH_HYPHENS.findall(text) or ([parts.groups()] if (parts := _WITH_SPACES.fullmatch(text)) else [])
    if not readings and (parts := _RUN_TOGETHER.fullmatch(text)) and parts[2][:_PACK_DIGITS] in marks:
        readings = [(parts[1][:cut], parts[1][cut:], parts[2]) for cut in range(1, len(parts[1]))]
    if not readings:
        raise CodeError("shape")
    sound = [parts for parts in readings if _is_sound("-".join(parts))]
    if not sound:
        raise CodeError("mistyped")
    seed, number, last = sound[-1]
    options = _options(_read(number))
    if not (pack := marks.get(last[:_PACK_DIGITS])):
        raise CodeError("other-pack")
    return Deal(pack, options, _read(seed))


def _is_sound(code: str) -> bool:
    return set(code) <= {*_DIGITS, "-"} and _check(code[:-_CHECK_DIGITS]) == code[-_CHECK_DIGITS:]


def _options(number: int) -> Options:
    data: dict[str, Any] = {"changes": {}}
    for name, values in _VALUES.items():
        number, index = divmod(number, len(values))
        (data["changes"] if name in CHANGES else data)[name] = values[index]
    if number:
        raise CodeError("later-version")
    try:
        return options_from_data(data)
    except StorageError:
        raise CodeError("later-version") from None


def _pack_mark(pack: Pack) -> str:
    data = pack_to_data(pack)
    cards = [{key: value for key, value in card.items() if key not in _LOOKS} for card in data["card"]]
    played = json.dumps([cards, data["space"], data["problem"], data["board"], *pack.borrowed], sort_keys=True)
    return _written(crc32(played.encode()) % len(_DIGITS) ** _PACK_DIGITS).zfill(_PACK_DIGITS)


def _check(body: str) -> str:
    return _written(_read(body, f"{_DIGITS}-") % _CHECK_PRIME).zfill(_CHECK_DIGITS)


def _written(number: int) -> str:
    higher, last = divmod(number, len(_DIGITS))
    return (_written(higher) if higher else "") + _DIGITS[last]


def _read(text: str, digits: str = _DIGITS) -> int:
    return sum(digits.index(digit) * len(digits) ** place for place, digit in enumerate(reversed(text)))
