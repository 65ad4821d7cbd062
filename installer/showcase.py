"""Makes the README's picture of the table, and its animation of a commercialization. It needs ImageMagick.

python -m installer.showcase
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from itertools import count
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
from ptx_desktop.bots.levels import choose
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import Play
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.look.style import apply_style
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.state import Options, State
from ptx_desktop.rules.view import view
from ptx_desktop.session.navigation import PlayGame
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.settings import Settings

_SEATS: Final = (Seat("Ana"), Seat("Ben", "novice"), Seat("Chloé", "novice"), Seat("Dev", "novice"))
_LAST_ROUND: Final = 14
_LEAST_IDEAS: Final = 17
_LEAST_SPLAY: Final = 5
_MOST_THOUGHT_MS: Final = 60_000
_FRAME_MS: Final = 50
_FILM_WIDTH: Final = 1024
_DRAG_FRAMES: Final = 12
_STILL_FRAMES: Final = 10  # before the drag, at each question, and at the end


def _fine_idea(state: State) -> int | None:
    """One that the first player can commercialize on a full table, with two impacts that are good news."""
    full = len(list(state.ideas())) >= _LEAST_IDEAS and len(state.splay) >= _LEAST_SPLAY
    if not (full and state.to_move == 0 and between_actions(state) and not state.acted):
        return None
    for move in engine.legal_moves(state):
        if isinstance(move, Commercialize):
            kinds = [impact.kind for line in state.pack.card[move.card].impacts for impact in line]
            if len(kinds) == 2 and set(kinds) <= {"problem", "growth", "company"}:
                return move.card
    return None


def great_moment() -> tuple[Match, int]:
    """The first such position in seeded games of Novices, and the idea."""
    for seed in count():
        match = Match.new(bundled_pack(), Options(len(_SEATS)), seed, _SEATS)
        while (seat := match.state.to_move) is not None and match.state.round <= _LAST_ROUND:
            if (idea := _fine_idea(match.state)) is not None:
                return match, idea
            match.play(choose("novice", view(match.state, seat), match.cursor))
    raise AssertionError


def commercializing(screen: GameScreen, camera: Camera, idea: int) -> Iterator[QImage]:
    """The idea is dragged to the Splay, and each question gets its first answer."""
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
        screen.perform(Play(table.display.offer.moves[0]))


def _open(window: MainWindow, match: Match) -> GameScreen:
    window.request(PlayGame(match.snapshot(), kept=False))
    QApplication.processEvents()
    assert window.game_screen
    return window.game_screen


def _save_film(frames: Iterator[QImage], folder: Path, out: Path) -> None:
    for index, frame in enumerate(frames):
        small = frame.scaledToWidth(_FILM_WIDTH, Qt.TransformationMode.SmoothTransformation)
        small.save(str(folder / f"{index:04}.ppm"))
    magick, frames_written = shutil.which("magick") or "convert", sorted(folder.glob("*.ppm"))
    options = ["-delay", f"{_FRAME_MS}x1000", "-loop", "0", *frames_written, "-quality", "60", out]
    subprocess.run([magick, *map(str, options)], check=True)


def main() -> None:
    match, idea = great_moment()
    with TemporaryDirectory() as folder:
        os.environ.update(PTX_HOME=folder, QT_QPA_PLATFORM="offscreen")
        apply_style(QApplication([]))
        window = MainWindow(Settings(tips=False, effects_volume=0, ambience_volume=0))
        window.showNormal()
        window.resize(1920, 1080)

        screen = _open(window, match)
        thinking = QEventLoop()
        screen.changed.connect(thinking.quit)  # as it does when the hint is counted
        QTimer.singleShot(_MOST_THOUGHT_MS, thinking.quit)
        screen.perform(PlayCommand.HINT)
        thinking.exec()
        screen.table.skip()
        screen.view.grab().save(str(ROOT / "docs" / "table.png"))

        screen = _open(window, match)
        frames = commercializing(screen, Camera(screen.view, _FRAME_MS), idea)
        _save_film(frames, Path(folder), ROOT / "docs" / "commercializing.webp")
        window.close()
        window.files.saver.close()


if __name__ == "__main__":
    main()
