"""A goal and the reason for it, in words. They count a Hidden Sphere only if the view that they are given shows it."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.analysis.scores import Score, side_score
from ptx_desktop.analysis.worth import Worth
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.regimes import DOMINANT_SPHERE
from ptx_desktop.rules.state import State
from ptx_desktop.teaching.claims import Claim, Said, fitted, said
from ptx_desktop.teaching.plans import Finale, Plan
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import card_name, either, in_sphere, listed, problem_name, the_sphere

_PROBLEMS_NAMED: Final = 2
_MANY_COMPANIES: Final = 3  # from so many on, a company is worth having for the fifth's sake


def goal_said(seen: State, plan: Plan) -> Said:
    return _ending(seen, plan, plan.finale) if plan.finale else fitted(_goal(seen, plan))


def your_score(seen: State) -> str:
    """For the middle of a sentence."""
    return _("your team's score") if seen.options.team else _("your score")


def _goal(seen: State, plan: Plan) -> Iterator[Said]:
    worth, shows_sphere = plan.worth, seen.players[plan.seat].hidden_sphere is not None
    points = worth.points if shows_sphere else worth.open_points
    reason = _points(seen, plan, points, shows_sphere) if points else _without_points(seen, plan)
    yield said(
        _("{aim}: {reason}."),
        *reason.claims,
        Claim("goal-points", points, plan),
        Claim("goal-solves", worth.problems, plan),
        Claim("goal-companies", worth.companies, plan),
        secret=shows_sphere and bool(worth.problems or worth.companies or worth.hidden_points),
        aim=_aim(seen, worth, card_name(seen.pack, plan.card)),
        reason=reason.text,
    )
    if worth.run:
        form = _("It brings a singularity to {count} of 5, and you would win that.")
        yield said(form, Claim("goal-run", worth.run, plan), count=worth.run)
    elif worth.rival_swing > 0:
        yield said(_("Its change of regime raises your best rival's score."), Claim("goal-rival-rises", True, plan))
    elif worth.rival_swing < 0 <= points:
        yield said(_("Its change of regime lowers your best rival's score."), Claim("goal-rival-rises", False, plan))


def _points(seen: State, plan: Plan, points: int, shows_sphere: bool) -> Said:
    """With where they come from, unless that is simply the prize."""
    worth, dominant = plan.worth, DOMINANT_SPHERE.get(plan.worth.regime)
    if worth.rival_swing < points < 0:
        form = ngettext(
            "it costs {count} point, but your best rival loses more",
            "it costs {count} points, but your best rival loses more",
            -points,
        )
        return said(form, Claim("goal-rival-loses-more", True, plan), count=-points)
    if points < 0:
        return said(ngettext("it costs {count} point", "it costs {count} points", -points), count=-points)
    claims = []
    if worth.regime == "paradigm-shift":
        form = _("{points}, for future shock in a Paradigm Shift")
    elif plan.standing.regime == "paradigm-shift":
        form = _("{points} more, as it ends the Paradigm Shift")
    elif dominant and 0 < worth.swing < points:
        form = _("{points}, {swing} of them for making {the_sphere} dominant")
        claims.append(Claim("goal-swing", worth.swing, plan))
    elif dominant and worth.swing > 0:
        form = _("{points}, for making {the_sphere} dominant")
    elif worth.swing:
        form = _("{points}, counting its change of regime")
    elif worth.regime != plan.standing.regime and dominant in _spheres(seen, worth):
        form = _("{points}, as it also makes {the_sphere} dominant")
    else:
        form = _("{points} at a tipping point")
    exact = ngettext("{count} point", "{count} points", points)
    known = ngettext("{count} known point", "{count} known points", points)
    count, where = (exact if shows_sphere else known).format(count=points), the_sphere(dominant) if dominant else ""
    return said(form, *claims, points=count, swing=worth.swing, the_sphere=where)


def _without_points(seen: State, plan: Plan) -> Said:
    """The weightiest of the other reasons."""
    worth = plan.worth
    where = either(map(the_sphere, _spheres(seen, worth)))
    if worth.run:  # which a sentence of its own tells
        return said(_("no points yet"))
    if worth.companies and worth.company_count >= _MANY_COMPANIES:
        form = _("no points yet, but it makes {count} companies, and a fifth wins")
        return said(form, Claim("goal-company-count", worth.company_count, plan), count=worth.company_count)
    if worth.future_shock:
        form = ngettext(
            "its future shock is worth {count} point in a singularity",
            "its future shock is worth {count} points in a singularity",
            worth.future_shock,
        )
        return said(form, Claim("goal-future-shock", worth.future_shock, plan), count=worth.future_shock)
    if worth.companies:
        return said(_("it makes work cheaper, and scores when {the_sphere} is dominant"), the_sphere=where)
    if worth.problems:
        return said(_("it scores when {the_sphere} is dominant"), the_sphere=where)
    return said(_("no points, but more money") if worth.cubes else _("it brings you no problem, company or cube"))


def _spheres(seen: State, worth: Worth) -> list[Sphere]:
    return list(dict.fromkeys([*(seen.pack.problem[problem].sphere for problem in worth.problems), *worth.companies]))


def _aim(seen: State, worth: Worth, card: str) -> str:
    """By what the idea gives, which no change of regime alters."""
    if worth.problems and worth.companies:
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
    elif worth.cubes and not worth.future_shock:
        form = ngettext("Gain a new cube with {card}", "Gain new cubes with {card}", worth.cubes)
    else:
        form = _("Commercialize {card}")
    spheres = listed(map(in_sphere, dict.fromkeys(worth.companies)))
    return form.format(card=card, problems=problems_named(seen, worth.problems), in_sphere=spheres)


def problems_named(seen: State, problems: tuple[str, ...]) -> str:
    if len(problems) > _PROBLEMS_NAMED:
        return _("several problems")
    return listed(problem_name(seen.pack, problem) for problem in dict.fromkeys(problems))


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
    scores = said(form, *claims, secret=own != finale.open_score, card=card, own=span(own), rival=span(rival))
    wins_a_tie = finale.chance == 1 and own.most == own.known == rival.most
    notes = [_("You would win the tie.")] if wins_a_tie else []
    if own.most < side_score(seen, plan.seat, finale.ending).known:
        notes.append(_("That counts the losses that it brings."))
    return fitted([scores, *map(said, notes)])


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
