"""The problem chits."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QLineEdit

from ptx_desktop.editor.form import Form, fields_column, number, sphere_choice
from ptx_desktop.editor.page import Page
from ptx_desktop.look.canvas import RIGHT, Canvas
from ptx_desktop.look.layouts import Stretch, column, row
from ptx_desktop.look.theme import COLOUR_ICON
from ptx_desktop.look.views import FaceGrid, Tile
from ptx_desktop.look.widgets import button, label
from ptx_desktop.rules.components import COLOUR_OF, SPHERES, Problem
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.storage.packs import limits
from ptx_desktop.wording.cards import impact_icon
from ptx_desktop.wording.language import _, pack_text
from ptx_desktop.wording.names import listed, sphere_name


@dataclass(frozen=True)
class _Chit:
    problem: Problem
    name: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        colour = COLOUR_OF[self.problem.sphere]
        ink = f"on-{colour}"
        canvas.box(rect.translated(0, 2), "shadow", 9)
        canvas.box(rect, colour, 9)
        upper = QRectF(rect.x() + 38, rect.y() + 6, rect.width() - 48, rect.height() / 2 - 2)
        lower = upper.translated(0, upper.height() - 4)
        canvas.icon(impact_icon(NamedProblem.kind), QPointF(rect.x() + 20, upper.center().y()), 22, ink)
        canvas.text(upper, self.name, 17, ink, bold=True)
        canvas.icon(COLOUR_ICON[colour], QPointF(rect.x() + 20, lower.center().y()), 17, ink)
        canvas.text(lower.adjusted(0, 0, -32, 0), sphere_name(self.problem.sphere), 14, ink)
        canvas.text(lower, f"× {self.problem.copies}", 15, ink, bold=True, align=RIGHT)


class ProblemsPage(Page):
    part = "problem"

    def __init__(self) -> None:
        super().__init__()
        self.grid = FaceGrid(_("Problems"), QSizeF(230, 76), 190, _("This pack has no problems."))
        self.add_button = button(_("New problem"), self._add)
        self.delete_button = button(_("Delete"), self.delete)
        self.form = Form()
        self.form.add("name", _("Name"), QLineEdit())
        self.form.add("sphere", _("Sphere"), sphere_choice())
        self.form.add("copies", _("Copies"), number(1, limits.COPIES))
        self.users = label("")
        chits = column(self.grid, row(self.add_button, self.delete_button, Stretch()))
        note = label(_("Cards that name a problem follow when you rename it."), "muted")
        self.lay_out(Stretch(chits, 68), Stretch(fields_column(self.form, self.users, note), 32))
        self.form.edited.connect(self.edit)
        self.grid.chosen.connect(self.go_to)
        self.grid.activated.connect(lambda: self.form.focus("name"))

    def refresh(self) -> None:
        verdict = self.draft.verdict
        self.keep_to(list(self.entries))
        tiles = []
        for at, problem in sorted(enumerate(verdict.pack.problems), key=lambda pair: SPHERES.index(pair[1].sphere)):
            name = pack_text(verdict.pack, problem.name)
            tiles.append(Tile(at, name, partial(_Chit, problem, name), bool(verdict.faults_of("problem", at))))
        self.grid.show_tiles(tiles, self.at)
        self.add_button.setEnabled(self.editable and len(tiles) < limits.PROBLEMS)
        self.show_entry(self.form, self.delete_button)
        self.users.setText("" if self.at is None else self._users(self.at))

    def _users(self, at: int) -> str:
        names = [pack_text(self.draft.verdict.pack, card.name) for card in self.draft.cards_naming("problem", at)]
        return _("Solved by {cards}.").format(cards=listed(names)) if names else _("No card names this problem.")

    def go_to(self, at: int | None, field: str = "") -> None:
        self.at = at
        self.refresh()
        self.form.focus(field)

    def _add(self) -> None:
        sphere = SPHERES[0] if self.at is None else self.draft.verdict.pack.problems[self.at].sphere
        self.go_to(self.draft.add_problem(_("New problem"), sphere), "name")
