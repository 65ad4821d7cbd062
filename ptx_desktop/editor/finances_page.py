"""Each colour's title, starting cubes and starting patent (C1)."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QLineEdit

from ptx_desktop.editor.form import Form, colour_choice, fields_column, number, show_note
from ptx_desktop.editor.page import Page
from ptx_desktop.look.art.boards import Row, paint_board, paint_tray
from ptx_desktop.look.art.portraits import paint_portrait
from ptx_desktop.look.canvas import Canvas, square
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.look.layouts import Stretch, column, row
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.look.views import FaceView
from ptx_desktop.look.widgets import label
from ptx_desktop.storage.packs.entries import STARTING_CUBES
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import player_colour_name

_BOARD: Final = QSizeF(320, 260)
_BOARDS: Final = 4


def _tiers() -> dict[Row, str]:
    return {"capital": _("Capital"), "wealth": _("Wealth"), "debt": _("Debt")}


@dataclass(frozen=True)
class _StartingBoard:
    board: dict[str, Any]
    title: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        with canvas.fitting(_BOARD, rect):
            cube, patent = Cube(self.board["colour"]), self.board["patent"]
            paint_board(canvas, QRectF(QPointF(), _BOARD), cube.player, 12)
            paint_portrait(canvas, QRectF(10, 8, 64, 64), cube.player)
            canvas.text(QRectF(84, 22, 226, 36), self.title, 22, "cream", bold=True)
            for at, (tier, name) in enumerate(_tiers().items()):
                band = QRectF(10, 80 + 44 * at, 300, 39)
                paint_tray(canvas, band, tier)
                canvas.text(band.adjusted(9, 0, -218, 0), name, 15, "cream", bold=True)
                for place in range(self.board[tier]):
                    cube.paint(canvas, square(QPointF(106 + 26.5 * place, band.center().y()), 24))
            band = QRectF(10, 212, 300, 39)
            canvas.box(band, patent, 7)
            canvas.text(band.adjusted(9, 0, -218, 0), _("Patent"), 15, f"on-{patent}", bold=True)
            cube.paint(canvas, square(QPointF(106, band.center().y()), 24))
            canvas.icon(COLOUR_ICON[patent], QPointF(290, band.center().y()), 22, f"on-{patent}")


class FinancesPage(Page):
    part = "board"

    def __init__(self) -> None:
        super().__init__()
        self.previews = [FaceView(_BOARD) for _board in range(_BOARDS)]
        self.forms = [Form() for _board in range(_BOARDS)]
        self.totals = [label("", "error") for _board in range(_BOARDS)]
        columns = row(spacing=16)
        for at, form in enumerate(self.forms):
            form.add("title", _("Title"), QLineEdit())
            for tier, name in _tiers().items():
                form.add(tier, name, number(0, STARTING_CUBES))
            form.add("patent", _("Patent"), colour_choice())
            form.edited.connect(partial(self._edit_board, at))
            columns.addLayout(column(self.previews[at], form, self.totals[at], Stretch(), spacing=10), 1)
        rule = _("Each player starts with {count} cubes on the finance board, and one patent. (C1)")
        self.lay_out(Stretch(fields_column(label(rule.format(count=STARTING_CUBES), "muted"), columns)))

    def _edit_board(self, at: int, field: str, value: object) -> None:
        self.at = at
        self.edit(field, value)

    def refresh(self) -> None:
        verdict = self.draft.verdict
        for at, form in enumerate(self.forms):
            board, faults = self.draft.entry("board", at), verdict.faults_of("board", at)
            self.previews[at].show_face(_StartingBoard(board, pack_text(verdict.pack, board.get("title", ""))))
            form.setAccessibleName(player_colour_name(board["colour"]))
            form.setEnabled(self.editable)
            form.fill(board)
            # The total goes beneath the whole form, so that the spin boxes stay put while it is wrong.
            form.show_faults([fault for fault in faults if fault.reason != "cube-total"])
            show_note(self.totals[at], "".join(fault_cause(fault) for fault in faults if fault.reason == "cube-total"))

    def go_to(self, at: int | None, field: str = "") -> None:
        self.refresh()
        self.forms[at or 0].focus(field)
