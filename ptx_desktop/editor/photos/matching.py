"""Shows which card each photograph will go to, and what is left over, before anything is imported."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QWidget

from ptx_desktop.editor.dialogs import ClosingButtons, lay_out, listing_faults
from ptx_desktop.editor.form import Choice, Form
from ptx_desktop.editor.photos.crop import CropDialog, show_preview
from ptx_desktop.editor.progress import wait_for
from ptx_desktop.look.cutting import Cut
from ptx_desktop.look.layouts import Stretch, column, frame, row
from ptx_desktop.look.widgets import button, label, list_icon, run, sentence_list
from ptx_desktop.rules.components import Card
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.photos import Matches, match_by_name, match_in_order
from ptx_desktop.wording.faults import fault_cause
from ptx_desktop.wording.language import _

_PREVIEW: Final = QSize(320, 270)
_NEW, _LEFT_OUT = "new", "out"


class Photo(NamedTuple):
    name: str
    stem: str  # to match it by, and to name its copy
    load: Callable[[int], QImage]  # given the longest side that is needed
    file: Path
    piece: Cut | None = None  # of the file, if it is one of a grid


def cut_out(photo: Photo, cut: Cut) -> QImage:
    return cut.card(cut.upright(photo.load(cut.source_side())))


class MatchDialog(QDialog):
    _previewed = Signal()

    def __init__(self, parent: QWidget, photos: Sequence[Photo], cards: Sequence[Card], others: Sequence[str]) -> None:
        """`others` are the files that are no pictures."""
        super().__init__(parent)
        self._photos, self._cards, self._others = photos, cards, others
        self._names = {card.number: f"{card.number} {card.name}" for card in cards}
        self.matches: Matches = {}
        self.left_out: set[int] = set()
        self.cut = Cut()
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._loading: Future[QImage] | None = None
        self._previewed.connect(self._show_preview, Qt.ConnectionType.QueuedConnection)
        self.finished.connect(lambda: self._thread.shutdown(cancel_futures=True))
        self._lay_out()
        # A camera's names say nothing, but as many photographs as cards were surely taken in order.
        bare = [card for card in cards if not card.picture]
        ideas = sum(card.kind == "idea" for card in bare)
        one_each = len(photos) == ideas or len(photos) == len(bare) < 2 * ideas
        otherwise = "name" if any(photo.stem for photo in photos) else _NEW  # pieces of a grid have no names
        self._edited("rule", "order" if one_each and not self._by_name() else otherwise)
        self.list.setCurrentRow(next((at for at in range(len(photos)) if at not in self.matches), 0))

    def _lay_out(self) -> None:
        rules = {
            "name": _("By the number or name in the file’s name"),
            "order": _("In order, to the cards without a picture"),
            _NEW: _("They are all new cards"),
        }
        self.rule, self.card = Form(), Form()
        self.rule.add("rule", _("Match"), Choice(rules))
        fates = {_NEW: _("A new card, to be typed"), _LEFT_OUT: _("Leave it out")}
        choice = Choice(fates | {str(n): name for n, name in sorted(self._names.items())})
        choice.setMaxVisibleItems(8)  # a longer list would open upwards, over the picture
        self.card.add("card", _("Card"), choice)
        for form in (self.rule, self.card):
            form.edited.connect(self._edited)
        self.list = sentence_list(_("Pictures and their cards"))
        self.list.addItems([photo.name for photo in self._photos])
        self.list.addItems(
            [_("{file}: left out, as it is no PNG, JPEG, GIF, WebP or BMP").format(file=name) for name in self._others]
        )
        self.list.currentRowChanged.connect(self._chosen)
        self.summary = label("")
        self._preview = label("")
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(_PREVIEW)
        self._crop_button = button(_("Crop and turn all alike…"), self._crop)
        self.follow_button = button(_("The next ones follow in order"), self._follow)
        side = frame(column(self._preview, self.card, self.follow_button, self._crop_button, Stretch()))
        middle = row(Stretch(self.list), side, spacing=14)
        self._buttons = ClosingButtons(self, _("Import the pictures"))
        lay_out(self, _("Match pictures to cards"), self.rule, Stretch(middle), self.summary, self._buttons)
        self.resize(940, 620)

    def _by_name(self) -> Matches:
        return match_by_name([photo.stem for photo in self._photos], self._cards)

    def _edited(self, field: str, value: str) -> None:
        at = self.list.currentRow()
        if field == "rule":
            self.rule.fill({"rule": value})
            kept = [index for index in range(len(self._photos)) if index not in self.left_out]
            in_order = {kept[place]: number for place, number in match_in_order(len(kept), self._cards).items()}
            found = {"name": self._by_name(), "order": in_order, _NEW: {}}[value]
            self.matches = {index: number for index, number in found.items() if index in kept}
        else:
            self.matches = {index: n for index, n in self.matches.items() if index != at and str(n) != value}
            self.left_out.discard(at)
            if value == _LEFT_OUT:
                self.left_out.add(at)
            elif value != _NEW:
                self.matches[at] = int(value)
        self._show_matches()

    def _follow(self) -> None:
        """The pictures below the marked one go to the cards that come after its own."""
        at = self.list.currentRow()
        later = (index for index in range(at + 1, len(self._photos)) if index not in self.left_out)
        run_on = dict(zip(later, sorted(n for n in self._names if n > self.matches[at]), strict=False))
        self.matches = {index: n for index, n in self.matches.items() if n not in run_on.values()} | run_on
        self._show_matches()

    def _show_matches(self) -> None:
        pictured = {card.number for card in self._cards if card.picture}
        marks = {"matched": list_icon("check", "accent"), "unmatched": list_icon("help", "warning")}
        for at, photo in enumerate(self._photos):
            if at in self.matches:
                line = (
                    _("{file} → {card}, in place of its picture") if self.matches[at] in pictured else "{file} → {card}"
                )
            else:
                line = _("{file}: left out") if at in self.left_out else _("{file}: left over, for a new card")
            self.list.item(at).setIcon(marks["matched" if at in self.matches else "unmatched"])
            self.list.item(at).setText(line.format(file=photo.name, card=self._names.get(self.matches.get(at, 0))))
        text = _("Matched: {matched}. Left over, for new cards: {new}. Left out: {out}. Cards with no picture: {bare}.")
        self.summary.setText(
            text.format(
                matched=len(self.matches),
                new=len(self._photos) - len(self.matches) - len(self.left_out),
                out=len(self.left_out) + len(self._others),
                bare=len(self._names.keys() - pictured - set(self.matches.values())),
            )
        )
        self._buttons.accept.setEnabled(len(self.left_out) < len(self._photos))
        at = self.list.currentRow()
        self.follow_button.setEnabled(at in self.matches)
        self.card.fill({"card": _LEFT_OUT if at in self.left_out else str(self.matches.get(at, _NEW))})

    def _chosen(self, at: int) -> None:
        is_photo = 0 <= at < len(self._photos)
        for widget in (self.card, self._crop_button):
            widget.setEnabled(is_photo)
        self._show_matches()
        self._preview.clear()
        if self._loading:
            self._loading.cancel()
        self._loading = self._thread.submit(cut_out, self._photos[at], self.cut) if is_photo else None
        if self._loading:
            self._loading.add_done_callback(lambda _load: self._previewed.emit())

    def _show_preview(self) -> None:
        if self._loading and self._loading.done() and not self._loading.cancelled():
            try:
                show_preview(self._preview, self._loading.result(), _PREVIEW)
            except StorageError as error:
                self._preview.setText(fault_cause(error.fault))

    def _crop(self) -> None:
        """For photographs that were all taken from one stand."""
        at, title = self.list.currentRow(), _("Crop and turn")
        with listing_faults(self, _("The picture cannot be used")):
            image = wait_for(self, title, lambda: self._photos[at].load(Cut().source_side()))
            if run(dialog := CropDialog(self, title, image, self.cut)):
                self.cut = dialog.view.cut
                self._chosen(at)
