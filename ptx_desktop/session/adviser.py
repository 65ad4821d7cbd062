"""Shows a good move on the table, with its reason."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Literal, assert_never

from ptx_desktop.controller import sheets
from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.commands import Button, CoachCommand, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.pointing import pointers
from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.session.host import Thinker
from ptx_desktop.teaching.hints import Advice, advise, explain, remainder
from ptx_desktop.wording.language import _


class Adviser:
    """Its panel closes by the command that Esc gives, so that Esc closes a hint and abandons no action."""

    def __init__(self, thinker: Thinker, found: Callable[[], None], failed: Callable[[], None]) -> None:
        """`found` is called once for each hint, before it is first shown."""
        self._thinker, self._found, self._failed = thinker, found, failed
        self._stage: Literal["closed", "curtain", "open"] = "closed"
        self._advice: Advice | None = None
        self._cursor = 0

    @property
    def shown_moves(self) -> tuple[Move, ...]:
        return self._advice.moves if self._advice and self._stage == "open" else ()

    def follow(self, match: Match) -> None:
        """The position has changed. An open hint stays for as long as its action is being carried out."""
        made = tuple(entry.move for entry in match.played[self._cursor :])
        self._advice = remainder(self._advice, made) if self._advice and self._stage == "open" else None
        self._cursor = match.cursor
        if self._advice is None:
            self._close()

    def ask(self, controller: Controller, cursor: int) -> str | None:
        """Open the panel, or say why there can be no hint now."""
        briefing = controller.briefing
        if briefing.practice:
            return _("Lessons and puzzles have no hints.")
        if briefing.seen.to_move is None:
            return _("The game is over. Review shows what could have gone better.")
        if not controller.deciding:
            return _("{name} is still thinking.").format(name=briefing.names[briefing.seen.to_move])
        if controller.choosing_sphere and not controller.curtain_lifted:
            return _("Look at your cards first.")
        self._cursor = cursor
        if not controller.choosing_sphere:
            controller.put_away()
        if self._stage == "closed" and controller.curtain_lifted:
            self._open(briefing)
        elif self._stage == "closed":
            self._stage = "curtain"
        return None

    def panel(self, controller: Controller) -> Coach | None:
        briefing, cancel = controller.briefing, Button(TableCommand.CANCEL, _("Cancel"))
        match self._stage:
            case "closed":
                return None
            case "curtain":
                curtain = sheets.curtain(briefing.seat, briefing.names[briefing.seat], may_cancel=True)
                show = Button(CoachCommand.SHOW_HINT, _("Show me"), primary=True)
                return Coach(curtain.title, curtain.text, (cancel, show), dim=True)
            case "open":
                return _hint(briefing, self._advice) if self._advice else Coach(_("Hint"), _("Thinking…"), (cancel,))
            case _:
                assert_never(self._stage)

    def press(self, command: Command, controller: Controller) -> None:
        if command is CoachCommand.SHOW_HINT:
            self._open(controller.briefing)
        else:
            self._close()

    def _open(self, briefing: Briefing) -> None:
        self._stage = "open"
        if self._advice is None:
            self._thinker.submit(partial(advise, briefing.seen), self._answered, self._give_up)

    def _close(self) -> None:
        self._stage = "closed"
        self._thinker.cancel()

    def _answered(self, advice: Advice) -> None:
        self._advice = advice
        self._found()

    def _give_up(self, error: BaseException) -> None:
        logging.getLogger(__name__).error("A hint failed", exc_info=error)
        self._close()
        self._failed()


def _hint(briefing: Briefing, advice: Advice) -> Coach:
    hint = explain(briefing.seen, briefing.names, advice)
    text = "\n".join(filter(None, (hint.goal, f"{hint.action} {hint.details}".strip(), hint.reason)))
    drag, spotlight = pointers(briefing.seen, advice.moves[0])
    return Coach(_("Hint"), text, (Button(TableCommand.CANCEL, _("Close")),), spotlight, drag)
