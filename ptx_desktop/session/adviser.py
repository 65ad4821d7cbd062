"""Gives a hint in stages: the goal, then the move shown on the table, then why."""

from enum import IntEnum
from typing import Literal

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller import sheets
from ptx_desktop.controller.commands import Button, CoachCommand, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.pointing import from_patent_sold, pointers, way_to
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match
from ptx_desktop.rules.moves import Move
from ptx_desktop.session.counsel import Counsel
from ptx_desktop.session.host import Host
from ptx_desktop.session.planner import Planner
from ptx_desktop.teaching.hint_words import hint_text
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.teaching.plan_words import plan_text
from ptx_desktop.wording.concepts.by_hand import caveat
from ptx_desktop.wording.language import _


class Stage(IntEnum):
    GOAL = 0
    MOVE = 1
    WHY = 2


class Adviser:
    """Its panel closes by the command that Esc gives, so that Esc closes a hint and abandons no action."""

    def __init__(self, match: Match, host: Host, planner: Planner, counsel: Counsel) -> None:
        """The `counsel` may know the seat's secrets."""
        self._match, self._host, self._planner, self._counsel = match, host, planner, counsel
        self._state: Literal["closed", "curtain", "open"] = "closed"
        self._stage: Stage | None = None  # None until the hint has been shown, and counted
        self._start: tuple[int, int, Move] | None = None  # of the hinted action: its entry, seat and first move

    @property
    def is_open(self) -> bool:
        return self._state == "open"

    @property
    def shown_moves(self) -> tuple[Move, ...]:
        advice = self._counsel.advice
        return advice.moves if advice and self.is_open and self._stage else ()

    def follow(self) -> None:
        """The position has changed. A hint stays open for as long as its action is being carried out."""
        if self.is_open and self._is_being_followed():
            self._stage = Stage.MOVE
        else:
            self._state, self._stage, self._start = "closed", None, None

    def _is_being_followed(self) -> bool:
        if self._start is None:
            return False
        (index, seat, move), match = self._start, self._match
        made = match.played[index:]
        positions = [*(entry.before for entry in made[1:] if entry.before), match.state]
        under_way = not any(state.result or between_actions(state) for state in positions)
        others_may_read = match.state.to_move != seat and match.state.to_move in match.people
        return bool(made) and made[0].move == move and under_way and not others_may_read

    def ask(self, controller: Controller) -> str | None:
        """Open the panel or go on to the next stage, and say what the player must know, such as why not."""
        briefing = controller.briefing
        if briefing.seen.to_move is None:
            return _("The game is over. Review shows what could have gone better.")
        if not controller.deciding:
            return _("{name} is still thinking.").format(name=briefing.names[briefing.seen.to_move])
        if controller.choosing_sphere and not controller.curtain_lifted:
            return _("Look at your cards first.")
        was_begun = controller.offer.narrowed
        if not controller.choosing_sphere:
            controller.put_away()
        if self._counsel.failed:
            self._counsel.forget()
        if self._state == "closed":
            self._state = "open" if controller.curtain_lifted else "curtain"
        elif self.is_open:
            self._go_on()
        return _("The move that you had begun is put back, for the hint.") if was_begun else None

    def close(self) -> None:
        self._state = "closed"

    def give_up(self) -> bool:
        """Close a hint that the worker has failed to find, and say whether there was one."""
        failed = self.is_open and self._counsel.failed
        if failed:
            self.close()
        return failed

    def panel(self, controller: Controller) -> Coach | None:
        briefing, cancel = controller.briefing, Button(TableCommand.CANCEL, _("Cancel"))
        if self._state == "closed" or not controller.deciding:
            return None
        if self._state == "curtain":
            curtain = sheets.curtain(briefing.seat, briefing.names[briefing.seat], may_cancel=True)
            show = Button(CoachCommand.SHOW_HINT, _("Show me"), primary=True)
            return Coach(curtain.title, curtain.text, (cancel, show), dim=True)
        self._counsel.ask(briefing.seen, *self._planner.plans_of(briefing.seat))
        if not (advice := self._counsel.advice):
            return Coach(_("Hint"), _("Thinking…"), (cancel,))
        if self._stage is None:
            self._stage = self._first_stage(controller, advice)
            self._match.count_hint()
            self._host.keep()
        self._start = self._start or (self._match.cursor, briefing.seat, advice.moves[0])
        if self._stage > Stage.GOAL:
            note_hint(self._match, advice.moves)
        note = f"{self._news(controller, advice)} {caveat(briefing.seen)}".strip()
        return _hint(controller, advice, self._stage)._replace(note=note)

    def _news(self, controller: Controller, advice: Advice) -> str:
        """What has changed in the plan that the hint covers."""
        briefing = controller.briefing
        if advice.plan and self._stage != Stage.WHY and self._planner.shown_plan(briefing.seat):
            return plan_text(briefing.seen, briefing.names, advice.plan).change
        return ""

    def _first_stage(self, controller: Controller, advice: Advice) -> Stage:
        """A goal that the plan has been showing is no news. Beside the choice of a sphere there are no buttons."""
        if controller.choosing_sphere:
            return Stage.WHY
        is_known = self._planner.shown_plan(controller.briefing.seat) and not (advice.wins or advice.threat)
        return Stage.MOVE if is_known or not controller.free_to_act else Stage.GOAL

    def _go_on(self) -> None:
        if self._stage is not None:
            self._stage = Stage(min(self._stage + 1, Stage.WHY))

    def press(self, command: Command, controller: Controller) -> None:
        if command is CoachCommand.SHOW_HINT:
            self._state = "open"
        elif command is CoachCommand.MORE:
            self._go_on()
        elif controller.offer.narrowed:
            controller.put_away()  # the prompt says that Esc cancels the choice
        else:
            self.close()


def _hint(controller: Controller, advice: Advice, stage: Stage) -> Coach:
    """The reason takes the goal's place, so that there is never more to read than two stages."""
    seen, close = controller.briefing.seen, Button(TableCommand.CANCEL, _("Close"))
    words = hint_text(seen, controller.briefing.names, advice)
    if stage == Stage.GOAL:
        show = Button(CoachCommand.MORE, _("Show the move"), primary=True)
        return Coach(_("Hint"), words.goal, (close, show), warning=words.warning)
    if controller.offer.narrowed:
        spotlight, drag = way_to(seen, controller.offer, [advice.moves[0]], along_arrow=True)
    else:
        drag, spotlight = pointers(seen, advice.moves[0])
    drag = from_patent_sold(drag, advice.moves)
    if stage == Stage.WHY:
        return Coach(_("Hint"), "", (close,), spotlight, drag, move=words.move, reason=words.why)
    why = Button(CoachCommand.MORE, _("Why?"), primary=True)
    return Coach(_("Hint"), words.goal, (close, why), spotlight, drag, warning=words.warning, move=words.move)
