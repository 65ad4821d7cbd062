"""The Splay: a fanned strand of cards, oldest first, with its pairs and its cutting edge marked."""

import math
from itertools import pairwise
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.look.canvas import LEGIBLE, RIGHT, inset, square, text_width
from ptx_desktop.look.faces.plain import Label, Slot, colour_chip, heading
from ptx_desktop.look.faces.splay import HEAD, SYMBOL_WIDTH, EdgeBracket, Link, SplayStrip, shock_rect
from ptx_desktop.rules.state import SplayCard
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import foot_of, top_of
from ptx_desktop.table.layout.context import HEADING, PAD, Context, share
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import card_name

_END: Final = 30  # the least height of the slot that the next idea is dropped on
_MOST_END: Final = 56
_END_GAP: Final = 5
_LEAST_PITCH: Final = 23
_MOST_PITCH: Final = 40
_MOST_WIDE_PITCH: Final = 92  # where the Splay has a column nearly to itself, every card shows its picture
_NEWEST: Final = 126  # the most that shows of the newest card
_MOST_ACROSS: Final = 9
_FAN: Final = 18  # how far the strand leans from its oldest card to its newest
_LINK: Final = 18
_SMALL_LINK: Final = 14
_BRACKET: Final = 11
_LEAST_SQUARE: Final = 21  # the pitch of heat squares on a card that shares its row


def least_height(context: Context) -> float:
    count, newest = len(context.state.splay), len(context.display.figures.cutting_edge)
    return HEADING + (newest + math.ceil((count - newest) / _MOST_ACROSS)) * _LEAST_PITCH + _END_GAP + _END


def unfolded_height(context: Context) -> float:
    """At which every card has a row to itself."""
    return HEADING + len(context.state.splay) * _LEAST_PITCH + _END_GAP + _END + 1


def _most_pitch(context: Context) -> int:
    return _MOST_WIDE_PITCH if context.frame.wide else _MOST_PITCH


def most_height(context: Context) -> float:
    """A short Splay leaves the rest of its room to the log."""
    return HEADING + _NEWEST + max(0, len(context.state.splay) - 1) * _most_pitch(context) + _END_GAP + _MOST_END


def lay_splay(context: Context, area: QRectF) -> None:
    table, head = context.table, top_of(area, HEADING)
    title, edge_label = head.adjusted(0, 0, -0.4 * head.width(), 0), head.adjusted(0.6 * head.width(), 0, 0, 0)
    table.areas[Area.SPLAY] = top_of(area, HEADING)
    whole = area.adjusted(0, HEADING, 0, 0)
    table.zone(Area.SPLAY, whole, area.adjusted(-PAD, 0, PAD, 40))
    edge = len(context.display.figures.cutting_edge)
    places = _places(whole.adjusted(_LINK / 2, 1, -_BRACKET, -_END - _END_GAP), context, edge)
    folded = len({place.y() for place in places}) < len(places)
    table.put("splay", title, heading(_("Splay, oldest first") if folded else _("Splay")))
    for index, rect in enumerate(places):
        _card(context, index, rect, whole_width=[place.y() for place in places].count(rect.y()) == 1)
    _links(context, places)
    if places:
        newest = places[-edge:]
        top, bottom = newest[0].top(), newest[-1].bottom()
        table.put("edge", QRectF(whole.right() - _BRACKET + 1, top, _BRACKET - 2, bottom - top), EdgeBracket())
        label = Label(_("cutting edge"), LEGIBLE, "accent", True, RIGHT)
        table.put("edge-label", edge_label, label, spot=Region.EDGE_LABEL)
    _end(context, foot_of(whole, whole.bottom() - (places[-1].bottom() + _END_GAP if places else whole.top())))


class _Need(NamedTuple):
    """The width of a card that shares its row."""

    marks: float
    name: float


def _needs(context: Context) -> list[_Need]:
    return [
        _Need(
            SYMBOL_WIDTH + 4 + _LEAST_SQUARE * len(_squares(entry)),
            text_width(card_name(context.state.pack, entry.card.number), LEGIBLE, True),
        )
        for entry in context.state.splay
    ]


def _places(area: QRectF, context: Context, edge: int) -> list[QRectF]:
    """The cards of the cutting `edge` always have a row each. With too few rows, the oldest run on as words do."""
    count, rows = len(context.state.splay), max(1, int((area.height() + 1) // _LEAST_PITCH))
    if count <= rows:
        return _strand(area, count, _most_pitch(context))
    across = math.ceil((count - edge) / max(1, rows - edge))
    alone = next(
        (alone for alone in range(rows - 1, edge, -1) if math.ceil((count - alone) / across) + alone <= rows),
        edge,
    )
    shared = math.ceil((count - alone) / across)
    pitch, places, needs = min(HEAD, area.height() / (shared + alone)), [], _needs(context)
    for row, (first, last) in enumerate(pairwise((count - alone) * row // shared for row in range(shared + 1))):
        cards, x = needs[first:last], area.x()
        room = area.width() + _BRACKET - _LINK / 2 * (len(cards) - 1)  # the bracket is further down
        marks = sum(card.marks for card in cards)
        for card in cards:
            spare = max(0.0, room - marks) * card.name / sum(other.name for other in cards)
            places.append(QRectF(x, area.y() + row * pitch, card.marks * min(1.0, room / marks) + spare, pitch - 2))
            x = places[-1].right() + _LINK / 2
    return places + _strand(area.adjusted(0, shared * pitch, 0, 0), alone, _MOST_PITCH)


def _strand(area: QRectF, count: int, most_pitch: int) -> list[QRectF]:
    """Every card shows its head. What is left goes to the newest card's picture, and then to the others'."""
    if not count:
        return []
    head = min(HEAD - 2, area.height() / count)
    newest = min(_NEWEST, area.height() - head * (count - 1))
    pitch = math.floor(min(most_pitch, (area.height() - newest) / max(1, count - 1)))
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


def _squares(entry: SplayCard) -> list[int]:
    """The heat squares that are black, or hold future shock."""
    shades = entry.card.squares
    return [at for at, owner in enumerate(entry.future_shock) if owner is not None or shades[at] == "black"]


def _card(context: Context, index: int, rect: QRectF, whole_width: bool) -> None:
    """A card that shares its row leaves out its empty white squares, and its lock, which its links show too."""
    table, state, figures = context.table, context.state, context.display.figures
    entry = state.splay[index]
    card, printed = entry.card, context.printed_card(entry.card.number)
    shown = range(len(card.squares)) if whole_width else _squares(entry)
    newest = index == len(state.splay) - 1
    face = SplayStrip(
        printed.name,
        entry.colour,
        tuple(card.squares[square] for square in shown),
        whole_width and card.number in figures.locked,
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
            # On a black square it protects its owner, so it stands aside to leave the stripes in view.
            is_black, under = card.squares[square_at] == "black", shock_rect(rect, place, len(shown))
            cube = under.adjusted(6, 0, 0, -6) if is_black else inset(under, 1.5)
            context.cube(owner, cube, spots.Heat(card.number, owner, card.squares[square_at]), on_card=card.number)


def _links(context: Context, places: list[QRectF]) -> None:
    splay, locked = context.state.splay, context.display.figures.locked
    for index, rect in enumerate(places[1:], 1):
        if rect.y() == places[index - 1].y():
            place = square(QPointF(rect.x() - _LINK / 4, rect.center().y()), _SMALL_LINK)
        else:
            place = square(rect.topLeft() - QPointF(5, 0), _LINK)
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
