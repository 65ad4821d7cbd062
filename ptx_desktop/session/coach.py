"""The coach has one panel. This holds the voices that share it, and decides who speaks."""

from typing import NamedTuple, Protocol

from ptx_desktop.controller.commands import CoachCommand, Command, TableCommand
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Sheet
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.coaching import is_coached, set_coached
from ptx_desktop.match.match import Match, Rewind
from ptx_desktop.rules.moves import Move
from ptx_desktop.session.adviser import Adviser
from ptx_desktop.session.counsel import Counsel
from ptx_desktop.session.glosser import Glosser
from ptx_desktop.session.goal_choice import GoalChoice
from ptx_desktop.session.guard import Guard
from ptx_desktop.session.host import Host
from ptx_desktop.session.navigation import Request
from ptx_desktop.session.plan_panel import PlanPanel, standing
from ptx_desktop.session.planner import Planner
from ptx_desktop.session.tipster import Tipster
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.wording.language import _


class Voice(Protocol):
    def panel(self, controller: Controller) -> Coach | None:
        """What it has to say in this position. It is asked only when no voice before it is speaking."""

    def press(self, command: Command, controller: Controller) -> Request | Rewind | None:
        """Answer a button of its panel, and say where that leads, if anywhere."""


class Speaker(NamedTuple):
    voice: Voice
    panel: Coach

    def offers(self, command: object) -> bool:
        """A panel may also have buttons for the game's own commands, which are not its voice's to answer."""
        is_own = isinstance(command, CoachCommand | TableCommand)
        return is_own and any(button.command == command for button in self.panel.buttons)


def first_to_speak(controller: Controller, *voices: Voice | None) -> Speaker | None:
    for voice in voices:
        if voice and (panel := voice.panel(controller)):
            return Speaker(voice, panel)
    return None


class Coaching:
    """The plan, hints, the guard and tips of a game that is no lesson."""

    def __init__(self, match: Match, settings: Settings, host: Host, tipster: Tipster | None) -> None:
        self._match, self._host, self._tipster = match, host, tipster
        thinker = host.thinker()
        self._planner = planner = Planner(match, host, thinker, self._learned)
        # At a shared screen a hint comes behind a curtain, and may use what the plan may not.
        self._private = Counsel(thinker, self._learned) if match.shared else None
        self.adviser = Adviser(match, host, planner, self._private or planner.counsel)
        self._plan_panel = PlanPanel(match, host, planner)
        self.goal_choice = GoalChoice(planner)
        self._guard = Guard(match, settings, host, planner, self._learned)
        self._glosser = Glosser(host)
        self._plan: Coach | None = None  # these two as last shown
        self._hint: Coach | None = None

    def follow(self) -> None:
        """The position has changed."""
        self._planner.follow()
        if self._private:
            self._private.follow(self._match)
        self.adviser.follow()
        self._guard.follow()
        self.goal_choice.is_open = False
        if self._tipster:
            self._tipster.forget()

    def speaker(self, controller: Controller) -> Speaker | None:
        """What the player asked for comes first, then the guard's offer, then a tip, and the plan beneath them all.

        No tip hides a win or a threat that heads the plan.
        """
        planner, seat = self._planner, controller.briefing.seat
        planner.revise(controller)
        self._guard.watch(controller)
        tipster = self._tipster if self._is_taught(seat) and not planner.is_revising(controller) else None
        if (plan := planner.shown_plan(seat)) and plan.lead and (plan.lead.wins or plan.lead.threat):
            tipster = None
        if tipster:
            tipster.plan, tipster.has_used_hints = plan, self._match.hints > 0
        speaker = first_to_speak(controller, self.goal_choice, self.adviser, self._guard, tipster, self._plan_panel)
        if speaker is None:
            self._plan = self._hint = None
            return None
        voice, panel = speaker
        if voice in (self.adviser, self._guard, self._plan_panel):
            panel = self._glosser.glossed(panel, controller.briefing)
        self._plan = panel if voice is self._plan_panel else self._plan_panel.panel(controller)
        self._hint = panel.aside if voice is self.adviser and not controller.shared else None
        return Speaker(voice, _with_plan(panel, self._plan) if voice is tipster else panel)

    def _is_taught(self, seat: int) -> bool:
        """Where one person is coached and another is not, the tips are saved for the first."""
        coached = [person for person in self._match.people if is_coached(self._match, person)]
        return seat in coached or not coached

    def _learned(self) -> None:
        if self.adviser.give_up():
            self._host.notify(_("No hint could be found here."))
        self._host.redraw()

    @property
    def standing_words(self) -> Coach | None:
        """What stays in the panel while moves are played out: a hint that has more to say, or else the plan."""
        return self._hint if self._hint and self.adviser.is_open else self._plan and standing(self._plan)

    @property
    def planned_moves(self) -> tuple[Move, ...]:
        """Those that the plan shows as the thing to do now."""
        return self._planner.shown_moves

    def win_question(self) -> Sheet | None:
        """What to ask before a turn ends in which a sure win is, or was, to be had."""
        return self._guard.question(self._planner.counsel.advice)

    def perform(self, command: PlayCommand, controller: Controller) -> None:
        notice: str | None
        if controller.briefing.practice:
            notice = _("Lessons and puzzles have no hints.")
        elif command is PlayCommand.HINT:
            notice = self.adviser.ask(controller)
        elif command is PlayCommand.COACH:
            notice = self._switch(controller)
        else:
            notice = self._choose_goal(controller)
        self._host.play()
        if notice:
            self._host.notify(notice)

    def _switch(self, controller: Controller) -> str:
        """Switch the viewer's coach on or off, and say so."""
        seat = controller.briefing.seat
        set_coached(self._match, seat, not is_coached(self._match, seat))
        self._host.keep()
        if is_coached(self._match, seat):
            text = _("The coach is on for {name}. Its plan counts as a hint in your record.")
        else:
            text = _("The coach is off for {name}. Press P to switch it on again.")
        return text.format(name=controller.briefing.names[seat])

    def _choose_goal(self, controller: Controller) -> str | None:
        """Light the ideas that can be pinned, or say why not now."""
        if not controller.free_to_act:
            return _("You can choose a goal in your turn, between actions.")
        controller.put_away()
        self.adviser.close()
        self.goal_choice.is_open = True
        return None


def _with_plan(tip: Coach, plan: Coach | None) -> Coach:
    """Beside a tip, the plan keeps its warning, next step and news in view. There is no room for its goal too."""
    if not plan or not (next_step := [step for step in plan.steps if not step.done][:1]):
        return tip
    return tip._replace(warning=plan.warning, aim=plan.title, steps=tuple(next_step), note=plan.note)
