"""The right of the table: the regime, patents and the Splay, then the tray, the race and the log."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import LEGIBLE, inset, text_width
from ptx_desktop.look.faces.gauges import PairFace, PatentFace, RegimeFace
from ptx_desktop.look.faces.plain import Label, Panel, heading
from ptx_desktop.rules.components import COLOURS
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.frame import GAP, USUAL_FRAME
from ptx_desktop.table.layout import coach_panel, splay
from ptx_desktop.table.layout.blocks import Block, foot_of, height_of, stack, top_of
from ptx_desktop.table.layout.context import HEADING, PAD, Context, cube_row, share
from ptx_desktop.table.layout.log import LEAST_LOG, lay_history
from ptx_desktop.table.layout.race import alarm_height, race
from ptx_desktop.table.layout.tray import SLOTS_ONLY, tray
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import regime_effect, regime_name, sphere_name

_BANNER: Final = 90
_SLIM_BANNER: Final = 34
_PATENTS: Final = HEADING + 54
_LARGEST_TEXT: Final = 19  # that the patents and the panel's rows have room for
_PAIRS: Final = 28
_PAIR_WIDTH: Final = 46
_FURNITURE: Final = 3 + _PATENTS + 4 + 6 + _PAIRS + 8  # all of the Splay's panel but the Splay itself
_SPLAY_SHARE: Final = 0.52  # of the room that it shares with the log
_LONG_SPLAY_SHARE: Final = 0.68  # which it takes before it lays cards side by side
_TRAY_ROOM: Final = 150  # left under a wide table's tray, for what a step needs
_SPENT_ICON: Final = {None: None, "patents": "certificate", "think-tank": "flask"}


def lay_progress(context: Context) -> None:
    """A busy tray takes its room from what is last in the column, then from the Splay, and at last from the banner."""
    frame, column = context.frame, context.frame.progress
    banner = round(_BANNER * max(1, min(context.text_scale, frame.height / USUAL_FRAME.height)))
    outlook, step = race(context), tray(context, column.width())
    below = [step] if frame.wide else [step, outlook]
    last = 0 if frame.wide else LEAST_LOG
    room = column.height() - banner - _FURNITURE - height_of(below, GAP) - 3 * GAP
    # What comes and goes does not resize the Splay unless it must, so the tray's slots stay where they are.
    at_rest = room + step.height - SLOTS_ONLY + (0 if frame.wide else alarm_height(context))
    unfolded = max(at_rest * _SPLAY_SHARE, min(splay.unfolded_height(context), at_rest * _LONG_SPLAY_SHARE))
    wanted = min(at_rest - _TRAY_ROOM if frame.wide else unfolded, splay.most_height(context))
    height = round(max(splay.least_height(context), min(wanted, room - last)))
    if height > room - last:
        banner = _SLIM_BANNER
    blocks = [Block(banner, partial(_regime, context)), Block(_FURNITURE + height, partial(_panel, context)), *below]
    stack(blocks, column, GAP)
    rest = column.adjusted(0, height_of(blocks, GAP) + GAP, 0, 0)
    if not frame.wide:
        lay_history(context, rest)
        return
    history = frame.record.adjusted(0, outlook.height + GAP, 0, 0)
    if coach_panel.has_place(context):
        coach_panel.lay_coach_panel(context, foot_of(history, coach_panel.WIDE_HEIGHT))
        history.adjust(0, 0, 0, -coach_panel.WIDE_HEIGHT - GAP)
    outlook.lay(top_of(frame.record, outlook.height))
    lay_history(context, history)


def _regime(context: Context, rect: QRectF) -> None:
    state = context.state
    name, effect = regime_name(state.regime), regime_effect(state.regime, state.options.edition)
    if rect.height() <= _SLIM_BANNER:
        effect = ""
        if dominant := context.display.figures.dominant:
            name = _("{regime}: {sphere} is dominant").format(regime=name, sphere=sphere_name(dominant))
    face = RegimeFace(state.regime, name, effect, context.text_size(LEGIBLE))
    context.table.put("regime", rect, face, Layer.PANEL, Region.REGIME)


def _panel(context: Context, rect: QRectF) -> None:
    context.table.put("progress", rect, Panel(), Layer.PANEL)
    body = rect.adjusted(PAD, 3, -PAD, -8)
    _patents(context, top_of(body, _PATENTS))
    splay.lay_splay(context, body.adjusted(0, _PATENTS + 4, 0, -_PAIRS - 6))
    _pairs(context, body.adjusted(0, body.height() - _PAIRS, 0, 0))


def _patents(context: Context, area: QRectF) -> None:
    table, state = context.table, context.state
    size = min(context.text_size(LEGIBLE), _LARGEST_TEXT)
    table.put("patents", top_of(area, HEADING), heading(_("Patents")))
    table.areas[Region.PATENTS] = area
    for colour, rect in zip(COLOURS, share(area.adjusted(0, HEADING, 0, 0), len(COLOURS), 5), strict=True):
        worth = _("worth {value}").format(value=context.display.figures.patent_values[colour])
        table.put(("patents", colour), rect, PatentFace(colour, worth, size), spot=spots.PatentSlot(colour))
        owners = [seat for seat, player in enumerate(state.players) for _cube in range(player.patents[colour])]
        for seat, place in zip(owners, cube_row(rect.adjusted(6, size + 7, -6, -3), len(owners), 23, 2), strict=True):
            context.cube(seat, place, spots.Patent(colour, seat))


def _pairs(context: Context, row: QRectF) -> None:
    """With many pairs, their heading gives way to them."""
    table, pairs = context.table, context.display.figures.pairs
    table.zone(Region.PAIRS, row)
    size = min(context.text_size(LEGIBLE), _LARGEST_TEXT)
    if not pairs:
        text = _("No pair yet: it takes two patents or a think tank")
        if context.display.figures.locked and len(context.state.splay) > 1:
            text = _("No pair for you: others' cubes lock the Splay")
        table.put("no-pairs", row, Label(text, size, "muted"))
        return
    title = Label(_("Viable for you"), size, "muted", bold=True)
    width = text_width(title.text, size, True) + 8
    if width + len(pairs) * _PAIR_WIDTH * 0.8 <= row.width():
        table.put("pairs", QRectF(row.x(), row.y(), width - 7, row.height()), title)
        row = row.adjusted(width, 0, 0, 0)
    row.setWidth(min(row.width(), len(pairs) * (_PAIR_WIDTH + 4)))
    for pair, rect in zip(pairs, share(inset(row, 0, 1), len(pairs), 4), strict=True):
        table.put(("pair", pair), rect, PairFace(pair.colours, _SPENT_ICON[pair.spends]))
