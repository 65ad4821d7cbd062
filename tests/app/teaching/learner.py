"""Someone who does what the coach's marks show, with the mouse."""

from ptx_desktop.app.window import MainWindow
from ptx_desktop.controller import spots
from ptx_desktop.storage.profile.settings import Settings
from tests.table.driver import Driver


def open_window(qtbot, **settings):
    window = MainWindow(Settings(**{"animation_speed": 0, **settings}))
    qtbot.addWidget(window)
    window.showNormal()
    window.resize(1366, 768)
    return window


class Learner(Driver):
    def __init__(self, qtbot, window):
        super().__init__(qtbot, window.game_screen.view)
        self.window = window

    @property
    def attempt(self):
        return self.screen.game.tutor.attempt

    def wait_for_rival(self):
        self.qtbot.waitUntil(lambda: self.state.to_move in (*self.match.people, None))
        self.table.skip()

    def leave_by(self, command):
        """Press a button that leads off this table."""
        self.press(command)
        self.qtbot.waitUntil(lambda: not (self.window.playing and self.window.game_screen.view is self.view))

    def follow_marks(self):
        """One gesture, chosen from what is drawn on the table and from nothing else."""
        coach, offer = self.coach, self.table.display.offer
        lit = coach.spotlight
        taps = [spot for spot in lit if spot in offer.taps]
        drags = [(piece, target) for piece in lit for target in offer.targets(piece) if target in lit]
        if coach.drag:
            self.drag(*coach.drag)
        elif buttons := [spot for spot in lit if isinstance(spot, spots.Button)]:
            self.click(buttons[0])
        elif taps:
            self.click(taps[0])
        else:
            self.drag(*drags[0])
        if self.shows("confirm"):
            self.press("confirm")
        assert not self.refusal
        self.wait_for_rival()

    def reach_task(self):
        while not self.attempt.unaided:
            self.press("next") if self.shows("next") else self.follow_marks()
