"""The bar along the top: who must do what, and the standing buttons."""

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.commands import DONE
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.canvas import LEFT, square, text_width
from ptx_desktop.look.faces.gauges import ActionPips
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Text, button_face
from ptx_desktop.rules.state import ACTIONS_PER_TURN
from ptx_desktop.table.arrangement import TABLE, Layer
from ptx_desktop.table.layout.context import Context
from ptx_desktop.wording.language import _

BAR = QRectF(0, 0, TABLE.width(), 58)


def lay_top_bar(context: Context) -> None:
    table, display, state = context.table, context.display, context.state
    prompt = display.prompt
    context.button(WindowCommand.MENU, QRectF(8, 9, 42, 40), Chip("", None, "text", "menu", 21))
    right = _buttons(context)
    # The step's way out stands beside the prompt that mentions it, as well as in the tray.
    for offer in display.tray.buttons:
        if (offer.primary or offer.command == DONE) and not display.sheet:
            face = button_face(offer.label, primary=offer.primary)
            width = min(260.0, face.width + 24)
            right -= width + 16
            context.button(offer.command, QRectF(right, 9, width, 40), face, Layer.LABEL)

    name = "" if prompt.tone == "result" else display.names[prompt.seat]
    width = min(250.0, text_width(name, 23, True) + 4)
    banner = prompt.tone == "out-of-turn"
    if banner:
        table.put("banner", QRectF(56, 4, right - 62, 50), Panel("warning", None, 10), Layer.PANEL)
    role = "on-warning" if banner else "text"
    table.put("prompt-cube", square(QPointF(78, 29), 28), Cube(state.players[prompt.seat].colour))
    table.put("prompt-name", QRectF(101, 8, width, 42), Label(name, 23, role, bold=True))
    x = 101 + width + 16
    if not (banner or state.result or state.players[state.turn].exoglobal):
        table.put("actions", QRectF(x, 14, 46, 30), ActionPips(state.actions, ACTIONS_PER_TURN), spot=Region.ACTIONS)
        x += 58
    area = QRectF(x, 3, right - x - 14, 52)
    if display.alarm:
        table.put("banner", area.adjusted(-8, 1, 6, -1), Panel("warning", None, 10), Layer.PANEL)
        role = "on-warning"
    table.put("prompt", area, Text(prompt.text, context.text_size(20), role, align=LEFT))
    table.areas[Region.PROMPT] = area


def _buttons(context: Context) -> float:
    """Lays them from the right, and returns where they begin."""
    display = context.display
    x = TABLE.width() - 12
    if main := display.main_button:
        x -= 150
        context.standing_button(main.command, QRectF(x, 9, 150, 40), main.label, main.primary)
    for tool in reversed(display.tools):
        enabled = tool.command in display.enabled
        face = Chip(tool.label, None, "text" if enabled else "disabled", tool.icon, 17)
        x -= face.width + 14
        context.button(tool.command, QRectF(x, 9, face.width + 6, 40), face, enabled=enabled)
    text = _("Round {number}").format(number=context.state.round)
    width = text_width(text, 16) + 20
    context.table.put("round", QRectF(x - width, 9, width, 40), Label(text, 16, "muted"))
    return x - width
