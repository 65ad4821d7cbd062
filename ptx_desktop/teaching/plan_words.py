"""A plan in words. They count the seat's Hidden Sphere only if the view that they are given shows it."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from ptx_desktop.analysis.race import newest_run
from ptx_desktop.analysis.rehearsal import inner_question
from ptx_desktop.analysis.tactics.turns import Threat
from ptx_desktop.analysis.worth import leading_run
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.goal_words import goal_said
from ptx_desktop.teaching.partners import shares_a_problem, shares_a_regime
from ptx_desktop.teaching.plan_news import is_just_reached, news_text
from ptx_desktop.teaching.plans import LAST_BUT_ONE, Answer, Lead, Plan, detour, goal_of, is_begun
from ptx_desktop.teaching.steps import Step, numbered
from ptx_desktop.teaching.warnings import caution, warning_text
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, colour_name, in_sphere, pair_name, space_name


class StepText(NamedTuple):
    text: str
    done: bool
    point: tuple[str, ...] = ()  # its place on the table, named as in a lesson


class PlanText(NamedTuple):
    goal: str
    steps: tuple[StepText, ...]
    change: str  # what has changed, if anything has
    secret: bool
    has_goal: bool = False  # or else a win, a threat or the lack of a goal stands in its place
    warning: str = ""


class Choosing(NamedTuple):
    """A question that the seat must answer inside an action."""

    begun: Move | None = None  # the action's first move, if it is the seat's own
    answer: str = ""  # the one advised


def plan_text(seen: State, names: Names, plan: Plan, choosing: Choosing | None = None) -> PlanText:
    """A win comes first, then a threat, then the goal. The first line that is not done is the hinted action."""
    begun, answer = choosing or Choosing()
    lead, is_asked = plan.lead, bool(inner_question(seen)) and seen.to_move == plan.seat
    if lead and inner_question(seen) and (begun != lead.moves[0] or begun == EndTurn()):
        lead = None  # what it said of a win or a threat may no longer hold
    now = [StepText(answer or _("Make the choice that is asked; Hint can help."), False)] if is_asked else []
    is_step = begun is not None and any(is_begun(plan, step, begun) for step in plan.steps)
    if is_asked and not (lead or is_step):  # the steps were found before this, and the answer may not serve them
        return PlanText(_("Your plan will be looked at again after this choice."), tuple(now), "", secret=False)
    if lead and not is_asked and (lead.threat or (lead.wins and not plan.finale)):
        now = [StepText(lead_text(seen, names, plan, lead), False, _place_of_lead(lead))]
    if lead and lead.threat:
        return PlanText(threat_text(seen, names, lead.threat, lead.answer), tuple(now), "", secret=False)
    win = _("You can win this turn.") if lead and lead.wins else ""
    if win and not plan.finale:
        return PlanText(win, tuple(now), "", secret=False)
    if not is_asked and (first := detour(seen, plan)):
        now = [StepText(lead_text(seen, names, plan, first), False, _place_of_lead(first))]
    news = warning = ""
    if not (inner_question(seen) or win):
        news, warning = news_text(seen, plan), caution(seen, names, plan.seat, lead.risk if lead else 0, plan).text
    is_secret = plan.fallen_from is not None and seen.players[plan.seat].hidden_sphere is not None
    is_fresh = is_just_reached(seen, plan) and (not lead or lead.moves == (EndTurn(),))
    if _is_dropped(plan) and not is_fresh:
        return PlanText(_without_goal(seen, plan), tuple(now), news, is_secret, warning=warning)
    goal = goal_said(seen, plan)
    steps = [step._replace(done=step.done or bool(begun and is_begun(plan, step, begun))) for step in plan.steps]
    done = [_line(seen, plan, step) for step in steps if step.done]
    lines = (*done, *now, *_open_lines(seen, plan, [step for step in steps if not step.done]))
    return PlanText(f"{win} {goal.text}".strip(), lines, news, goal.secret or is_secret, has_goal=True, warning=warning)


def _without_goal(seen: State, plan: Plan) -> str:
    """Only a hint has looked at the other ideas, and not at the end of a turn."""
    if plan.status == "aside":
        return aside_text(seen, plan)
    return no_goal_text(seen, plan.seat) if plan.lead and plan.lead.moves != (EndTurn(),) else _("No goal just now.")


def aside_text(seen: State, plan: Plan) -> str:
    if plan.lead and plan.lead.card == plan.card:
        return _("This move matters more than your plan's next step.")
    return _("This move matters more than a step toward {card}.").format(card=card_name(seen.pack, plan.card))


def no_goal_text(seen: State, seat: int) -> str:
    colour = newest_run(seen).colour
    if colour and leading_run(seen, seat) == LAST_BUT_ONE:
        form = _("One more {colour} card in the Splay ends the game, and you lead. Get ready to play one.")
        return form.format(colour=colour_name(colour))
    return _("No good goal is in sight just now.")


def partners_text(seen: State, names: Names, plan: Plan | None, partners: Plan) -> str:
    """What a partner is after, and whether both count on one problem or change of regime."""
    if (card := goal_of(partners)) is None:
        return ""
    gains = plan.worth if plan and plan.status == "open" and not plan.finale else None
    if goal_of(plan) == card:
        form = _("{name} has the same goal.")
    elif partners.finale:
        form = _("{name} plans to end the game with {card}.")
    elif gains and shares_a_problem(seen, gains, partners):
        form = _("{name}'s goal, {card}, solves the same problem. Only one of you can.")
    elif gains and shares_a_regime(gains, partners):
        form = _("{name}'s goal, {card}, brings the same regime. Its points come only once.")
    else:
        form = _("{name}'s goal: {card}.")
    return form.format(name=names[partners.seat], card=card_name(seen.pack, card))


def threat_text(seen: State, names: Names, threat: Threat, answer: Answer) -> str:
    return f"{warning_text(seen, names, threat)} {answer_text(answer)}"


def answer_text(answer: Answer) -> str:
    return {
        "stops": _("You can stop it."),
        "spoils": _("You can spoil that, though another win may remain."),
        "accepts": _("Your best chance is to let it come."),
        "ends-first": _("End the game before that."),
        "none": _("No way to stop it was found, though there may be one."),
    }[answer]


def _is_dropped(plan: Plan) -> bool:
    """Only a pinned goal stays on show with no way to it."""
    return plan.status != "open" and not (plan.status == "blocked" and plan.pinned)


def _open_lines(seen: State, plan: Plan, steps: list[Step]) -> Iterator[StepText]:
    """Each names the fundraisers before it, but for one that is due now, which has a line of its own."""
    first = detour(seen, plan)
    is_raising = first and plan.route and first.moves[0] == plan.route[0][0] == Fundraise()
    funded = plan.funded[1:] if is_raising else plan.funded
    for step, repeat in numbered(steps):
        line = _line(seen, plan, step)
        if count := funded.count((step, repeat)):
            form = ngettext("Fundraise, then: {step}", "Fundraise {count} times, then: {step}", count)
            line = line._replace(text=form.format(step=line.text, count=count))
        yield line


def _line(seen: State, plan: Plan, step: Step) -> StepText:
    return StepText(step_text(seen, plan, step), step.done, place_of(step))


def step_text(seen: State, plan: Plan, step: Step) -> str:
    space = _makers_space(plan, step)
    match step.kind:
        case "thinker":
            form = _("Hire a thinker {in_sphere}.")
        case "maker":
            form = _("Hire a maker {in_sphere}.")
        case "research" if step.card and space:
            form = _("Research {card}, moving to {space}.")
        case "research":
            form = _("Research {card}.") if step.card else _("Research {in_sphere}.")
        case "viability":
            form = _("Get the pair {pair}, to make it viable.")
        case "syndicate":
            form = _("Syndicate {via}, and surge to {card}.") if step.via else _("Syndicate {card}.")
        case "import":
            form = _("Import {card} to a gap {in_sphere}.")
        case "commercialize":
            form = _("Commercialize {card}.")
        case _:
            assert_never(step.kind)
    return form.format(
        card=card_name(seen.pack, step.card) if step.card else "",
        via=card_name(seen.pack, step.via) if step.via else "",
        in_sphere=in_sphere(step.sphere) if step.sphere else "",
        pair=pair_name(seen.pack.card[plan.card].colours),
        space=space_name(seen.pack, space) if space else "",
    )


def _makers_space(plan: Plan, step: Step) -> str | None:
    """Where the last research must leave its thinker, if the plan counts on that employee as its maker."""
    firsts = [moves[0] for moves in plan.route]
    researches = [move for move in firsts if isinstance(move, Research)]
    if not (researches and isinstance(firsts[-1], Commercialize) and firsts[-1].source == researches[-1].target):
        return None
    there = [
        one for one in plan.steps[plan.next_step :] if (one.kind, one.sphere) == ("research", researches[-1].sphere)
    ]
    return researches[-1].target if there[-1:] == [step] else None


def lead_text(seen: State, names: Names, plan: Plan, lead: Lead) -> str:
    move = lead.moves[0]
    if isinstance(move, EndTurn):
        return _("End your turn.")
    if lead.threat and lead.answer == "stops":
        form = _("Stop {name}: {action}.")
    elif lead.threat or _is_dropped(plan) or (lead.wins and not plan.finale):
        form = _("{action}.")
    elif lead.role == "money":
        form = _("Fundraise, to pay for your plan.")
    elif isinstance(move, Fundraise):
        form = _("Fundraise, to make the win certain.") if lead.wins else _("Fundraise, so as not to run short later.")
    elif not engine.takes_action(seen, move):
        form = _("Besides, using no action: {action}.")
    else:
        is_needed = lead.wins or plan.route[:1] == (lead.moves,)
        form = _("First: {action}.") if is_needed else _("Not for this goal, but useful: {action}.")
    action = move_title(seen, move, names)
    if isinstance(move, Research) and lead.card:
        action = _("Research {card}").format(card=card_name(seen.pack, lead.card))
    return form.format(action=action, name=names[lead.threat.seat] if lead.threat else "")


def _place_of_lead(lead: Lead) -> tuple[str, ...]:
    match lead.moves[0]:
        case EndTurn():
            return ("button end",)
        case Fundraise():
            return ("button play:fundraise",)
        case Hire(space) | Rehire(space):
            return (f"space {space}",)
    return (f"card {lead.card}",) if lead.card else ()


def place_of(step: Step) -> tuple[str, ...]:
    if step.kind in ("thinker", "maker"):
        return (f"placard {step.sphere}",)
    return (f"card {step.card}",) if step.card else (f"column {step.sphere}",)
