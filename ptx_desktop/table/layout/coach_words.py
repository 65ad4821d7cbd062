"""What the coach says, between its panel's title and buttons."""

from bisect import bisect
from dataclasses import replace
from itertools import product
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import CoachCommand
from ptx_desktop.controller.display import Coach
from ptx_desktop.look.canvas import LEGIBLE, inset, square, text_height
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.plain import Chip, Panel, Text
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.layout.blocks import foot_of
from ptx_desktop.table.layout.context import Context
from ptx_desktop.wording.language import _

_GAP: Final = 6
_CLOSE_GAP: Final = 3
_CONDENSED: Final = 0.86  # the smallest type is narrowed this much before it takes another page
_PAGER: Final = 22
_BAR: Final = 4  # the width of the one beside the move, which a frame would make look like a button
_INDENT: Final = 7  # between an icon's size and the words beside it


class _Part(NamedTuple):
    name: str | spots.PlanStep
    text: Text
    icon: IconFace | None = None
    barred: bool = False

    def words_in(self, rect: QRectF) -> QRectF:
        if self.barred:
            return rect.adjusted(_BAR + _INDENT, 2, 0, -2)
        return rect.adjusted(self.text.size + _INDENT if self.icon else 0, 0, 0, 0)

    def height(self, width: float) -> float:
        room, text = self.words_in(QRectF(0, 0, width, 0)), self.text
        return text_height(text.text, room.width(), text.size, text.bold) + 2 * room.top()

    def saying(self, words: list[str]) -> "_Part":
        return self._replace(text=replace(self.text, text=" ".join(words)))


def _parts(coach: Coach, size: int) -> list[_Part]:
    is_plan = bool(coach.steps) and not coach.aim
    parts = [
        _Part("warning", Text(coach.warning, size, "danger"), IconFace("alert", "danger")),
        _Part("text", Text(coach.text, size, bold=is_plan)),
        _Part("move", Text(coach.move, size, bold=True), barred=True),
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
    parts.append(_Part("partner", Text(coach.partner, size, "muted"), IconFace("account-multiple", "muted")))
    parts.append(_Part("gloss", Text(coach.gloss, size, "muted"), IconFace("book-open-variant", "muted")))
    return [part for part in parts if part.text.text]


def _height(parts: list[_Part], width: float, gap: float) -> float:
    return sum(part.height(width) + gap for part in parts) - gap


def _pages(parts: list[_Part], width: float, height: float) -> list[list[_Part]]:
    """A part is divided only if it is too long for a page of its own."""
    pages: list[list[_Part]] = [[]]
    while parts:
        part, *parts = parts
        if _height([*pages[-1], part], width, _CLOSE_GAP) <= height:
            pages[-1].append(part)
        elif pages[-1]:
            pages.append([])
            parts.insert(0, part)
        else:
            words = part.text.text.split(" ")
            count = max(1, bisect(range(1, len(words)), height, key=lambda n: part.saying(words[:n]).height(width)))
            pages[-1].append(part.saying(words[:count]))
            if words[count:]:
                pages.append([])
                parts.insert(0, part.saying(words[count:]))
    return pages


def _most_needed(coach: Coach, to_do: list[_Part]) -> list[_Part]:
    """What goes before the rest, if its last part would miss the first page."""
    if coach.move:
        return [part for part in to_do if part.barred]
    steps = [part for part in to_do if isinstance(part.name, spots.PlanStep)]
    return [to_do[0], *steps[:1]] if coach.warning else []


def lay_words(context: Context, coach: Coach, area: QRectF, largest: int, ink: Layer) -> None:
    """What is done gives way, then a goal under a tip or a partner's, before the type narrows. Last come pages."""
    least = context.text_size(LEGIBLE)
    for size in range(largest, least - 1, -1):
        if _height(parts := _parts(coach, size), area.width(), _GAP) <= area.height():
            _lay(context.table, coach, parts, area, area.width(), _GAP, ink)
            return
    done = [spots.PlanStep(index) for index, step in enumerate(coach.steps) if step.done]
    to_do, narrowed = [part for part in parts if part.name not in done], area.width() / _CONDENSED
    briefest = [part for part in to_do if part.name not in ("aim", "partner") or not coach.steps]
    for width, shown in product((area.width(), narrowed), (parts, to_do, briefest)):
        if _height(shown, width, _CLOSE_GAP) <= area.height():
            _lay(context.table, coach, shown, area, width, _CLOSE_GAP, ink)
            return
    pages = _pages(to_do, area.width(), area.height() - _PAGER)
    if (first := _most_needed(coach, to_do)) and first[-1] not in pages[0]:
        pages = _pages([*first, *(part for part in to_do if part not in first)], area.width(), area.height() - _PAGER)
    page = context.appearance.coach_page % len(pages)
    _lay(context.table, coach, pages[page], area, area.width(), _CLOSE_GAP, ink)
    is_last = page == len(pages) - 1
    text, icon = (_("Back to the start"), "chevron-up") if is_last else (_("Read on"), "chevron-down")
    pager = Chip(f"{text} ({page + 1}/{len(pages)})", "raised", "accent", icon, bold=True)
    context.button(CoachCommand.TURN_PAGE, foot_of(area, _PAGER).translated(0, 2), pager, ink)


def _lay(
    table: Arrangement, coach: Coach, parts: list[_Part], area: QRectF, width: float, gap: float, ink: Layer
) -> None:
    """Each part is as tall as it would be at this `width`, and narrows its type to match."""
    y = area.y()
    for part in parts:
        rect, size = QRectF(area.x(), y, area.width(), part.height(width)), part.text.size
        if part.barred:
            table.put("coach-bar", QRectF(rect.x(), y, _BAR, rect.height()), Panel("coach", None, _BAR / 2), ink)
        if part.icon:
            centre = rect.topLeft() + QPointF(size / 2, 0.62 * size)  # the middle of the first line
            table.put(("coach-mark", part.name), square(centre, size + 2), part.icon, ink)
        if coach.points and part.name == ("aim" if coach.aim else "text"):
            table.zone(spots.Region.GOAL, rect)
        if isinstance(part.name, spots.PlanStep):
            table.zone(part.name, inset(rect, 0, -gap / 2))
        table.put("coach-text" if part.name == "text" else ("coach", part.name), part.words_in(rect), part.text, ink)
        y = rect.bottom() + gap
