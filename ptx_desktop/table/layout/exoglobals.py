"""The Exoglobals' deck, and the line from Easy's face-up card to the idea that it will take."""

from functools import partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.canvas import LEGIBLE, RIGHT, inset, square, text_height, text_width
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.card_type import EDGE
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.plain import Beads, Chip, Label, Panel, Slot, Text, heading
from ptx_desktop.look.faces.splay import CardStrip
from ptx_desktop.rules.state import UNSEEN
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import Block, height_of, stack
from ptx_desktop.table.layout.context import Context
from ptx_desktop.wording.changes import house_rule_labels, house_rules_title
from ptx_desktop.wording.language import _, ngettext, pgettext
from ptx_desktop.wording.names import card_name

_PAD: Final = 8
_GAP: Final = 2
_HEADING: Final = 22
_STRIP: Final = 26
_THREAD: Final = 7
_ARROW: Final = 21


def exoglobal_deck(context: Context, whole_cards: int, listed: bool) -> Block:
    """The card drawn last, and in an Easy game the one that comes next, which is the last to shrink to its name."""
    state = context.state
    face_up = bool(state.exoglobal_deck) and state.exoglobal_deck[0] != UNSEEN
    height = min(CARD.height(), context.frame.card.height()) if whole_cards else _STRIP
    drawn = _STRIP if face_up and whole_cards < 2 else height
    labels = house_rule_labels(state.options)
    beside_next = bool(labels) and face_up and not listed
    rows = [Block(_HEADING, partial(_heading, context)), Block(drawn, partial(_drawn, context))]
    if face_up:
        rows.append(Block(_HEADING, partial(_next_heading, context, beside_next)))
        rows.append(Block(height, partial(_card, context, state.exoglobal_deck[0])))
    if labels and not beside_next:
        rows.append(_house_rules(context, labels if listed else []))

    def lay(rect: QRectF) -> None:
        context.table.put("exoglobal-panel", rect, Panel(), Layer.PANEL)
        context.table.areas[Region.EXOGLOBALS] = rect
        stack(rows, rect.adjusted(_PAD, 3, -_PAD, 0), _GAP)
        if state.players[state.turn].exoglobal:
            context.table.deck = QPointF(rect.center().x(), rect.bottom() - _PAD - height / 2)

    return Block(height_of(rows, _GAP) + 3 + _PAD, lay)


def _house_rules_title(context: Context) -> Chip:
    """It gives way to news of a truce or a double play. It has no fill, so that nobody takes it for a button."""
    state = context.state
    if state.in_truce and not state.result:
        text = _("Truce until round {number}").format(number=state.options.truce + 1)
    elif state.options.changes.doubles(state.round) and not state.result:
        return Chip(_("Double play this round"), "warning", "on-warning", "alert", bold=True)
    else:
        text = house_rules_title(state.options)
    return Chip(text, None, "coach", "home", bold=True)


def _house_rules(context: Context, labels: list[str]) -> Block:
    """Without `labels`, they are listed only in a popup."""
    table = context.table
    text = ", ".join(label.replace(" ", "\N{NO-BREAK SPACE}") for label in labels)
    height = text_height(text, context.frame.seats.width() - 2 * _PAD - 4, LEGIBLE) + _GAP if labels else 0

    def lay(rect: QRectF) -> None:
        title = _house_rules_title(context)
        table.put("house-rules", QRectF(rect.x() - 3, rect.y() + _GAP, min(title.width, rect.width()), _HEADING), title)
        if labels:
            table.put("house-rules-list", rect.adjusted(2, rect.height() - height + _GAP, -2, 0), Text(text, LEGIBLE))
        table.zone(spots.Button(WindowCommand.HOUSE_RULES), rect)

    return Block(_HEADING + _GAP + height, lay)


def _heading(context: Context, row: QRectF) -> None:
    count = len(context.state.exoglobal_deck)
    text = ngettext("{count} card left", "{count} cards left", count).format(count=count)
    width = min(row.width() * 0.42, text_width(text, LEGIBLE))
    context.table.put("exoglobal-title", row.adjusted(2, 0, -width - 8, 0), heading(_("Exoglobal card")))
    left = Label(text, LEGIBLE, "muted", align=RIGHT)
    context.table.put("exoglobal-count", row.adjusted(row.width() - width, 0, 0, 0), left, spot=Region.EXOGLOBAL_DECK)


def _next_heading(context: Context, with_house_rules: bool, row: QRectF) -> None:
    title = heading(pgettext("Exoglobal card", "Next"))
    width = text_width(title.text, title.size, True) + 4
    context.table.put("exoglobal-next", QRectF(row.x() + 2, row.y(), width, row.height()), title)
    if with_house_rules:
        rules = _house_rules_title(context)
        place = row.adjusted(max(width + 2, row.width() - rules.width), 0, 0, 0)
        context.table.put("house-rules", place, rules, spot=spots.Button(WindowCommand.HOUSE_RULES))


def _drawn(context: Context, rect: QRectF) -> None:
    text = _("After your turn, an Exoglobal draws a card and plays it here.")
    if context.state.in_truce:
        text = _("Once the truce is over, an Exoglobal plays a card here after every turn.")
    if context.state.exoglobal_card is None:
        context.table.put("exoglobal-slot", rect, Slot(text if rect.height() > _STRIP else _("None drawn yet")))
    else:
        _card(context, context.state.exoglobal_card, rect)


def _card(context: Context, number: int, rect: QRectF) -> None:
    if rect.height() > _STRIP:
        context.card(number, rect)
        return
    pack = context.state.pack
    face = CardStrip(card_name(pack, number), pack.card[number].colours)
    context.table.put(spots.Card(number), rect, face, Layer.CARD, spots.Card(number))


def lay_forecast(context: Context) -> None:
    """The line runs between the cards, so that it hides nothing."""
    table, forecast = context.table, context.display.figures.forecast
    if not forecast or forecast.takes is None:
        return
    start, end = table.rect_of(spots.Card(forecast.card)), table.rect_of(spots.Card(forecast.takes))
    if not (start and end):
        return
    gutter, lane, head = context.frame.seats.right() + _THREAD / 2, end.top() - 3, end.x() + EDGE / 2
    y = start.center().y()
    corners = [(start.right(), y), (gutter, y), (gutter, lane), (head, lane)]
    for index, (one, other) in enumerate(pairwise(QPointF(*corner) for corner in corners)):
        piece = inset(QRectF(one, other).normalized(), -_THREAD / 2)
        table.put(("forecast", forecast.takes, index), piece, Beads(), Layer.GLOW)
    arrow = square(QPointF(head, lane + 4), _ARROW)
    table.put(("forecast", forecast.takes), arrow, IconFace("arrow-down-bold", "ink", "hazard"), Layer.LABEL)
