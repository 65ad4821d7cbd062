"""Names for the things on the table, shared by the controller and the scene.

A spot is a value. Pieces that the rules cannot tell apart share one, and a piece's `seat` is its owner's.
"""

from enum import Enum
from typing import Literal

from ptx_desktop.controller.commands import Command
from ptx_desktop.controller.values import value
from ptx_desktop.controller.why import Why
from ptx_desktop.rules.components import Colour, Ending, Shade, Sphere, Work

# Pieces


@value
class Cube:
    """Any cube on a finance board."""

    seat: int


@value
class Syndication:
    card: int
    seat: int


@value
class Heat:
    """A cube on a heat square, in the market or the Splay."""

    card: int
    seat: int
    shade: Shade


@value
class Employee:
    space: str
    seat: int


@value
class Unemployed:
    sphere: Sphere
    seat: int


@value
class Patent:
    colour: Colour
    seat: int


@value
class PoolCube:
    seat: int


@value
class Company:
    space: str
    seat: int


@value
class NewDisk:
    seat: int


@value
class Chit:
    problem: str
    seat: int | None = None  # None while it is unsolved


@value
class Card:
    """A piece, and also a place for cubes."""

    number: int


# Places


@value
class Space:
    space: str


@value
class Unemployment:
    """The half of a placard's unemployment bar that one kind of work leads to."""

    sphere: Sphere
    work: Work


@value
class Gap:
    """An empty slot of the market."""

    slot: int


@value
class SplayEnd:
    """Where an idea joins the Splay, showing this colour."""

    colour: Colour


@value
class PatentSlot:
    colour: Colour


@value
class Board:
    seat: int


@value
class ThinkTank:
    seat: int


@value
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


@value
class Button:
    command: Command


@value
class Arrow:
    """A lit arrow of a placard, from one space to another or to unemployment."""

    source: str
    target: str


@value
class LogRow:
    entry: int  # of the match's history


# Things that are only explained, or pointed to by a coach


@value
class Whys:
    """A "Why?" in the log's panel. `row` tells apart those that give the same answers."""

    row: tuple[str, int]
    whys: tuple[Why, ...]


@value
class RowCost:
    row: int


@value
class WorkCost:
    sphere: Sphere


@value
class Placard:
    sphere: Sphere


@value
class Column:
    sphere: Sphere


@value
class UnsolvedProblems:
    sphere: Sphere


@value
class Standing:
    """A row of "How this could end"."""

    ending: Ending


@value
class SplayPosition:
    """Whichever card lies at this place in the Splay, counting from the oldest."""

    index: int


@value
class PlanStep:
    index: int  # among the steps in the coach's panel


BoxName = Literal["capital", "wealth", "debt"]


@value
class FinanceBox:
    seat: int
    box: BoxName


@value
class Funds:
    seat: int


@value
class FinalPoints:
    seat: int


@value
class HiddenSphere:
    seat: int


@value
class SpareDisks:
    seat: int


@value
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
