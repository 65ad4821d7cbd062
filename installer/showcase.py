"""Makes the README's picture of the table, and its animation of a commercialization.

With the `media` extra: python -m installer.showcase
"""

import os
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from installer.filming import Camera
from installer.launch import ROOT
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.app.screens.game import GameScreen
from ptx_desktop.app.window import MainWindow
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.look.style import apply_style
from ptx_desktop.match.match import Match
from ptx_desktop.session.navigation import PlayGame
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saves.file import load_match

_SAVE: Final = ROOT / "installer" / "showcase.ptxsave"
_IDEA: Final = 37  # Brain Bridging
_LOOKOUT_MS: Final = 3000  # for a rival's threat to be found
_FRAME_MS: Final = 60
_FILM_WIDTH: Final = 960
_QUALITY: Final = 65
_LEAST_CHANGE: Final = 8  # of 255, and more than the encoder ignores at that quality
_DRAG_FRAMES: Final = 12
_STILL_FRAMES: Final = 8  # before the drag, at each question, and at the end


def great_moment() -> tuple[Match, int]:
    """A full table, and an idea with two impacts that the first player can commercialize."""
    return load_match(_SAVE), _IDEA


def commercializing(screen: GameScreen, camera: Camera, idea: int) -> Iterator[QImage]:
    """The idea is dragged to the Splay, and each question gets its last answer."""
    table, hand = screen.table, screen.view.hand
    card, splay = table.arrangement.rect_of(spots.Card(idea)), table.arrangement.rect_of(spots.Area.SPLAY)
    assert card and splay
    yield from [camera.picture()] * _STILL_FRAMES
    hand.press(card.center())
    for frame in range(1, _DRAG_FRAMES + 1):
        hand.move(card.center() + (splay.center() - card.center()) * (frame / _DRAG_FRAMES), far=True, in_view=True)
        yield camera.picture()
    hand.release(splay.center())
    while True:
        yield from camera.film()
        yield from [camera.picture()] * _STILL_FRAMES
        if between_actions(screen.match.state) and not table.display.offer.narrowed:
            return
        screen.perform(Play(table.display.offer.moves[-1]))


def _save_film(frames: Iterator[QImage], out: Path) -> None:
    from PIL import Image, ImageChops  # which the benchmark, that borrows the position, can do without

    def shrunk(frame: QImage) -> Image.Image:
        small = frame.scaledToWidth(_FILM_WIDTH, Qt.TransformationMode.SmoothTransformation)
        small.convertTo(QImage.Format.Format_RGBX8888)
        return Image.frombytes("RGBX", (small.width(), small.height()), bytes(small.constBits())).convert("RGB")

    def updated(shown: Image.Image, frame: Image.Image) -> Image.Image:
        """The encoder ignores a small change, so a slow fade would leave a stain unless it is saved up."""
        change = reduce(ImageChops.lighter, ImageChops.difference(shown, frame).split())
        return Image.composite(frame, shown, change.point(lambda level: 255 * (level > _LEAST_CHANGE)))

    first, *others = accumulate(map(shrunk, frames), updated)
    first.save(out, save_all=True, append_images=others, duration=_FRAME_MS, loop=0, quality=_QUALITY, kmin=0, kmax=0)


def main() -> None:
    match, idea = great_moment()
    with TemporaryDirectory() as folder:
        os.environ.update(PTX_HOME=folder, QT_QPA_PLATFORM="offscreen")
        apply_style(QApplication([]))
        window = MainWindow(Settings(tips=False, effects_volume=0, ambience_volume=0))
        window.showNormal()
        window.resize(1920, 1080)
        window.request(PlayGame(match, kept=False))
        screen = window.game_screen
        assert screen
        looking_out = QEventLoop()
        QTimer.singleShot(_LOOKOUT_MS, looking_out.quit)
        looking_out.exec()
        camera = Camera(screen.view, _FRAME_MS)
        camera.picture().save(str(ROOT / "docs" / "table.png"))
        _save_film(commercializing(screen, camera, idea), ROOT / "docs" / "commercializing.webp")
        window.close()
        window.files.saver.close()


if __name__ == "__main__":
    main()
