"""What an action that serves no goal is for."""

from collections.abc import Iterator
from itertools import chain
from typing import get_args

from ptx_desktop.analysis.needs import funds, workers
from ptx_desktop.analysis.prizes import prizes
from ptx_desktop.analysis.tactics.forecast import ideas_forestalled
from ptx_desktop.analysis.tactics.positions import after_line
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import DivestEmployee, DivestSyndication, Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Surge, Surged, Syndicate
from ptx_desktop.rules.components import Sphere, Work
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.claims import Claim, Said, said
from ptx_desktop.teaching.effects import Effect
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere


def is_round_trip(effect: Effect, advice: Advice) -> bool:
    """Whether it places cubes from debt only for the turn's fundraiser to take them back."""
    move = effect.move
    ways_home = [DivestEmployee(move.space)] if isinstance(move, Hire) else map(DivestSyndication, _syndicated(effect))
    return lessens_debt(effect) and all(way in advice.later for way in ways_home)


def surges_out_of_debt(effect: Effect, advice: Advice) -> bool:
    """Whether a surge places a cube from debt that the turn or the plan goes on to take back."""
    ahead = {*advice.later, *chain(*(advice.plan.route if advice.plan else ()))}
    return any(
        isinstance(move, Surge)
        and DivestSyndication(move.card) in ahead
        and places_from_debt(after_line(effect.before, advice.moves[:index]), effect.seat)
        for index, move in enumerate(advice.moves)
    )


def outlasts_the_turn(effect: Effect, advice: Advice, card: int) -> bool:
    """Whether a reason may count on an idea later. Easy's face-up card may be about to take it."""
    return card not in ideas_forestalled(after_line(effect.before, advice.moves + advice.later))


def places_from_debt(state: State, seat: int) -> bool:
    """Whether the next cube to leave the seat's board is in debt. The highest always goes first."""
    player = state.players[seat]
    return player.cubes == player.debt > 0


def debt_lessened() -> Said:
    return said(_("It takes a cube out of debt. A fundraiser can then bring that home, to raise money."))


def lessens_debt(effect: Effect) -> bool:
    had, has = (state.players[effect.seat] for state in (effect.before, effect.after))
    return isinstance(effect.move, Syndicate | Hire) and has.debt < had.debt


def _syndicated(effect: Effect) -> list[int]:
    move = effect.move
    return [move.card, *(event.card for event in effect.own(Surged))] if isinstance(move, Syndicate) else []


def errand_purposes(effect: Effect, advice: Advice) -> Iterator[Said]:
    seat, move, before, after, _events = effect
    if lessens_debt(effect):
        yield debt_lessened()
    match move:
        case EndTurn() if before.actions:
            yield said(_("No action that you can take now would improve your chances."))
        case EndTurn():
            yield said(_("You have used both of your actions."))
        case HideSphere(sphere):
            yield _sphere_offers(effect, sphere)
        case Syndicate(number):
            kept = [card for card in _syndicated(effect) if DivestSyndication(card) not in advice.later]
            if kept and number not in kept:
                yield said(_("{card} is only the way to the surge."), card=effect.name(number))
            for card in kept:
                yield from _claim_staked(effect, card, outlasts_the_turn(effect, advice, card))
        case Hire(space) | Rehire(space):
            yield from new_work(effect, space, advice.then)
        case Import(number) if outlasts_the_turn(effect, advice, number):
            yield from _new_place(effect, number)
        case Placate():
            yield said(_("The cube comes home to your wealth, where it can raise money again."))
        case Fundraise() if funds(after, seat) <= funds(before, seat):
            yield said(_("It brings your cubes back to capital, where they can be used again."))


def _sphere_offers(effect: Effect, sphere: Sphere) -> Said:
    seen = effect.before
    cards = [list(chain(*prizes(seen, effect.seat, idea.card))) for _slot, idea in seen.ideas()]
    choices = [move.sphere for move in engine.legal_moves(seen) if isinstance(move, HideSphere)]
    offers = {one: sum(any(prize.spheres == {one} for prize in card) for card in cards) for one in (sphere, *choices)}
    if len(offers) > 1 and all(count < offers[sphere] for other, count in offers.items() if other != sphere):
        return said(
            _("More ideas in the market bring a company or a problem there than in your other choices."), secret=True
        )
    if offers[sphere] > 1:
        form = _("Several ideas in the market bring a company or a problem there, and it leaves you the best chance.")
        return said(form, secret=True)
    return said(_("Of the spheres on your cards, this one leaves you the best chance."), secret=True)


def _claim_staked(effect: Effect, card: int, lasts: bool) -> Iterator[Said]:
    idea, name = effect.after.find(card)[1], effect.name(card)
    if not lasts:
        yield said(
            _("The Exoglobals' next card takes {card}; your cube then comes home or becomes a patent."), card=name
        )
    elif idea.card.kind == "tipping-point":
        yield said(_("{card} can end the game, and your cube gives you a claim to it."), card=name)
    elif offers := [one.impact for one in chain(*prizes(effect.after, effect.seat, idea.card)) if one.spheres]:
        is_company = any(isinstance(impact, Company) for impact in offers)
        form = _("{card} offers a company, for later.") if is_company else _("{card} can solve a problem, later on.")
        yield said(form, card=name)
    if lasts and set(idea.syndications).difference(effect.after.options.side_of(effect.seat)):
        yield said(_("If a rival commercializes {card}, your cube may become a patent."), card=name)
    if effect.seat in idea.heat:
        yield said(_("Your heat on {card} can score as future shock."), card=name)


def new_work(effect: Effect, space: str, then: Move | None) -> Iterator[Said]:
    sphere = effect.after.pack.space[space].sphere
    able = (kind for kind in get_args(Work) if _works_from(effect, space, kind))
    kinds = ("thinker",) if isinstance(then, Research) and then.source == space else tuple(able)
    if len(kinds) > 1:
        form = _("That employee can research, or commercialize an idea, {in_sphere}.")
    elif "maker" in kinds:
        form = _("That employee is a maker, who can commercialize an idea {in_sphere}.")
    else:
        form = _("That employee is a thinker, who can research {in_sphere}.")
    if kinds and _works_from(effect, space, kinds[0]):
        yield said(form, *(Claim("can-work", kind, sphere) for kind in kinds), in_sphere=in_sphere(sphere))


def _works_from(effect: Effect, space: str, kind: Work) -> bool:
    sphere = effect.after.pack.space[space].sphere
    return any(worker.space.id == space for worker in workers(effect.after, effect.seat, sphere, kind))


def _new_place(effect: Effect, number: int) -> Iterator[Said]:
    seat, _move, before, after, _events = effect
    (slot, idea), name = after.find(number), effect.name(number)
    sphere = sphere_at(slot)
    old, new = (syndication_cost(state, seat, *state.find(number)) for state in (before, after))
    if after.lowest(sphere) == idea and workers(after, seat, sphere, "thinker"):
        form = _("{card} becomes the lowest idea there, which your thinker can research.")
        yield said(form, Claim("can-work", "thinker", sphere), card=name)
    if idea.card.colours and workers(after, seat, sphere, "maker"):
        yield said(_("It brings {card} to your maker."), Claim("can-work", "maker", sphere), card=name)
    if new != old and seat not in idea.syndications:
        cheaper, dearer = _("Syndicating {card} then costs less."), _("Syndicating {card} then costs everyone more.")
        yield said(cheaper if new < old else dearer, Claim("syndication-cost", new, number), card=name)
    lowest, was = (state.lowest(sphere_at(before.find(number)[0])) for state in (after, before))
    if lowest and lowest != was:
        yield said(
            _("In its old column, {card} is then the next to be researched."), card=effect.name(lowest.card.number)
        )
