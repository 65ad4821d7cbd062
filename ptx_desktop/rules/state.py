"""A position, as plain data that is cheap to copy."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, ParamSpec

from ptx_desktop.rules.changes import BY_THE_BOOK, LADDER, TEAM_AID, TRUCE, Changes, Difficulty
from ptx_desktop.rules.components import (
    COLOURS,
    CUBES,
    DISKS,
    ROWS,
    SPHERES,
    Card,
    Colour,
    Ending,
    Pack,
    PlayerColour,
    Regime,
    Shade,
    Sphere,
)
from ptx_desktop.rules.events import Event

if TYPE_CHECKING:
    from ptx_desktop.rules.abilities import Ability
    from ptx_desktop.rules.steps import Step

P = ParamSpec("P")
Listener = Callable[[Event], None]

_CARD: Final = attrgetter("card")
ACTIONS_PER_TURN: Final = 2
SOLO_SEAT: Final = 0  # the player's, in a solo game
TEAM: Final = (0, 1)  # the partners' seats, in a team game
UNSEEN: Final = 0  # stands for a face-down card in a view
COLUMN: Final[dict[Sphere, range]] = {
    sphere: range(index * ROWS, (index + 1) * ROWS) for index, sphere in enumerate(SPHERES)
}


def sphere_at(slot: int) -> Sphere:
    return SPHERES[slot // ROWS]


def row_of(slot: int) -> int:
    return slot % ROWS


@dataclass(frozen=True, slots=True)
class Options:
    """The variant being played. In a solo game `players` is 1, and that player takes `solo_colour`.

    A `team` is two players who take on the Exoglobals together, so `solo` is set for it too.
    """

    players: int = 2
    solo: Difficulty | None = None
    solo_colour: PlayerColour = "blue"
    beginner: bool = False
    edition: Literal["june", "february"] = "june"
    team: bool = False
    colours: tuple[PlayerColour, ...] = ()  # of two players or more, if they are not the usual ones
    changes: Changes = BY_THE_BOOK

    @property
    def by_the_book(self) -> bool:
        return not self.team and not self.colours and self.changes == BY_THE_BOOK

    @property
    def ladder(self) -> int | None:
        """The rung that has just these rules, if one has."""
        return next(
            (step for step, rung in LADDER.items() if rung == (self.solo, self.changes) and not self.team), None
        )

    @property
    def mode(self) -> str:
        """The kind of game, as lists and the record name it: "3-players", "solo-ladder+2", "team-hard" and so on."""
        if not self.solo:
            return f"{self.players}-players"
        if step := self.ladder:
            return f"solo-ladder{step:+}"
        return f"{'team' if self.team else 'solo'}-{self.solo if self.changes == BY_THE_BOOK else 'custom'}"

    @property
    def truce(self) -> int:
        """The rounds in which no Exoglobal plays."""
        return TRUCE if self.team else 0

    @property
    def house_rules(self) -> Changes:
        """The changes that were chosen, and the aid that every team has."""
        if self.team and self.solo:
            chosen, aid = self.changes, TEAM_AID[self.solo]
            return replace(chosen, grant=chosen.grant + aid.grant, goodwill=chosen.goodwill + aid.goodwill)
        return self.changes

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose with this one, itself included."""
        return TEAM if self.team and seat in TEAM else (seat,)

    def partner_of(self, seat: int) -> int | None:
        return next((ally for ally in self.side_of(seat) if ally != seat), None)


Cubes = tuple[int | None, ...]  # for each heat square of a card, the seat whose cube covers it


def square_of(card: Card, cubes: Cubes, shade: Shade, owner: int | None) -> int | None:
    """The first square of this shade that holds `owner`'s cube, or is empty if `owner` is None."""
    for index, cube in enumerate(cubes):
        if cube == owner and card.squares[index] == shade:
            return index
    return None


def with_cube(cubes: Cubes, square: int, owner: int | None) -> Cubes:
    return (*cubes[:square], owner, *cubes[square + 1 :])


@dataclass(frozen=True, slots=True)
class Idea:
    """A card in the market, with the seats that have syndicated it and its heat."""

    card: Card
    syndications: tuple[int, ...]
    heat: Cubes

    @staticmethod
    def bare(card: Card) -> "Idea":
        return Idea(card, (), (None,) * len(card.squares))

    def rival_of(self, seat: int) -> int | None:
        """Another seat with a cube of any kind on this card."""
        for owner in self.syndications + self.heat:
            if owner is not None and owner != seat:
                return owner
        return None


class SplayCard(NamedTuple):
    """A card in the Splay, the colour it shows and its future shock."""

    card: Card
    colour: Colour
    future_shock: Cubes


class Held(NamedTuple):
    """A live ability and the card it comes from."""

    card: int
    ability: "Ability"


def in_order(held: list[Held]) -> tuple[Held, ...]:
    """By card. Those of one card stay as they are."""
    return tuple(sorted(held, key=_CARD))


@dataclass(frozen=True, slots=True)
class Abilities:
    """A seat's live abilities, in the order of their cards and indexed by what they bear on."""

    held: tuple[Held, ...]
    by_hook: dict[object, tuple[Held, ...]] = field(compare=False, repr=False)
    # Those that override a method of `Ability`, grant a privilege or an action, or may free a kind of move.
    # The rules ask constantly, so this is a dictionary's own look-up and not a method.
    using: Callable[[object], tuple[Held, ...]] = field(compare=False, repr=False)

    @staticmethod
    def of(held: list[Held]) -> "Abilities":
        ordered = in_order(held)
        by_hook: dict[object, tuple[Held, ...]] = {}
        for one in ordered:
            for hook in one.ability.hooks:
                by_hook[hook] = (*by_hook.get(hook, ()), one)
        return Abilities(ordered, by_hook, defaultdict(tuple, by_hook).__getitem__)


NO_ABILITIES: Final = Abilities.of([])


class ScoreItem(NamedTuple):
    """Something that scored. `what` is a space's id, a problem's id, a card's number or a rule change."""

    kind: Literal["company", "problem", "future-shock", "fifth-company", "house-rule"]
    what: str
    points: int
    dominant: bool = False
    hidden: bool = False


class Result(NamedTuple):
    """How the game ended. `items` has one entry for each seat."""

    ending: Ending
    winners: tuple[int, ...]
    items: tuple[tuple[ScoreItem, ...], ...]
    tie_break: Literal["capital", "wealth", "shared", "exoglobal"] | None = None

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(item.points for item in items) for items in self.items)


@dataclass(slots=True)
class Player:
    """One seat. An Exoglobal keeps all of its unused cubes in `pool`."""

    colour: PlayerColour
    exoglobal: bool = False
    capital: int = 0
    wealth: int = 0
    debt: int = 0
    pool: int = CUBES
    patents: dict[Colour, int] = field(default_factory=lambda: dict.fromkeys(COLOURS, 0))
    unemployed: dict[Sphere, int] = field(default_factory=lambda: dict.fromkeys(SPHERES, 0))
    think_tank: tuple[int, ...] = ()  # the last one is on top
    problems: tuple[str, ...] = ()
    hidden_sphere: Sphere | None = None
    offered: tuple[int, ...] = ()  # the two cards to choose a Hidden Sphere from
    resigned: bool = False
    # Derived by `abilities.refresh`, which replaces it whole, so copies may share it.
    abilities: Abilities = NO_ABILITIES
    by_hand: Held | None = None  # an adjustment for the seat's next action

    @property
    def cubes(self) -> int:
        """Cubes on the finance board."""
        return self.capital + self.wealth + self.debt

    def copy(self) -> "Player":
        return Player(
            self.colour,
            self.exoglobal,
            self.capital,
            self.wealth,
            self.debt,
            self.pool,
            self.patents.copy(),
            self.unemployed.copy(),
            self.think_tank,
            self.problems,
            self.hidden_sphere,
            self.offered,
            self.resigned,
            self.abilities,
            self.by_hand,
        )


@dataclass(slots=True)
class State:
    """A whole position. Seats count from 0 in turn order; in a solo game seat 0 is the player."""

    pack: Pack = field(repr=False)
    options: Options
    players: list[Player]
    market: list[Idea | None]  # by slot: see `COLUMN`, `sphere_at` and `row_of`
    splay: list[SplayCard]  # oldest first
    employees: dict[str, tuple[int, ...]]  # occupied spaces only
    companies: dict[str, int]
    problems: dict[str, int]  # unsolved copies
    pending: "list[Step]"  # the last one comes next
    deck: tuple[int, ...] = ()  # top first
    discard: tuple[int, ...] = ()
    box: tuple[int, ...] = ()  # cards that are out of the game unseen
    exoglobal_deck: tuple[int, ...] = ()  # top first
    exoglobal_discard: tuple[int, ...] = ()
    exoglobal_card: int | None = None  # the one drawn last
    regime: Regime = "globalization"  # derived from the Splay by `regimes.update`
    round: int = 1
    turn: int = 0
    actions: int = ACTIONS_PER_TURN
    used: tuple[str, ...] = ()  # the kinds of once-a-turn ability whose move has been made this turn
    acted: bool = False
    passes: int = 0  # turns in a row in which nothing was done
    facing: Colour | None = None  # the orientation chosen for the idea being commercialized
    spending_think_tank: bool = False  # whether that idea is viable through the think tank
    tycoon: int | None = None  # who has earned a fifth company in this commercialization
    random: int = 0
    result: Result | None = None
    # Set only while a move is being applied.
    listener: Listener | None = field(default=None, repr=False, compare=False)

    def copy(self) -> "State":
        return State(
            self.pack,
            self.options,
            [player.copy() for player in self.players],
            self.market.copy(),
            self.splay.copy(),
            self.employees.copy(),
            self.companies.copy(),
            self.problems.copy(),
            self.pending.copy(),
            self.deck,
            self.discard,
            self.box,
            self.exoglobal_deck,
            self.exoglobal_discard,
            self.exoglobal_card,
            self.regime,
            self.round,
            self.turn,
            self.actions,
            self.used,
            self.acted,
            self.passes,
            self.facing,
            self.spending_think_tank,
            self.tycoon,
            self.random,
            self.result,
        )

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, which is not always the one whose turn it is."""
        return self.pending[-1].seat if self.pending else None

    def then(self, *steps: "Step") -> None:
        """Do these steps next, in this order."""
        self.pending += steps[::-1]

    def emit(self, event: Callable[P, Event], *fields: P.args, **named: P.kwargs) -> None:
        """Report a change just made, so that a listener may picture the position as it now is.

        The event is made only if someone listens, which a search does not.
        """
        if self.listener:
            self.listener(event(*fields, **named))

    def locate(self, card: int) -> tuple[int, Idea] | None:
        """A card's slot and idea, if it is in the market."""
        for slot, idea in enumerate(self.market):
            if idea and idea.card.number == card:
                return slot, idea
        return None

    def slot_of(self, card: int) -> int | None:
        found = self.locate(card)
        return found[0] if found else None

    def find(self, card: int) -> tuple[int, Idea]:
        """The slot and idea of a card known to be in the market."""
        if found := self.locate(card):
            return found
        raise LookupError(card)

    def ideas(self) -> Iterator[tuple[int, Idea]]:
        """Slots and ideas, First World to Space and cheapest first (K3b)."""
        return ((slot, idea) for slot, idea in enumerate(self.market) if idea)

    def lowest(self, sphere: Sphere) -> Idea | None:
        for slot in COLUMN[sphere]:
            if idea := self.market[slot]:
                return idea
        return None

    def gaps(self) -> list[int]:
        return [slot for slot, idea in enumerate(self.market) if idea is None]

    def splay_index(self, card: int) -> int | None:
        for index, entry in enumerate(self.splay):
            if entry.card.number == card:
                return index
        return None

    def companies_of(self, seat: int) -> list[str]:
        return sorted([space for space, owner in self.companies.items() if owner == seat])

    def disks_left(self, seat: int) -> int:
        """Partners have one player's disks between them."""
        owners = list(self.companies.values())
        return DISKS - sum(map(owners.count, self.options.side_of(seat)))

    def sides(self) -> list[tuple[int, ...]]:
        """Those who compete: each seat alone, but for a team."""
        return list(dict.fromkeys(map(self.options.side_of, range(len(self.players)))))

    def seats_from_active(self) -> list[int]:
        """Everyone, round the table from the seat whose turn it is."""
        count = len(self.players)
        return [(self.turn + offset) % count for offset in range(count)]

    @property
    def in_truce(self) -> bool:
        return self.round <= self.options.truce

    @property
    def challenger(self) -> int:
        """Against the Exoglobals: the player whose turn it is, or whose turn an Exoglobal is answering."""
        if not self.players[self.turn].exoglobal:
            return self.turn
        return (self.pending[0].seat - 1) % self.options.players if self.pending else SOLO_SEAT

    def chooser_for(self, seat: int) -> int:
        """The solo player makes the Exoglobals' choices (K6a)."""
        return self.challenger if self.players[seat].exoglobal else seat
