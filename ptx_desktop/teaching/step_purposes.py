"""What an action does for the goal of a plan."""

from collections import Counter
from collections.abc import Iterator

from ptx_desktop.analysis.needs import lacks, workers
from ptx_desktop.analysis.tactics.forecast import ideas_forestalled
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import ClaimThinkTank, PatentTaken, Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.state import sphere_at
from ptx_desktop.rules.work import worker
from ptx_desktop.teaching import effects
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.effects import Effect
from ptx_desktop.teaching.errand_purposes import new_work
from ptx_desktop.teaching.funding_purposes import funding_purposes
from ptx_desktop.teaching.plans import Plan
from ptx_desktop.teaching.steps import Step
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import colour_name, in_sphere


def step_purposes(effect: Effect, plan: Plan) -> Iterator[Said]:
    seat, move, before, after, _events = effect
    if not effect.stays(plan.card) or not plan.route:
        return
    card, name, step = before.pack.card[plan.card], effect.name(plan.card), plan.steps[plan.next_step]
    old, new = ((), ()) if card.kind == "plurality" else (lacks(before, seat, card), lacks(after, seat, card))
    gained, left = set(old) - set(new), Claim("lacks", new, plan.card)
    wanted = Counter(card.colours) - Counter(before.players[seat].patents)
    useful = [event.colour for event in effect.own(PatentTaken) if event.colour in wanted]

    def supplies(number: int | None) -> bool:
        other = before.pack.card[number or plan.card]
        return other != card and (other.pair == card.pair or not other.pair.isdisjoint(wanted))

    if isinstance(move, Fundraise):
        yield from funding_purposes(effect, plan)
        return
    if step.kind == "thinker" and isinstance(move, Hire | Rehire) and (research := _research_from(plan, move.space)):
        form = _("That employee is a thinker, who can research {other} for the colours that {card} needs.")
        if not supplies(research.card) or _goes_first(effect, plan, research.card):
            form = _("That employee is a thinker, who can do the research that {card} needs.")
        elif before.pack.card[research.card or plan.card].pair != card.pair:
            form = _("That employee is a thinker, who can research {other} for a colour that {card} needs.")
        other = effect.name(research.card or plan.card)
        yield said(form, Claim("can-work", "thinker", research.sphere), card=name, other=other)
    elif isinstance(move, Research) and card.kind == "plurality":
        yield said(_("{card} can be researched once it is the lowest in its column."), card=name)
    elif isinstance(move, Research) and "viability" in new and useful:
        form = _("It gives you one {colour} patent, the first of the two that {card} needs.")
        if any(ClaimThinkTank() in moves for moves in plan.route[1:]):
            form = _("It gives you one {colour} patent. Two patents, or a think tank, would make {card} viable.")
        yield said(form, left, card=name, colour=colour_name(useful[0]))
    elif isinstance(move, Research) and "viability" in new:
        later = [step.card for step in plan.steps[plan.next_step + 1 :] if step.kind == "research" and step.card]
        form = _("It clears the way to researching {other}, for the colours that {card} needs.")
        lowest = after.lowest(move.sphere)
        is_next = later and lowest and lowest.card.number == later[0]
        if not (is_next and supplies(later[0])) or _goes_first(effect, plan, later[0]):
            form = _("It clears the way to a later research, for {card}.")
        if any(isinstance(moves[0], Research) and moves[0].sphere == move.sphere for moves in plan.route[1:]):
            yield said(form, left, card=name, other=effect.name(later[0]) if later else "")
    elif isinstance(move, Syndicate) and not gained:
        yield from effects.holdings_gained(effect)  # it is the ability that serves the goal
    if "syndication" in gained and step.via and _is_cheaper(effect, plan.card):
        yield said(_("That way to {card} costs less than syndicating it directly."), card=name)
    elif "syndication" in gained and step.via:
        yield said(
            _("One action gives you a claim to {other} as well as {card}."), card=name, other=effect.name(step.via)
        )
    elif "syndication" in gained:
        yield said(_("You can commercialize {card} only with your cube on it."), left, card=name)
    if "viability" in gained and isinstance(move, Syndicate):
        yield said(_("It gives you an ability that makes {card} viable."), left, card=name)
    elif "viability" in gained:
        yield said(_("It gets you the colours of {card}, which makes that idea viable."), left, card=name)
    if "maker" in gained and not _researches_first(plan, move):
        sphere = sphere_at(after.find(plan.card)[0])
        if isinstance(move, Import):
            form = _("It brings {card} to your maker {in_sphere}.")
            if all(worker(after, seat, one.space.id) != seat for one in workers(after, seat, sphere, "maker")):
                form = _("It brings {card} to a maker {in_sphere} who is in your company, and so works for you too.")
        elif isinstance(move, Hire | Rehire) and before.pack.space[move.space].sphere != sphere:
            form = _("An ability lets that employee work {in_sphere} too, to commercialize {card}.")
        elif isinstance(move, Syndicate):
            form = _("Its ability lets an employee of yours work {in_sphere}, to commercialize {card}.")
        else:
            form = _("You then have a maker {in_sphere}, to commercialize {card}.")
        yield said(form, left, card=name, in_sphere=in_sphere(sphere))
    if old and not new:
        yield said(_("{card} is then ready."), left, card=name)
    elif not gained and step.kind != "thinker" and not isinstance(move, Research) and not plan.finale:
        yield from new_work(effect, move.space, None) if isinstance(move, Hire | Rehire) else ()
        yield said(_("It prepares a later step toward {card}."), card=name)


def _goes_first(effect: Effect, plan: Plan, card: int | None) -> bool:
    """Whether Easy's card takes an idea from the market before the plan can research it."""
    is_next = effect.after.actions > 0 and any(isinstance(moves[0], Research) for moves in plan.route[1:2])
    return not is_next and card in ideas_forestalled(after_line(effect.before, plan.route[0]))


def _researches_first(plan: Plan, move: Move) -> bool:
    """Whether the employee that this move places will research before the idea is commercialized."""
    space = move.space if isinstance(move, Hire | Rehire) else getattr(move, "target", None)
    return any(isinstance(moves[0], Research) and moves[0].source == space for moves in plan.route[1:])


def _is_cheaper(effect: Effect, card: int) -> bool:
    price = engine.price(effect.before, effect.move)
    return price is not None and price < syndication_cost(effect.before, effect.seat, *effect.before.find(card))


def _research_from(plan: Plan, space: str) -> Step | None:
    """The step that the employee hired there will take."""
    researches = [moves[0] for moves in plan.route if isinstance(moves[0], Research)]
    if not (own := next((move for move in researches if move.source == space), None)):
        return None
    steps = [step for step in plan.steps[plan.next_step :] if (step.kind, step.sphere) == ("research", own.sphere)]
    earlier = [move for move in researches if move.sphere == own.sphere].index(own)
    return next(iter(steps[earlier:]), Step("research", sphere=own.sphere))
