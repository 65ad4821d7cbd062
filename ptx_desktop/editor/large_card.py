"""One card at a large size, with its story and each icon as a sentence."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from ptx_desktop.controller.card_details import card_popup
from ptx_desktop.controller.display import Paragraph
from ptx_desktop.editor.form import fields_column, show_note
from ptx_desktop.editor.pictures import picture_queue
from ptx_desktop.look.canvas import Canvas
from ptx_desktop.look.faces.card import CARD, CardFace, card_face
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.photograph import face_size, paint_face
from ptx_desktop.look.layouts import Stretch, column
from ptx_desktop.look.pictures import is_whole_face
from ptx_desktop.look.views import FaceView
from ptx_desktop.look.widgets import label
from ptx_desktop.rules.components import Card, Pack
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.library import picture_path
from ptx_desktop.wording.cards import viability_sentence
from ptx_desktop.wording.language import _, pack_text


def face_of(draft: Draft, card: Card | None) -> CardFace:
    """A draft's card as the table would draw it. None is a card with nothing entered yet."""
    if card is None:
        card = Card(1, _("New card"))
        return card_face(Pack("", (card,), (), (), ()), card)
    return card_face(draft.verdict.pack, card, _loaded(draft, card.picture))


def _loaded(draft: Draft, picture: str) -> str:
    """The picture's path, once drawing it would be quick."""
    path = picture_path(draft.folder, picture)
    return str(path) if path and picture_queue().ready(path) else ""


class _Photograph(QWidget):
    """A whole face, as large as fits, to type the card from."""

    path = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        if size := face_size(self.path, QSizeF(self.size())):
            with QPainter(self) as painter:
                paint_face(Canvas(painter), QRectF(QPointF((self.width() - size.width()) / 2, 0), size), self.path)


class LargeCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.face = FaceView(CARD)
        self.photograph = _Photograph()
        self.photograph.setAccessibleName(_("Picture"))
        self.story = label("")
        italic = self.story.font()
        italic.setItalic(True)
        self.story.setFont(italic)
        self._rows: list[tuple[FaceView, QLabel]] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(9)
        self._grid.setColumnStretch(1, 1)
        self._words = fields_column(self.story, self._grid)
        self.setLayout(column(Stretch(self.photograph), self.face, Stretch(self._words)))

    def show_card(self, draft: Draft, at: int | None, offered: str = "") -> None:
        """A whole face, or one that is `offered` to a blank card, takes the place of the sentences."""
        card, pack = None if at is None else draft.verdict.cards[at], draft.verdict.pack
        picture, face = offered or (card.picture if card else ""), face_of(draft, card)
        whole = is_whole_face(picture) and picture_path(draft.folder, picture) is not None
        self.photograph.path = _loaded(draft, picture)
        self.photograph.setVisible(whole)
        self.photograph.update()
        self._words.setVisible(not whole)
        self.face.show_face(None if at is None else replace(face, picture="") if whole else face)
        self.face.setAccessibleName(pack_text(pack, card.name) if card else "")
        show_note(self.story, pack_text(pack, card.story) if card else "")
        paragraphs = list(card_popup(pack, card).paragraphs) if card else []
        if card and not card.colours and card.kind != "plurality":
            paragraphs = [paragraph for paragraph in paragraphs if paragraph.text != viability_sentence(card)]
        if at is not None and card is None:
            paragraphs = [
                Paragraph(_("Type the card’s name, then press Tab to go from field to field."), "keyboard"),
                Paragraph(_("A few letters of an impact or ability are enough. Enter takes the suggestion."), "flash"),
                Paragraph(_("Ctrl+Enter saves the pack and starts the next card."), "content-save"),
            ]
        self._spell_out(paragraphs)

    def _spell_out(self, paragraphs: list[Paragraph]) -> None:
        side = self.fontMetrics().height() + 2
        while len(self._rows) < len(paragraphs):
            icon, text = FaceView(QSizeF(1, 1)), label("")
            icon.setFixedSize(side, side)
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(icon, len(self._rows), 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(text, len(self._rows), 1)
            self._rows.append((icon, text))
        for at, (icon, text) in enumerate(self._rows):
            paragraph = paragraphs[at] if at < len(paragraphs) else Paragraph("")
            icon.show_face(IconFace(paragraph.icon, paragraph.tone) if paragraph.icon else None)
            icon.setVisible(bool(paragraph.text))
            show_note(text, paragraph.text)
