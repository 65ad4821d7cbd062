"""A card as the texts of the editor's fields, which take what a spreadsheet's cells take."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.cells import read_cell, write_cell
from ptx_desktop.storage.packs.checks import check_card
from ptx_desktop.storage.packs.entries import CARD, CheckedEntry
from ptx_desktop.storage.packs.phrases import PackNames, impact_phrase, parse_ability, parse_impact
from ptx_desktop.storage.packs.words import CARD_KIND, COLOUR, plain, spaced

CardText = dict[str, str]

_CELLS: Final = ("number", "white_heat", "black_heat", "impacts", "ability", "emblem")
_SIDES: Final = ("left", "right")


def card_text(card: dict[str, Any]) -> CardText:
    """The texts for a card's plain data, whose fields must be of the right types."""
    text = {field: write_cell(field, card[field]) for field in _CELLS if card.get(field)}
    text |= {field: card.get(field, "") for field in ("name", "story", "picture")}
    text |= {side: COLOUR.parse(colour) for side, colour in zip(_SIDES, card.get("colours") or (), strict=False)}
    text["surge"] = COLOUR.find(card.get("surge", "")) or ""
    text["kind"] = CARD_KIND.find(card.get("kind", "")) or "idea"
    return {field: value for field, value in text.items() if value}


def checked_card(text: CardText, names: PackNames) -> CheckedEntry:
    """The card's sound fields, and all the faults that it has by itself."""
    data: dict[str, Any] = {field: value for field, value in text.items() if field not in (*_CELLS, *_SIDES)}
    data["colours"] = [text[side] for side in _SIDES if side in text]
    errors = {}
    for field in text.keys() & _CELLS:
        try:
            data[field] = read_cell(field, text[field], names)
        except StorageError as error:
            errors[field] = error.fault
    card = CheckedEntry.read(data, CARD, [], "card")
    for field, refusal in errors.items():
        card.refuse(field, refusal)
    check_card(card, names)
    return card


def is_blank(text: CardText) -> bool:
    """Whether nothing has been entered on a new card yet."""
    return text.keys() <= {"number", "kind"}


def named_by(icon: Impact) -> str | None:
    """The id of the problem or barrier that an impact names."""
    if isinstance(icon, NamedProblem):
        return icon.problem
    return icon.brash if isinstance(icon, Company) else None


def renamed_impacts(cell: str, before: PackNames, after: PackNames, old: str, new: str) -> str:
    """An impacts cell that names the problem or barrier with the id `new` wherever it named `old`."""

    def follow(icon: Impact) -> Impact:
        if named_by(icon) != old:
            return icon
        if isinstance(icon, Company):
            return replace(icon, brash=new)
        return NamedProblem(new)

    if spaced(old) not in plain(cell):
        return cell
    try:
        phrases = read_cell("impacts", cell, before)
    except StorageError:
        return cell
    if not isinstance(phrases, list):
        return cell
    followed = list(phrases)
    for at, phrase in enumerate(phrases):
        with suppress(StorageError):
            entry = parse_impact(phrase, before)
            if old in map(named_by, entry):
                followed[at] = impact_phrase(tuple(map(follow, entry)), after)
    return cell if followed == phrases else write_cell("impacts", followed)


def as_own_words(ability: str) -> str:
    """Known phrases at the start stay enforced, and the rest is to be applied by hand."""
    for mark in reversed(list(re.finditer("[;+]", ability))):
        known, rest = ability[: mark.start()].strip(), ability[mark.end() :].strip()
        with suppress(StorageError):
            parse_ability(both := f"{known}; text: {rest}")
            if known:
                return both
    return f"text: {ability.strip()}"
