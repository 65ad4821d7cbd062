"""Shows a good move on the table, with its reason."""

import logging
from typing import Final

from PySide6.QtCore import QObject, QTimer

from ptx_desktop.app.session import Session
from ptx_desktop.app.teaching.pointing import pointers
from ptx_desktop.controller import sheets
from ptx_desktop.controller.display import Button, Coach
from ptx_desktop.jobs.worker import Thinker
from ptx_desktop.look.widgets import show_message
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import Advice, advise, explain
from ptx_desktop.wording.language import _

_POLL_MS: Final = 20
_CLOSE: Final = "cancel"  # what Esc presses, so that it closes the hint and abandons no action
_SHOW: Final = "show-hint"


class Adviser(QObject):
    """The hints of one open game. It borrows the coach's panel, and gives it back."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._match, self._table, self._controller = session.match, session.table, session.controller
        self._view, self._allowed = session.view, session.kept
        self._thinker = Thinker()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        self._position: State | None = None  # the one asked about
        self._advice: Advice | None = None
        self._panel: Coach | None = None
        self._displaced: Coach | None = None
        self._table.changed.connect(self._forget)
        self._table.coach_pressed.connect(self._pressed)
        session.closed.connect(self._stop)

    def ask(self) -> None:
        table, controller = self._table, self._controller
        table.skip()
        if obstacle := self._obstacle():
            table.notify(obstacle)
            return
        if self._showing:
            return
        if not self._choosing_sphere:
            controller.reset()
            table.refresh()
        if len(self._match.people) > 1 and not self._choosing_sphere:
            seat = controller.viewer(self._match.state)
            curtain = sheets.curtain(seat, controller.names[seat], setup=False)
            buttons = (Button(_CLOSE, _("Cancel")), Button(_SHOW, _("Show me"), primary=True))
            self._put(Coach(curtain.title, curtain.text, buttons, dim=True))
        else:
            self._think()

    def _obstacle(self) -> str | None:
        state, controller = self._match.state, self._controller
        if not self._allowed:
            return _("Lessons and puzzles have no hints.")
        if state.to_move is None:
            return _("The game is over. Review shows what could have gone better.")
        if not controller.asking:
            return _("{name} is still thinking.").format(name=controller.names[state.to_move])
        if self._choosing_sphere and not controller.curtain_lifted:
            return _("Look at your cards first.")
        return None

    @property
    def _choosing_sphere(self) -> bool:
        return self._match.state.pending[-1].name == "hidden-sphere"

    @property
    def _showing(self) -> bool:
        return self._panel is not None and self._table.coach == self._panel

    def _think(self) -> None:
        """The seed is the number of moves made, since the deal's own seed is a secret."""
        state = self._match.state
        if state is self._position and self._advice:
            self._show(self._advice)
            return
        self._position, self._advice = state, None
        self._thinker.submit(advise, view(state, state.to_move), self._match.cursor)
        self._timer.start()
        self._put(Coach(_("Hint"), _("Thinking…"), (Button(_CLOSE, _("Cancel")),)))

    def _collect(self) -> None:
        if self._match.state is not self._position:
            self._forget()
        elif answer := self._thinker.poll():
            self._timer.stop()
            if answer.error:
                logging.getLogger(__name__).error("A hint failed", exc_info=answer.error)
                self._close()
                self._table.notify(_("No hint could be found here."))
                return
            self._advice = answer.value
            self._match.hints += 1
            self._show(answer.value)

    def _show(self, advice: Advice) -> None:
        state = self._match.state
        hint = explain(view(state, state.to_move), self._controller.names, advice)
        text = "\n".join(filter(None, (hint.goal, f"{hint.action} {hint.details}".strip(), hint.reason)))
        if self._choosing_sphere:  # that choice lies over the coach's panel
            self._close()
            show_message(self._view, _("Hint"), text)
            return
        drag, spotlight = pointers(state, advice.moves[0])
        self._put(Coach(_("Hint"), text, (Button(_CLOSE, _("Close")),), spotlight, drag))

    def _put(self, panel: Coach) -> None:
        if not self._showing:
            self._displaced = self._table.coach
        self._panel = panel
        self._table.set_coach(panel)

    def _pressed(self, command: str) -> None:
        if self._showing and command == _SHOW:
            self._think()
        elif self._showing and command == _CLOSE:
            self._close()

    def _close(self) -> None:
        self._timer.stop()
        self._thinker.cancel()
        showing, self._panel = self._showing, None
        if showing:
            self._table.set_coach(self._displaced)

    def _forget(self) -> None:
        self._position = self._advice = self._displaced = None
        self._close()

    def _stop(self) -> None:
        self._timer.stop()
        self._thinker.close()
