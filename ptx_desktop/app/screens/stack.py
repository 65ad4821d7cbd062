"""The screen on show, and the way back through those that led to it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from ptx_desktop.app.screens.screen import Screen

MakeScreen = Callable[[], Screen]


@dataclass
class _Visit:
    make: MakeScreen
    screen: Screen | None = None  # None until it is first shown


class ScreenStack(QStackedWidget):
    requested = Signal(object)  # a Request from any of the screens
    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._visits: list[_Visit] = []  # the last is on show

    def start_over(self, *way: MakeScreen) -> None:
        """Show the last of these screens. Going back leads through the others."""
        self._revisit([_Visit(make) for make in way])

    def enter(self, make: MakeScreen) -> None:
        """Show a screen that leads back to this one. An earlier visit to its kind is forgotten, with all since."""
        screen = make()
        kinds = [type(visit.screen) for visit in self._visits]
        way = self._visits[: kinds.index(type(screen))] if type(screen) in kinds else self._visits
        self._show(screen, [*way, _Visit(make, screen)])

    def go_back(self) -> None:
        if len(self._visits) > 1:
            self._revisit(self._visits[:-1])

    def remake(self) -> None:
        self._revisit(self._visits)

    def discard(self, screen: Screen, instead: MakeScreen) -> None:
        """Throw a lasting screen away. If the way back led through it, it now leads straight to `instead`."""
        if any(visit.screen is screen for visit in self._visits[:-1]):
            self._visits[:-1] = [_Visit(instead)]
        elif screen is self.currentWidget():
            self.start_over(instead)
        self.removeWidget(screen)
        screen.deleteLater()

    def _revisit(self, visits: list[_Visit]) -> None:
        """Make the last visit's screen afresh. If that fails, the player stays where they were."""
        visit = visits[-1]
        screen = visit.make()
        if visit.screen:
            screen.take_over(visit.screen)
        visit.screen = screen
        self._show(screen, visits)

    def _show(self, screen: Screen, visits: list[_Visit]) -> None:
        self._visits = visits
        if self.indexOf(screen) < 0:
            screen.requested.connect(self.requested)
            screen.left.connect(self.go_back)
            screen.outdated.connect(self.remake)
            self.addWidget(screen)
        self.setCurrentWidget(screen)
        screen.setFocus()
        wanted = [visit.screen for visit in self._visits]
        for other in [self.widget(index) for index in range(self.count())]:
            if isinstance(other, Screen) and other not in wanted and not other.lasting:
                self.removeWidget(other)
                other.deleteLater()
        self.switched.emit()
