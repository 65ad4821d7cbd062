"""Small pictures of saved games, drawn in another process when first wanted and kept on the disk."""

from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from ptx_desktop.app.picture import draw_picture
from ptx_desktop.look.background import Background
from ptx_desktop.look.theme import use_theme
from ptx_desktop.storage import files
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.saves.autosave import load_autosave
from ptx_desktop.storage.saves.summary import Summary
from ptx_desktop.wording.language import language, use_language

SIZE: Final = (640, 360)
KEPT: Final = 300
_LOOK: Final = 3  # raised when the table's look changes, so that older pictures are drawn again


def thumbnail_folder() -> Path:
    return user_folder() / "thumbnails"


def draw_thumbnail(save: Path, out: Path, theme: str, code: str) -> None:
    """For a worker process, whose theme and language it sets."""
    use_theme(theme)
    use_language(code)
    draw_picture(load_autosave(save), out, *SIZE)
    for old in sorted(out.parent.glob("*.png"), key=lambda path: path.stat().st_mtime)[:-KEPT]:
        files.remove(old)


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, theme: str, parent: QObject) -> None:
        super().__init__(parent)
        self._theme = theme
        self._known: dict[Summary, QImage | None] = {}  # a null picture where none could be drawn
        self._background = Background(self)

    def path_of(self, game: Summary) -> Path:
        name = sha256(repr((game.id, game.saved, self._theme, language(), _LOOK)).encode()).hexdigest()[:32]
        return thumbnail_folder() / f"{name}.png"

    def get(self, game: Summary) -> QImage | None:
        """The picture, or None until `drawn` says to ask again."""
        if game not in self._known:
            picture = QImage(str(self.path_of(game)))
            self._known[game] = None if picture.isNull() else picture
            if picture.isNull():
                draw = partial(draw_thumbnail, game.path, self.path_of(game), self._theme, language())
                self._background.submit(draw, partial(self._collect, game), partial(self._collect, game))
        return self._known[game]

    def forget(self, game: Summary) -> None:
        with suppress(StorageError):
            files.remove(self.path_of(game))

    def _collect(self, game: Summary, _answer: object) -> None:
        self._known[game] = QImage(str(self.path_of(game)))
        self.drawn.emit()
