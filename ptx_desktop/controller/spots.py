"""Names for the things on the table, shared by the controller and the scene.

A spot is a value. Pieces that the rules cannot tell apart share one, and a piece's `seat` is its owner's.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from ptx_desktop.controller.commands import Command
from ptx_desktop.controller.why import Why
from ptx_desktop.rules.components import Colour, Ending, Shade, Sphere, Work

# Pieces


@dataclass(frozen=True)
class Cube:
    """Any cube on a finance board."""

    seat: int


@dataclass(frozen=True)
class Syndication:
    card: int
    seat: int


@dataclass(frozen=True)
class Heat:
    """A cube on a heat square, in the market or the Splay."""

    card: int
    seat: int
    shade: Shade


@dataclass(frozen=True)
class Employee:
    space: str
    seat: int


@dataclass(frozen=True)
class Unemployed:
    sphere: Sphere
    seat: int


@dataclass(frozen=True)
class Patent:
    colour: Colour
    seat: int


@dataclass(frozen=True)
class PoolCube:
    seat: int


@dataclass(frozen=True)
class Company:
    space: str
    seat: int


@dataclass(frozen=True)
class NewDisk:
    seat: int


@dataclass(frozen=True)
class Chit:
    problem: str
    seat: int | None = None  # None while it is unsolved


@dataclass(frozen=True)
class Card:
    """A piece, and also a place for cubes."""

    number: int


# Places


@dataclass(frozen=True)
class Space:
    space: str


@dataclass(frozen=True)
class Unemployment:
    """The half of a placard's unemployment bar that one kind of work leads to."""

    sphere: Sphere
    work: Work


@dataclass(frozen=True)
class Gap:
    """An empty slot of the market."""

    slot: int


@dataclass(frozen=True)
class SplayEnd:
    """Where an idea joins the Splay, showing this colour."""

    colour: Colour


@dataclass(frozen=True)
class PatentSlot:
    colour: Colour


@dataclass(frozen=True)
class Board:
    seat: int


@dataclass(frozen=True)
class ThinkTank:
    seat: int


@dataclass(frozen=True)
class Pile:
    """Where a seat keeps its solved problems."""

    seat: int


class Area(Enum):
    """The places of which there is only one. Each value is its name in a lesson."""

    SPLAY = "splay"
    PRICE = "price"
    DISCARD = "discard"
    POOL = "pool"


# Things to press


@dataclass(frozen=True)
class Button:
    command: Command


@dataclass(frozen=True)
class Arrow:
    """A lit arrow of a placard, from one space to another or to unemployment."""

    source: str
    target: str


@dataclass(frozen=True)
class LogRow:
    entry: int  # of the match's history


# Things that are only explained, or pointed to by a coach


@dataclass(frozen=True)
class Whys:
    """A "Why?" in the log's panel. `row` tells apart those that give the same answers."""

    row: tuple[str, int]
    whys: tuple[Why, ...]


@dataclass(frozen=True)
class RowCost:
    row: int


@dataclass(frozen=True)
class WorkCost:
    sphere: Sphere


@dataclass(frozen=True)
class Placard:
    sphere: Sphere


@dataclass(frozen=True)
class Column:
    sphere: Sphere


@dataclass(frozen=True)
class UnsolvedProblems:
    sphere: Sphere


@dataclass(frozen=True)
class Standing:
    """A row of "How this could end"."""

    ending: Ending


@dataclass(frozen=True)
class SplayPosition:
    """Whichever card lies at this place in the Splay, counting from the oldest."""

    index: int


@dataclass(frozen=True)
class PlanStep:
    index: int  # among the steps in the coach's panel


BoxName = Literal["capital", "wealth", "debt"]


@dataclass(frozen=True)
class FinanceBox:
    seat: int
    box: BoxName


@dataclass(frozen=True)
class Funds:
    seat: int


@dataclass(frozen=True)
class FinalPoints:
    seat: int


@dataclass(frozen=True)
class HiddenSphere:
    seat: int


@dataclass(frozen=True)
class SpareDisks:
    seat: int


@dataclass(frozen=True)
class Ability:
    seat: int
    card: int


class Region(Enum):
    """The figures and panels of which there is only one. Each value is its name in a lesson."""

    PROMPT = "prompt"
    ACTIONS = "actions"
    ROUND = "round"
    MARKET = "market"
    ROWS = "rows"
    REGIME = "regime"
    EDGE = "edge"
    EDGE_LABEL = "edge-label"
    DECK = "deck"
    PATENTS = "patents"
    PAIRS = "pairs"
    STANDINGS = "standings"
    ALARM = "alarm"
    RECAP = "recap"
    TRAY = "tray"
    EXOGLOBALS = "exoglobals"
    EXOGLOBAL_DECK = "exoglobal-deck"
    CHALLENGE = "challenge"
    COACH = "coach"
    GOAL = "goal"
    SHEET = "sheet"
    VEIL = "veil"


Token = Cube | Syndication | Heat | Employee | Unemployed | Patent | PoolCube | Company | NewDisk | Chit
Piece = Token | Card
Place = Card | Space | Unemployment | Gap | SplayEnd | PatentSlot | Board | ThinkTank | Pile | Area
MarketFigure = RowCost | WorkCost | Placard | Column
SeatFigure = FinanceBox | Funds | FinalPoints | HiddenSphere | SpareDisks | Ability
Figure = MarketFigure | SeatFigure | UnsolvedProblems | Standing | SplayPosition | Whys | PlanStep | Region
Spot = Piece | Place | Button | Arrow | LogRow | Figure


def owner(spot: Spot) -> int | None:
    """The seat that a piece belongs to, if any."""
    return spot.seat if isinstance(spot, Token) else None
