"""Everything that the table draws, as plain data."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from ptx_desktop.controller.challenge import ChallengeSheet
from ptx_desktop.controller.commands import Button, Command, ShowMoment
from ptx_desktop.controller.final_score import FinalScore
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.why import Why
from ptx_desktop.rules.components import Colour, Ending, Sphere
from ptx_desktop.rules.state import State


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


class Objection(NamedTuple):
    """Why an input was turned down, and the rule that says so, if any."""

    text: str
    rule: str | None = None
    legal: bool = False  # the rules allow the move, but a lesson is not ready for it
    title: str = ""  # where waiting will not help


class Sheet(NamedTuple):
    """A question or a private look, laid over the table. `aside` keeps the market in view."""

    title: str
    text: str
    buttons: tuple[Button, ...]
    seat: int | None = None
    cards: tuple[int, ...] = ()
    aside: bool = False


class Drag(NamedTuple):
    piece: Spot
    target: Spot


class Step(NamedTuple):
    """A step of a plan. Pointing at it lights its places."""

    text: str
    done: bool
    places: tuple[Spot, ...]


class Coach(NamedTuple):
    """A lesson's step, a tip, a hint or a plan. Its buttons play no move.

    With `dim`, all but the spotlight, the drag and the `undimmed` spots is darkened.
    """

    title: str
    text: str
    buttons: tuple[Button, ...] = ()
    spotlight: tuple[Spot, ...] = ()
    drag: Drag | None = None  # shown as an arrow
    dim: bool = False
    undimmed: tuple[Spot, ...] = ()
    progress: str = ""
    warning: str = ""  # stands above the text, so that it is never on a later page
    # These follow the text, in this order.
    move: str = ""  # what to do, which stands out
    reason: str = ""
    aim: str = ""  # a plan's goal, beneath other words
    steps: tuple[Step, ...] = ()
    note: str = ""  # what has changed, or what a button costs
    partner: str = ""  # what a partner is after
    gloss: str = ""  # the meaning of a term
    points: Popup | None = None  # how a goal's points add up
    corner: Button | None = None  # an icon beside the title
    public: bool = False  # it rests on no seat's secret

    @property
    def words(self) -> str:
        """All but the title and the steps."""
        parts = self.warning, self.text, self.move, self.reason, self.aim, self.note, self.partner, self.gloss
        return " ".join(filter(None, parts))

    @property
    def aside(self) -> "Coach":
        """The same words, pointing at nothing."""
        return self._replace(spotlight=(), drag=None, dim=False)


class Tray(NamedTuple):
    """What the current step needs."""

    price: str = ""
    pieces: tuple[Spot, ...] = ()
    card: int | None = None
    buttons: tuple[Button, ...] = ()
    notes: tuple[str, ...] = ()  # what is at stake in a choice


class Prompt(NamedTuple):
    seat: int
    text: str
    tone: Literal["ask", "out-of-turn", "narrate", "result", "past"] = "ask"


class LogLine(NamedTuple):
    entry: int
    seat: int
    text: str
    headline: bool
    rule: str
    notable: bool = False  # a summary of the turn would mention it
    whys: tuple[Why, ...] = ()


class RecapLine(NamedTuple):
    moment: ShowMoment  # what a press on it asks for
    seat: int
    text: str
    turn: int  # the seat in whose turn it happened
    weight: int = 0  # where room is short, the lightest lines are left out first
    whys: tuple[Why, ...] = ()


class Recap(NamedTuple):
    """What the others have done since the viewer's last turn."""

    title: str = ""
    lines: tuple[RecapLine, ...] = ()  # oldest first
    shown: ShowMoment | None = None  # the line whose moment is on the table
    surprises: tuple[Why, ...] = ()  # of the latest action, and whatever has befallen the viewer since its own

    @property
    def turns(self) -> list[list[RecapLine]]:
        return [list(lines) for _seat, lines in groupby(self.lines, key=lambda line: line.turn)]

    @property
    def ranked(self) -> list[RecapLine]:
        """In the order in which they get room: a line of every turn, and then the rest.

        Among lines that matter alike the later come first, so a move is never shown without the one that undid it.
        """

        def worth(line: RecapLine) -> tuple[bool, int, ShowMoment]:
            return line.moment == self.shown, line.weight, line.moment

        firsts = {max(turn, key=worth) for turn in self.turns}
        return sorted(self.lines, key=lambda line: (line in firsts, worth(line)), reverse=True)


class Recent(NamedTuple):
    """What the table shows of the game's history."""

    log: tuple[LogLine, ...] = ()  # newest first
    changed: frozenset[Spot] = frozenset()  # by others, since the viewer's last turn
    exoglobal_line: int | None = None  # the line of its card that the acting Exoglobal has reached
    losses: tuple[str, ...] = ()  # by the moves just shown
    recap: Recap = Recap()


class Outlook(NamedTuple):
    """One row of "How this could end"."""

    ending: Ending
    label: str
    lit: int  # of the meter's `pips`
    pips: int
    colour: Colour | None  # of the run in the Splay
    nearness: str  # the meter in a few words
    values: tuple[str, ...]  # each seat's points
    leaders: frozenset[int]  # who would win, or might unless that is `settled`; for a tycoon, who is nearest
    settled: bool  # whatever the unknown Hidden Spheres are
    verdict: str  # the leaders in words
    sure: frozenset[int]  # who would win or share under every deal of those


class Unsolved(NamedTuple):
    problem: str
    name: str
    copies: int


class Forecast(NamedTuple):
    """Easy's face-up card, the Exoglobal that will draw it, and the idea that it will syndicate, if any."""

    seat: int
    card: int
    takes: int | None
    text: str  # all that it will do to the market
    marks: dict[int, str]  # a few words for each idea that it touches


class Pair(NamedTuple):
    """Two colours that are viable, and what using them gives up."""

    colours: tuple[Colour, Colour]
    spends: Literal["patents", "think-tank"] | None


class Funds(NamedTuple):
    board: int
    patents: int


class PriceRange(NamedTuple):
    least: int
    most: int


class Figures(NamedTuple):
    """The numbers that follow from a position; prices and viability are the viewer's."""

    funds: tuple[Funds, ...]  # what each seat can raise
    work: dict[Sphere, PriceRange]
    patent_values: dict[Colour, int]
    pairs: tuple[Pair, ...]
    viable: frozenset[int]
    locked: frozenset[int]  # Splay cards closed by a rival's future shock
    threats: dict[int, int]  # ideas that could end the game, each with a rival who lacks only the work
    next_company_wins: frozenset[int]  # seats
    cutting_edge: tuple[int, ...]  # the Splay cards that set the regime
    abilities_count: bool
    dominant: Sphere | None
    next_exoglobal: int | None
    outlooks: tuple[Outlook, ...]
    unsolved: dict[Sphere, tuple[Unsolved, ...]]
    forecast: Forecast | None


class Alarm(NamedTuple):
    """A rival who can win in its next turn, and the card that it would win with."""

    seat: int
    card: int | None
    text: str  # one line, for "How this could end"
    mark: str  # a few words, for the card
    sure: bool  # if not, it depends on Hidden Spheres or on the card drawn
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Display:
    state: State  # with every secret taken out but a lone player's own
    names: tuple[str, ...]
    viewer: int
    figures: Figures
    prompt: Prompt
    tray: Tray
    log: tuple[LogLine, ...]  # newest first
    levels: tuple[str, ...] = ()  # by seat, if known: a computer player's, and otherwise empty
    tools: tuple[Button, ...] = ()  # in the top bar
    main_button: Button | None = None  # at its right end
    enabled: frozenset[Command] = frozenset()  # of those, and of the buttons on a player's board
    offer: Offer = field(default_factory=Offer)
    taps: dict[Spot, str] = field(default_factory=dict)  # what a click would choose, with its label
    waiting: frozenset[Spot] = frozenset()  # the pieces that the current step wants moved
    active_card: int | None = None
    active_line: int | None = None  # which of its impacts is being played
    changed: frozenset[Spot] = frozenset()  # since the viewer's last turn
    free_hires: frozenset[Spot] = frozenset()  # where a hire is still possible with no action left
    losses: tuple[str, ...] = ()
    alarm: Alarm | None = None
    recap: Recap = field(default_factory=Recap)
    checklist_for: int | None = None  # a rival whose checklist the ideas show, instead of the viewer's
    sheet: Sheet | None = None
    coach: Coach | None = None  # beside a sheet it can only be read
    summary: FinalScore | None = None
    challenge: ChallengeSheet | None = None
    shared: bool = False  # several people play at this screen
    private: bool = False  # the sheet or the coach may hold a secret from some of them

    @property
    def you(self) -> int | None:
        """The viewer, if that is a person at a game being played."""
        return self.viewer if self.main_button and not (self.levels and self.levels[self.viewer]) else None
