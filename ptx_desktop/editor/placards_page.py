"""The placards: their spaces and arrows."""

from functools import partial
from typing import Final, Literal

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSizeF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from ptx_desktop.editor.form import Choice, Form, Ticks, fields_column, show_note, sphere_choice
from ptx_desktop.editor.page import Page
from ptx_desktop.look.canvas import Canvas, inset
from ptx_desktop.look.faces.placard import PLACARD, placard_face, placard_plan
from ptx_desktop.look.layouts import Stretch, column, row
from ptx_desktop.look.views import paint_fault_mark
from ptx_desktop.look.widgets import button, label, sentence_list
from ptx_desktop.rules.components import SPHERES, Sphere, slug
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.verdict import PackVerdict
from ptx_desktop.storage.packs.words import SPHERE, WORK
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import space_name

_GAP: Final = 10
_ALL: Final = QSizeF(2 * PLACARD.width() + _GAP, 2 * PLACARD.height() + _GAP)


class Placards(QWidget):
    """All four, two by two. A click chooses a space."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._verdict: PackVerdict | None = None
        self._at: int | None = None
        self.setMinimumSize(360, 320)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_spaces(self, verdict: PackVerdict, at: int | None) -> None:
        self._verdict, self._at = verdict, at
        self.update()

    @property
    def _scale(self) -> float:
        return min(self.width() / _ALL.width(), self.height() / _ALL.height())

    def _place(self, sphere: Sphere) -> QRectF:
        down, across = divmod(SPHERES.index(sphere), 2)
        corner = QPointF(across * (PLACARD.width() + _GAP), down * (PLACARD.height() + _GAP))
        return QRectF(corner * self._scale, PLACARD * self._scale)

    def space_rects(self) -> list[QRectF]:
        """Where each of the pack's spaces is drawn."""
        rects = []
        for space in self._verdict.pack.spaces if self._verdict else ():
            assert self._verdict
            rect = placard_plan(self._verdict.pack, space.sphere).rect(space)
            rects.append(
                QRectF(self._place(space.sphere).topLeft() + rect.topLeft() * self._scale, rect.size() * self._scale)
            )
        return rects

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._verdict is None:
            return
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            for sphere in SPHERES:
                placard_face(self._verdict.pack, sphere).paint(canvas, self._place(sphere))
            for at, rect in enumerate(self.space_rects()):
                if at == self._at:
                    canvas.box(inset(rect, -5), None, 9, "placard-light", 3)
                if self._verdict.faults_of("space", at):
                    paint_fault_mark(canvas, rect.bottomRight())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at, rect in enumerate(self.space_rects()):
            if inset(rect, -6, -12).contains(event.position()):
                self.chosen.emit(at)
                return


class PlacardsPage(Page):
    part = "space"

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[int] = []
        self.placards = Placards()
        self.sphere = sphere_choice()
        self.sphere.setAccessibleName(_("Sphere"))
        self.list = sentence_list(_("Spaces"))
        self.list.setAlternatingRowColors(True)
        self.placard_faults = label("", "error")
        self.add_button = button(_("New space"), self._add)
        self.delete_button = button(_("Delete"), self.delete)
        self.form = Form()
        self.form.add("name", _("Name"), QLineEdit())
        self.form.add("kind", _("Kind"), Choice({"barrier": _("Barrier"), "utility": _("Utility")}))
        self.form.add("side", _("Side"), Choice({"thinker": _("Thinker"), "dual": _("Dual"), "maker": _("Maker")}))
        self.form.add("tier", _("Tier"), Choice({"top": _("Top"), "middle": _("Middle")}))
        self.arrows = {work: Ticks(2 * limits.SPACES_IN_TIER) for work in WORK.synonyms}
        self.form.add("thinker_to", _("Thinker arrows"), self.arrows["thinker"])
        self.form.add("maker_to", _("Maker arrows"), self.arrows["maker"])
        self.move_buttons: dict[Literal[-1, 1], QWidget] = {
            -1: button(_("Move left"), partial(self._move, -1)),
            1: button(_("Move right"), partial(self._move, 1)),
        }
        spaces = column(self.sphere, self.list, self.placard_faults, self.add_button, self.delete_button)
        note = label(_("Cards and arrows that name a space follow when you rename it."), "muted")
        fields = fields_column(self.form, row(*self.move_buttons.values()), note)
        self.lay_out(Stretch(self.placards, 51), Stretch(spaces, 17), Stretch(fields, 32))
        self.form.edited.connect(self.edit)
        self.placards.chosen.connect(self.go_to)
        self.sphere.activated.connect(self._sphere_chosen)
        self.list.currentRowChanged.connect(self._row_chosen)

    def _in_sphere(self) -> list[int]:
        """The spaces of the chosen sphere, in reading order."""
        spaces = self.draft.tables["space"]
        own = [at for at in self.entries if spaces[at]["sphere"] == self.sphere.currentData()]
        return sorted(own, key=lambda at: spaces[at]["tier"] != "top")

    def refresh(self) -> None:
        verdict, spaces = self.draft.verdict, self.draft.tables["space"]
        self._listed = self._in_sphere()
        self.keep_to(self._listed)
        self.placards.show_spaces(verdict, self.at)
        names = [space_name(verdict.pack, slug(spaces[at]["name"])) for at in self._listed]
        with QSignalBlocker(self.list):
            if names != [self.list.item(at).text() for at in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(names)
            self.list.setCurrentRow(-1 if self.at is None else self._listed.index(self.at))
        show_note(self.placard_faults, "\n".join(map(fault_cause, verdict.faults_of("space", None))))
        self.add_button.setEnabled(self.editable and len(self._listed) < 2 * limits.SPACES_IN_TIER)
        self.show_entry(self.form, self.delete_button)
        for step, mover in self.move_buttons.items():
            mover.setEnabled(self.editable and self.at is not None and self.draft.neighbour(self.at, step) is not None)
        space = {} if self.at is None else self.draft.entry("space", self.at)
        targets = [] if self.at is None else self.draft.arrow_targets(self.at)
        for work, ticks in self.arrows.items():
            ticks.offer({to: space_name(verdict.pack, slug(to)) for to in targets}, space.get(f"{work}_to", ()))
            ticks.setEnabled(space.get("side") in (work, "dual"))

    def edit(self, field: str, value: object) -> None:
        super().edit(field, value)
        if field in ("tier", "side"):  # these change which arrows are on offer
            self.refresh()

    def go_to(self, at: int | None, field: str = "") -> None:
        if at is not None:
            self.at = at
            self.sphere.choose(self.draft.tables["space"][at]["sphere"])
        self.refresh()
        self.form.focus(field)

    def _sphere_chosen(self) -> None:
        self.at = next(iter(self._in_sphere()), None)
        self.refresh()

    def _row_chosen(self, position: int) -> None:
        if position >= 0:
            self.go_to(self._listed[position])

    def _add(self) -> None:
        self.go_to(self.draft.add_space(_("New space"), SPHERE.parse(self.sphere.currentData())), "name")

    def _move(self, step: Literal[-1, 1]) -> None:
        if self.at is not None and (other := self.draft.neighbour(self.at, step)) is not None:
            self.draft.swap_spaces(self.at, other)
            self.go_to(other)
