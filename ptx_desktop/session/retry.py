"""Runs "Try again": a turning point of a review, played on the table until a good move is found."""

import logging
from functools import partial

from ptx_desktop.controller.commands import Button, CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Display, Objection
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.pointing import way_to
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.turn import AgreeStalemate, Resign
from ptx_desktop.session.host import Host
from ptx_desktop.session.navigation import Request, TryAgain
from ptx_desktop.teaching.hint_words import hint_text
from ptx_desktop.teaching.review.grades import PlayedAction
from ptx_desktop.teaching.review.moments import Mistake, mistake_in
from ptx_desktop.teaching.review.retry import Tries
from ptx_desktop.teaching.review.words import clue, figure, flaw, told_apart
from ptx_desktop.wording.language import _


class Retry:
    """It stands where a lesson's `Tutor` would. A try is judged as the review judged the game."""

    def __init__(self, asked: TryAgain, host: Host) -> None:
        self.attempt, self._back = Tries(asked.back_to.match, asked.mistake), asked.back_to
        self._host, self._thinker = host, host.thinker()
        grade = asked.mistake.grade
        self._verdicts: dict[tuple[Move, ...], Mistake | None] = {grade.moves: asked.mistake, grade.best.moves: None}
        self._tried: PlayedAction | None = None
        self._unjudged = False  # the judging of that try failed

    def gate(self, line: Line) -> Objection | None:
        if isinstance(line[0], Resign | AgreeStalemate):
            return Objection(_("There is no need for that here. Leave whenever you like."), legal=True)
        # A price just paid may still be paid another way, which is not among the legal moves.
        if self._tried and line[0] in engine.legal_moves(self.attempt.match.state):
            return Objection(_("A try is one action. Choose what comes next in the yellow-edged panel."), legal=True)
        return None

    @property
    def shown_moves(self) -> Line:
        """What is left of the answer, for as long as it is being followed."""
        moves, made = self.attempt.mistake.advice.moves, self.attempt.made
        return moves[len(made) :] if self.attempt.led and moves[: len(made)] == made else ()

    def without_refused(self, display: Display) -> Display:
        """A try may be any move, so every piece stays lit."""
        return display

    def catch_up(self) -> None:
        """The position has changed."""
        earlier, action = self._tried, self.attempt.finished_action()
        self._tried = action
        if action and action.moves not in self._verdicts and (not earlier or earlier.moves != action.moves):
            self._unjudged = False
            self._thinker.submit(partial(mistake_in, action), partial(self._judged, action.moves), self._failed)

    def _judged(self, moves: tuple[Move, ...], mistake: Mistake | None) -> None:
        self._verdicts[moves] = mistake
        self._host.redraw()

    def _failed(self, error: BaseException) -> None:
        logging.getLogger(__name__).error("Judging a try failed", exc_info=error)
        self._unjudged = True
        self._host.redraw()

    def press(self, command: Command, controller: Controller) -> Request | None:
        if command is CoachCommand.LEAVE:
            return self._back
        if command is CoachCommand.CLUE:
            self.attempt.clued = True
        self.attempt.start_again(led=command is CoachCommand.SHOW)
        return None

    def panel(self, controller: Controller) -> Coach | None:
        if controller.briefing.seen.result and controller.summary_open:
            return None
        tried, names = self._tried, controller.briefing.names
        leave, again = Button(CoachCommand.LEAVE, _("Back to the review")), Button(CoachCommand.AGAIN, _("Start again"))
        if not tried:
            return self._answer(controller, leave) if self.attempt.led else self._task(controller, leave)
        if tried.moves not in self._verdicts:
            text = _("This move could not be judged.") if self._unjudged else _("Weighing your move…")
            return Coach(_("Try again"), text, (leave, again))
        if wrong := self._verdicts[tried.moves]:
            chances = _("Your chance is then {new}%, and could be {old}%.").format(
                new=figure(wrong.grade.chance), old=figure(wrong.grade.best.chance)
            )
            buttons = (leave, self._aid, again._replace(primary=True))
            return Coach(_("Not this time"), f"{flaw(wrong, names)} {chances}", buttons)
        seen, best = self.attempt.mistake.seen, self.attempt.mistake.advice
        if tried.moves == best.moves:
            text = hint_text(seen, names, best).why
        else:
            text = _("That is about as good as the review's move: {action}")
            text = text.format(action=told_apart(seen, names, best.moves, tried.moves))
        title = _("That is the move") if self.attempt.led and tried.moves == best.moves else _("Well done!")
        return Coach(title, text, (leave._replace(primary=True), again))

    @property
    def _aid(self) -> Button:
        if self.attempt.clued:
            return Button(CoachCommand.SHOW, _("Show me"))
        return Button(CoachCommand.CLUE, _("Give me a clue"))

    def _task(self, controller: Controller, leave: Button) -> Coach:
        mistake, names = self.attempt.mistake, controller.briefing.names
        if self.attempt.clued:
            return Coach(_("Try again"), clue(mistake, names), (leave, self._aid))
        text = _("Find a better move than this one: {action}")
        action = told_apart(mistake.seen, names, mistake.grade.moves, mistake.grade.best.moves)
        return Coach(_("Try again"), text.format(action=action), (leave, self._aid))

    def _answer(self, controller: Controller, leave: Button) -> Coach:
        """Each of the better action's moves is told and marked in turn."""
        seen, names, moves = controller.briefing.seen, controller.briefing.names, self.shown_moves
        buttons = (leave, Button(CoachCommand.AGAIN, _("Start again")))
        if not moves:
            return Coach(_("Try again"), _("That is another way. Finish the action, or start again."), buttons)
        marks, drag = way_to(seen, controller.offer, [moves[0]], along_arrow=True)
        move = hint_text(seen, names, self.attempt.mistake.grade.best._replace(moves=moves)).move
        return Coach(_("Try again"), _("Follow the yellow marks."), buttons, marks, drag, move=move)
