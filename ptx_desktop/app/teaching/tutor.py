"""Runs a lesson or a puzzle on the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ptx_desktop.app.navigation import Request
from ptx_desktop.app.session import Session
from ptx_desktop.app.teaching.pointing import spots_named, way_to
from ptx_desktop.controller.display import Button, Coach
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.intents import Objection
from ptx_desktop.controller.spots import Spot
from ptx_desktop.rules import moves as m
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import LEARNER, Step
from ptx_desktop.teaching.puzzles import rival_move
from ptx_desktop.wording.language import _

_NEEDED_FOR_TASKS = ("market", "tray", "board", "splay", "pairs")


class Exit(NamedTuple):
    """A way off the lesson's table."""

    label: str
    request: Request


class Tutor(QObject):
    finished = Signal()

    def __init__(self, session: Session, attempt: Attempt, leave: Exit, onward: Sequence[Exit]) -> None:
        """`leave` is offered at every step, and `onward` at the end."""
        self.attempt, self.session = attempt, session
        super().__init__(session.view)
        self._exits = {"leave": leave, **{f"onward-{index}": way for index, way in enumerate(onward)}}
        self._announced = False
        self._seen = attempt.match.state
        session.ready_move = rival_move
        session.controller.gate = self._gate
        session.table.rested.connect(self._show)
        session.table.coach_pressed.connect(self._pressed)
        self._show()

    def _gate(self, tried: Line | str) -> Objection | None:
        if tried in ("resign", "stalemate"):
            return Objection(_("There is no need for that here. Leave whenever you like."), legal=True)
        if isinstance(tried, str) and tried != "end":
            return None
        text = self.attempt.objection((m.EndTurn(),) if isinstance(tried, str) else tried)
        return Objection(text, legal=True) if text else None

    def _pressed(self, command: str) -> None:
        attempt = self.attempt
        match command:
            case "next":
                attempt.advance()
            case "back":
                attempt.back()
            case "clue":
                attempt.clued = True
            case "again" | "show":
                attempt.start_again(led=command == "show")
            case _:
                # The table that is handling this click must outlive it.
                QTimer.singleShot(0, self, lambda: self.session.requested.emit(self._exits[command].request))
                return
        self.session.controller.reset()
        self.session.controller.summary_open = False
        self.session.table.refresh()

    def _show(self) -> None:
        attempt, table, controller = self.attempt, self.session.table, self.session.controller
        controller.end_turn_automatically = False
        table.look = replace(table.look, endgame=())
        before = attempt.match.state
        attempt.catch_up()
        if attempt.match.state is not before:
            controller.reset()
        if attempt.match.state is not self._seen:
            self._seen, controller.summary_open = attempt.match.state, False
        table.set_coach(None if attempt.match.state.result and controller.summary_open else self._coach())
        if attempt.step is None and not self._announced:
            self._announced = True
            self.finished.emit()

    def _coach(self) -> Coach:
        attempt, lesson, step = self.attempt, self.attempt.lesson, self.attempt.step
        taught = [*lesson.known, *(name for earlier in lesson.steps[: attempt.index] for name in earlier.point)]
        if step is None:
            *others, last = (Button(command, way.label) for command, way in self._exits.items())
            ways, seen = (*others, last._replace(primary=True)), spots_named((*taught, *_NEEDED_FOR_TASKS), LEARNER)
            return Coach(_("Well done!"), _(lesson.closing), ways, dim=lesson.basic, undimmed=seen)
        marks, drag = way_to(self.session.controller, attempt.wanted(), step.along_arrow)
        count = len(lesson.steps)
        coach = Coach(
            _(lesson.title),
            _(step.text),
            spotlight=(*spots_named(step.point, LEARNER), *(() if attempt.unaided else marks)),
            drag=drag,
            dim=lesson.basic or not step.goal,
            undimmed=(*spots_named(taught, LEARNER), *self._in_use(step)),
            progress=f"{attempt.index + 1} / {count}" if count > 1 else "",
        )
        if step.goal:
            return self._task(coach, step)
        buttons = [Button("leave", self._exits["leave"].label)]
        buttons += [Button("back", _("Back"))] if attempt.index else []
        buttons += [] if step.moves else [Button("next", _("Next"), primary=True)]
        return coach._replace(buttons=tuple(buttons))

    def _in_use(self, step: Step) -> tuple[Spot, ...]:
        """What the learner must see now, whether or not it has been taught."""
        free = step.goal is not None or self.session.controller.drafting
        prompt = () if self.attempt.failed else ("prompt",)
        return spots_named((*_NEEDED_FOR_TASKS, *prompt) if free else (), LEARNER)

    def _task(self, coach: Coach, step: Step) -> Coach:
        attempt = self.attempt
        leave = Button("leave", self._exits["leave"].label)
        if attempt.led:
            text = "\n".join((_(step.clue), _("Follow the yellow marks.")))
            return coach._replace(text=text, buttons=(leave, Button("again", _("Start again"))))
        failed = attempt.failed
        text = "\n".join((_(step.wrong if failed else step.text), *([_(step.clue)] if attempt.clued else [])))
        aid = Button("show", _("Show me")) if attempt.clued else Button("clue", _("Give me a clue"))
        again = [Button("again", _("Start again"), primary=failed)] if attempt.match.cursor else []
        title = _("Not this time") if failed else coach.title
        return coach._replace(title=title, text=text, buttons=(leave, aid, *again))
