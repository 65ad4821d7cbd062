"""The ending's page: the winner beside the future, the scores under them, and then the story in pictures."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ptx_desktop.controller.final_score import FinalScore, ScoreColumn
from ptx_desktop.controller.spots import FinalPoints
from ptx_desktop.look.art.ideas import illustration_of
from ptx_desktop.look.art.regimes import regime_illustration
from ptx_desktop.look.canvas import LEGIBLE, inset, square, text_height
from ptx_desktop.look.faces.ending import (
    RADIUS,
    ChapterFace,
    Picture,
    Points,
    ScoreLine,
    Vista,
    chapter_words_height,
)
from ptx_desktop.look.faces.plain import Chip, Label, Panel, Text, colour_chip
from ptx_desktop.rules.components import COLOUR_OF
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.challenge import lay_outcome
from ptx_desktop.table.layout.context import Context, share
from ptx_desktop.table.layout.count import lay_count, lay_team_sum
from ptx_desktop.table.layout.page import open_page, portrait_of, print_on_page, score_panel
from ptx_desktop.table.layout.sheets import sheet_buttons
from ptx_desktop.wording.futures import Future
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import sphere_name
from ptx_desktop.wording.story import Chapter

_GAP: Final = 12
_CORNERS: Final = (QPointF(0, 0), QPointF(1, 1), QPointF(1, 0), QPointF(0, 1))  # for those who share a win
_BUTTON_HEIGHT: Final = 48
_WINNER_SHARE: Final = 0.42  # of the width
_ONWARD_SHARE: Final = 0.23  # of the width
_HEAD_SHARE: Final = 0.27  # of the height, unless long scores need it
_LEAST_HEAD: Final = 200
_PORTRAIT: Final = 190
_TIE: Final = 42
_TEAM_BAND: Final = 38
_LEAST_STORY: Final = 150
_ROOMY_STORY: Final = 330
_SCORE_HEAD: Final = 96
_LINE_PITCH: Final = 26
_LEAST_LINE_PITCH: Final = 19
_CHAPTER_LETTERS: Final = 190  # a chapter with more than this takes more than its share of the width


def lay_summary(context: Context, summary: FinalScore) -> None:
    body = open_page(context)
    if not summary.revealed.future:
        lay_count(context, summary, body)
        return
    room = body.height() - _BUTTON_HEIGHT - 3 * _GAP
    lines = max(len(column.lines) for column in summary.columns)
    usual_head = room * _HEAD_SHARE
    pitch = (room - usual_head - _ROOMY_STORY - _SCORE_HEAD - _GAP) / lines
    team = _TEAM_BAND if summary.team_sum else 0
    scores = _SCORE_HEAD + _GAP + team + lines * min(_LINE_PITCH, max(_LEAST_LINE_PITCH, pitch))
    head = max(_least_head(summary, body.width()), min(usual_head, room - scores - _ROOMY_STORY))
    scores = min(scores, room - head - _LEAST_STORY)

    top = QRectF(body.x(), body.y(), body.width(), head)
    middle = QRectF(body.x(), top.bottom() + _GAP, body.width(), scores)
    foot = body.adjusted(0, body.height() - _BUTTON_HEIGHT, 0, 0)
    winner = top.adjusted(0, 0, -top.width() * (1 - _WINNER_SHARE), 0)
    _winner(context, summary, winner)
    places = share(middle, len(summary.columns), _GAP)
    for column, place in zip(summary.columns, places, strict=True):
        _score(context, column, place, (scores - _SCORE_HEAD - _GAP - team) / lines)
    if team:
        lay_team_sum(context, summary, places[0].united(places[1]).adjusted(0, scores - team - 4, 0, -4))
    banner = top.adjusted(winner.width() + _GAP, 0, 0, 0)
    story = QRectF(middle.bottomLeft(), foot.topRight()).adjusted(0, _GAP, 0, -_GAP)
    if context.display.challenge:
        lay_outcome(context, context.display.challenge, banner, story)
    else:
        _future(context, summary.future, banner)
        _story(context, summary, story)
    if len(summary.buttons) > 1:  # the last names the next step, and needs the room
        onward = foot.adjusted(foot.width() * (1 - _ONWARD_SHARE), 0, 0, 0)
        sheet_buttons(context, summary.buttons[:-1], foot.adjusted(0, 0, -onward.width() - _GAP, 0))
        sheet_buttons(context, summary.buttons[-1:], onward)
    elif summary.buttons:
        sheet_buttons(context, summary.buttons, foot)
    else:
        name = Chip("Pax Transhumanity", "panel", size=22, bold=True)
        print_on_page(context, "signature", foot.adjusted(foot.width() - name.width - 24, 0, 0, 0), name)


def _least_head(summary: FinalScore, width: float) -> float:
    """Enough for how the game ended to be told whole."""
    words = text_height(summary.ending, width * _WINNER_SHARE - _PORTRAIT - 58, LEGIBLE + 1)
    return max(_LEAST_HEAD, 114 + words + (_TIE if summary.tie_break else 0))


def _winner(context: Context, summary: FinalScore, rect: QRectF) -> None:
    print_on_page(context, "head", rect, Panel("glass", "line", RADIUS, 1), Layer.SHEET_PANEL)
    winners, side = [column.seat for column in summary.columns if column.winner], min(rect.height() - 36, _PORTRAIT)
    place = square(QPointF(rect.x() + 20 + side / 2, rect.center().y()), side)
    each = side if len(winners) == 1 else side * 0.6
    for seat, corner in zip(winners, _CORNERS, strict=False):
        frame = QRectF(place.topLeft() + corner * (side - each), QSizeF(each, each))
        print_on_page(context, ("winner", seat), frame, portrait_of(context, seat, crowned=True))
    words = QRectF(place.right() + 22, rect.y() + 14, rect.right() - place.right() - 38, rect.height() - 22)
    title = Label(summary.title.upper(), 17, "coach", True)
    print_on_page(context, "title", QRectF(words.x(), words.y(), words.width(), 28), title)
    headline = Label(summary.headline, 48, "text", True)
    print_on_page(context, "headline", QRectF(words.x(), words.y() + 26, words.width(), 64), headline)
    tie = _TIE if summary.tie_break else 0
    print_on_page(
        context, "ending", words.adjusted(0, 92, 0, -tie), Text(summary.ending, context.text_size(19), "muted")
    )
    if summary.tie_break:
        print_on_page(
            context, "tie", words.adjusted(0, words.height() - tie, 0, 0), Text(summary.tie_break, 17, "warning", True)
        )


def _score(context: Context, column: ScoreColumn, rect: QRectF, pitch: float) -> None:
    seat, body, won = column.seat, inset(rect, 14, 12), column.winner
    print_on_page(context, ("column", seat), rect, score_panel(won), Layer.SHEET_PANEL)
    print_on_page(context, ("portrait", seat), QRectF(body.x(), body.y(), 74, 74), portrait_of(context, seat, won))
    words = QRectF(body.x() + 86, body.y(), body.width() - 86 - 80, 36)
    print_on_page(context, ("name", seat), words, Label(context.display.names[seat], 25, bold=True))
    if sphere := column.hidden_sphere:
        chip = colour_chip(_("Hidden: {sphere}").format(sphere=sphere_name(sphere)), COLOUR_OF[sphere], 17)
        place = QRectF(words.x(), words.bottom() + 4, min(words.width(), chip.width + 4), 32)
        print_on_page(context, ("sphere", seat), place, chip)
    points = Points(column.points, "coach" if won else "text")
    total = QRectF(body.right() - 76, body.y() - 2, 76, 78)
    print_on_page(context, ("points", seat), total, points)
    context.table.zone(FinalPoints(seat), total)
    size = max(LEGIBLE, min(context.text_size(18), int(pitch) - 4))
    for index, (text, worth) in enumerate(column.lines):
        row = QRectF(body.x(), rect.y() + _SCORE_HEAD + index * pitch, body.width(), pitch)
        print_on_page(context, ("item", seat, index), row, ScoreLine(text, worth, size))


def _future(context: Context, future: Future, rect: QRectF) -> None:
    """Its picture has the land of its newest idea, in the colours that spell it."""
    picture = replace(regime_illustration(context.state.regime), emblem=(future.emblem,), hour="dawn")
    colours = tuple(entry.colour for entry in future.cards)
    if colours:
        by_weight = sorted(colours, key=colours.count)
        ground = illustration_of(future.cards[-1].card).ground
        picture = replace(picture, hues=(by_weight[-1], by_weight[0]), ground=ground)
    print_on_page(context, "future", rect, Vista(future.name, future.text, colours, picture, context.text_size(22)))


def _pictures(context: Context, chapter: Chapter) -> tuple[Picture, ...]:
    if chapter.cards:
        photographs = context.appearance.pictures
        return tuple(Picture(illustration_of(card), photographs.get(card.number, "")) for card in chapter.cards)
    if chapter.emblem:
        return (Picture(replace(regime_illustration("paradigm-shift"), emblem=(chapter.emblem,), hour="night")),)
    return (Picture(regime_illustration(context.state.regime)),)


def _story(context: Context, summary: FinalScore, area: QRectF) -> None:
    """The words take one size, at which the longest leaves half of the height to the pictures, if any size does."""
    chapters = summary.chapters
    weights = [max(_CHAPTER_LETTERS, len(chapter.text)) for chapter in chapters]
    widths = [(area.width() - _GAP * (len(chapters) - 1)) * weight / sum(weights) for weight in weights]
    for size in range(max(LEGIBLE, context.text_size(19)), LEGIBLE - 1, -1):
        words = max(chapter_words_height(one.text, width, size) for one, width in zip(chapters, widths, strict=True))
        if words <= area.height() * 0.55:
            break
    x = area.x()
    for index, (chapter, width) in enumerate(zip(chapters, widths, strict=True)):
        face = ChapterFace(chapter.text, size, _pictures(context, chapter), words)
        print_on_page(context, ("chapter", index), QRectF(x, area.y(), width, area.height()), face)
        x += width + _GAP
