"""Small pictures of saved games, drawn in another process when first wanted and kept on the disk."""

import multiprocessing
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QPixmap

from ptx_desktop.app.picture import draw_picture
from ptx_desktop.jobs.worker import Thinker
from ptx_desktop.look.theme import use_theme
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.saves.autosave import load_autosave
from ptx_desktop.storage.saves.summary import Summary
from ptx_desktop.wording.language import language, use_language

SIZE: Final = (640, 360)
KEPT: Final = 300
_POLL_MS: Final = 40


def thumbnail_folder() -> Path:
    return user_folder() / "thumbnails"


def draw_thumbnail(save: Path, out: Path, theme: str, code: str) -> None:
    """A worker whose process fails does its job in a thread of the window's, where nothing may be drawn."""
    if multiprocessing.parent_process() is None:
        return
    use_theme(theme)
    use_language(code)
    out.parent.mkdir(parents=True, exist_ok=True)
    draw_picture(load_autosave(save), out, *SIZE)
    for old in sorted(out.parent.glob("*.png"), key=lambda path: path.stat().st_mtime)[:-KEPT]:
        old.unlink(missing_ok=True)


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, theme: str, parent: QObject) -> None:
        super().__init__(parent)
        self._theme = theme
        self._known: dict[Summary, QPixmap] = {}  # a null picture where none could be drawn
        self._wanted: list[Summary] = []  # the first is being drawn
        self._thinker = thinker = Thinker()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self.destroyed.connect(lambda: thinker.close())

    def path_of(self, game: Summary) -> Path:
        name = sha256(repr((game.id, game.saved, self._theme, language())).encode()).hexdigest()[:32]
        return thumbnail_folder() / f"{name}.png"

    def get(self, game: Summary) -> QPixmap | None:
        """The picture, or None until `drawn` says to ask again."""
        if game not in self._known and game not in self._wanted:
            picture = QPixmap(self.path_of(game))
            if not picture.isNull():
                self._known[game] = picture
            else:
                self._wanted.append(game)
                self._start()
        return self._known.get(game)

    def forget(self, game: Summary) -> None:
        with suppress(OSError):
            self.path_of(game).unlink()

    def _start(self) -> None:
        if self._wanted and not self._thinker.busy:
            game = self._wanted[0]
            self._thinker.submit(draw_thumbnail, game.path, self.path_of(game), self._theme, language())
            self._timer.start()

    def _collect(self) -> None:
        if self._thinker.poll():
            self._timer.stop()
            game = self._wanted.pop(0)
            self._known[game] = QPixmap(self.path_of(game))
            self._start()
            self.drawn.emit()
