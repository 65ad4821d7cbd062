"""What a fundraiser does for the goal of a plan."""

from collections import Counter
from collections.abc import Iterator

from ptx_desktop.analysis.needs import funds
from ptx_desktop.analysis.routes import replayed
from ptx_desktop.rules import viability
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.viability import UsePatents
from ptx_desktop.teaching import effects
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.effects import Effect
from ptx_desktop.teaching.plans import Plan
from ptx_desktop.wording.language import _


def funding_purposes(effect: Effect, plan: Plan) -> Iterator[Said]:
    raises_again = any(moves[0] == Fundraise() for moves in plan.route[1:])
    yield _need(effect, plan, funds(effect.after if raises_again else effect.before, effect.seat))
    yield from effects.money_raised(effect)
    if raises_again:
        yield said(_more_fundraising(plan, funds(effect.after, effect.seat)))


def _need(effect: Effect, plan: Plan, too_little: int) -> Said:
    """The bill, or why a sum that would cover it is `too_little` for the plan."""
    had, total = funds(effect.before, effect.seat), sum(plan.prices)
    if total <= too_little < total + _kept_patents_value(effect, plan):
        form = _("Part of what you can raise is patents, which the plan keeps for {card}.")
        return said(form, card=effect.name(plan.card))
    if total <= had and replayed(effect.before, effect.seat, plan.route[1:]):
        return said(_("Your plan can wait: more money first leaves you a better chance."))
    if total <= too_little and any(isinstance(moves[0], Hire | Syndicate) for moves in plan.route):
        return said(_("Besides their prices, the steps take cubes off your board, leaving less to pay with."))
    if plan.next_price > had:
        return _next_price(effect, plan)
    form = _("The steps left cost about {price}, depending on the spaces that you use.")
    return said(form, Claim("goal-price", total, plan), price=total)


def _kept_patents_value(effect: Effect, plan: Plan) -> int:
    """Of those that the seat has now, and that its route spends to make the goal viable."""
    seat, before = effect.seat, effect.before
    route = replayed(before, seat, plan.route)
    ways = viability.means(route.legs[-1].before, seat, before.pack.card[plan.card]) if route else []
    if not ways or not all(isinstance(way, UsePatents) for way in ways):
        return 0
    kept = Counter(before.pack.card[plan.card].colours) & Counter(before.players[seat].patents)
    return sum(patent_value(before, seat, colour) for colour in kept.elements())


def _next_price(effect: Effect, plan: Plan) -> Said:
    move = next(moves[0] for moves in plan.route if moves[0] != Fundraise())
    match move:
        case Hire() | Rehire():
            form = _("The hire that comes next costs {price}.")
        case Research():
            form = _("The research that comes next costs {price}.")
        case Syndicate():
            form = _("Syndicating {card} costs {price}.")
        case Commercialize():
            form = _("Commercializing {card} costs {price}.")
        case _:
            form = _("A step ahead costs {price}.")
    card = effect.name(move.card) if isinstance(move, Syndicate | Commercialize) else ""
    return said(form, Claim("next-price", plan.next_price, plan), card=card, price=plan.next_price)


def _more_fundraising(plan: Plan, raised: int) -> str:
    if raised < plan.next_price:
        return _("It will take more fundraising first.")
    if raised < sum(plan.prices):
        return _("Later steps will take more fundraising.")
    return _("The plan has another fundraiser later.")
