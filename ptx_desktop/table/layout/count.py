"""The count: the players side by side, while their Hidden Spheres turn over and their points mount."""

from collections.abc import Hashable
from itertools import accumulate
from typing import Final

from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.controller.final_score import FinalScore, Revealed, ScoreColumn
from ptx_desktop.look.canvas import CENTRE, Face, inset, square
from ptx_desktop.look.faces.ending import Points, ScoreLine, SphereCard
from ptx_desktop.look.faces.plain import Chip, Label, Text
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.layout.context import Context, share
from ptx_desktop.table.layout.page import portrait_of, print_on_page, score_panel
from ptx_desktop.wording.language import _

_HEAD: Final = 196
_FOOT: Final = 50  # for a tie-break
_TEAM: Final = 40
_COLUMN_WIDTH: Final = 480
_PORTRAIT: Final = 190
_LINES_TOP: Final = 506
_LINE_PITCH: Final = 25


def _print(context: Context, key: Hashable, rect: QRectF, face: Face, layer: Layer = Layer.SHEET_PRINT) -> None:
    print_on_page(context, ("count", key), rect, face, layer)


def lay_count(context: Context, summary: FinalScore, body: QRectF) -> None:
    known, seats = summary.revealed.winner, len(summary.columns)
    needed = _HEAD + _LINES_TOP + _LINE_PITCH * (1 + max(len(column.lines) for column in summary.columns)) + _FOOT
    body = inset(body, 0, max(0, (body.height() - needed) / 2))
    head = inset(QRectF(body.x(), body.y() + 8, body.width(), 32), body.width() / 8, 0)
    _print(context, "title", head, Label(summary.title.upper(), 22, "text", True, CENTRE))
    headline = Label(summary.headline if known else _("The game is over"), 66, "text", True, CENTRE)
    _print(context, ("headline", known), head.adjusted(0, 30, 0, 84), headline)
    _print(context, "ending", head.adjusted(0, 116, 0, 146), Text(summary.ending, 22, "text", align=CENTRE))
    row = inset(body.adjusted(0, _HEAD, 0, -_FOOT), max(0, (body.width() - seats * _COLUMN_WIDTH) / 2), 0)
    places = share(row, seats, 20)
    for column, place in zip(summary.columns, places, strict=True):
        _column(context, column, summary.revealed, place)
    if summary.team_sum:
        team = places[0].united(places[1])
        lay_team_sum(context, summary, QRectF(team.x(), team.y() + 8, team.width(), _TEAM))
    if known and summary.tie_break:
        chip = Chip(summary.tie_break, "panel", size=22, bold=True)
        foot = QRectF(body.x(), row.bottom() + 10, body.width(), _FOOT - 10)
        _print(context, "tie", inset(foot, max(0, (foot.width() - chip.width) / 2 - 16), 0), chip)


def lay_team_sum(context: Context, summary: FinalScore, band: QRectF) -> None:
    """In the middle of a band that spans the partners' columns."""
    won = summary.revealed.winner and summary.columns[0].winner
    chip = Chip(summary.team_sum or "", *(("accent", "on-accent") if won else ("raised", "text")), size=26, bold=True)
    _print(context, "team", inset(band, max(0, (band.width() - chip.width) / 2 - 16), 0), chip)


def _column(context: Context, column: ScoreColumn, revealed: Revealed, rect: QRectF) -> None:
    seat, won, body = column.seat, column.winner and revealed.winner, inset(rect, 18, 0)

    def band(top: float, height: float, width: float = body.width()) -> QRectF:
        return QRectF(rect.center().x() - width / 2, rect.y() + top, width, height)

    _print(context, ("column", seat), rect, score_panel(won), Layer.SHEET_PANEL)
    portrait = square(QPointF(rect.center().x(), rect.y() + 20 + _PORTRAIT / 2), _PORTRAIT)
    _print(context, ("portrait", seat), portrait, portrait_of(context, seat, won))
    _print(context, ("name", seat), band(214, 46), Label(context.display.names[seat], 32, "text", True, CENTRE))
    if column.hidden_sphere:
        card = SphereCard(column.hidden_sphere if seat < revealed.spheres else None)
        _print(context, ("sphere", seat), band(268, 100, min(360, body.width())), card)
    points = Points(min(column.points, revealed.points), "coach" if won else "text")
    _print(context, ("points", seat), band(378, 120, 200), points)

    # A line appears with its first point. In a long list the earliest make way; the summary has them all.
    starts = accumulate((worth for _text, worth in column.lines), initial=0)
    begun = [line for line, start in zip(column.lines, starts, strict=False) if start < revealed.points]
    room = int((rect.height() - _LINES_TOP - 8) // _LINE_PITCH)
    for index, (text, worth) in enumerate(begun[-room:]):
        place = band(_LINES_TOP + index * _LINE_PITCH, _LINE_PITCH)
        _print(context, ("item", seat, index), place, ScoreLine(text, worth, 17))
