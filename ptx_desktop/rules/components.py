"""What comes in the box: cards, placards, problems and finance boards (B)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Final, Literal, get_args

from ptx_desktop.rules.stakes import Stakes

if TYPE_CHECKING:
    from ptx_desktop.rules.abilities import Ability
    from ptx_desktop.rules.impacts import Impact

Colour = Literal["gold", "green", "blue", "orange"]
Sphere = Literal["first-world", "developing-world", "cloud", "space"]
PlayerColour = Literal["blue", "black", "pink", "red"]
Work = Literal["thinker", "maker"]
Shade = Literal["white", "black"]
Regime = Literal["globalization", "transbiology", "group-dynamics", "computing", "assembly", "paradigm-shift"]
Ending = Literal["tipping-point", "singularity", "plurality", "tycoon", "stalemate", "resignation"]

COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
SPHERES: Final[tuple[Sphere, ...]] = get_args(Sphere)
PLAYER_COLOURS: Final[tuple[PlayerColour, ...]] = get_args(PlayerColour)
COLOUR_OF: Final[dict[Sphere, Colour]] = dict(zip(SPHERES, COLOURS, strict=True))
SPHERE_OF: Final[dict[Colour, Sphere]] = dict(zip(COLOURS, SPHERES, strict=True))

CUBES: Final = 15
DISKS: Final = 4
ROWS: Final = 6
UNEMPLOYMENT: Final = "unemployment"


@lru_cache(maxsize=1024)  # opening a save asks for the same few, thousands of times
def slug(name: str) -> str:
    """How moves and positions spell the name of a space or problem: "Women's Health" is womens-health."""
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"['’]", "", name.casefold())))


@dataclass(frozen=True)
class Card:
    """A market card (B3). Each entry of `impacts` is one icon, or several joined by OR."""

    number: int
    name: str
    kind: Literal["idea", "tipping-point", "plurality"] = "idea"
    colours: tuple[Colour, ...] = ()  # left, right; the plurality card has none
    surge: Colour | None = None
    white_heat: tuple[str, ...] = ()  # a name for each square, which may be empty
    black_heat: tuple[str, ...] = ()
    impacts: "tuple[tuple[Impact, ...], ...]" = ()
    ability: "Ability | None" = None
    story: str = ""
    emblem: tuple[str, ...] = ()  # icon names: a main one, then perhaps a badge
    picture: str = ""  # a file name in the pack's pictures folder

    @cached_property
    def abilities(self) -> "tuple[Ability, ...]":
        return self.ability.parts if self.ability else ()

    @cached_property
    def squares(self) -> tuple[Shade, ...]:
        """The heat squares, white ones first."""
        white: tuple[Shade, ...] = ("white",)
        black: tuple[Shade, ...] = ("black",)
        return white * len(self.white_heat) + black * len(self.black_heat)

    @cached_property
    def pair(self) -> frozenset[Colour]:
        """The colours without their order, for matching."""
        return frozenset(self.colours)

    @cached_property
    def stakes(self) -> Stakes | None:
        """Of all its impacts together, or None if one of them declares none."""
        total = Stakes()
        for line in self.impacts:
            declared = [impact.stakes for impact in line if impact.stakes is not None]
            if len(declared) < len(line):
                return None
            total = total.plus(Stakes.most(declared))
        return total


@dataclass(frozen=True, slots=True)
class Arrow:
    """An expenditure arrow (B4a), to a space by id or to `UNEMPLOYMENT`."""

    work: Work
    to: str


@dataclass(frozen=True)
class Space:
    """A barrier or utility on a placard (B4)."""

    name: str
    sphere: Sphere
    tier: Literal["top", "middle"]
    kind: Literal["barrier", "utility"]
    side: Literal["thinker", "dual", "maker"]
    arrows: tuple[Arrow, ...]

    @cached_property
    def id(self) -> str:
        return slug(self.name)

    @cached_property
    def exits(self) -> tuple[str, ...]:
        """Each place that an arrow leads to."""
        return tuple(dict.fromkeys(arrow.to for arrow in self.arrows))

    @cached_property
    def targets(self) -> dict[Work, tuple[str, ...]]:
        """The exits for each type of work."""
        return {work: tuple(to for to in self.exits if Arrow(work, to) in self.arrows) for work in get_args(Work)}


@dataclass(frozen=True)
class Problem:
    """A problem chit and how many copies there are (B5)."""

    name: str
    sphere: Sphere
    copies: int = 1

    @cached_property
    def id(self) -> str:
        return slug(self.name)


@dataclass(frozen=True, slots=True)
class FinanceBoard:
    """A colour's title, starting cubes and starting patent (C1)."""

    colour: PlayerColour
    title: str
    capital: int
    wealth: int
    debt: int
    patent: Colour


@dataclass(frozen=True)
class Pack:
    """A whole box. `translations` maps a language to the pack's own texts in that language."""

    name: str
    cards: tuple[Card, ...]
    spaces: tuple[Space, ...]  # left to right within each tier
    problems: tuple[Problem, ...]
    boards: tuple[FinanceBoard, ...]
    translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict, hash=False)
    fill: bool = False  # whether bundled cards are to make up for those that it lacks
    borrowed: tuple[int, ...] = ()  # the numbers of the cards that do so

    @cached_property
    def card(self) -> dict[int, Card]:
        return {card.number: card for card in self.cards}

    @cached_property
    def space(self) -> dict[str, Space]:
        return {space.id: space for space in self.spaces}

    @cached_property
    def space_ids(self) -> list[str]:
        return list(self.space)

    @cached_property
    def problem(self) -> dict[str, Problem]:
        return {problem.id: problem for problem in self.problems}

    @cached_property
    def board(self) -> dict[PlayerColour, FinanceBoard]:
        return {board.colour: board for board in self.boards}

    @cached_property
    def barriers(self) -> dict[Sphere, tuple[str, ...]]:
        return {
            sphere: tuple(s.id for s in self.spaces if s.sphere == sphere and s.kind == "barrier") for sphere in SPHERES
        }

    @cached_property
    def space_runs(self) -> list[tuple[Sphere, tuple[str, ...]]]:
        """The spaces' ids in the pack's order, with neighbours of one sphere together."""
        runs = groupby(self.spaces, lambda space: space.sphere)
        return [(sphere, tuple(space.id for space in run)) for sphere, run in runs]

    @cached_property
    def with_blank(self) -> "Pack":
        """The same with a card numbered 0 that has nothing on it, so that a view's unseen cards can be drawn."""
        return self if 0 in self.card else replace(self, cards=(*self.cards, Card(0, "")))

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for card in self.cards:
            numbers.setdefault(card.kind, []).append(card.number)
        return numbers

    def numbers(self, kind: str) -> list[int]:
        """The numbers of all cards of one kind, in the pack's order."""
        return list(self._numbers.get(kind, ()))
