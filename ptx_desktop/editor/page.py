"""What the editor's tabs have in common."""

from typing import ClassVar

from PySide6.QtWidgets import QHBoxLayout, QWidget

from ptx_desktop.editor.form import Form
from ptx_desktop.look.layouts import Margins, Stretch, row
from ptx_desktop.look.widgets import ask
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.verdict import Part
from ptx_desktop.wording.language import _, ngettext


class Page(QWidget):
    """Shows one part of a draft, with one of its entries at hand."""

    part: ClassVar[Part]
    draft: Draft
    editable = False
    at: int | None = None

    def lay_out(self, *columns: Stretch) -> QHBoxLayout:
        self.setLayout(layout := row(*columns, spacing=16, margins=Margins(top=10)))
        return layout

    def open(self, draft: Draft, editable: bool) -> None:
        self.draft, self.editable, self.at = draft, editable, 0

    def refresh(self) -> None:
        """Show the draft as it is now."""
        raise NotImplementedError

    def go_to(self, at: int | None, field: str = "") -> None:
        """Bring an entry to hand, with the focus on one of its fields."""
        raise NotImplementedError

    @property
    def entries(self) -> range:
        return range(len(self.draft.tables[self.part]))

    def keep_to(self, shown: list[int]) -> None:
        """Move to the nearest of the entries shown, if the one at hand is not among them."""
        self.at = min(shown, key=lambda at: abs(at - (self.at or 0)), default=None)

    def show_entry(self, form: Form, *buttons: QWidget) -> None:
        """Put the entry at hand in a form, with its faults. It and the buttons work only if it can be changed."""
        form.fill({} if self.at is None else self.draft.entry(self.part, self.at))
        form.show_faults(self.draft.verdict.faults_of(self.part, self.at))
        for widget in (form, *buttons):
            widget.setEnabled(self.editable and self.at is not None)

    def edit(self, field: str, value: object) -> None:
        if self.at is not None:
            self.draft.set(self.part, self.at, field, value)

    def delete(self) -> None:
        """Ask first only if cards would be left with a fault; anything can be undone."""
        if self.at is None:
            return
        if self.part != "card" and (count := len(self.draft.cards_naming(self.part, self.at))):
            text = ngettext(
                "{count} card names “{name}”. You will have to change it before you can save.",
                "{count} cards name “{name}”. You will have to change them before you can save.",
                count,
            ).format(count=count, name=self.draft.tables[self.part][self.at]["name"])
            if not ask(self, _("Delete it anyway?"), text, _("Delete")):
                return
        self.draft.delete(self.part, self.at)
        self.refresh()
