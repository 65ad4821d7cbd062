"""A plan in words. They count the seat's Hidden Sphere only if the view that they are given shows it."""

from collections.abc import Iterator
from typing import Final, NamedTuple, assert_never

from ptx_desktop.analysis.rehearsal import inner_question
from ptx_desktop.analysis.scores import Score
from ptx_desktop.analysis.worth import Worth
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.plans import Change, Finale, Lead, Plan, Step, detour
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, either, in_sphere, listed, pair_name, problem_name, the_sphere

_PROBLEMS_NAMED: Final = 2


class StepText(NamedTuple):
    text: str
    done: bool
    point: tuple[str, ...] = ()  # its place on the table, named as in a lesson


class PlanText(NamedTuple):
    goal: str
    steps: tuple[StepText, ...]
    change: str  # what has changed, if anything has
    secret: bool


def plan_text(seen: State, names: Names, plan: Plan) -> PlanText:
    """The first line that is not done is the hinted action."""
    is_shown = not _is_dropped(plan) or (plan.status == "reached" and not plan.lead)
    goal = goal_said(seen, plan) if is_shown else Said(_("No goal just now."))
    lines = [
        *(_line(seen, plan, step) for step in plan.steps[: plan.next_step] if is_shown),
        *_open_lines(seen, names, plan),
    ]
    news = filter(None, (_fall(plan), _news(seen, plan)))
    secret = goal.secret or (plan.fallen_from is not None and seen.players[plan.seat].hidden_sphere is not None)
    return PlanText(goal.text, tuple(lines), " ".join(news), secret)


def _is_dropped(plan: Plan) -> bool:
    """Only a pinned goal stays on show with no way to it."""
    return plan.status != "open" and not (plan.status == "blocked" and plan.pinned)


def _open_lines(seen: State, names: Names, plan: Plan) -> Iterator[StepText]:
    """Later fundraisers are shown only on the way to an ending, where every action counts."""
    if inner_question(seen) and seen.to_move == plan.seat:
        yield StepText(_("Make the choice that is asked; Hint can help."), False)
    elif lead := detour(seen, plan):
        yield StepText(lead_text(seen, names, plan, lead), False, _place_of_lead(lead))
    for index, step in enumerate(() if _is_dropped(plan) else plan.steps[plan.next_step :]):
        if index and plan.finale and step in plan.funded:
            yield StepText(_("Fundraise, to pay for your plan."), False)
        yield _line(seen, plan, step)


def _line(seen: State, plan: Plan, step: Step) -> StepText:
    return StepText(step_text(seen, plan, step), step.done, place_of(step))


def goal_said(seen: State, plan: Plan) -> Said:
    card, worth = card_name(seen.pack, plan.card), plan.worth
    if plan.finale:
        return _ending(seen, plan, plan.finale)
    shows_sphere = seen.players[plan.seat].hidden_sphere is not None
    points = worth.open_points + (worth.hidden_points if shows_sphere else 0)
    claims = [Claim("goal-solves", worth.problems, plan), Claim("goal-companies", worth.companies, plan)]
    spheres = [*(seen.pack.problem[problem].sphere for problem in worth.problems), *worth.companies]
    if points > 0:
        exact = ngettext("{aim}: {count} point.", "{aim}: {count} points.", points)
        known = ngettext("{aim}: {count} point, secrets aside.", "{aim}: {count} points, secrets aside.", points)
        form = exact if shows_sphere else known
    elif points < 0:
        form = ngettext(
            "{aim}, though your score would fall by {count} point.",
            "{aim}, though your score would fall by {count} points.",
            -points,
        )
    elif worth.companies:
        form = _("{aim}: no points yet, but five companies win.")
    elif spheres:
        form = _("{aim}: it scores when {the_sphere} is dominant.")
    elif worth.cubes or worth.future_shock:
        form = _("{aim}.")
    else:
        form = _("{aim}, though it brings you no problem, company or cube.")
    claims.append(Claim("goal-points", points, plan))
    if worth.undercuts:
        form += " " + _("Its regime lowers your best rival's score.")
    secret = shows_sphere and bool(spheres or worth.hidden_points)
    where = either(map(the_sphere, dict.fromkeys(spheres)))
    return said(form, *claims, secret=secret, aim=_aim(seen, worth, card, points), count=abs(points), the_sphere=where)


def _aim(seen: State, worth: Worth, card: str, points: int) -> str:
    if points > 0 and worth.regime == "paradigm-shift":  # problems and companies score nothing then
        form = _("Score future shock with {card}")
    elif worth.problems and worth.companies:
        form = ngettext(
            "Solve {problems} and start a company with {card}",
            "Solve {problems} and start companies with {card}",
            len(worth.companies),
        )
    elif worth.problems:
        form = _("Solve {problems} with {card}")
    elif worth.companies:
        form = ngettext(
            "Start a company {in_sphere} with {card}", "Start companies {in_sphere} with {card}", len(worth.companies)
        )
    elif points > 0:
        form = _("Raise your score with {card}")
    elif worth.future_shock:
        form = _("Gain future shock with {card}")
    elif worth.cubes:
        form = ngettext("Gain a new cube with {card}", "Gain new cubes with {card}", worth.cubes)
    else:
        form = _("Commercialize {card}")
    spheres = listed(map(in_sphere, dict.fromkeys(worth.companies)))
    return form.format(card=card, problems=problems_named(seen, worth), in_sphere=spheres)


def problems_named(seen: State, worth: Worth) -> str:
    if len(worth.problems) > _PROBLEMS_NAMED:
        return _("several problems")
    return listed(problem_name(seen.pack, problem) for problem in dict.fromkeys(worth.problems))


def _ending(seen: State, plan: Plan, finale: Finale) -> Said:
    card = card_name(seen.pack, plan.card)
    if finale.ending == "tycoon":
        return said(_("Win with a fifth company, from {card}."), card=card)
    own, rival = final_scores(seen, plan.seat, finale)
    if seen.options.team:
        form = _("End the game with {card}: your team would score {own}, and its best rival {rival}.")
    elif own.known > rival.most:
        form = _("End the game while you lead, with {card}: you would score {own}, and your best rival {rival}.")
    else:
        form = _("End the game with {card}: you would score {own}, and your best rival {rival}.")
    claims = Claim("goal-score", spread(own), plan), Claim("goal-rival-score", spread(rival), plan)
    return said(form, *claims, secret=own != finale.open_score, card=card, own=span(own), rival=span(rival))


def final_scores(seen: State, seat: int, finale: Finale) -> tuple[Score, Score]:
    """The seat's score as `seen` shows it, and the best of its rivals'."""
    others = [other for other, player in enumerate(seen.players) if not player.resigned]
    rivals = [finale.scores[other] for other in others if other not in seen.options.side_of(seat)]
    own = finale.scores[seat] if seen.players[seat].hidden_sphere else finale.open_score
    return own, Score(max(score.known for score in rivals), max(score.most for score in rivals))


def span(score: Score) -> str:
    """A range, if a Hidden Sphere may add to it."""
    return str(score.known) if score.known == score.most else f"{score.known}–{score.most}"


def spread(score: Score) -> range:
    return range(score.known, score.most + 1)


def step_text(seen: State, plan: Plan, step: Step) -> str:
    match step.kind:
        case "thinker":
            form = _("Hire a thinker {in_sphere}.")
        case "maker":
            form = _("Hire a maker {in_sphere}.")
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
    )


def lead_text(seen: State, names: Names, plan: Plan, lead: Lead) -> str:
    move = lead.moves[0]
    if isinstance(move, EndTurn):
        return _("End your turn.")
    if lead.stops is not None:
        form = _("Stop {name}: {action}.")
    elif lead.role == "money":
        form = _("Fundraise, to pay for your plan.")
    elif _is_dropped(plan):
        form = _("{action}.")
    else:
        form = _("First: {action}.")
    action = move_title(seen, move, names)
    if isinstance(move, Research) and lead.card:
        action = _("Research {card}").format(card=card_name(seen.pack, lead.card))
    return form.format(action=action, name="" if lead.stops is None else names[lead.stops])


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


def _fall(plan: Plan) -> str:
    if plan.fallen_from is None:
        return ""
    return _("Your score has fallen from {old} to {new}.").format(old=plan.fallen_from, new=plan.score)


def _news(seen: State, plan: Plan) -> str:
    if plan.status == "reached":
        return _("Goal reached.")
    if plan.status == "gone":
        return _("{card} has left the market.").format(card=card_name(seen.pack, plan.card))
    card = card_name(seen.pack, plan.card)
    if plan.status == "forestalled":
        return _("The Exoglobals' next card spoils your plan for {card}.").format(card=card)
    if plan.status in ("harmful", "outdone"):
        return _("As the table stands, {card} does not pay.").format(card=card)
    if plan.status == "aside":
        return _("This move is much stronger than a step toward {card}.").format(card=card)
    if plan.status == "blocked" and not plan.pinned:
        return _("No way to {card} is in sight any more.").format(card=card)
    if plan.status == "blocked":
        return _("No way to finish this is in sight yet.")
    return _changed(seen, plan, plan.change) if plan.change else ""


def _shift(seen: State, plan: Plan, was: Worth) -> str:
    card, old = card_name(seen.pack, plan.card), was.open_points + was.hidden_points
    if was.problems and plan.worth.problems and sorted(was.problems) != sorted(plan.worth.problems):
        form = _("With {card}, {new} is now the problem to take, not {old}.")
        return form.format(card=card, new=problems_named(seen, plan.worth), old=problems_named(seen, was))
    if old != plan.points:
        form = _("As the table stands, {card} would change your score by {new}, not {old}.")
        return form.format(card=card, new=plan.points, old=old)
    return ""


def _changed(seen: State, plan: Plan, change: Change) -> str:
    if change.was and (shift := _shift(seen, plan, change.was)):
        return shift
    form = {
        "reached": _("New goal: you are done with {card}."),
        "gone": _("New goal: {card} has left the market."),
        "blocked": _("New goal: commercializing {card} is now too far off."),
        "harmful": _("New goal: as the table stands, {card} would cost you more than it brings."),
        "forestalled": _("New goal: the Exoglobals' next card spoils your plan for {card}."),
        "ending-gone": _("The chance to win by ending the game with {card} has gone."),
        "outdone": _("New goal: {new} does more for your score than {card}."),
        "ending": _("New goal: you can now end the game, which comes before {card}."),
        "researched": _("New goal: {card} now helps more if you research it, toward {new}."),
        "richer": _("New goal: {new} now brings more points than {card}."),
        "quicker": _("New goal: {new} now takes fewer steps than {card}."),
        "stronger": _("New goal: {new} now gives you a much better chance than {card}."),
        "aside": _("New goal: {new} now gives you a much better chance than {card}."),
        "shifted": _("What {card} would bring you has changed."),
    }[change.cause]
    return form.format(card=card_name(seen.pack, change.card), new=card_name(seen.pack, plan.card))
