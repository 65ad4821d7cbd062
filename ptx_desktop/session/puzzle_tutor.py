"""Runs a puzzle: its clues, its verdicts, and the way to the next one."""

from dataclasses import replace
from typing import Final

from ptx_desktop.analysis.dangers import Danger
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller.alarms import alarm_for
from ptx_desktop.controller.commands import Button, CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Display, Objection, Prompt
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.pointing import way_to
from ptx_desktop.rules.impacts.nuclear import black_squares
from ptx_desktop.rules.state import State
from ptx_desktop.session.host import Host
from ptx_desktop.session.navigation import Request, TakeLesson
from ptx_desktop.session.tutor import Tutor
from ptx_desktop.teaching.puzzles.catalogue import puzzle_after
from ptx_desktop.teaching.puzzles.posing import Posed, Verdict
from ptx_desktop.wording.language import _
from ptx_desktop.wording.moves import move_title

_NEARLY_DEALT: Final = 12  # two researches could draw so many cards


def tutor_for(taken: TakeLesson, host: Host) -> Tutor:
    return PuzzleTutor(taken, taken.lesson, host) if isinstance(taken.lesson, Posed) else Tutor(taken, host)


class PuzzleTutor(Tutor):
    """Its panel's bottom row is always the way out and then the way on, so that no button moves under the pointer."""

    def __init__(self, taken: TakeLesson, puzzle: Posed, host: Host) -> None:
        super().__init__(taken, host)
        self._puzzle, self._clues = puzzle, 0
        self._verdict: tuple[State, Verdict] | None = None  # with its position, since finding one takes a search

    @property
    def _solved(self) -> bool:
        return self.attempt.step is None

    def gate(self, line: Line) -> Objection | None:
        if self._solved:
            text = _("This puzzle is solved. Choose what comes next in the yellow-edged panel.")
            return Objection(text, legal=True, title=_("Well done!"))
        if self.attempt.match.state.round > self._puzzle.start.state.round and between_actions(
            self.attempt.match.state
        ):
            return Objection(
                _("The puzzle's turn is over. Undo it, or start again."), legal=True, title=_("Not this time")
            )
        return super().gate(line)

    def without_refused(self, display: Display) -> Display:
        """Once the turn is judged, the table stops asking for a move, and drops the warnings that a block has met."""
        display = super().without_refused(display)
        if (forecast := display.figures.forecast) and "end" not in self._puzzle.steps[0].moves:
            # The Exoglobal's card comes too late to matter, so it marks no idea.
            plain = forecast._replace(takes=None, marks={})
            display = replace(display, figures=display.figures._replace(forecast=plain))
        if self._puzzle.threat and not self.attempt.match.cursor:  # whether a move has met it is for the verdict to say
            display = replace(display, alarm=alarm_for(display.state, display.names, Danger(self._puzzle.threat)))
        if display.state.result or not (self._solved or self.attempt.failed):
            return display
        button = display.main_button and display.main_button._replace(primary=False)
        if self._solved:
            prompt = Prompt(self._puzzle.seat, _("Solved: no rival is sure to win next turn."))
            return replace(display, prompt=prompt, main_button=button, figures=display.figures._replace(threats={}))
        if display.state.to_move != self._puzzle.seat or not between_actions(display.state):
            return display
        prompt = Prompt(self._puzzle.seat, _("That does not solve it. Undo a move, or start again."))
        return replace(display, prompt=prompt, main_button=button)

    def catch_up(self) -> None:
        """A puzzle is not ticked when its solution was only followed."""
        was_solved = self._solved
        self.attempt.catch_up()
        if self._solved and not (was_solved or self.attempt.led):
            self._host.mark_done("puzzles", self._puzzle.id)

    def press(self, command: Command, controller: Controller) -> Request | None:
        if command is CoachCommand.CLUE:
            self._clues += 1
        elif command in (CoachCommand.AGAIN, CoachCommand.SHOW):
            self.attempt.back()
            self.attempt.start_again(led=command is CoachCommand.SHOW)
        elif command is CoachCommand.NEXT_PUZZLE and (puzzle := puzzle_after(self._puzzle.id)):
            return TakeLesson(puzzle.lesson())
        else:
            return self._leave.request
        return None

    def panel(self, controller: Controller) -> Coach | None:
        attempt, puzzle, briefing = self.attempt, self._puzzle, controller.briefing
        if briefing.seen.result and controller.summary_open:
            return None
        leave, again = Button(CoachCommand.LEAVE, self._leave.label), Button(CoachCommand.AGAIN, _("Start again"))
        if self._solved:
            return self._solution(leave, again)
        if attempt.led:
            wanted = attempt.wanted()
            marks, drag = way_to(briefing.seen, controller.offer, wanted, along_arrow=False)
            move = move_title(briefing.seen, wanted[0], briefing.names) if wanted else ""
            text = _("Here is one answer, from the start. Follow the yellow marks.")
            return Coach(_(puzzle.title), text, (again, leave), marks, drag, move=move)
        aid = Button(CoachCommand.SHOW, _("Show the answer"))
        if self._clues < len(puzzle.clues):
            aid = Button(CoachCommand.CLUE, _("Another clue") if self._clues else _("Give me a clue"))
        clues = "\n".join(f"{number}. {clue}" for number, clue in enumerate(puzzle.clues[: self._clues], 1))
        if attempt.failed:
            return Coach(
                _("Not this time"), self._judged().text, (again._replace(primary=True), leave, aid), note=clues
            )
        buttons = (again, leave, aid) if attempt.match.cursor else (leave, aid)
        return Coach(_(puzzle.title), _(puzzle.steps[0].text), buttons, note=clues, gloss=self._edition_note)

    def _solution(self, leave: Button, again: Button) -> Coach:
        led, has_sequel = self.attempt.led, puzzle_after(self._puzzle.id) is not None
        onward = [Button(CoachCommand.NEXT_PUZZLE, _("Next puzzle"), primary=True)] if has_sequel else []
        text, answer, reason = self._judged()
        return Coach(
            _("That is the answer") if led else _("Well done!"),
            text,
            (*([again] if led else []), leave, *onward),
            move=answer,
            reason=reason,
            note=_("It counts once you solve it by yourself.") if led else "",
        )

    def _judged(self) -> Verdict:
        match = self.attempt.match
        if not self._verdict or self._verdict[0] is not match.state:
            puzzle = self._puzzle
            self._verdict = match.state, puzzle.why_solved(match) if self._solved else Verdict(puzzle.why_failed(match))
        return self._verdict[1]

    @property
    def _edition_note(self) -> str:
        """What differs from the rules that the lessons teach, as far as it can matter on this table."""
        state = self._puzzle.start.state
        if state.options.edition != "february":
            return ""
        rules = (
            (state.regime == "computing", _("In Computing, research costs money but no action.")),
            (
                len(state.deck) < _NEARLY_DEALT,
                _("A plurality scores companies and problems by sphere, as a tipping point does."),
            ),
            (bool(black_squares(state)), _("Nuclear exchanges spare problems.")),
            (True, _("Only capital breaks a tie.")),
        )
        return " ".join([_("This table uses the game's earlier rules."), *(rule for applies, rule in rules if applies)])
