"""A game's options as data. Saves, positions, commands and scripts all give them in this one way."""

from dataclasses import replace
from typing import Annotated, Any, Final, Literal

from pydantic import Field, PlainSerializer, create_model

from ptx_desktop.rules.changes import BY_THE_BOOK, CHANGES, LADDER, MOST, Difficulty
from ptx_desktop.rules.components import PLAYER_COLOURS
from ptx_desktop.rules.setup import seat_colours
from ptx_desktop.rules.state import TEAM, Options
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.saves.shapes import Many, Owner, Shape, Stored, Word
from ptx_desktop.storage.validation import validated

_BOOK_FIELDS: Final = ("solo", "solo_colour", "beginner", "edition", "players")  # all that format 1 has
_CHANGE_FIELDS: Final[dict[str, Any]] = {
    name: (Annotated[int, Field(ge=0, le=MOST[name])], 0) if name in MOST else (bool, False) for name in CHANGES
}
_ChangesShape: Final = create_model("Changes", __base__=Shape, **_CHANGE_FIELDS)


def _given(_names: object, shape: Shape) -> dict[str, Any]:
    return shape.model_dump(exclude_unset=True)


class VariantShape(Shape):
    solo: Annotated[Difficulty | None, Word] = None
    solo_colour: Owner = "blue"
    beginner: bool = False
    edition: Annotated[Literal["june", "february"], Word] = "june"
    team: bool = False
    colours: Many[Owner] = ()
    ladder: Annotated[int, Field(ge=min(LADDER), le=max(LADDER))] = 0
    changes: Annotated[dict[str, Any], Stored(_ChangesShape, _given)] = Field(default_factory=dict)


class _OptionsShape(VariantShape):
    players: Annotated[int, Field(ge=1, le=len(PLAYER_COLOURS))] = 2


def _read(_names: object, shape: _OptionsShape) -> Options:
    """A rung of the ladder stands for its changes, and any that are given besides take their place."""
    given = dict(shape)
    rung = LADDER.get(given.pop("ladder"))
    if rung and rung.solo != shape.solo:
        raise StorageError(Fault("bad-ladder"))
    given["changes"] = replace(rung.changes if rung else BY_THE_BOOK, **shape.changes)
    options = Options(**given)
    if not options.solo and (options.team or options.changes.in_force()):
        raise StorageError(Fault("no-exoglobals"))
    if options.colours and not 1 < len(set(options.colours)) == len(options.colours) == options.players:
        raise StorageError(Fault("bad-colours"))
    try:
        seat_colours(options)
    except ValueError:
        raise StorageError(Fault("bad-options")) from None
    return options


def options_to_data(options: Options) -> dict[str, Any]:
    """A rung is written as its changes, so that no later tuning of the ladder can alter a saved game."""
    data = {name: getattr(options, name) for name in _BOOK_FIELDS}
    if options.by_the_book:
        return data
    return data | {
        "team": options.team,
        "colours": list(options.colours),
        "changes": options.changes.in_force(),
    }


SavedOptions = Annotated[Options, Stored(_OptionsShape, _read), PlainSerializer(options_to_data)]


def options_from_data(data: dict[str, Any]) -> Options:
    """Or a `StorageError`. The number of players need not be given where the rest implies it."""
    players = 1 if data.get("solo") and not data.get("team") else len(TEAM)
    if not data.get("solo") and isinstance(colours := data.get("colours"), list | tuple) and len(colours) > players:
        players = len(colours)
    options: Options = validated(SavedOptions, {"players": players} | data)
    return options
