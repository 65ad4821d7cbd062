"""A position to and from plain data in the game's own words. docs/saves.md describes the schema.

The shapes here declare each field once, under the name that `Player` or `State` has for it.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, Any, Final

from pydantic import AfterValidator, Field

from ptx_desktop.rules import abilities
from ptx_desktop.rules.by_hand import MOST_CHANGE, Adjustment
from ptx_desktop.rules.components import COLOURS, CUBES, ROWS, SPHERES
from ptx_desktop.rules.invariants import cubes_in_play
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.state import ACTIONS_PER_TURN, COLUMN, Held, Idea, Player, State
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.saves.laid_cards import Market, Splay
from ptx_desktop.storage.saves.pending import SEAT_IN_TURN, Pending
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.result import SavedResult
from ptx_desktop.storage.saves.shapes import (
    AbilityKind,
    CardNumber,
    Colour,
    Count,
    Counts,
    Keyed,
    Many,
    Owner,
    Passes,
    ProblemId,
    Round,
    SeatIndex,
    Shape,
    SpaceId,
    Sphere,
    Stored,
)
from ptx_desktop.storage.validation import dumped, validated

PILES: Final = ("deck", "discard", "box", "exoglobal_deck", "exoglobal_discard")


def _turn(names: References, colour: str | None) -> int:
    return names.seat(colour) if colour else 0


def _by_space(_names: References, pieces: dict[str, Any]) -> dict[str, Any]:
    return dict(sorted(pieces.items()))


def _occupied(_names: References, employees: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    return {space: tuple(sorted(seats)) for space, seats in employees.items() if seats}


def _each_once(abilities: tuple[AbilityKind, ...]) -> tuple[AbilityKind, ...]:
    return tuple(dict.fromkeys(abilities))


_ByColour = Annotated[Counts[Colour], AfterValidator(lambda counts: dict.fromkeys(COLOURS, 0) | counts)]
_BySphere = Annotated[Counts[Sphere], AfterValidator(lambda counts: dict.fromkeys(SPHERES, 0) | counts)]
_Employees = Annotated[dict[str, tuple[int, ...]], Stored(Keyed[SpaceId, Many[SeatIndex]], _occupied, _by_space)]
_Companies = Annotated[dict[str, int], Stored(Keyed[SpaceId, SeatIndex], write=_by_space)]


class _AdjustmentShape(Shape):
    card: CardNumber  # whose ability is being applied
    price: Annotated[int, Field(ge=-MOST_CHANGE, le=MOST_CHANGE)] = 0
    free: bool = False
    viable: CardNumber | None = None


def _adjustment(_names: References, shape: _AdjustmentShape) -> Held:
    return Held(shape.card, Adjustment(shape.price, shape.free, shape.viable))


def _adjustment_shape(_names: References, held: Held) -> _AdjustmentShape:
    card, adjusted = held
    assert isinstance(adjusted, Adjustment)
    return _AdjustmentShape.model_construct(card=card, price=adjusted.change, free=adjusted.free, viable=adjusted.card)


class PlayerShape(Shape):
    capital: Count = 0
    wealth: Count = 0
    debt: Count = 0
    pool: Count | None = None
    patents: _ByColour = Field(default_factory=dict)
    unemployed: _BySphere = Field(default_factory=dict)
    think_tank: Many[CardNumber] = ()
    problems: Many[ProblemId] = ()
    hidden_sphere: Sphere | None = None
    offered: Many[CardNumber] = ()
    resigned: bool = False
    by_hand: Annotated[Any, Stored(_AdjustmentShape, _adjustment, _adjustment_shape)] | None = None


class TableShape(Shape):
    """Everything in a position but its players."""

    round: Round = 1
    turn: Annotated[int, Stored(Owner | None, _turn, References.colour)] = 0
    actions: Annotated[int, Field(ge=0, le=ACTIONS_PER_TURN)] = ACTIONS_PER_TURN
    used: Annotated[Many[AbilityKind], AfterValidator(_each_once)] = ()
    acted: bool = False
    passes: Passes = 0
    market: Market = Field(default_factory=dict)
    splay: Splay = Field(default_factory=list)
    employees: _Employees = Field(default_factory=dict)
    companies: _Companies = Field(default_factory=dict)
    deck: Many[CardNumber] = ()
    discard: Many[CardNumber] = ()
    box: Many[CardNumber] = ()
    exoglobal_deck: Many[CardNumber] = ()
    exoglobal_discard: Many[CardNumber] = ()
    exoglobal_card: CardNumber | None = None
    facing: Colour | None = None
    spending_think_tank: bool = False
    tycoon: SeatIndex | None = None
    random: Annotated[int, Field(ge=0, le=2**64 - 1)] = 0
    pending: Pending = Field(default_factory=list)
    result: SavedResult | None = None


class _PositionShape(TableShape):
    players: Keyed[SeatIndex, PlayerShape]


def position_to_data(state: State) -> dict[str, Any]:
    """Fresh, JSON-able data that `position_from_data` reads back as `state`. It holds every secret."""
    shape = _PositionShape.of(state, players=dict(enumerate(map(PlayerShape.of, state.players))))
    data: dict[str, Any] = dumped(_PositionShape, shape, References(state.pack, state.options))
    for player in data["players"].values():
        if player["by_hand"] is None:  # format 1 has no such key
            del player["by_hand"]
    return data


def position_from_data(data: object, names: References) -> State:
    """The position that plain data describes, possible or not, or a `StorageError` for its faulty fields."""
    shape = validated(_PositionShape, data, names)
    players = [Player(colour, exoglobal=seat >= names.options.players) for seat, colour in enumerate(names.colours)]
    for seat, player in enumerate(players):
        if seat not in shape.players:
            raise StorageError(Fault("missing", field=f"players.{player.colour}"))
    market: list[Idea | None] = [None] * (ROWS * len(SPHERES))
    state = State(names.pack, names.options, players, market, [], employees={}, companies={}, problems={}, pending=[])
    lay_out(state, shape, shape.players)
    return state


def lay_out(state: State, table: TableShape, players: Mapping[int, PlayerShape]) -> None:
    """Put the fields that were given in place of the position's own, and work out what follows from them."""
    for name in table.model_fields_set & TableShape.model_fields.keys() - {"market"}:
        setattr(state, name, getattr(table, name))
    for sphere, column in table.market.items():
        for slot, idea in zip_longest(COLUMN[sphere], column):
            state.market[slot] = idea
    for seat, given in players.items():
        for name in given.model_fields_set & PlayerShape.model_fields.keys():
            setattr(state.players[seat], name, getattr(given, name))
    state.pending = [replace(step, seat=state.turn) if step.seat == SEAT_IN_TURN else step for step in state.pending]

    solved = [problem for player in state.players for problem in player.problems]
    state.problems = {problem.id: problem.copies - solved.count(problem.id) for problem in state.pack.problems}
    state.regime = regime_of([entry.colour for entry in state.splay])
    for seat, player in enumerate(state.players):
        if seat not in players or players[seat].pool is None:
            player.pool = CUBES - player.cubes - cubes_in_play(state, seat)
        player.abilities = abilities.live(state, seat)
