"""Choosing a card's emblem from the icon set."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from ptx_desktop.bundled import icon_codes
from ptx_desktop.editor.dialogs import ClosingButtons
from ptx_desktop.look.canvas import CENTRE, Canvas
from ptx_desktop.look.layouts import PAGE_MARGINS, column, row
from ptx_desktop.look.views import FaceGrid, Tile
from ptx_desktop.look.widgets import label
from ptx_desktop.wording.language import _


@dataclass(frozen=True)
class _NamedIcon:
    name: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, "paper", 7)
        canvas.icon(
            self.name or "cancel", QPointF(rect.center().x(), rect.y() + 22), 32, "ink" if self.name else "faint-ink"
        )
        canvas.paragraph(rect.adjusted(2, 40, -2, -1), self.name or _("None"), 12, "faint-ink", align=CENTRE)


class IconPicker(QWidget):
    def __init__(self, title: str, icon: str) -> None:
        super().__init__()
        self._names = ["", *sorted(icon_codes())]
        self.icon = icon
        self.search = QLineEdit(placeholderText=_("Search in English: rocket, brain, leaf…"))
        self.search.setAccessibleName(title)
        self.grid = FaceGrid(title, QSizeF(84, 72), 80, _("No icon has that in its name."))
        self.setLayout(column(label(title, "title"), self.search, self.grid))
        self.search.textChanged.connect(self._searched)
        self.grid.chosen.connect(self._choose)
        self._show(list(range(len(self._names))))

    def _searched(self, text: str) -> None:
        """The closest name is marked, so that Enter takes it."""
        words = text.casefold().split()
        found = [at for at, name in enumerate(self._names) if all(word in name for word in words)]
        if words and found:
            found.sort(key=lambda at: (not self._names[at].startswith(words[0]), len(self._names[at])))
            self._choose(found[0])
        self._show(found)

    def _show(self, found: list[int]) -> None:
        tiles = [Tile(at, self._names[at], partial(_NamedIcon, self._names[at])) for at in found]
        self.grid.show_tiles(tiles, self._names.index(self.icon))

    def _choose(self, at: int) -> None:
        self.icon = self._names[at]


class EmblemDialog(QDialog):
    def __init__(self, parent: QWidget, emblem: tuple[str, ...]) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Choose an emblem"))
        icon, badge, *_rest = (*emblem, "", "")
        self.pickers = IconPicker(_("Icon"), icon), IconPicker(_("Small badge"), badge)
        self.setLayout(column(row(*self.pickers), ClosingButtons(self, _("Use this emblem")), margins=PAGE_MARGINS))
        self.resize(900, 560)

    @property
    def emblem(self) -> list[str]:
        return [picker.icon for picker in self.pickers if picker.icon]
