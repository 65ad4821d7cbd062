"""The rings that show what can be moved and where it can go, and the marks of an event."""

from collections.abc import Iterator

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Display
from ptx_desktop.controller.scenes import Cue
from ptx_desktop.controller.spots import Spot
from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.plain import Darkening, Glow
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed

_CUBE_RADIUS = 5
_ON_PLACARD = {"accent": "placard-light", "text": "cream"}  # which is dark in either theme
_OnPlacard = spots.Space | spots.Unemployment | spots.Employee | spots.Unemployed | spots.Company


def glow(
    table: Arrangement, spot: Spot, strong: bool = False, role: str = "accent", dashed: bool = False
) -> Placed | None:
    zone = table.zone_of(spot)
    rect = zone.rect if zone else table.rect_of(spot)
    if rect is None:
        return None
    if zone:
        radius = zone.radius
    else:
        radius = rect.height() / 2 if isinstance(spot, spots.Company | spots.NewDisk) else _CUBE_RADIUS
    if isinstance(spot, _OnPlacard):
        role = _ON_PLACARD.get(role, role)
    layer = Layer.GLOW if table.modal_from is None else Layer.FOCUS
    return Placed(("glow", spot), inset(rect, -Glow.SPREAD), Glow(radius, strong, role, dashed), layer, spot)


def resting_lights(table: Arrangement, display: Display) -> Iterator[Placed]:
    """With nothing in hand: what others changed, the card being played, and what the step is waiting for.

    Yellow rings are left to the coach.
    """
    if table.modal_from is not None:
        return
    past = display.prompt.tone == "past"
    marks = [glow(table, spot, strong=past, role="text", dashed=not past) for spot in display.changed]
    if display.active_card is not None:
        marks.append(glow(table, spots.Card(display.active_card), role="text"))
    pointed_at = display.coach.spotlight if display.coach else ()
    ends = {spot for spot in display.taps if isinstance(spot, spots.SplayEnd)}
    outshone = ends.difference(pointed_at) if ends.intersection(pointed_at) else set()  # the colour not advised
    marks += [
        glow(table, spot)
        for spot in (*display.waiting, *display.taps, *display.free_hires)
        if not isinstance(spot, spots.Arrow) and spot not in outshone
    ]
    yield from {mark.key: mark for mark in marks if mark}.values()
    if any(isinstance(spot, spots.Card) for spot in display.taps):
        active = [] if display.active_card is None else [spots.Card(display.active_card)]
        yield from _shades(table, display, [*display.taps, *active])


def target_lights(table: Arrangement, display: Display, piece: Spot, targets: list[Spot]) -> Iterator[Placed]:
    yield from filter(None, (glow(table, spot) for spot in targets))
    if isinstance(piece, spots.Cube | spots.PoolCube) and any(isinstance(spot, spots.Card) for spot in targets):
        yield from _shades(table, display, targets)


def _shades(table: Arrangement, display: Display, choosable: list[Spot]) -> Iterator[Placed]:
    for _slot, idea in display.state.ideas():
        spot = spots.Card(idea.card.number)
        if spot not in choosable and (rect := table.rect_of(spot)):
            yield Placed(("shade", spot), rect, Darkening(), Layer.GLOW, spot)


def cue_lights(table: Arrangement, cue: Cue) -> Iterator[Placed]:
    """A card that has risen needs no ring."""
    for spot in cue.rings:
        piece = table.piece_of(spot) if isinstance(spot, spots.Card) else None
        if not (piece and piece.layer == Layer.RAISED) and (ring := glow(table, spot, True, cue.ring_role)):
            yield ring
