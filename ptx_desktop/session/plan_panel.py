"""Shows the viewer's plan in the coach's panel."""

from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.controller import spots, sums
from ptx_desktop.controller.commands import Button, CoachCommand, Command
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Paragraph, Popup, Step
from ptx_desktop.controller.pointing import spots_named
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.coaching import count_plan, is_coached
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import State
from ptx_desktop.session.host import Host
from ptx_desktop.session.planner import Planner
from ptx_desktop.session.seats import open_view
from ptx_desktop.teaching.hint_words import describe, hint_text
from ptx_desktop.teaching.plan_words import Choosing, no_goal_text, partners_text, plan_text, threat_text
from ptx_desktop.teaching.plans import Plan, goal_of
from ptx_desktop.wording.language import _
from ptx_desktop.wording.results import item_text


class PlanPanel:
    def __init__(self, match: Match, host: Host, planner: Planner) -> None:
        self._match, self._host, self._planner = match, host, planner

    def panel(self, controller: Controller) -> Coach | None:
        match, briefing = self._match, controller.briefing
        seat, plan = briefing.seat, self._planner.shown_plan(briefing.seat)
        if match.state.result or not (plan or is_coached(match, seat)):
            return None
        title = _("{name}'s plan").format(name=briefing.names[seat]) if len(briefing.people) > 1 else _("Your plan")
        choose = Button(PlayCommand.CHOOSE_GOAL, _("Choose a goal"))
        buttons = (
            Button(CoachCommand.UNPIN, _("Unpin this goal")) if plan and plan.pinned and goal_of(plan) else choose,
            Button(PlayCommand.HINT, _("Hint"), primary=True),
        )
        off = Button(PlayCommand.COACH, _("Switch the coach off"), icon="close") if is_coached(match, seat) else None
        bare = Coach(title, "", buttons, partner=self._partners_goal(controller, plan), corner=off, public=True)
        if plan is None:
            return bare._replace(text=self._lack_of_plan(controller))
        if not plan.pinned and count_plan(match):
            self._host.keep()
        if plan.lead and controller.free_to_act:  # the plan shows the hinted action, so no review faults it
            note_hint(match, plan.lead.moves)
        words = plan_text(open_view(match, seat), briefing.names, plan, self._choosing(controller))
        steps = tuple(Step(step.text, step.done, spots_named(step.point, seat)) for step in words.steps)
        if self._planner.is_revising(controller) and not plan.lead:  # the next line will be the hint's action
            done = sum(step.done for step in steps)
            steps = (*steps[:done], Step(_("Thinking…"), False, ()), *steps[done:])
        points = _points(open_view(match, seat), plan) if words.has_goal else None
        note = words.change
        if plan.status == "aside" and controller.free_to_act and (advice := self._planner.counsel.advice):
            note = f"{note} {hint_text(open_view(match, seat), briefing.names, advice).why}".strip()
        pinned = (spots.Card(plan.card),) if plan.pinned and words.has_goal else ()
        return bare._replace(
            warning=words.warning, text=words.goal, spotlight=pinned, steps=steps, note=note, points=points
        )

    def _partners_goal(self, controller: Controller, plan: Plan | None) -> str:
        """It is left out beside a win or a threat, which matter more."""
        briefing = controller.briefing
        partner = briefing.seen.options.partner_of(briefing.seat)
        partners = None if partner is None else self._planner.shown_plan(partner)
        is_urgent = plan and plan.lead and (plan.lead.wins or plan.lead.threat)
        return partners_text(briefing.seen, briefing.names, plan, partners) if partners and not is_urgent else ""

    def _lack_of_plan(self, controller: Controller) -> str:
        briefing = controller.briefing
        if controller.choosing_sphere:
            return _("First choose your Hidden Sphere. Hint, the bulb in the top bar, suggests one.")
        if not controller.free_to_act:
            return _("Your plan will appear before your next action.")
        if (advice := self._planner.counsel.advice) and advice.wins:
            return _("You can win this turn. Hint shows how.")
        if advice and advice.threat:
            return threat_text(briefing.seen, briefing.names, advice.threat, advice.answer)
        if advice or self._planner.counsel.failed:
            return " ".join((no_goal_text(briefing.seen, briefing.seat), _("Hint shows a useful move.")))
        return _("Thinking…")

    def _choosing(self, controller: Controller) -> Choosing | None:
        match, briefing, advice = self._match, controller.briefing, self._planner.counsel.advice
        if not inner_question(match.state):
            return None
        starts = (entry for entry in reversed(match.played) if entry.before and between_actions(entry.before))
        first = next(starts, None)
        begun = first.move if first and first.seat == briefing.seat else None
        if (
            not (self._planner.is_choosing(controller) and is_coached(match, briefing.seat))
            or self._planner.counsel.failed
        ):
            return Choosing(begun)
        return Choosing(begun, describe(briefing.seen, briefing.names, advice.moves) if advice else _("Thinking…"))

    def press(self, command: Command, controller: Controller) -> None:
        assert command is CoachCommand.UNPIN
        self._planner.pin(controller.briefing.seat, None)


def standing(panel: Coach) -> Coach:
    """As it stays on show while moves are played out, without the lines that held only for a moment."""
    passing = _("Thinking…"), _("End your turn.")
    return panel._replace(steps=tuple(step for step in panel.steps if step.text not in passing))


def _points(seen: State, plan: Plan) -> Popup | None:
    """The plan was made from a view like this one, so its items hold no secret that `seen` hides."""
    items = plan.finale.items if plan.finale else plan.worth.items
    if not items:
        return None
    notes = (
        [] if plan.finale else [_("The change in your score at a tipping point, under the regime that would follow.")]
    )
    if seen.players[plan.seat].hidden_sphere is None:
        notes.append(_("Hidden Spheres that the room cannot see are left out."))
    rows = sums.rows(sums.Part(item.points, item_text(seen, item)) for item in items)
    title = _("Your score when it ends the game") if plan.finale else _("What this goal scores")
    return Popup(title, (*rows, *map(Paragraph, notes)))
