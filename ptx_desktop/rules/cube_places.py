"""Every place where a seat's cube can lie, by name: `wealth`, `patent-gold`, `at-education`, `black-33` and so on."""

from dataclasses import replace
from typing import Final, NamedTuple, cast

from ptx_desktop.rules import abilities, market, work
from ptx_desktop.rules.components import COLOURS, SPHERES, Colour, Shade, Sphere
from ptx_desktop.rules.state import State

BOXES: Final = ("capital", "wealth", "debt", "pool")


class Place(NamedTuple):
    """`kind` is one of the `BOXES`, or else `patent`, `at`, `unemployed`, `syndication`, `white` or `black`."""

    kind: str
    which: str  # the colour, space, sphere or card's number

    @staticmethod
    def named(name: str) -> "Place":
        kind, _dash, which = name.partition("-")
        return Place(kind, which)


def occupied(state: State, seat: int) -> list[str]:
    player = state.players[seat]
    return [
        *(box for box in BOXES if getattr(player, box)),
        *(f"patent-{colour}" for colour in COLOURS if player.patents[colour]),
        *(f"unemployed-{place}" if place in SPHERES else f"at-{place}" for place in work.employee_places(state, seat)),
        *(f"syndication-{idea.card.number}" for _slot, idea in state.ideas() if seat in idea.syndications),
        *_squares(state, seat),
    ]


def vacant(state: State, seat: int) -> list[str]:
    """Those with room for one more of the seat's cubes."""
    return [
        *BOXES,
        *(f"patent-{colour}" for colour in COLOURS),
        *(f"at-{space}" for space in state.pack.space if not work.obstacle(state, seat, space)),
        *(f"unemployed-{sphere}" for sphere in SPHERES),
        *(f"syndication-{idea.card.number}" for _slot, idea in state.ideas() if seat not in idea.syndications),
        *_squares(state, None),
    ]


def _squares(state: State, owner: int | None) -> list[str]:
    names = (
        f"{shade}-{card.number}"
        for card, cubes in market.cards_with_squares(state)
        for shade, cube in zip(card.squares, cubes, strict=True)
        if cube == owner
    )
    return list(dict.fromkeys(names))


def move(state: State, seat: int, start: str, end: str) -> None:
    """From a place that is `occupied` to one that is `vacant`."""
    _change(state, seat, Place.named(start), -1)
    _change(state, seat, Place.named(end), 1)
    abilities.refresh(state, seat)


def _change(state: State, seat: int, place: Place, count: int) -> None:
    player, (kind, which), arrives = state.players[seat], place, count > 0
    if kind in BOXES:
        setattr(player, kind, getattr(player, kind) + count)
    elif kind == "patent":
        player.patents[cast(Colour, which)] += count
    elif kind == "unemployed":
        player.unemployed[cast(Sphere, which)] += count
    elif kind == "at":
        (work.add_employee if arrives else work.remove_employee)(state, seat, which)
    elif kind == "syndication":
        slot, idea = state.find(int(which))
        others = tuple(other for other in idea.syndications if other != seat)
        state.market[slot] = replace(idea, syndications=(*others, seat) if arrives else others)
    else:
        market.swap_heat(state, int(which), cast(Shade, kind), None if arrives else seat, seat if arrives else None)
