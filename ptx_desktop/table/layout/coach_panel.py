"""The coach's own place, at the foot of a column. It lies over nothing, and its words never change its size."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.commands import Button, CoachCommand
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.look.canvas import LEGIBLE, RIGHT, inset, square, text_height, text_width
from ptx_desktop.look.faces.coaching import IdleCoach
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Text, button_face
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import foot_of, top_of
from ptx_desktop.table.layout.coach_words import lay_words
from ptx_desktop.table.layout.context import Context, face_of
from ptx_desktop.wording.language import _

WIDE_HEIGHT: Final = 380  # on a wide table
_PAD: Final = 12
_PAD_Y: Final = 9
_TITLE: Final = 24
_TITLE_SIZE: Final = 18
_TEXT_SIZE: Final = 23  # where there is room
_LIST_SIZE: Final = 17  # the same for a plan or a hint, whose size should vary little as it goes on
_ICON: Final = 28
_BUTTON: Final = 34
_GAP: Final = 6
_LEAST_PRIMARY: Final = 104
_SQUEEZE: Final = 0.88  # buttons narrow this much before they take another row
_ABOVE_THE_FOOT: Final = (
    CoachCommand.AGAIN,
    CoachCommand.TIP_LESSON,
    CoachCommand.TIP_RULE,
    CoachCommand.TIP_OFF,
    CoachCommand.TAKE_BACK,
)


def _title_width(coach: Coach, width: float) -> float:
    """It is the same at every step of a lesson, so that the title breaks in the same place."""
    progress = text_width("00 / 00", LEGIBLE) + 4 if coach.progress else 0
    return width - _ICON - progress - (_ICON if coach.corner else 0)


def _title_height(coach: Coach, width: float) -> float:
    return max(_TITLE, text_height(coach.title, _title_width(coach, width), _TITLE_SIZE, True))


def _width(button: Button) -> float:
    return max(face_of(button).width + 6, _LEAST_PRIMARY if button.primary else 0)


def _button_rows(buttons: tuple[Button, ...], width: float) -> list[list[Button]]:
    """From the bottom up, so that the last button is always in the corner.

    The bottom row takes the place of "Suggest a move", so it holds nothing that a click meant for that would regret.
    """
    rows: list[list[Button]] = []
    for button in reversed(buttons):
        kept_off = len(rows) == 1 and button.command in _ABOVE_THE_FOOT
        if (
            rows
            and not kept_off
            and sum(_width(other) * _SQUEEZE + _GAP for other in (button, *rows[-1])) - _GAP <= width
        ):
            rows[-1].insert(0, button)
        else:
            rows.append([button])
    return rows


def _furniture(coach: Coach, width: float) -> float:
    """The height of all but the text."""
    buttons = len(_button_rows(coach.buttons, width)) * (_BUTTON + _GAP)
    return 2 * _PAD_Y + _title_height(coach, width) + _GAP + buttons


def has_place(context: Context) -> bool:
    return context.live or bool(context.display.coach and context.display.coach.words)


def lay_coach_panel(context: Context, rect: QRectF) -> None:
    if (coach := context.display.coach) and coach.words:
        _speaking(context, coach, rect)
    else:
        _idle(context, rect)


def _speaking(context: Context, coach: Coach, rect: QRectF) -> None:
    """It lies above a question's veil, so that a lesson can still be read."""
    table, body, asked = context.table, inset(rect, _PAD, _PAD_Y), context.display.sheet is not None
    ground, ink = (Layer.SHEET_PANEL, Layer.SHEET_PRINT) if asked else (Layer.COACH, Layer.COACH_PRINT)
    table.put("coach", rect, Panel("popup", "coach", 12, 2), ground, Region.COACH)
    head = top_of(body, _title_height(coach, body.width()))
    table.put("coach-icon", square(head.topLeft() + QPointF(10, _TITLE / 2), 22), IconFace("school", "coach"), ink)
    title = QRectF(head.x() + _ICON, head.y() + 1, _title_width(coach, body.width()), head.height())
    table.put("coach-title", title, Text(coach.title, _TITLE_SIZE, "coach", bold=True), ink)
    if coach.progress:
        progress = QRectF(title.right(), head.y(), head.right() - title.right(), _TITLE)
        table.put("coach-progress", progress, Label(coach.progress, LEGIBLE, "muted", align=RIGHT), ink)
    words = QRectF(body.x(), head.bottom() + _GAP, body.width(), rect.height() - _furniture(coach, body.width()))
    is_advice = coach.steps or coach.move or coach.gloss
    lay_words(context, coach, words, context.text_size(_LIST_SIZE if is_advice else _TEXT_SIZE), ink)
    if asked:
        return
    if coach.corner:
        corner = square(QPointF(head.right() - _TITLE / 2, head.y() + _TITLE / 2), _ICON)
        context.button(coach.corner.command, corner, Chip("", None, "muted", coach.corner.icon), ink)
    for index, buttons in enumerate(_button_rows(coach.buttons, body.width())):
        _buttons(context, buttons, foot_of(body, _BUTTON).translated(0, -index * (_BUTTON + _GAP)))


def _buttons(context: Context, buttons: list[Button], row: QRectF) -> None:
    """The primary button keeps the right end to itself, so that one click too many on it presses no other."""
    squeeze = min(1.0, (row.width() - _GAP * (len(buttons) - 1)) / sum(map(_width, buttons)))
    x = row.x()
    for button in buttons:
        width = _width(button) * squeeze
        left = row.right() - width if button.primary and button == buttons[-1] else x
        context.button(button.command, QRectF(left, row.y(), width, row.height()), face_of(button), Layer.COACH_PRINT)
        x += width + _GAP


def _idle(context: Context, rect: QRectF) -> None:
    """While nobody is speaking, the place says what it is for and offers a hint."""
    table, display = context.table, context.display
    offers_hint = not context.state.result and any(tool.command == PlayCommand.HINT for tool in display.tools)
    text, foot = _("Hints, tips and lessons appear here."), _BUTTON + _PAD_Y if offers_hint else 0
    face = IdleCoach(context.state.regime, _("Coach"), text, foot, context.text_size(LEGIBLE))
    table.put("idle-coach", rect, face, Layer.PANEL)
    if offers_hint:
        enabled = PlayCommand.HINT in display.enabled and not display.sheet
        button = button_face(_("Suggest a move"), icon="lightbulb-outline", size=LEGIBLE)
        if not enabled:
            button = replace(button, role="disabled")
        context.button(PlayCommand.HINT, foot_of(inset(rect, _PAD, _PAD_Y), _BUTTON), button, Layer.LABEL, enabled)
    if PlayCommand.COACH in display.enabled and not display.sheet:
        switch = button_face(_("Show a plan"), size=LEGIBLE)
        place = QRectF(rect.right() - _PAD - switch.width, rect.y() + _GAP, switch.width, _ICON)
        context.button(PlayCommand.COACH, place, switch, Layer.LABEL)
