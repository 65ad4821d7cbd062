"""The bar along the top: who must do what, and the standing buttons."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.canvas import LEFT, LEGIBLE, square, text_width
from ptx_desktop.look.faces.gauges import ActionPips
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.faces.plain import Bar, Chip, Label, Panel, Text, button_face
from ptx_desktop.rules.components import COLOUR_OF
from ptx_desktop.rules.state import ACTIONS_PER_TURN
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.frame import GAP
from ptx_desktop.table.layout.context import Context
from ptx_desktop.wording.language import _, ngettext

_BUTTON_Y: Final = 8
_BUTTON: Final = 38
_ICON_BUTTON: Final = 42
_MAIN_WIDTH: Final = 150
_LEAST_PROMPT: Final = 700  # the tools give up their words rather than leave the name and the prompt less than this
_LARGEST_TEXT: Final = 22  # of a button
_LARGEST_NAME: Final = 30
_LARGEST_COUNT: Final = 19  # two lines of which fit the bar
_BANNER_TONES: Final = ("out-of-turn", "past")


def _place(x: float, width: float) -> QRectF:
    return QRectF(x, _BUTTON_Y, width, _BUTTON)


def _size(context: Context) -> int:
    return min(context.text_size(17), _LARGEST_TEXT)


def lay_top_bar(context: Context) -> None:
    table, display, state = context.table, context.display, context.state
    prompt, dominant = display.prompt, display.figures.dominant
    table.put("bar", context.frame.bar, Bar(COLOUR_OF[dominant] if dominant else "neutral"), Layer.PANEL)
    context.button(WindowCommand.MENU, _place(8, _ICON_BUTTON), Chip("", None, "text", "menu", 21))
    # The step's way out stands beside the prompt that mentions it.
    exits = [one for one in display.tray.buttons if one.primary and not display.sheet]
    faces = [button_face(offer.label, primary=offer.primary, size=_size(context)) for offer in exits]
    widths = [min(260.0, face.width + 24) for face in faces]
    right = _buttons(context, sum(widths))
    for offer, face, width in zip(exits, faces, widths, strict=True):
        right -= width + 12
        context.button(offer.command, _place(right, width), face, Layer.LABEL)

    name = "" if prompt.tone == "result" else display.names[prompt.seat]
    size = min(context.text_size(24), _LARGEST_NAME)
    width = min(250.0, text_width(name, size, True) + 4)
    banner, middle = prompt.tone in _BANNER_TONES, _BUTTON_Y + _BUTTON / 2
    if banner:
        table.put("banner", QRectF(56, 3, right - 62, 48), Panel("warning", None, 10))
    role, ink = "on-warning" if banner else "text", Layer.LABEL
    table.put("prompt-cube", square(QPointF(78, middle), 28), Cube(state.players[prompt.seat].colour), ink)
    table.put("prompt-name", _place(101, width), Label(name, size, role, bold=True), ink)
    x = 101 + width + 14
    if not (banner or state.result or state.players[state.turn].exoglobal):
        table.put("actions", _place(x, 46), ActionPips(state.actions, ACTIONS_PER_TURN), spot=Region.ACTIONS)
        x += 58
    area = QRectF(x, 3, right - x - 14, 48)
    table.put("prompt", area, Text(prompt.text, context.text_size(20), role, align=LEFT), ink)
    table.areas[Region.PROMPT] = area


def _buttons(context: Context, kept_free: float) -> float:
    """Lays them from the right, and returns where they begin."""
    display, x, size = context.display, context.frame.bar.right() - GAP, _size(context)
    if main := display.main_button:
        width = max(_MAIN_WIDTH, button_face(main.label, size=size).width)
        x -= width
        context.standing_button(main.command, _place(x, width), main.label, main.primary, size=size - 1)
        x -= 6
    round_label, deck_label = _counts(context)
    # Room for two digits, so that the buttons beside it stay put as the deck shrinks.
    round_width = max(text_width(text, round_label.size) for text in (round_label.text, _deck_text(88))) + 16
    faces = [
        Chip(tool.label, None, "text" if tool.command in display.enabled else "disabled", tool.icon, size)
        for tool in display.tools
    ]
    left_over = x - sum(face.width for face in faces) - round_width - kept_free
    wordy = left_over >= _LEAST_PROMPT * context.appearance.text_scale**2  # the prompt loses lines as it grows
    for tool, face in zip(reversed(display.tools), reversed(faces), strict=True):
        width = face.width + 4 if wordy and tool.command != WindowCommand.MUTE else _ICON_BUTTON
        x -= width + 2
        context.button(tool.command, _place(x, width), face, enabled=tool.command in display.enabled)
    upper = QRectF(x - round_width, 4, round_width, 23)
    lower = upper.translated(0, upper.height())
    context.table.put("round", upper, round_label, spot=Region.ROUND)
    context.table.put("deck", lower, deck_label, spot=Region.DECK)
    context.table.deck = lower.center()
    return x - round_width


def _counts(context: Context) -> tuple[Label, Label]:
    state, size = context.state, min(context.text_size(LEGIBLE), _LARGEST_COUNT)
    round_text = _("Round {number}").format(number=state.round)
    return Label(round_text, size, "muted"), Label(_deck_text(len(state.deck)), size, "muted")


def _deck_text(count: int) -> str:
    return ngettext("Deck: {count} card", "Deck: {count} cards", count).format(count=count)
