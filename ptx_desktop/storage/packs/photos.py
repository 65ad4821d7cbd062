"""Which photograph shows which card, going by the files' names, and the photographs that still wait for a card."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Final

from ptx_desktop.rules.components import Card, slug
from ptx_desktop.storage.faults import StorageError, file_faults
from ptx_desktop.storage.files import MEGABYTE, inside, read_bytes, write_bytes
from ptx_desktop.storage.packs.library import picture_path

_WAITING: Final = Path("pictures", ".waiting")
_CAMERAS_COUNTER: Final = re.compile(r"(img|dsc[fn]?|pxl|p|dji|gopr|mvimg|pict|cimg|sam|mg)-?e?\d{4}")
_COPY_MARK: Final = re.compile(r"(?<=\S) ?\(\d+\)$")
_BACKS: Final = frozenset(("back", "reverse", "dorso", "reverso"))

Matches = dict[int, int]  # a photograph's place in its list, and its card's number


def files_in(folder: Path) -> list[Path]:
    """In the order in which people count, 9 before 10."""

    def counted(path: Path) -> list[str]:
        return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem.casefold())]

    with file_faults("unreadable", folder):
        return sorted(sorted(path for path in folder.iterdir() if path.is_file() and path.name[0] != "."), key=counted)


def match_by_name(stems: Sequence[str], cards: Sequence[Card]) -> Matches:
    """By a card's name, or else by its number. Of two files for one card, the one with the shorter name has it."""
    names = {"".join(_words(card.name)): card.number for card in cards}
    numbers = {card.number for card in cards}
    found = {at: _number_of(stem, names, numbers) for at, stem in enumerate(stems)}
    best: dict[int, int] = {}
    for at in sorted(found, key=lambda at: len(stems[at])):
        if (number := found[at]) is not None:
            best.setdefault(number, at)
    return {at: number for number, at in best.items()}


def _words(text: str) -> list[str]:
    """Without accents, which file names often lack or spell in two characters."""
    letters = (letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\d-]+", slug("".join(letters)))


def _number_of(stem: str, names: dict[str, int], numbers: Collection[int]) -> int | None:
    words = _words(stem)
    runs = ["".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1)]
    name = max((run for run in runs if run in names), key=len, default="")
    if any(word in _BACKS and word not in name for word in words):
        return None
    figures = re.findall(r"\d+", _COPY_MARK.sub("", stem)) or re.findall(r"\d+", stem)
    number = int(figures[0]) if len(figures) == 1 and not _CAMERAS_COUNTER.match(slug(stem)) else None
    # "Solar Sails" is no picture of a card called "Sails", unless the number agrees.
    rest = "".join(words).replace(name, "", 1)
    if name and (names[name] == number or re.fullmatch(r"(\d|card|carta|front|copy|copia|scan|photo|img|pax)*", rest)):
        return names[name]
    return number if number in numbers else None


def match_in_order(count: int, cards: Sequence[Card]) -> Matches:
    """To the cards that have no picture, by rising number."""
    return dict(enumerate(sorted(card.number for card in cards if not card.picture)[:count]))


def waiting_pictures(folder: Path) -> list[str]:
    """The pack's pictures that were imported for cards yet to be typed, in their order."""
    try:
        names = read_bytes(inside(folder, _WAITING), MEGABYTE).decode(errors="replace").splitlines()
    except StorageError:
        return []
    return [name for name in names if picture_path(folder, name)]


def keep_waiting(folder: Path, names: Iterable[str]) -> None:
    write_bytes(inside(folder, _WAITING), "\n".join(dict.fromkeys(names)).encode())
