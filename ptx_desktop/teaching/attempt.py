"""One learner's way through one lesson or puzzle."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ptx_desktop.analysis.race import has_face_up_card
from ptx_desktop.analysis.rehearsal import USUAL_ANSWERS, between_actions
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import move_text, parse_move
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.lessons import Lesson, Step
from ptx_desktop.wording.language import _


class _Mark(NamedTuple):
    """A step, and the match as it stood when the step began."""

    step: int
    match: Match


def fits(move: Move, pattern: str) -> bool:
    """A pattern is the first words of a move's text, so `orient` stands for either colour."""
    words = pattern.split()
    return move_text(move).split()[: len(words)] == words


class Attempt:
    """Its `match` is replaced when a step brings a new position or begins again."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.match = lesson.match(lesson.steps[0].position or "")
        self._trail = [_Mark(0, self.match.snapshot())]
        self._undone: list[_Mark] = []  # the steps left by undoing, to which redoing returns; the nearest is last
        self.clued = False
        self.led = False  # through a task's solution

    @property
    def index(self) -> int:
        return self._trail[-1].step

    @property
    def step(self) -> Step | None:
        """None once the lesson is finished."""
        return self.lesson.steps[self.index] if self.index < len(self.lesson.steps) else None

    @property
    def unaided(self) -> bool:
        return self.step is not None and self.step.goal is not None and not self.led

    def _listed(self, moves: Iterable[Move]) -> list[Move]:
        """Only an exact step lists the usual answers."""
        return [move for move in moves if move not in USUAL_ANSWERS or (self.step and self.step.exact)]

    def _own_moves(self, match: Match) -> list[Move]:
        return [entry.move for entry in match.played if entry.seat == self.lesson.seat]

    @property
    def _awaited(self) -> tuple[str, ...]:
        """The step's moves that are still to be made."""
        now, before = (self._listed(self._own_moves(match)) for match in (self.match, self._trail[-1].match))
        return self.step.moves[len(now) - len(before) :] if self.step else ()

    @property
    def shown_moves(self) -> tuple[Move, ...]:
        """What is left of an exact solution that is being followed."""
        return tuple(map(parse_move, self._awaited)) if self.led and self.step and self.step.exact else ()

    def wanted(self) -> list[Move]:
        """The legal moves that would follow the step's lead."""
        state = self.match.state
        if self.unaided or state.to_move != self.lesson.seat:
            return []
        legal = engine.legal_moves(state)
        fitting = [move for pattern in self._awaited[:1] for move in legal if fits(move, pattern)]
        return fitting or [move for move in USUAL_ANSWERS if move in legal]

    def objection(self, line: Sequence[Move]) -> str | None:
        """Why these legal moves are not for now."""
        step = self.step
        moves = self._listed(line)
        if step is None:
            return _("To play on, choose what comes next in the yellow-edged panel.")
        if self.unaided or (len(moves) <= len(self._awaited) and all(map(fits, moves, self._awaited))):
            return None
        if not step.moves:
            return _("There is nothing to move yet. Read the yellow-edged panel, then press Next.")
        if step.wrong and not step.goal:
            return _(step.wrong)
        if step.goal:
            return _("That may work too, but the marks show another way. Start again to try your own.")
        return _("A game would allow that, but here we need another move. Follow the yellow marks.")

    @property
    def failed(self) -> bool:
        """Whether a task's time is up."""
        if not (self.step and self.unaided):
            return False
        state = self.match.state
        left = self._turns_left(self.step)
        # Easy's face-up card may yet end the game for a learner who leads.
        is_spent = engine.legal_moves(state) == [EndTurn()] and not has_face_up_card(state)
        return state.result is not None or left < 0 or (not left and is_spent)

    def _turns_left(self, task: Step) -> int:
        """After the present one."""
        return self._trail[-1].match.state.round + task.turns - 1 - self.match.state.round

    def catch_up(self) -> None:
        """Follow the match: back after an undo, forward again after a redo, and on once the step is done."""
        while not self._has_reached(self._trail[-1]):
            self._undone.append(self._trail.pop())
        while self._undone and self._has_reached(self._undone[-1]):
            self._trail.append(self._undone.pop())
        if self._done():
            self.advance()

    def _has_reached(self, mark: _Mark) -> bool:
        """Whether the moves that led to a step have been made, however they were paid for."""
        before, now = (
            [move for move in self._own_moves(match) if move not in USUAL_ANSWERS] for match in (mark.match, self.match)
        )
        return now[: len(before)] == before

    def _done(self) -> bool:
        step, state = self.step, self.match.state
        if step is None or not step.moves or state.to_move not in (self.lesson.seat, None):
            return False
        if step.goal:
            at_rest = state.result is not None or between_actions(state)
            return at_rest and self._turns_left(step) >= 0 and self.lesson.is_reached(step.goal, self.match)
        return not self._awaited and not self.wanted()

    def advance(self) -> None:
        index = self.index + 1
        if index < len(self.lesson.steps) and (position := self.lesson.steps[index].position):
            self.match = self.lesson.match(position)
        if index < len(self.lesson.steps):
            self.clued = self.led = False
        self._trail.append(_Mark(index, self._without_redo()))
        self._undone.clear()

    def back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
        self.start_again()

    def start_again(self, led: bool = False) -> None:
        """Put the table back as it was when this step began."""
        self.match = self._trail[-1].match.snapshot()
        self._undone.clear()
        self.led = led

    def take_clue(self) -> None:
        self.clued = True

    def _without_redo(self) -> Match:
        """A copy of the match from which no move can be redone behind the lesson's back."""
        return replace(self.match, entries=self.match.played)
