"""Where on the table a lesson's or a tip's words, and a move, are to be found."""

from collections.abc import Iterable
from typing import Final, cast

from ptx_desktop.controller import spots
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.gestures import drags_of
from ptx_desktop.controller.spots import Area, Region, Spot
from ptx_desktop.controller.tray import play_command
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.state import Ending, State

Drag = tuple[Spot, Spot]
_BUTTONS: Final[dict[type[m.Move], str]] = {
    m.EndTurn: "end",
    m.TurnSplayCard: "turn-splay",
    m.SwapSplayCards: "swap-splay",
    m.HideSphere: "change-sphere",
}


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
            return spots.Button(which)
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


def pointers(state: State, move: m.Move) -> tuple[Drag | None, tuple[Spot, ...]]:
    """The drag that makes a move, or else its button; and the card that it is about."""
    drag = None if type(move) in _BUTTONS else next(drags_of(state, move), None)
    buttons = [] if drag else [spots.Button(_BUTTONS.get(type(move)) or play_command(move))]
    number = getattr(move, "card", None)
    if isinstance(move, m.Research) and number is None and (lowest := state.lowest(move.sphere)):
        number = lowest.card.number
    return drag, (*buttons, *([] if number is None else [spots.Card(number)]))


def way_to(controller: Controller, moves: list[m.Move], along_arrow: bool) -> tuple[tuple[Spot, ...], Drag | None]:
    """What to light so that any of these moves gets made, and the drag if they all share one."""
    if controller.drafting:
        taps = [spot for spot, lines in controller.taps.items() if all(line[0] in moves for line in lines)]
        return tuple(taps or [spots.Button("cancel")]), None
    drags: list[Drag] = []
    buttons: list[Spot] = []
    for move in moves:
        ways = [] if isinstance(move, m.Done) else list(drags_of(controller.state, move))
        if ways:
            drags.append(ways[-1 if isinstance(move, m.Commercialize) and not along_arrow else 0])
        elif isinstance(move, m.TurnSplayCard | m.SwapSplayCards):
            buttons.append(spots.Button(f"{move.verb}-splay"))
        else:
            buttons.append(spots.Button("end" if isinstance(move, m.EndTurn) else play_command(move)))
    if len(set(drags)) == 1:
        return tuple(buttons), drags[0]
    return tuple(dict.fromkeys([*buttons, *(spot for drag in drags for spot in drag)])), None
