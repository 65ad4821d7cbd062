"""What has changed since a plan was last shown, in words."""

from collections import Counter

from ptx_desktop.analysis.tactics.forecast import ideas_forestalled, problems_forestalled
from ptx_desktop.analysis.worth import Worth, standing, standing_under
from ptx_desktop.rules.state import State
from ptx_desktop.teaching.goal_words import problems_named, your_score
from ptx_desktop.teaching.plans import Change, Plan
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import card_name, in_sphere, listed


def news_text(seen: State, plan: Plan) -> str:
    return " ".join(filter(None, (_fall(seen, plan), _news(seen, plan))))


def is_just_reached(seen: State, plan: Plan) -> bool:
    return plan.status == "reached" and (seen.round, seen.turn) == (plan.round, plan.turn)


def _fall(seen: State, plan: Plan) -> str:
    old, new = plan.fallen_from, plan.standing
    if old is None or new.score != standing(seen, plan.seat):
        return ""
    unswung = standing_under(seen, plan.seat, old.regime)
    if unswung <= new.score:
        form = _("A loss has cut {score} at a tipping point from {old} to {new}.")
    elif unswung >= old.score:
        form = _("The new regime has cut {score} at a tipping point from {old} to {new}.")
    else:
        form = _("A loss and the new regime have cut {score} at a tipping point from {old} to {new}.")
    return form.format(score=your_score(seen), old=old.score, new=new.score)


def _news(seen: State, plan: Plan) -> str:
    if plan.pinned and plan.partners_goal and plan.partners_goal in plan.cards - {plan.card}:
        form = _("The only way found takes {card}, your partner's goal, off the market.")
        return form.format(card=card_name(seen.pack, plan.partners_goal))
    if plan.status == "open":
        return " ".join(filter(None, (plan.change and _changed(seen, plan, plan.change), _research_lost(seen, plan))))
    form = {
        "reached": _("Goal reached.") if is_just_reached(seen, plan) else "",
        "gone": _("{card} has left the market."),
        "blocked": _("No way through these steps was found: money, cubes or colours may run short.")
        if plan.pinned
        else _("No way to commercialize {card} is in sight for now."),
        "losing": _("Ending the game with {card} is not likely to win it now."),
        "rash": _("Playing on gives a better chance than ending the game with {card} now."),
        "costly": _("As the table stands, commercializing {card} would cost you points."),
        "outdone": _("As the table stands, {card} would bring no problem or company."),
        "breaks-run": _("Commercializing {card} would break the run toward your singularity."),
        "harmful": _("{card} would now score nothing, and cost you a company, a problem or an employee."),
        "dear": _("{card} would now take much money, and score nothing at a tipping point."),
        "forestalled": _("The Exoglobals' next card spoils your plan for {card}.")
        if seen.options.solo
        else _("A rival can commercialize {card} before you."),
        "partners": _("Your plan for {card} would spoil your partner's."),
        "aside": "",
        "past": "",
    }[plan.status]
    return form.format(card=card_name(seen.pack, plan.card))


def _research_lost(seen: State, plan: Plan) -> str:
    """The steps are found as the table stands, and Easy's card may take an idea that they go on to research."""
    if seen.turn != plan.seat or seen.actions or plan.cards <= {plan.card}:
        return ""
    card = min(ideas_forestalled(seen) & plan.cards - {plan.card}, default=None)
    form = _("The Exoglobals' next card takes {card}, so these steps will change.")
    return form.format(card=card_name(seen.pack, card)) if card else ""


def _shift(seen: State, plan: Plan, was: Worth) -> str:
    """The first difference between what the goal would bring and what it would have brought."""
    now = plan.worth
    gained, lost = (tuple(Counter(one.problems) - Counter(other.problems)) for one, other in ((now, was), (was, now)))
    if lost and problems_forestalled(seen).issuperset(lost):
        form = _("The Exoglobals' next card takes {lost} first.")
    elif gained and lost:
        form = _("With {card}, the problem to take is now {gained}, not {lost}.")
    elif gained or lost:
        form = _("{card} would now solve {gained}.") if gained else _("{card} would no longer solve {lost}.")
    elif sorted(now.companies) == sorted(was.companies):
        if _fall(seen, plan):  # the news of the regime says it all
            return ""
        form = _("As the table stands, {card} would change {score} by {new}, not {old}.")
        if not was.points:  # a title gives no figure for that
            form = _("As the table stands, {card} would now change {score} by {new}.")
    elif len(now.companies) < len(was.companies):
        form = _("{card} would now start one company fewer.")
    else:
        form = _("{card} would now start a company {in_sphere}.")
    return form.format(
        card=card_name(seen.pack, plan.card),
        gained=problems_named(seen, gained),
        lost=problems_named(seen, lost),
        in_sphere=listed(map(in_sphere, Counter(now.companies) - Counter(was.companies))),
        score=your_score(seen),
        new=now.points,
        old=was.points,
    )


def _changed(seen: State, plan: Plan, change: Change) -> str:
    if change.was and change.cause == "shifted":
        return _shift(seen, plan, change.was)
    form = {
        "reached": _("You are done with {card}, and have a new goal."),
        "gone": _("The goal has changed, since {card} has left the market."),
        "blocked": _("The goal has changed, since {card} is too far off for now."),
        "losing": _("The chance to win by ending the game with {card} has gone for now."),
        "rash": _("Playing on gives a better chance than ending the game with {card} now."),
        "costly": _("The goal has changed, since {card} would now cost you points."),
        "breaks-run": _("The goal has changed, since {card} would break the run toward your singularity."),
        "harmful": _("The goal has changed, since {card} would cost you a company, a problem or an employee."),
        "dear": _("The goal has changed, since {card} would take much money, and score nothing at a tipping point."),
        "forestalled": _("The goal has changed, since the Exoglobals' next card spoils your plan for {card}.")
        if seen.options.solo
        else _("The goal has changed, since a rival can commercialize {card} before you."),
        "partners": _("The goal has changed, since your plan for {card} would spoil your partner's."),
        "ending-gone": _("The chance to win by ending the game with {card} has gone for now."),
        "longer": _("{card} now takes more steps than before."),
        "outdone": _("The goal has changed, since this one now brings more than {card}."),
        "ending": _("The goal has changed, since this one ends the game."),
        "researched": _("The goal has changed, since {card} now helps more if you research it."),
        "richer": _("The goal has changed, since this one brings more points than {card}."),
        "quicker": _("The goal has changed, since this one takes fewer steps than {card}."),
        "stronger": _("The goal has changed, since this one gives you a better chance than {card}."),
        "aside": _("The goal has changed, since this one gives you a better chance than {card}."),
    }[change.cause]
    return form.format(card=card_name(seen.pack, change.card))
