"""A match's moves and their events, to and from plain data."""

from typing import Annotated, Any, Final, get_args

from pydantic import Field

from ptx_desktop.match.match import Entry, Match
from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT, ImpactKind, PlayerColour, Shade, Work
from ptx_desktop.rules.events import Event, EventKind, NoEffect
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import MOVE_TYPES, MalformedMoveError, move_text, parse_move
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.state import Ending, Regime
from ptx_desktop.storage.faults import Fault, RefusedMove, StorageError, near_miss, shown, within
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import LARGEST, Colour, Owner, Shape, Sphere, Text, validated

_EVENTS: Final = 10_000  # of one move
# What an event of each kind must have for its sentence to be made.
_NEEDS: Final = {
    "card": "syndicated surged heat-placed patent-gained think-tank-claimed card-discarded placated imported "
    "commercialized viable entered-splay think-tank-returned tycoon-blocked splay-card-killed defused protected "
    "royalty deck-seen splay-turned splay-swapped exoglobal-drew exoglobal-icon exoglobal-removed exoglobal-added",
    "colour": "patent-sold patent-gained entered-splay disrupted splay-turned",
    "sphere": "hired worked researched column-slid cards-drawn imported commercialized think-tank-returned "
    "company-started nuclear-exchange exoglobal-removed exoglobal-added",
    "source": "worked imported company-lost employee-lost",
    "target": "hired worked company-started",
    "other": "worked tycoon-blocked",
}
_WHAT: Final[dict[EventKind, tuple[str, ...]]] = {
    "divested": ("syndication", "heat", "future-shock", "patent", "employee"),
    "heat-placed": get_args(Shade),
    "worked": get_args(Work),
    "viable": ("splay", "ability", "patents", "think-tank"),
    "company-lost": ("brash", "nuclear-exchange", "recession", "relocation"),
    "no-effect": get_args(NoEffect),
    "regime-changed": get_args(Regime),
    "protected": ("recession", "disruption", "nuclear-exchange"),
    "exoglobal-icon": get_args(ImpactKind),
    "game-ended": get_args(Ending),
}


class EventShape(Shape):
    kind: EventKind
    rule: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,8}$")]
    player: Owner
    card: int | None = None
    amount: Annotated[int, Field(ge=0, le=LARGEST)] = 0
    what: Text | None = None
    source: Text | None = None
    target: Text | None = None
    sphere: Sphere | None = None
    colour: Colour | None = None
    other: Owner | None = None


class EntryShape(Shape):
    player: Owner
    move: Text
    automatic: bool = False
    events: Annotated[list[Any], Field(max_length=_EVENTS)] = Field(default_factory=list)  # read only if need be


def move_from_text(text: str) -> Move:
    """A move, or a `StorageError` that gives the verb's right form."""
    try:
        return parse_move(text)
    except MalformedMoveError as error:
        verb = next(iter(shown(text).split()), "")
        usage, suggestion = ((error.usage,), "") if error.usage else ((), near_miss(verb, MOVE_TYPES))
        raise StorageError(Fault("malformed-move", shown(text), suggestion=suggestion, choices=usage)) from None


def play_text(match: Match, text: str) -> None:
    """Play a move given as text, or raise a `StorageError` and change nothing. A bot's counts as automatic."""
    move = move_from_text(text)
    try:
        match.play(move, automatic=match.state.to_move not in match.people)
    except IllegalMoveError as error:
        raise StorageError(
            Fault("illegal-move", shown(text), refused=RefusedMove(error.refusal, move, match))
        ) from None


def entry_to_data(entry: Entry, colours: list[PlayerColour]) -> dict[str, Any]:
    events = []
    for event in entry.events:
        data: dict[str, Any] = {"kind": event.kind, "rule": event.rule, "player": colours[event.seat]}
        data |= {name: value for name, value in zip(Event._fields[3:-1], event[3:-1], strict=True) if value}
        events.append(data if event.other is None else data | {"other": colours[event.other]})
    automatic = {"automatic": True} if entry.automatic else {}
    return {"player": colours[entry.seat], "move": move_text(entry.move), **automatic, "events": events}


def entry_from(shape: EntryShape, names: References) -> Entry:
    """An entry as it was recorded, without the position that it was played in."""
    events = []
    for index, event in enumerate(shape.events):
        with within("events", index):
            events.append(_event(validated(EventShape, event), names))
    return Entry(names.seat(shape.player), move_from_text(shape.move), tuple(events), shape.automatic, None)


def _event(shape: EventShape, names: References) -> Event:
    for field, kinds in _NEEDS.items():
        if getattr(shape, field) is None and shape.kind in kinds.split():
            raise StorageError(Fault("missing", field=field))
    pack = names.pack
    if shape.kind in ("solved", "problem-lost"):
        names.problem(shape.what or "")
    elif shape.what not in _WHAT.get(shape.kind, (shape.what,)):
        raise StorageError(Fault("unknown-word", shown(shape.what), field="what", choices=_WHAT[shape.kind]))
    for place in (shape.source, shape.target):
        if not (place in (None, UNEMPLOYMENT, *SPHERES) or place in pack.space or place in pack.problem):
            raise StorageError(Fault("unknown-space", shown(place)))
    return Event(
        shape.kind,
        shape.rule,
        names.seat(shape.player),
        None if shape.card is None else names.card(shape.card).number,
        shape.amount,
        shape.what,
        shape.source,
        shape.target,
        shape.sphere,
        shape.colour,
        None if shape.other is None else names.seat(shape.other),
    )
