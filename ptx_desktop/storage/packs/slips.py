"""What looks like a slip in a sound pack's typing."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Final, Literal, NamedTuple, assert_never

from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.storage.packs.card_text import named_by
from ptx_desktop.storage.packs.fill import without_borrowed
from ptx_desktop.storage.packs.phrases import PackNames, impact_phrase
from ptx_desktop.storage.packs.words import plain

FactKind = Literal[
    "name", "colours", "edge", "white", "black", "some-black", "impacts", "impact", "surge", "no-surge", "ability"
]
SlipKind = FactKind | Literal["number", "same-name", "same-face", "no-effect", "unsolved", "unfinished"]


class Slip(NamedTuple):
    """About the card with this number, or else the problem with this id, or else the placards."""

    kind: SlipKind
    card: int | None = None
    value: str = ""
    problem: str = ""


# What the rulebook's examples and pictures show of the printed cards, by number. Impacts are in the packs' phrases.
FACTS: Final[dict[int, dict[FactKind, str]]] = {
    4: {"name": "Exocortex", "white": "2"},
    14: {"impact": "defusal growth"},
    16: {"name": "Genetic Augmentation", "colours": "gold/gold", "ability": ""},
    24: {"name": "Neogen Pharming", "impacts": "Disease or Famine + thinker company in first world"},
    25: {"name": "Sangrecytes", "edge": "orange", "impact": "disruption"},
    33: {
        "name": "Neurohacking",
        "colours": "gold/blue",
        "white": "2",
        "black": "1",
        "impacts": "disruption + any problem + company in cloud + recession",
    },
    36: {"name": "Parental Licensing", "white": "1", "black": "1"},
    45: {"some-black": ""},
    49: {"name": "Open Source Sexuality", "white": "1"},
    64: {"name": "Nano-Desalination", "impacts": "Famine or Slums + growth"},
    65: {"name": "Stateless Citizenship", "impact": "social resilience + social resilience + social resilience"},
    77: {"name": "Avatar Teachers", "impact": "thinker company in developing world, brash on Education"},
    78: {"colours": "green/blue", "some-black": "", "no-surge": "green"},
    79: {"name": "Global Policing", "some-black": "", "impact": "recession"},
    81: {"name": "Quantum Cryptography", "ability": ""},
    101: {"name": "Separation of Business & State", "surge": "green"},
    106: {"name": "Programmable Matter", "edge": "orange", "impact": "nuclear exchange in space"},
}


def find_slips(pack: Pack) -> list[Slip]:
    """In the owner's cards, and in the problems. `pack` is as it is played."""
    cards = without_borrowed(pack).cards
    names = PackNames.of(pack)
    slips = [*_duplicates(cards), *(slip for card in cards for slip in _against_rulebook(card, names))]
    slips += [Slip("no-effect", card.number) for card in cards if not card.impacts and not card.ability]
    solved = {named_by(icon) for card in pack.cards for line in card.impacts for icon in line}
    unsolved = [Slip("unsolved", problem=problem) for problem in pack.problem if problem not in solved]
    return sorted(slips, key=lambda slip: slip.card or 0) + unsolved


def _letters(name: str) -> str:
    return re.sub(r"\band\b| ", "", plain(name))


def _duplicates(cards: tuple[Card, ...]) -> Iterator[Slip]:
    """Plain cards may well be alike, so a face counts only with a story or picture, which no two cards share."""
    first: dict[Hashable, int] = {}
    for card in cards:
        face = replace(card, number=0, name="")
        if (twin := first.setdefault(_letters(card.name), card.number)) != card.number:
            yield Slip("same-name", card.number, str(twin))
        elif (twin := first.setdefault(face, card.number)) != card.number and (card.story or card.picture):
            yield Slip("same-face", card.number, str(twin))


def _against_rulebook(card: Card, names: PackNames) -> Iterator[Slip]:
    for number, facts in FACTS.items():
        if "name" in facts and number != card.number and _letters(facts["name"]) == _letters(card.name):
            yield Slip("number", card.number, str(number))
            return
    if card.kind == "idea":
        facts = FACTS.get(card.number, {})
        yield from (
            Slip(kind, card.number, value) for kind, value in facts.items() if not _holds(kind, value, card, names)
        )


def _holds(kind: FactKind, value: str, card: Card, names: PackNames) -> bool:
    match kind:
        case "name":
            return _letters(card.name) == _letters(value)
        case "colours":
            return card.pair == set(value.split("/"))
        case "edge":
            return value in card.colours
        case "white":
            return len(card.white_heat) == int(value)
        case "black":
            return len(card.black_heat) == int(value)
        case "some-black":
            return bool(card.black_heat)
        case "impacts":
            wanted, lines = value.split(" + "), _lines(card, names)
            return len(lines) == len(wanted) and all(map(_is_phrase, lines, wanted))
        case "impact":
            wanted = value.split(" + ")
            options = [option for line in _lines(card, names) for option in line.split(" or ")]
            return sum(_is_phrase(option, wanted[0]) for option in options) >= len(wanted)
        case "surge":
            return card.surge == value
        case "no-surge":
            return card.surge != value
        case "ability":
            return card.ability is not None
        case _:
            assert_never(kind)


def _lines(card: Card, names: PackNames) -> list[str]:
    """Each impact's phrase, with a choice's options in alphabetical order."""
    return [" or ".join(sorted(plain(impact_phrase((icon,), names)) for icon in line)) for line in card.impacts]


def _is_phrase(line: str, wanted: str) -> bool:
    """Where the rulebook does not say a company's work, or whether it is brash, any will do."""
    return plain(wanted) in line if "company" in wanted else plain(wanted) == line
