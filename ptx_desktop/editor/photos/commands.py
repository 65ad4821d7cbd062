"""The ways in which photographs get into a pack: one at a time, a folder of them, or cut from a grid."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from ptx_desktop.editor.dialogs import list_faults, listing_faults
from ptx_desktop.editor.photos.crop import GRID, CropDialog
from ptx_desktop.editor.photos.matching import MatchDialog, Photo, cut_out
from ptx_desktop.editor.progress import wait_for, work_through
from ptx_desktop.look.cutting import Cut, open_photograph, stored_copy
from ptx_desktop.look.pictures import FACE_SUFFIX, SUFFIXES, is_whole_face
from ptx_desktop.look.widgets import FilePicker, run, show_message
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.library import picture_path, store_picture
from ptx_desktop.storage.packs.photos import Matches, files_in, keep_waiting, waiting_pictures
from ptx_desktop.storage.profile.editing import Origin, keep_origins, origin_of
from ptx_desktop.wording.language import _

_UNCUT: Final = Cut()


class PhotoCommands(QObject):
    imported = Signal()

    def __init__(self, page: QWidget, files: FilePicker) -> None:
        super().__init__(page)
        self._page = page
        self._files = files

    def _pick(self, title: str) -> Path | None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        return self._files.pick(title, _("Pictures ({patterns})").format(patterns=patterns))

    # One picture

    def choose(self, draft: Draft) -> str | None:
        """The name of the pack's copy, unless the user gave up."""
        path = self._pick(_("Choose a picture"))
        return self._crop(draft, path, _UNCUT, path.stem, whole_face=True) if path else None

    def crop_again(self, draft: Draft, picture: str) -> str | None:
        """From the photograph, if that is still there. The new copy leaves the old one for Undo and saved games."""
        path, cut = picture_path(draft.folder, picture), _UNCUT
        if origin := origin_of(draft.folder, picture):
            path, cut = Path(origin.path), Cut(origin.quarter_turns, origin.corners)
        return self._crop(draft, path, cut, picture.partition(".")[0], is_whole_face(picture)) if path else None

    def _crop(self, draft: Draft, path: Path, cut: Cut, stem: str, whole_face: bool) -> str | None:
        page, title = self._page, _("Crop and turn")
        with listing_faults(page, _("The picture cannot be used")):
            image = wait_for(page, title, partial(open_photograph, path))
            if run(dialog := CropDialog(page, title, image, cut, whole_face)):
                cut, suffix = dialog.view.cut, FACE_SUFFIX if dialog.whole_face.isChecked() else ".jpg"
                content = wait_for(page, title, lambda: stored_copy(cut.card(cut.upright(image))))
                name = store_picture(draft.folder, stem, suffix, content)
                _remember(draft, {name: (path, cut)})
                return name
        return None

    # Many pictures

    def import_folder(self, draft: Draft) -> None:
        if not (folder := self._files.pick_folder(_("Choose a folder of photographs"))):
            return
        with listing_faults(self._page, _("Nothing was imported")):
            files = files_in(folder)
            pictures = [path for path in files if path.suffix.lower() in SUFFIXES]
            if 0 < len(pictures) <= limits.CARDS:
                photos = [Photo(path.name, path.stem, partial(open_photograph, path), path) for path in pictures]
                self._match(draft, photos, [path.name for path in files if path.suffix.lower() not in SUFFIXES])
            else:
                text = _("The folder must hold from 1 to {limit} PNG, JPEG, GIF, WebP or BMP pictures. It has {count}.")
                show_message(
                    self._page, _("Nothing was imported"), text.format(limit=limits.CARDS, count=len(pictures))
                )

    def cut_grid(self, draft: Draft) -> None:
        page, title = self._page, _("Cut a photograph into cards")
        if not (path := self._pick(title)):
            return
        with listing_faults(page, _("Nothing was imported")):
            image = wait_for(page, title, partial(open_photograph, path))
            if not run(dialog := CropDialog(page, title, image, GRID)):
                return
            cut = dialog.view.cut
            upright = wait_for(page, title, partial(cut.upright, image))

            def card(index: int, _side: int) -> QImage:
                return cut.card(upright, index)

            def name(index: int) -> str:
                return _("Row {row}, card {column}").format(
                    row=index // cut.columns + 1, column=index % cut.columns + 1
                )

            photos = [
                Photo(name(at), "", partial(card, at), path, cut.cell(at)) for at in range(cut.columns * cut.rows)
            ]
            self._match(draft, photos, [])

    def _match(self, draft: Draft, photos: Sequence[Photo], others: Sequence[str]) -> None:
        """Nothing is written until every picture has been read, so Cancel leaves the pack as it was."""
        page, title = self._page, _("Importing the pictures")
        dialog = MatchDialog(page, photos, [card for card in draft.verdict.cards if card], others)
        if not run(dialog):
            return
        matches, wanted = dialog.matches, [at for at in range(len(photos)) if at not in dialog.left_out]
        outcomes = work_through(page, title, [partial(_copy_of, photos[at], dialog.cut) for at in wanted])
        if outcomes is None:
            return
        copies: dict[int, bytes] = {}
        faults: list[Fault] = []
        for at, outcome in zip(wanted, outcomes, strict=True):
            try:
                copies[at] = outcome.result()
            except StorageError as error:
                faults += error.faults

        def store() -> dict[int, str]:
            return {at: store_picture(draft.folder, photos[at].stem, FACE_SUFFIX, copy) for at, copy in copies.items()}

        names, cut = wait_for(page, title, store), dialog.cut
        _hand_out(draft, names, matches)
        _remember(draft, {name: (photos[at].file, _whole_cut(photos[at], cut)) for at, name in names.items()})
        if faults:
            text = _("Pictures imported: {count}. These were left out.").format(count=len(copies))
            list_faults(page, _("Some pictures cannot be used"), text, faults)
        self.imported.emit()


def _whole_cut(photo: Photo, cut: Cut) -> Cut:
    """Of the photograph's file. A piece of a grid is offered whole again."""
    return photo.piece.turned(cut.quarter_turns) if photo.piece else cut


def _remember(draft: Draft, cuts: dict[str, tuple[Path, Cut]]) -> None:
    """So that a crop can be widened. Without it, the pack's copy can still be cropped."""
    with suppress(OSError, StorageError):
        origins = {
            name: Origin(str(path.resolve()), path.stat().st_size, cut.quarter_turns, cut.corners)
            for name, (path, cut) in cuts.items()
        }
        keep_origins(draft.folder, origins)


def _copy_of(photo: Photo, cut: Cut) -> bytes:
    return stored_copy(cut_out(photo, cut))


def _hand_out(draft: Draft, pictures: dict[int, str], matches: Matches) -> None:
    """To their cards, as one step of Undo. The others wait for new cards."""
    edits = draft.edits()
    cards, places = edits.tables["card"], {card.number: at for at, card in enumerate(draft.verdict.cards) if card}
    matched = {places[matches[at]]: name for at, name in pictures.items() if at in matches}
    replaced = {cards[place].get("picture") for place in matched}
    waiting = [*waiting_pictures(draft.folder), *(name for at, name in pictures.items() if at not in matches)]
    keep_waiting(draft.folder, (name for name in waiting if name not in replaced))
    for place, name in matched.items():
        cards[place] = cards[place] | {"picture": name}
    if matched:
        draft.restore(edits)
