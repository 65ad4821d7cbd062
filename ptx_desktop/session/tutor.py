"""Runs a lesson."""

from dataclasses import replace
from typing import Final

from ptx_desktop.controller.commands import Button, CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Display, Objection
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.offer import Offer
from ptx_desktop.controller.pointing import spots_named, way_to
from ptx_desktop.controller.spots import Spot
from ptx_desktop.rules.turn import AgreeStalemate, Resign
from ptx_desktop.session.course import way_out
from ptx_desktop.session.host import Host
from ptx_desktop.session.navigation import Request, TakeLesson, TakeStep
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import Step
from ptx_desktop.teaching.path import GAMES, PathStep, players_place, step_after
from ptx_desktop.wording.language import _

_NEEDED_FOR_TASKS: Final = ("market", "tray", "board", "splay", "pairs")


def _lines_of(offer: Offer, piece: Spot, target: Spot) -> list[Line]:
    resale = offer.resale(piece, target)
    return offer.dropped(piece, target) or ([(resale.move,)] if resale else [])


class Tutor:
    def __init__(self, taken: TakeLesson, host: Host) -> None:
        self.attempt, self._host = Attempt(taken.lesson), host
        self._leave, self._is_detour = way_out(taken), taken.back_to is not None
        self._finished = False

    @property
    def shown_moves(self) -> Line:
        return self.attempt.shown_moves

    def gate(self, line: Line) -> Objection | None:
        """Why these legal moves are not for now."""
        if isinstance(line[0], Resign | AgreeStalemate):
            return Objection(_("There is no need for that here. Leave whenever you like."), legal=True)
        text = self.attempt.objection(line)
        return Objection(text, legal=True) if text else None

    def without_refused(self, display: Display) -> Display:
        """A piece in hand lights only what the step accepts. A drop elsewhere still gets the step's answer."""
        offer = display.offer
        refused = {
            (piece, target)
            for piece in offer.pieces
            for target in offer.targets(piece)
            if all(map(self.gate, _lines_of(offer, piece, target)))
        }
        offer = replace(offer, refused=frozenset(refused))
        return replace(display, offer=offer, waiting=frozenset(filter(offer.lit, display.waiting)))

    def catch_up(self) -> None:
        """The position has changed."""
        attempt = self.attempt
        attempt.catch_up()
        if attempt.step is None and not self._finished:
            self._finished = True
            self._host.mark_done("lessons", attempt.lesson.id)

    def press(self, command: Command, controller: Controller) -> Request | None:
        attempt = self.attempt
        if command is CoachCommand.NEXT:
            attempt.advance()
        elif command is CoachCommand.BACK:
            attempt.back()
        elif command is CoachCommand.CLUE:
            attempt.take_clue()
        elif command in (CoachCommand.AGAIN, CoachCommand.SHOW):
            attempt.start_again(led=command is CoachCommand.SHOW)
        elif command is CoachCommand.ONWARD:
            return TakeStep(self._next_step().name)
        else:
            return self._leave.request
        return None

    def panel(self, controller: Controller) -> Coach | None:
        """It makes way for the end screen, when that is asked for."""
        attempt, lesson, step = self.attempt, self.attempt.lesson, self.attempt.step
        if controller.briefing.seen.result and controller.summary_open:
            return None
        taught = [*lesson.known, *(name for earlier in lesson.steps[: attempt.index] for name in earlier.point)]
        if step is None:
            return self._closing(taught)
        marks, drag = way_to(controller.briefing.seen, controller.offer, attempt.wanted(), step.along_arrow)
        in_use: tuple[str, ...] = ()  # what the learner must see now, whether or not it has been taught
        if step.goal or controller.offer.narrowed:
            in_use = _NEEDED_FOR_TASKS if attempt.failed else (*_NEEDED_FOR_TASKS, "prompt")
        elif controller.deciding and not controller.free_to_act:
            in_use = ("tray",)
        count = len(lesson.steps)
        coach = Coach(
            _(lesson.title),
            _(step.text),
            spotlight=(*spots_named(step.point, lesson.seat), *(() if attempt.unaided else marks)),
            drag=drag,
            dim=lesson.basic or not step.goal,
            undimmed=spots_named((*taught, *in_use), lesson.seat),
            progress=f"{attempt.index + 1} / {count}" if count > 1 else "",
        )
        if step.goal:
            return self._task(coach, step)
        back = [Button(CoachCommand.BACK, _("Back"))] if attempt.index else []
        onward = [] if step.moves else [Button(CoachCommand.NEXT, _("Next"), primary=True)]
        return coach._replace(buttons=(self._leave_button, *back, *onward))

    @property
    def _leave_button(self) -> Button:
        return Button(CoachCommand.LEAVE, self._leave.label)

    def _next_step(self) -> PathStep:
        return step_after(self.attempt.lesson.id, players_place())

    def _closing(self, taught: list[str]) -> Coach:
        lesson = self.attempt.lesson
        text, buttons = _(lesson.closing), [self._leave_button._replace(primary=self._is_detour)]
        if not self._is_detour:
            step = self._next_step()
            label = _("Next game") if step.name in GAMES else _("Next lesson")
            text += f"\n{label}: {step.title}."
            buttons.append(Button(CoachCommand.ONWARD, label, primary=True))
        undimmed = spots_named((*taught, *_NEEDED_FOR_TASKS), lesson.seat)
        return Coach(_("Well done!"), text, tuple(buttons), dim=lesson.basic, undimmed=undimmed)

    def _task(self, coach: Coach, step: Step) -> Coach:
        attempt, failed = self.attempt, self.attempt.failed
        if attempt.led:
            text = "\n".join((_(step.clue), _("From the start, follow the yellow marks.")))
            return coach._replace(text=text, buttons=(self._leave_button, Button(CoachCommand.AGAIN, _("Start again"))))
        text = _(step.wrong if failed else step.text)
        can_watch = failed and step.goal and step.goal.safe and not attempt.match.state.result
        if can_watch:
            text += " " + _("End the turn to see why.")
        aid = Button(CoachCommand.CLUE, _("Give me a clue"))
        if attempt.clued:
            text, aid = f"{text}\n{_(step.clue)}", Button(CoachCommand.SHOW, _("Show me"))
        again = (
            [Button(CoachCommand.AGAIN, _("Start again"), primary=failed and not can_watch)]
            if attempt.match.cursor
            else []
        )
        title = _("Not this time") if failed else coach.title
        dim = coach.dim or (failed and not can_watch)  # or the top bar would urge the learner to end the turn
        # Start again comes first, and gets a row to itself, so that the other two stay where they are.
        return coach._replace(title=title, text=text, dim=dim, buttons=(*again, self._leave_button, aid))
