"""What the coach says, between its panel's title and buttons."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach
from ptx_desktop.look.canvas import inset, square, text_height
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.plain import Panel, Text
from ptx_desktop.table.arrangement import Arrangement, Layer

_GAP: Final = 6
_FRAME: Final = 6  # between the move's words and their frame
_INDENT: Final = 7  # between an icon's size and the words beside it


class _Part(NamedTuple):
    name: str | spots.PlanStep
    text: Text
    icon: IconFace | None = None
    framed: bool = False

    def words_in(self, rect: QRectF) -> QRectF:
        if self.framed:
            return inset(rect, _FRAME + 2, _FRAME)
        return rect.adjusted(self.text.size + _INDENT if self.icon else 0, 0, 0, 0)

    def height(self, width: float) -> float:
        room, text = self.words_in(QRectF(0, 0, width, 0)), self.text
        return text_height(text.text, room.width(), text.size, text.bold) + 2 * room.top()


def _parts(coach: Coach, size: int) -> list[_Part]:
    is_plan = bool(coach.steps) and not coach.aim
    parts = [
        _Part("text", Text(coach.text, size, bold=is_plan)),
        _Part("move", Text(coach.move, size, bold=True), framed=True),
        _Part("reason", Text(coach.reason, size)),
        _Part("aim", Text(coach.aim, size, "coach")),
    ]
    next_step = next((index for index, step in enumerate(coach.steps) if not step.done), None)
    for index, step in enumerate(coach.steps):
        if step.done:
            icon = IconFace("check-circle", "good")
        else:
            icon = IconFace("arrow-right-bold", "coach") if index == next_step else IconFace("circle-outline", "muted")
        parts.append(_Part(spots.PlanStep(index), Text(step.text, size, "muted" if step.done else "text"), icon))
    parts.append(_Part("note", Text(coach.note, size, "coach")))
    parts.append(_Part("gloss", Text(coach.gloss, size, "muted"), IconFace("book-open-variant", "muted")))
    return [part for part in parts if part.text.text]


def words_height(coach: Coach, width: float, size: int) -> float:
    return sum(part.height(width) + _GAP for part in _parts(coach, size)) - _GAP


def lay_words(table: Arrangement, coach: Coach, area: QRectF, size: int, ink: Layer) -> None:
    """Where even the smallest text would not fit, the steps that are done give way."""
    y, parts = area.y(), _parts(coach, size)
    if words_height(coach, area.width(), size) > area.height() + 1:
        done = [spots.PlanStep(index) for index, step in enumerate(coach.steps) if step.done]
        parts = [part for part in parts if part.name not in done]
    for part in parts:
        rect = QRectF(area.x(), y, area.width(), part.height(area.width()))
        rect.setBottom(min(rect.bottom(), area.bottom()))  # in a tiny window, words stay off the buttons
        if rect.isEmpty():
            break
        if part.framed:
            table.put("coach-frame", rect, Panel(None, "coach", 8, 2.5), ink)
        if part.icon:
            centre = rect.topLeft() + QPointF(size / 2, 0.62 * size)  # the middle of the first line
            table.put(("coach-mark", part.name), square(centre, size + 2), part.icon, ink)
        if coach.points and part.name == ("aim" if coach.aim else "text"):
            table.zone(spots.Region.GOAL, rect)
        if isinstance(part.name, spots.PlanStep):
            table.zone(part.name, inset(rect, 0, -_GAP / 2))
        table.put("coach-text" if part.name == "text" else ("coach", part.name), part.words_in(rect), part.text, ink)
        y = rect.bottom() + _GAP
