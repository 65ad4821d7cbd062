"""Asks which part of a photograph is the card, or the grid of cards."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QWidget

from ptx_desktop.editor.dialogs import ClosingButtons, lay_out
from ptx_desktop.editor.form import Form, number
from ptx_desktop.editor.photos.corners import CornerView
from ptx_desktop.look.cutting import Cut
from ptx_desktop.look.layouts import Part, Stretch, column, frame, row
from ptx_desktop.look.widgets import add_keys, button, icon, label
from ptx_desktop.wording.language import _

GRID: Final = Cut(corners=((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)), columns=3, rows=3)
_LARGEST: Final = QSize(1300, 900)
_WORKING_SIZE: Final = QSize(1400, 1400)
_PREVIEW: Final = QSize(270, 230)
_MOST_ACROSS: Final = 10


class CropDialog(QDialog):
    """With a `cut` of several cards it asks about their grid. It asks about `whole_face` unless that is None."""

    def __init__(self, parent: QWidget, title: str, image: QImage, cut: Cut, whole_face: bool | None = None) -> None:
        super().__init__(parent)
        if max(image.width(), image.height()) > _WORKING_SIZE.width():
            image = image.scaled(
                _WORKING_SIZE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        self.view = CornerView(image, cut)
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedHeight(_PREVIEW.height())
        self.whole_face = QCheckBox(_("The whole face of the card"))
        self.whole_face.setChecked(bool(whole_face))
        self.square = QCheckBox(_("Keep the corners square"))
        self.square.toggled.connect(lambda on: setattr(self.view, "square", on))
        self.grid = Form()
        parts: list[Part] = [self.square]
        if cut.columns * cut.rows > 1:
            advice = _("Drag the rings to the outer corners of the four corner cards.")
            parts.append(self._grid_form())
        else:
            advice = _("Drag the rings to the card’s corners, which also straightens it.")
        if whole_face is not None:
            parts += (self.whole_face, label(_("Unticked, its middle lies behind the card’s words."), "muted"))
        left = button(_("Turn left"), lambda: self._turn(-1), tip=_("Ctrl+L"))
        right = button(_("Turn right"), lambda: self._turn(1), tip=_("Ctrl+R"))
        left.setIcon(icon("rotate-left"))
        right.setIcon(icon("rotate-right"))
        turns = row(left, right)
        add_keys(self, lambda: self._turn(-1), "Ctrl+L")
        add_keys(self, lambda: self._turn(1), "Ctrl+R")
        keys = label(_("Or press Tab for a corner, and move it with the arrow keys. Shift is finer."), "muted")
        side = frame(column(label(advice), keys, turns, *parts, self._preview, Stretch()))
        side.setFixedWidth(self.fontMetrics().height() * 17)
        lay_out(self, title, Stretch(row(Stretch(self.view), side, spacing=14)), ClosingButtons(self, _("Use this")))
        self.resize((parent.window().size() * 0.94).boundedTo(_LARGEST))
        self.view.changed.connect(self._show_cut)
        self.view.handles[0].setFocus()

    def _grid_form(self) -> Form:
        self.grid.add("columns", _("Cards across"), number(1, _MOST_ACROSS))
        self.grid.add("rows", _("Cards down"), number(1, _MOST_ACROSS))
        self.grid.add("gap", _("Gap, in %"), number(0, 50))
        self.grid.edited.connect(self._regrid)
        return self.grid

    def _regrid(self, field: str, value: int) -> None:
        cut = self.view.cut
        changed = {
            "columns": replace(cut, columns=value),
            "rows": replace(cut, rows=value),
            "gap": replace(cut, gap=value / 100),
        }
        self.view.show_cut(changed[field])

    def _turn(self, quarter_turns: int) -> None:
        self.view.show_cut(self.view.cut.turned(quarter_turns))

    def _show_cut(self) -> None:
        cut = self.view.cut
        self.grid.fill({"columns": cut.columns, "rows": cut.rows, "gap": round(cut.gap * 100)})
        show_preview(self._preview, cut.card(self.view.upright), _PREVIEW)


def show_preview(place: QLabel, image: QImage, room: QSize) -> None:
    density = place.devicePixelRatioF()
    small = image.scaled(room * density, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(density)
    place.setPixmap(QPixmap.fromImage(small))
