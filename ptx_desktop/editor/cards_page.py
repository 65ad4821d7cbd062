"""The cards: a grid to browse, a form to change one, and that card at a large size."""

from functools import partial
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QPushButton

from ptx_desktop.editor import completion
from ptx_desktop.editor.completion import PhraseEdit
from ptx_desktop.editor.dialogs import listing_faults
from ptx_desktop.editor.emblems import EmblemDialog
from ptx_desktop.editor.filters import Filters
from ptx_desktop.editor.form import Choice, Form, colour_choice, fields_column, show_note
from ptx_desktop.editor.large_card import LargeCard, face_of
from ptx_desktop.editor.page import Page
from ptx_desktop.editor.photos.commands import PhotoCommands
from ptx_desktop.editor.pictures import picture_queue
from ptx_desktop.look.canvas import Face
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.layouts import Stretch, column, frame, row
from ptx_desktop.look.pictures import PictureFile, is_whole_face, load_picture
from ptx_desktop.look.views import FaceGrid, Tile
from ptx_desktop.look.widgets import FilePicker, button, icon, label, run, show_message
from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.components import Card
from ptx_desktop.storage.faults import Fault
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.card_text import as_own_words, is_blank
from ptx_desktop.storage.packs.cells import write_cell
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.library import picture_path
from ptx_desktop.storage.packs.photos import keep_waiting, waiting_pictures
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.language import _, ngettext, pack_text

_EMBLEM_PARTS: Final = 2  # an icon and its badge


class CardsPage(Page):
    part = "card"
    next_card_wanted = Signal()

    def __init__(self, files: FilePicker) -> None:
        super().__init__()
        self._new: int | None = None
        self.photos = PhotoCommands(self, files)
        self.filters = Filters()
        self.grid = FaceGrid(_("Cards"), CARD, 185, _("No card matches. Try fewer words or filters."))
        self.deck_faults = label("", "error")
        self.form = Form()
        self._add_fields()
        self.large = LargeCard()
        self.add_button = button(_("New card"), self.add, tip=_("Ctrl+N"))
        self.duplicate_button = button(_("Duplicate"), lambda: self.add(self.at))
        self.delete_button = button(_("Delete"), self.delete)
        self.photos_button = QPushButton(_("Photographs"))
        self.photos_button.setMenu(menu := QMenu(self))
        menu.addAction(_("Import a folder of photographs…"), lambda: self.photos.import_folder(self.draft))
        menu.addAction(_("Cut a photograph into cards…"), lambda: self.photos.cut_grid(self.draft))
        self.waiting_note = label("", "muted")
        self.skip_button = button(_("Skip this picture"), self._skip_picture)
        self.next_button = button(_("Save and start the next card"), self.next_card_wanted.emit, tip=_("Ctrl+Enter"))
        self._lay_out()
        self.filters.changed.connect(self._filtered)
        self.grid.chosen.connect(self._chosen)
        self.grid.activated.connect(lambda: self.form.focus("name"))
        self.form.edited.connect(self.edit)
        picture_queue().loaded.connect(self._picture_loaded, Qt.ConnectionType.QueuedConnection)
        for field in self._phrases.values():
            field.editingFinished.connect(self._show_faults)

    def _add_fields(self) -> None:
        form = self.form
        self._phrases = {
            "impacts": PhraseEdit(
                lambda typed: completion.impact_suggestions(self.draft.components, typed), completion.BETWEEN_IMPACTS
            ),
            "ability": PhraseEdit(completion.ability_suggestions, completion.BETWEEN_ABILITIES, explain=True, most=1),
            "emblem": PhraseEdit(completion.icon_suggestions, completion.BETWEEN_ICONS, most=_EMBLEM_PARTS),
        }
        self._phrases["impacts"].setPlaceholderText(_("In order, with + between them"))
        self._phrases["ability"].setPlaceholderText(_("Any, with + between"))
        self._phrases["emblem"].setPlaceholderText(_("Optional"))
        left, right = colour_choice("—"), colour_choice("—")
        left.setAccessibleName(_("Left colour"))
        right.setAccessibleName(_("Right colour"))
        story = QPlainTextEdit()
        story.setTabChangesFocus(True)
        story.setFixedHeight(story.fontMetrics().lineSpacing() * 3 + 22)
        heat = _("A count, or names with ; between")
        self._picture = QLineEdit(placeholderText=_("None"))
        self._picture.setClearButtonEnabled(True)
        self.own_words_button = button(_("Own words"), self._keep_own_words)
        self.emblem_button = button(_("Choose…"), self._choose_emblem)
        self.picture_button = button(_("Choose…"), self._choose_picture)
        self.crop_button = button("", self._crop_picture, tip=_("Crop and turn"))
        self.crop_button.setIcon(icon("crop-rotate"))
        self.crop_button.setAccessibleName(_("Crop and turn"))
        form.add("name", _("Name"), QLineEdit())
        form.add("colours", _("Colours"), {"left": left, "right": right})
        form.add("impacts", _("Impacts"), self._phrases["impacts"])
        form.add("white_heat", _("White heat"), QLineEdit(placeholderText=heat))
        form.add("black_heat", _("Black heat"), QLineEdit(placeholderText=heat))
        form.add("surge", _("Surge"), colour_choice("—"))
        form.add("ability", _("Ability"), self._phrases["ability"], self.own_words_button)
        self.not_enforced = form.add_note("muted")
        form.add("story", _("Story"), story)
        form.add("emblem", _("Emblem"), self._phrases["emblem"], self.emblem_button)
        form.add("picture", _("Picture"), self._picture, self.picture_button, self.crop_button)
        self.picture_note = form.add_note("muted")
        kinds = {"idea": _("Idea"), "tipping-point": _("Tipping point"), "plurality": _("Plurality")}
        form.add("kind", _("Kind"), Choice(kinds))
        form.add("number", _("Number"), QLineEdit())

    def _lay_out(self) -> None:
        self._deck_buttons = frame(
            column(row(self.add_button, self.photos_button), row(self.duplicate_button, self.delete_button))
        )
        waiting = row(Stretch(self.waiting_note), self.skip_button)
        self._editor = frame(column(fields_column(self.form), waiting, self.next_button))
        browser = column(self.filters, self.grid, self.deck_faults, self._deck_buttons)
        self._columns = self.lay_out(Stretch(browser), Stretch(self._editor, 33), Stretch(self.large, 30))

    def open(self, draft: Draft, editable: bool) -> None:
        super().open(draft, editable)
        self._new = None
        self.filters.clear()
        self._editor.setVisible(editable)
        self._deck_buttons.setVisible(editable)
        self._columns.setStretch(0, 37 if editable else 64)

    def _admitted(self) -> list[int]:
        verdict, texts = self.draft.verdict, self.draft.tables["card"]
        return [
            at for at, card in enumerate(verdict.cards) if not card or self.filters.admit(verdict.pack, card, texts[at])
        ]

    def _filtered(self) -> None:
        admitted = self._admitted()
        self.at = self.at if self.at in admitted else next(iter(admitted), None)
        self.refresh()

    def _chosen(self, at: int) -> None:
        self.at = at
        self._show_card()

    def refresh(self) -> None:
        verdict = self.draft.verdict
        # The card at hand stays in view even if an edit takes it out of the filter.
        shown = sorted({*self._admitted(), *([self.at] if self.at is not None and self.at in self.entries else [])})
        self.keep_to(shown)
        faulty = {fault.entry for fault in verdict.faults if fault.table == "card"}
        tiles = []
        for at in shown:
            card = verdict.cards[at]
            name = pack_text(verdict.pack, card.name) if card else _("New card")
            tiles.append(Tile(at, name, partial(self._face, at), at in faulty))
        self.grid.show_tiles(tiles, self.at)
        self.filters.count.setText(_("{shown} of {total}").format(shown=len(shown), total=len(self.entries)))
        show_note(self.deck_faults, "\n".join(map(fault_cause, verdict.faults_of("card", None))))
        self._show_card()

    def _face(self, at: int) -> Face:
        cards = self.draft.verdict.cards
        return face_of(self.draft, cards[at] if at < len(cards) else None)

    def _show_card(self) -> None:
        waiting, offered = self.waiting(), self._offered()
        self.large.show_card(self.draft, self.at, offered)
        left = ngettext("{count} picture waits for a new card.", "{count} pictures wait for new cards.", len(waiting))
        show_note(self.waiting_note, left.format(count=len(waiting)) if waiting else "")
        self.skip_button.setVisible(bool(offered))
        self.show_entry(self.form, self.delete_button, self.duplicate_button)
        card = None if self.at is None else self.draft.verdict.cards[self.at]
        own_words = card and any(isinstance(ability, FreeText) for ability in card.abilities)
        show_note(
            self.not_enforced, _("Not enforced: in a game, its holder applies this text by hand.") if own_words else ""
        )
        self.crop_button.setEnabled(bool(offered or (card and picture_path(self.draft.folder, card.picture))))
        show_note(self.picture_note, self._picture_note(card) if card and card.picture else "")
        self._show_faults()

    def _picture_note(self, card: Card) -> str:
        path = picture_path(self.draft.folder, card.picture)
        if path is None:
            return _("The pack has no such picture, so the emblem is shown.")
        loaded = load_picture(PictureFile.at(path)) if picture_queue().ready(path) else None
        if isinstance(loaded, Fault):
            return fault_cause(loaded)
        return (
            _("The picture is shown in place of the emblem.") if card.emblem and not is_whole_face(card.picture) else ""
        )

    def _picture_loaded(self) -> None:
        if self.isVisible():
            self.grid.viewport().update()
            self._show_card()

    def _show_faults(self) -> None:
        """A phrase is not blamed while suggestions for it are on offer, nor a new card for colours yet to come."""
        unfinished = [field for field, edit in self._phrases.items() if edit.list.isVisible()]
        if self.at == self._new and any(self.form.inputs[field].hasFocus() for field in ("name", "left", "right")):
            unfinished.append("colours")
        self.form.show_faults([fault for fault in self.faults() if fault.field not in unfinished])
        unknown = any(fault.reason in ("unknown-ability", "ability-parameters") for fault in self.faults())
        self.own_words_button.setEnabled(unknown)

    def _keep_own_words(self) -> None:
        field = self._phrases["ability"]
        field.setText(as_own_words(field.text()))
        field.setFocus()

    def faults(self) -> list[Fault]:
        """Those of the card at hand."""
        return [] if self.at is None else self.draft.verdict.faults_of("card", self.at)

    def go_to(self, at: int | None, field: str = "") -> None:
        self.filters.clear()
        self.at, self._new = self.at if at is None else at, None
        self.refresh()
        self.form.focus(field)

    def add(self, like: int | None = None) -> None:
        if len(self.entries) >= limits.CARDS:
            show_message(
                self, _("The pack is full"), _("A pack has room for {limit} cards.").format(limit=limits.CARDS)
            )
        else:
            self.go_to(self.draft.add_card(like), "name")
            self._new = self.at

    def _choose_emblem(self) -> None:
        card = None if self.at is None else self.draft.verdict.cards[self.at]
        dialog = EmblemDialog(self, card.emblem if card else ())
        if run(dialog):
            self._phrases["emblem"].setText(write_cell("emblem", dialog.emblem))

    def _choose_picture(self) -> None:
        if name := self.photos.choose(self.draft):
            self._picture.setText(name)

    def _crop_picture(self) -> None:
        old = self._picture.text() or self._offered()
        if name := self.photos.crop_again(self.draft, old):
            self._stop_waiting(old)
            self._picture.setText(name)

    # Pictures that wait for a card

    def waiting(self) -> list[str]:
        used = {card.get("picture") for card in self.draft.tables["card"]}
        return [name for name in waiting_pictures(self.draft.folder) if name not in used]

    def _offered(self) -> str:
        """A blank card shows the next picture, and takes it only once typed on, so that one can stop at any card."""
        blank = self.at is not None and self.at in self.entries and is_blank(self.draft.entry("card", self.at))
        return next(iter(self.waiting()), "") if blank else ""

    def edit(self, field: str, value: object) -> None:
        if field != "picture" and (offered := self._offered()):
            super().edit("picture", offered)
        super().edit(field, value)

    def _skip_picture(self) -> None:
        self._stop_waiting(self._offered())
        self._show_card()
        self.form.focus("name")

    def _stop_waiting(self, picture: str) -> None:
        if picture in (names := waiting_pictures(self.draft.folder)):
            with listing_faults(self, _("The pack was not saved")):
                keep_waiting(self.draft.folder, (name for name in names if name != picture))
