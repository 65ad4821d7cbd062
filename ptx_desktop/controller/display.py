"""Everything that the table draws, as plain data."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ptx_desktop.controller.spots import Spot
from ptx_desktop.match.match import Frame
from ptx_desktop.rules.components import Colour, Sphere
from ptx_desktop.rules.state import Ending, State

Moment = Frame  # an event with its position, under the name that the table knows


class Button(NamedTuple):
    command: str
    label: str
    primary: bool = False
    colour: Colour | None = None


class Paragraph(NamedTuple):
    """A line of a popup, with the name of an icon and the role of its colour."""

    text: str
    icon: str | None = None
    tone: str = "muted"


class Popup(NamedTuple):
    """A preview or an explanation. With a `card`, it is that card's enlarged view."""

    title: str
    paragraphs: tuple[Paragraph, ...] = ()
    card: int | None = None


class Sheet(NamedTuple):
    """A question or a private look, laid over the table. `aside` keeps the market in view."""

    title: str
    text: str
    buttons: tuple[Button, ...]
    seat: int | None = None
    cards: tuple[int, ...] = ()
    aside: bool = False


class Coach(NamedTuple):
    """A lesson's step, a tip or a hint. Its buttons' commands go back to whoever set it, and play no move.

    With `dim`, all but the spotlight, the drag and the `undimmed` spots is darkened.
    """

    title: str
    text: str
    buttons: tuple[Button, ...] = ()
    spotlight: tuple[Spot, ...] = ()
    drag: tuple[Spot, Spot] | None = None  # an arrow from a piece to a place
    dim: bool = False
    undimmed: tuple[Spot, ...] = ()
    progress: str = ""


class ScoreColumn(NamedTuple):
    seat: int
    points: int
    winner: bool
    hidden_sphere: Sphere | None
    items: tuple[tuple[str, int], ...]  # what scored, and how much


class Summary(NamedTuple):
    """The end screen."""

    headline: str
    ending: str
    columns: tuple[ScoreColumn, ...]
    tie_break: str | None
    story: tuple[str, ...]


class Tray(NamedTuple):
    """What the current step needs."""

    price: str = ""
    pieces: tuple[Spot, ...] = ()
    card: int | None = None
    buttons: tuple[Button, ...] = ()


class Prompt(NamedTuple):
    seat: int
    text: str
    tone: Literal["ask", "out-of-turn", "tell", "result"] = "ask"


class LogLine(NamedTuple):
    entry: int
    seat: int
    text: str
    headline: bool
    rule: str


class Standing(NamedTuple):
    """One row of "if the game ended now": a figure for each seat."""

    ending: Ending
    label: str
    values: tuple[str, ...]


class Pair(NamedTuple):
    """Two colours that are viable, and what using them gives up."""

    colours: tuple[Colour, Colour]
    spends: Literal["patents", "think-tank"] | None


class Figures(NamedTuple):
    """The numbers that follow from a position; prices and viability are the viewer's."""

    funds: tuple[tuple[int, int], ...]  # for each seat, from its board and from its patents
    work: dict[Sphere, tuple[int, int]]  # subsidized and not
    patent_values: dict[Colour, int]
    pairs: tuple[Pair, ...]
    viable: frozenset[int]
    locked: frozenset[int]  # Splay cards closed by a rival's future shock
    threats: dict[int, int]  # tipping points, each with a rival who lacks only the work to commercialize it
    dominant: Sphere | None
    standings: tuple[Standing, ...]
    next_exoglobal: int | None


@dataclass(frozen=True)
class Display:
    state: State  # with every secret taken out but a lone player's own
    names: tuple[str, ...]
    viewer: int
    figures: Figures
    prompt: Prompt
    tray: Tray
    log: tuple[LogLine, ...]  # newest first
    enabled: frozenset[str] = frozenset()  # commands of the standing buttons
    taps: dict[Spot, str] = field(default_factory=dict)  # what a click would choose, with its label
    waiting: frozenset[Spot] = frozenset()  # the pieces that the current step wants moved
    active_card: int | None = None
    active_line: int | None = None  # which of its impacts is being played
    changed: frozenset[Spot] = frozenset()  # since the viewer's last turn
    free_hires: frozenset[Spot] = frozenset()  # where a hire is still possible with no action left
    sheet: Sheet | None = None
    summary: Summary | None = None
