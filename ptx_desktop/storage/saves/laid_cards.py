"""The market and the Splay as data: cards with the cubes that lie on them."""

from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, SerializerFunctionWrapHandler, WrapSerializer

from ptx_desktop.rules.components import ROWS, Card
from ptx_desktop.rules.state import COLUMN, Cubes, Idea, SplayCard
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import (
    Blank,
    CardNumber,
    Colour,
    Keyed,
    Listed,
    Many,
    SeatIndex,
    Shape,
    Sphere,
    Stored,
)

T = TypeVar("T")
_Heat = Many[Annotated[SeatIndex | None, Blank]]


class _IdeaShape(Shape):
    card: CardNumber
    white_heat: _Heat = ()
    black_heat: _Heat = ()
    syndications: Many[SeatIndex] = ()


class SplayCardShape(Shape):
    """Only the short form may leave the card out."""

    card: CardNumber | None = None
    white_heat: _Heat = ()
    black_heat: _Heat = ()
    colour: Colour | None = None


def as_table(entry: object) -> object:
    """A card stands for a table that holds nothing else."""
    return {"card": entry} if isinstance(entry, int | str) else entry


def _shortest(laid: object, write: SerializerFunctionWrapHandler) -> object:
    """Without the lists that name nobody, and as a bare card if that leaves nothing else."""
    table = {key: value for key, value in write(laid).items() if not isinstance(value, list) or any(value)}
    return table if len(table) > 1 else table["card"]


def _cubes(card: Card, entry: _IdeaShape | SplayCardShape) -> Cubes:
    cubes: list[int | None] = []
    for shade in ("white_heat", "black_heat"):
        owners, squares = getattr(entry, shade), len(getattr(card, shade))
        if len(owners) > squares:
            raise StorageError(Fault("heat-without-square", str(card.number), field=shade, limit=squares))
        cubes += [*owners, *[None] * (squares - len(owners))]
    return tuple(cubes)


def _by_shade(card: Card, cubes: Cubes) -> dict[str, Any]:
    white = len(card.white_heat)
    return {"card": card.number, "white_heat": cubes[:white], "black_heat": cubes[white:]}


def _idea(names: References, entry: _IdeaShape) -> Idea:
    card = names.card(entry.card)
    return Idea(card, entry.syndications, _cubes(card, entry))


def _idea_shape(_names: References, idea: Idea) -> _IdeaShape:
    return _IdeaShape.of(idea, **_by_shade(idea.card, idea.heat))


def splay_card(names: References, entry: SplayCardShape) -> SplayCard:
    if entry.card is None:
        raise StorageError(Fault("missing", field="card"))
    card = names.card(entry.card)
    if not card.colours:
        raise StorageError(Fault("card-out-of-place", str(card.number)))
    if entry.colour not in (None, *card.colours):
        raise StorageError(Fault("colour-not-on-card", str(card.number), choices=card.colours))
    return SplayCard(card, entry.colour or card.colours[0], _cubes(card, entry))


def _splay_card_shape(_names: References, laid: SplayCard) -> SplayCardShape:
    return SplayCardShape.of(laid, **_by_shade(laid.card, laid.future_shock))


def _columns(_names: References, market: list[Idea | None]) -> dict[str, tuple[Idea | None, ...]]:
    return {sphere: tuple(market[slot] for slot in slots) for sphere, slots in COLUMN.items()}


_Laid = Annotated[T, BeforeValidator(as_table), WrapSerializer(_shortest)]
_Idea = _Laid[Annotated[Idea, Stored(_IdeaShape, _idea, _idea_shape)]]
_Column = Annotated[tuple[Annotated[_Idea | None, Blank], ...], Field(max_length=ROWS, fail_fast=True), Listed]
_SplayCard = _Laid[Annotated[SplayCard, Stored(SplayCardShape, splay_card, _splay_card_shape)]]

# Written from the whole market, and read as the columns that are given.
Market = Annotated[dict[Sphere, tuple[Idea | None, ...]], Stored(Keyed[Sphere, _Column], write=_columns)]
Splay = Annotated[
    list[SplayCard], Stored(Many[_SplayCard], lambda _names, cards: list(cards), lambda _names, cards: tuple(cards))
]
