"""The upper right of the table: the regime, patents, the Splay and the standings."""

import math
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.look.canvas import CENTRE, RIGHT, inset, square
from ptx_desktop.look.faces.card import SplayStrip, shock_rect
from ptx_desktop.look.faces.gauges import PairFace, PatentFace, RegimeFace
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Label, Panel, Slot, colour_chip, heading
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.rules.components import COLOUR_OF, COLOURS
from ptx_desktop.table.arrangement import GAP, TOP, Layer
from ptx_desktop.table.layout.context import Context, cube_row, share
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import card_name, regime_effect, regime_name

LEFT: Final = 1514
WIDTH: Final = 394
SPLAY_HEIGHT: Final = 252
PITCH: Final = 32.0  # of the Splay's cards, until they need squeezing
ONE_COLUMN: Final = 12  # a longer Splay continues in a second column
SPENT_ICON: Final = {None: None, "patents": "certificate", "think-tank": "flask"}
STANDING_ROW: Final = 22
STANDING_COLUMN: Final = 46


def inner(y: float, height: float) -> QRectF:
    return QRectF(LEFT + 11, y, WIDTH - 22, height)


def lay_progress(context: Context) -> float:
    """Returns where the column goes on."""
    table, state = context.table, context.state
    dominant = context.display.figures.dominant
    colour = COLOUR_OF[dominant] if dominant else None
    icon = COLOUR_ICON[colour] if colour else "earth" if state.regime == "globalization" else "creation"
    face = RegimeFace(
        regime_name(state.regime), regime_effect(state.regime, state.options.edition), colour or "neutral", icon
    )
    table.put("regime", QRectF(LEFT, TOP, WIDTH, 80), face, Layer.PANEL, Region.REGIME)
    top = TOP + 80 + GAP
    y = _pairs(context, _splay(context, _patents(context, top + 6)))
    table.put("progress", QRectF(LEFT, top, WIDTH, y - top), Panel(), Layer.PANEL)
    return _standings(context, y + GAP)


def _patents(context: Context, y: float) -> float:
    table, state = context.table, context.state
    table.put("patents", inner(y, 22), heading(_("Patents")))
    text = ngettext("Deck: {count} card", "Deck: {count} cards", len(state.deck)).format(count=len(state.deck))
    deck = inner(y, 22).adjusted(200, 0, 0, 0)
    table.put("deck", deck, Label(text, 15, "muted", align=RIGHT), spot=Region.DECK)
    if table.deck.isNull():
        table.deck = deck.center()
    table.areas[Region.PATENTS] = inner(y, 82)
    for colour, rect in zip(COLOURS, share(inner(y + 24, 58), 4, 6), strict=True):
        worth = _("worth {value}").format(value=context.display.figures.patent_values[colour])
        table.put(("patents", colour), rect, PatentFace(colour, worth), spot=spots.PatentSlot(colour))
        owners = [seat for seat, player in enumerate(state.players) for _cube in range(player.patents[colour])]
        for seat, place in zip(owners, cube_row(rect.adjusted(5, 26, -5, -4), len(owners), 25, 2), strict=True):
            context.cube(seat, place, spots.Patent(colour, seat))
    return y + 88


def _strips(area: QRectF, count: int) -> list[QRectF]:
    """Places for the Splay's cards, oldest first. The newest always end the last column."""
    columns = share(area, 1 if count <= ONE_COLUMN else 2, 6)
    rows = math.ceil(count / len(columns))
    pitch = min(PITCH, area.height() / max(1, rows))
    height = pitch - (3 if pitch > 24 else 1)
    places = [
        QRectF(column.x(), area.y() + row * pitch, column.width(), height) for column in columns for row in range(rows)
    ]
    return places[:count]


def _splay(context: Context, y: float) -> float:
    table, state = context.table, context.state
    table.put("splay", inner(y, 22), heading(_("Splay")))
    table.areas[Area.SPLAY] = inner(y, 22)
    # A short Splay leaves its room to the log.
    area = inner(y + 24, min(SPLAY_HEIGHT, PITCH * max(2, len(state.splay))))
    whole = inner(y + 22, area.height() + 44)
    table.zone(Area.SPLAY, whole, QRectF(LEFT, y, WIDTH, whole.height() + 70))
    strips = _strips(area.adjusted(0, 0, -10, 0), len(state.splay))
    for index, (entry, rect) in enumerate(zip(state.splay, strips, strict=True)):
        number, squares = entry.card.number, entry.card.squares
        table.areas[spots.SplayPosition(index)] = rect
        if number in context.display.figures.cutting_edge:
            table.extend(Region.EDGE, rect)
        face = SplayStrip(
            card_name(state.pack, number), entry.colour, squares, number in context.display.figures.locked
        )
        table.put(spots.Card(number), rect, face, Layer.CARD, spots.Card(number))
        for place, (shade, owner) in enumerate(zip(squares, entry.future_shock, strict=True)):
            if owner is not None:
                cube = inset(shock_rect(rect, place, len(squares)), 2)
                context.cube(owner, cube, spots.Heat(number, owner, shade), on_card=number)
    if strips:
        top = strips[-len(context.display.figures.cutting_edge)].y()
        edge = QRectF(area.right() - 4, top, 4, strips[-1].bottom() - top)
        table.put("edge", edge, Panel("accent", None, 2))
        table.put(
            "edge-label",
            inner(y, 22),
            Label(_("cutting edge"), 14, "accent", True, RIGHT),
            spot=Region.EDGE_LABEL,
        )
    last = max((rect.bottom() for rect in strips), default=area.y())
    _splay_end(context, inner(last + 5, 37))
    return whole.bottom() + 4


def _splay_end(context: Context, rect: QRectF) -> None:
    """Where the next idea joins: one slot for each of its colours while that is being chosen."""
    ends = [spot for spot in context.display.taps if isinstance(spot, spots.SplayEnd)]
    if not ends:
        context.table.put("splay-end", rect, Slot(_("Drop an idea here to commercialize it")))
    for spot, half in zip(ends, share(rect, len(ends)), strict=True):
        context.table.put(spot, half, colour_chip(context.display.taps[spot], spot.colour, 17))
        context.table.zone(spot, half, half.adjusted(0, -40, 0, 40), 7)


def _pairs(context: Context, y: float) -> float:
    table, pairs = context.table, context.display.figures.pairs
    table.zone(Region.PAIRS, inner(y, 58))
    table.put("pairs", inner(y, 22), heading(_("Viable for you")))
    row = inner(y + 23, 27)
    if not pairs:
        table.put("no-pairs", row, Label(_("No pair yet: it takes two patents or a think tank"), 15, "muted"))
    for pair, rect in zip(pairs, share(row, max(6, len(pairs)), 6), strict=False):
        table.put(("pair", pair), rect, PairFace(pair.colours, SPENT_ICON[pair.spends]))
    return y + 63


def _standings(context: Context, top: float) -> float:
    table, players = context.table, context.state.players
    rows = context.display.figures.standings
    labels = inner(0, STANDING_ROW).adjusted(0, 0, -STANDING_COLUMN * len(players), 0)
    cells = share(inner(0, STANDING_ROW).adjusted(labels.width(), 0, 0, 0), len(players), 0)
    table.put("standings-title", labels.translated(0, top + 6), heading(_("If the game ended now")))
    for seat, (player, cell) in enumerate(zip(players, cells, strict=True)):
        table.put(("standing", seat), square(QPointF(cell.center().x(), top + 17), 20), Cube(player.colour))
    for index, row in enumerate(rows):
        y = top + 30 + index * STANDING_ROW
        table.put(("standing", row.ending), labels.translated(0, y), Label(row.label))
        table.zone(spots.Standing(row.ending), inner(y, STANDING_ROW), radius=4)
        for seat, (value, cell) in enumerate(zip(row.values, cells, strict=True)):
            scores = value != "0"
            label = Label(value, 16, "text" if scores else "muted", bold=scores, align=CENTRE)
            table.put(("standing", row.ending, seat), cell.translated(0, y), label)
    rect = QRectF(LEFT, top, WIDTH, 36 + STANDING_ROW * len(rows))
    table.put("standings", rect, Panel(), Layer.PANEL)
    table.areas[Region.STANDINGS] = rect
    return rect.bottom() + GAP
