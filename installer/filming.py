"""Films a table frame by frame, on a clock of its own, so that a slow machine drops none."""

from collections.abc import Iterator

from PySide6.QtGui import QImage

from ptx_desktop.table.view import TableView


class Camera:
    """Qt's timers must not run while it is in use."""

    def __init__(self, view: TableView, frame_ms: float) -> None:
        self._view, self._table, self._frame_ms = view, view.table, frame_ms
        self._now = self._scene_began = 0.0
        self._table.stage.clock = lambda: self._now
        self._table.redrawn.connect(self._note_scene)

    def _note_scene(self) -> None:
        self._scene_began = self._now

    def picture(self) -> QImage:
        return self._view.grab().toImage()

    def step(self) -> None:
        """As in the window, a scene's first frame is painted before anything in it moves."""
        director = self._table.director
        self._now += self._frame_ms
        self._table.stage.tick()
        if director.playing and self._now - self._scene_began >= director.pause:
            director.advance()

    def film(self) -> Iterator[QImage]:
        """Until the table has come to rest."""
        while self._table.busy:
            yield self.picture()
            self.step()
