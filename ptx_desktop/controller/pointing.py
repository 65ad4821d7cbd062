"""Where on the table a lesson's or a tip's words, and a move, are to be found."""

from collections.abc import Iterable
from typing import Final, cast, get_args

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import END_TURN, Begin, CoachCommand, Command, Play, TableCommand
from ptx_desktop.controller.display import Drag
from ptx_desktop.controller.gestures import Line, drags_of, openers
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.controller.window_commands import MenuCommand
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.research import Research, researched_idea
from ptx_desktop.rules.components import Ending, Sphere
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.money import Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.splay import Orient
from ptx_desktop.rules.state import State

_COMMANDS: Final[dict[str, Command]] = {
    "end": END_TURN,
    **{opener.name: Begin(kind) for kind, opener in openers().items()},
    **{command.value: command for command in (*TableCommand, *CoachCommand)},
    **{command.value: command for kind in get_args(MenuCommand) for command in kind},
}


def command_named(name: str) -> Command:
    """A command as lessons spell it: by its name, or as `play:` and a move's text."""
    return _COMMANDS.get(name) or Play(parse_move(name.removeprefix("play:")))


def spot_named(name: str, seat: int) -> Spot:
    """A name is a word and perhaps which one, such as `placard cloud`. docs/lessons.md lists them."""
    word, _space, which = name.partition(" ")
    match word:
        case "card":
            return spots.Card(int(which))
        case "board":
            return spots.Board(int(which) if which else seat)
        case "space":
            return spots.Space(which)
        case "chit":
            return spots.Chit(which, seat)
        case "think-tank":
            return spots.ThinkTank(seat)
        case "button":
            return spots.Button(command_named(which))
        case "box":
            return spots.FinanceBox(seat, cast(spots.BoxName, which))
        case "funds":
            return spots.Funds(seat)
        case "hidden-sphere":
            return spots.HiddenSphere(seat)
        case "column":
            return spots.Column(cast(Sphere, which))
        case "placard":
            return spots.Placard(cast(Sphere, which))
        case "work":
            return spots.WorkCost(cast(Sphere, which))
        case "row":
            return spots.RowCost(int(which))
        case "splay-card":
            return spots.SplayPosition(int(which))
        case "standing":
            return spots.Standing(cast(Ending, which))
        case "splay" | "price" | "discard" | "pool":
            return Area(word)
    return Region(word)


def spots_named(names: Iterable[str], seat: int) -> tuple[Spot, ...]:
    return tuple(spot_named(name, seat) for name in names)


def _gestures(seen: State, move: Move) -> list[Drag]:
    """The drags by which a move is shown, unless it has a button."""
    return [] if type(move) in openers() or isinstance(move, Done) else [Drag(*drag) for drag in drags_of(seen, move)]


def _button(move: Move) -> Spot:
    if isinstance(move, HideSphere):
        return spots.Button(TableCommand.CHANGE_SPHERE)
    return spots.Button(Begin(type(move)) if type(move) in openers() else Play(move))


def pointers(seen: State, move: Move) -> tuple[Drag | None, tuple[Spot, ...]]:
    """The drag that makes a move, or else its button; and the card that it is about.

    A slot at the Splay's end is only lit, since an arrow to it would cross the other.
    """
    if isinstance(move, Orient):
        return None, (spots.SplayEnd(move.colour),)
    drag = next(iter(_gestures(seen, move)), None)
    lit = [] if drag else [_button(move)]
    number = getattr(move, "card", None)
    if isinstance(move, Research) and (idea := researched_idea(seen, move)):
        number = idea.card.number
    if number is not None:
        lit.append(spots.Card(number))
    return drag, tuple(lit)


def from_patent_sold(drag: Drag | None, moves: Line) -> Drag | None:
    """Of the patents that can stand in for a cube, the one that these moves sell first."""
    sale = next((move for move in moves if isinstance(move, Sell)), None)
    if drag and sale and isinstance(drag.piece, spots.Patent):
        return Drag(spots.Patent(sale.colour, drag.piece.seat), drag.target)
    return drag


def way_to(seen: State, offer: Offer, moves: list[Move], along_arrow: bool) -> tuple[tuple[Spot, ...], Drag | None]:
    """What to light so that any of these moves gets made, and the drag if they all share one."""
    if offer.narrowed:
        taps = [spot for spot, lines in offer.taps.items() if all(line[0] in moves for line in lines)]
        return tuple(taps or [spots.Button(TableCommand.CANCEL)]), None
    drags: list[Drag] = []
    buttons: list[Spot] = []
    for move in moves:
        ways = _gestures(seen, move)
        if isinstance(move, Orient):
            buttons.append(spots.SplayEnd(move.colour))
        elif not ways:
            buttons.append(_button(move))
        elif isinstance(move, Commercialize) and not along_arrow:
            drags.append(Drag(spots.Card(move.card), Area.SPLAY))
        else:
            drags.append(ways[0])
    if len(set(drags)) == 1:
        return tuple(buttons), drags[0]
    return tuple(dict.fromkeys([*buttons, *(spot for drag in drags for spot in drag)])), None
