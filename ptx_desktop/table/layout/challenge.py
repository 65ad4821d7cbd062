"""A challenge on the table: its goal and stars under the player's board, and its part of the ending's page."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller.challenge import ChallengeSheet
from ptx_desktop.controller.spots import Region
from ptx_desktop.controller.window_commands import GameCommand
from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.regimes import regime_illustration
from ptx_desktop.look.canvas import inset, text_height
from ptx_desktop.look.faces.plain import Label, Panel, button_face
from ptx_desktop.look.faces.stars import ChapterStrip, GreatStar, StoryBanner, TermLine
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.blocks import Block, foot_of, height_of, stack
from ptx_desktop.table.layout.context import PAD, Context, share
from ptx_desktop.table.layout.page import print_on_page, score_panel
from ptx_desktop.wording.language import _

_GAP: Final = 2
_BUTTON: Final = 34
_FINAL_LINE: Final = 34
_WIDEST_FINAL_LINE: Final = 520
_SMALL_STAR: Final = 70
_LEAST_STRIP: Final = 170


def goal_panel(context: Context, sheet: ChallengeSheet, size: int) -> Block:
    table, width = context.table, context.frame.seats.width() - 2 * PAD
    rows = [Block(size + 9, lambda row: table.put("challenge-title", row, Label(sheet.title, size + 1, "coach", True)))]
    for index, line in enumerate(_lines(sheet, size)):
        height = text_height(line.text, line.words_width(width), size) + 1
        rows.append(Block(height, partial(_line, context, index, line)))
    if sheet.lost and context.live:
        again = button_face(_("Goal missed: try again"), size=size)
        rows.append(Block(_BUTTON, lambda row: context.button(GameCommand.SAME_DEAL, inset(row, 0, 2), again)))

    def lay(rect: QRectF) -> None:
        table.put("challenge", rect, Panel(line="danger" if sheet.lost else "coach"), Layer.PANEL, Region.CHALLENGE)
        stack(rows, inset(rect, PAD, 4), _GAP)

    return Block(height_of(rows, _GAP) + 11, lay)


def _lines(sheet: ChallengeSheet, size: int) -> Iterator[TermLine]:
    for rank, star in enumerate(sheet.stars):
        for index, term in enumerate(star):
            yield TermLine(*term, size, "star" if rank else None if index else "flag-checkered")


def _line(context: Context, index: int, line: TermLine, row: QRectF) -> None:
    context.table.put(("challenge", index), row, line)


def lay_outcome(context: Context, sheet: ChallengeSheet, banner: QRectF, area: QRectF) -> None:
    """These take the places of the future and its story, and come on as they would."""
    state = context.state
    picture = illustration_of(state.pack.card[sheet.picture]) if sheet.picture else regime_illustration(state.regime)
    face = StoryBanner(sheet.verdict, sheet.title, sheet.story, picture, context.text_size(21))
    print_on_page(context, "future", banner, face)
    words = _FINAL_LINE * len(sheet.stars[0]) + 14
    if sheet.chapter:
        stars = foot_of(area, words + _SMALL_STAR)
        has_room = area.height() - stars.height() >= _LEAST_STRIP
        strip = area.adjusted(0, 0, 0, -stars.height() - 12) if has_room else area
        print_on_page(context, "medals", strip, ChapterStrip(sheet.chapter, context.text_size(22)))
        if not has_room:
            return  # this challenge's stars are on its medal
        area = stars
    places = share(area, len(sheet.stars), 12)
    for rank, (star, lit, place) in enumerate(zip(sheet.stars, sheet.earned, places, strict=True)):
        print_on_page(context, ("chapter", rank), place, score_panel(lit), Layer.SHEET_PANEL)
        print_on_page(context, ("star", rank), place.adjusted(0, 6, 0, -words), GreatStar(lit))
        foot = inset(foot_of(place, words), max(14, (place.width() - _WIDEST_FINAL_LINE) / 2), 0)
        for index, term in enumerate(star):
            row = QRectF(foot.x(), foot.y() + index * _FINAL_LINE, foot.width(), _FINAL_LINE)
            print_on_page(context, ("term", rank, index), row, TermLine(*term, context.text_size(22)))
