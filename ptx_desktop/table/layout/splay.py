"""The Splay: a fanned strand of cards, oldest first, with its pairs and its cutting edge marked."""

import math
from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.look.canvas import LEGIBLE, RIGHT, inset, square
from ptx_desktop.look.faces.plain import Label, Slot, colour_chip, heading
from ptx_desktop.look.faces.splay import HEAD, SQUARE_PITCH, SYMBOL_WIDTH, EdgeBracket, Link, SplayStrip, shock_rect
from ptx_desktop.rules.state import SplayCard
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import foot_of, top_of
from ptx_desktop.table.layout.context import HEADING, PAD, Context, share
from ptx_desktop.wording.language import _, pack_text

_END: Final = 30  # the least height of the slot that the next idea is dropped on
_MOST_END: Final = 56
_END_GAP: Final = 5
_LEAST_PITCH: Final = 23
_MOST_PITCH: Final = 40
_NEWEST: Final = 126  # the most that shows of the newest card
_MOST_ACROSS: Final = 9
_FAN: Final = 18  # how far the strand leans from its oldest card to its newest
_LINK: Final = 18
_SMALL_LINK: Final = 14
_SHARED_ROW: Final = 0.6  # a card narrower than this share of the Splay has others beside it
_BRACKET: Final = 11


def least_height(context: Context) -> float:
    count, newest = len(context.state.splay), len(context.display.figures.cutting_edge)
    return HEADING + (newest + math.ceil((count - newest) / _MOST_ACROSS)) * _LEAST_PITCH + _END_GAP + _END


def most_height(context: Context) -> float:
    """A short Splay leaves the rest of its room to the log."""
    return HEADING + _NEWEST + max(0, len(context.state.splay) - 1) * _MOST_PITCH + _END_GAP + _MOST_END


def lay_splay(context: Context, area: QRectF) -> None:
    table, splay = context.table, context.state.splay
    title, edge_label = share(top_of(area, HEADING), 2)
    table.put("splay", title, heading(_("Splay")))
    table.areas[Area.SPLAY] = top_of(area, HEADING)
    whole = area.adjusted(0, HEADING, 0, 0)
    table.zone(Area.SPLAY, whole, area.adjusted(-PAD, 0, PAD, 40))
    edge = len(context.display.figures.cutting_edge)
    places = _places(whole.adjusted(_LINK / 2, 1, -_BRACKET, -_END - _END_GAP), splay, edge)
    for index, rect in enumerate(places):
        _card(context, index, rect, whole_width=rect.width() > whole.width() * _SHARED_ROW)
    _links(context, places)
    if places:
        newest = places[-edge:]
        top, bottom = newest[0].top(), newest[-1].bottom()
        table.put("edge", QRectF(whole.right() - _BRACKET + 1, top, _BRACKET - 2, bottom - top), EdgeBracket())
        label = Label(_("cutting edge"), LEGIBLE, "accent", True, RIGHT)
        table.put("edge-label", edge_label, label, spot=Region.EDGE_LABEL)
    _end(context, foot_of(whole, whole.bottom() - (places[-1].bottom() + _END_GAP if places else whole.top())))


def _places(area: QRectF, splay: Sequence[SplayCard], edge: int) -> list[QRectF]:
    """The cards of the cutting `edge` always have a row each. With too few rows, the oldest lie in columns."""
    count, rows = len(splay), max(1, int((area.height() + 1) // _LEAST_PITCH))
    if count <= rows:
        return _strand(area, count)
    across = math.ceil((count - edge) / max(1, rows - edge))
    alone = next(
        (alone for alone in range(rows - 1, edge, -1) if math.ceil((count - alone) / across) + alone <= rows),
        edge,
    )
    shared = math.ceil((count - alone) / across)
    pitch = min(HEAD, area.height() / (shared + alone))
    columns = [splay[start : min(start + shared, count - alone)] for start in range(0, count - alone, shared)]
    needs = [SYMBOL_WIDTH + _LINK / 2 + SQUARE_PITCH * max(len(_cubes(one)) for one in cards) for cards in columns]
    room = area.width() + _LINK / 2
    places, spare, x = [], (room - sum(needs)) / len(columns), area.x()
    for cards, need in zip(columns, needs, strict=True):
        width = need + spare if spare >= 0 else need * room / sum(needs)
        places += [QRectF(x, area.y() + row * pitch, width - _LINK / 2, pitch - 2) for row in range(len(cards))]
        x += width
    return places + _strand(area.adjusted(0, shared * pitch, 0, 0), alone)


def _strand(area: QRectF, count: int) -> list[QRectF]:
    """Every card shows its head. What is left goes to the newest card's picture, and then to the others'."""
    if not count:
        return []
    head = min(HEAD - 2, area.height() / count)
    newest = min(_NEWEST, area.height() - head * (count - 1))
    pitch = math.floor(min(_MOST_PITCH, (area.height() - newest) / max(1, count - 1)))
    lean = min(_FAN, 5 * (count - 1))
    return [
        QRectF(
            area.x() + round(lean * math.sin(math.pi / 2 * index / max(1, count - 1))),
            math.ceil(area.y()) + index * pitch,
            area.width() - lean,
            newest if index == count - 1 else pitch,
        )
        for index in range(count)
    ]


def _cubes(entry: SplayCard) -> list[int]:
    """The heat squares that hold future shock."""
    return [square for square, owner in enumerate(entry.future_shock) if owner is not None]


def _card(context: Context, index: int, rect: QRectF, whole_width: bool) -> None:
    """A card that shares its row shows only the squares that hold a cube."""
    table, state, figures = context.table, context.state, context.display.figures
    entry = state.splay[index]
    card, printed = entry.card, context.printed_card(entry.card.number)
    shown = range(len(card.squares)) if whole_width else _cubes(entry)
    newest = index == len(state.splay) - 1
    face = SplayStrip(
        printed.name,
        entry.colour,
        tuple(card.squares[square] for square in shown),
        card.number in figures.locked,
        printed.illustration,
        printed.picture,
        pack_text(state.pack, card.story) if newest else "",
        tucked=whole_width and not newest,
        size=context.text_size(17),
    )
    table.areas[spots.SplayPosition(index)] = rect
    if card.number in figures.cutting_edge:
        table.extend(Region.EDGE, rect)
    table.put(spots.Card(card.number), rect, face, Layer.CARD, spots.Card(card.number))
    for place, square_at in enumerate(shown):
        if (owner := entry.future_shock[square_at]) is not None:
            cube = inset(shock_rect(rect, place, len(shown)), 1.5)
            context.cube(owner, cube, spots.Heat(card.number, owner, card.squares[square_at]), on_card=card.number)


def _links(context: Context, places: list[QRectF]) -> None:
    splay, locked = context.state.splay, context.display.figures.locked
    for index, rect in enumerate(places[1:], 1):
        narrow = rect.width() < places[-1].width() * _SHARED_ROW
        place = square(rect.topLeft() - QPointF(5, 0), _SMALL_LINK if narrow else _LINK)
        usable = locked.isdisjoint(entry.card.number for entry in splay[index - 1 : index + 1])
        context.table.put(("link", index), place, Link(usable), Layer.GLOW)


def _end(context: Context, rect: QRectF) -> None:
    """Where the next idea joins: one slot for each of its colours while that is being chosen."""
    ends = [spot for spot in context.display.taps if isinstance(spot, spots.SplayEnd)]
    if not ends:
        context.table.put("splay-end", rect, Slot(_("Drop an idea here to commercialize it")))
    for spot, half in zip(ends, share(top_of(rect, min(rect.height(), _MOST_END)), len(ends)), strict=True):
        context.table.put(spot, half, colour_chip(context.display.taps[spot], spot.colour, 17))
        context.table.zone(spot, half, half.adjusted(0, -40, 0, 40), 7)
