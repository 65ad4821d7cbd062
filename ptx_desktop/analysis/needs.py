"""What a seat still needs to commercialize an idea (F3), and how to get it. Each fact is a check of the rules'."""

from collections import Counter
from itertools import combinations_with_replacement
from typing import Final, Literal, NamedTuple

from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.rules import abilities, money, viability, work
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.syndicate import Syndicate, white_heat_due
from ptx_desktop.rules.components import COLOURS, SPHERES, Card, Colour, Space, Sphere, Work
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.prices import hire_cost, patent_value, syndication_cost, work_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import Idea, State, row_of, sphere_at
from ptx_desktop.rules.turn import ACTIONS, Turn
from ptx_desktop.rules.viability import UsePatents, UseSplay

Need = Literal["syndication", "viability", "maker", "money"]
Pair = frozenset[Colour]

_IDEA_OF_EACH_PAIR: Final = [Card(0, "", colours=colours) for colours in combinations_with_replacement(COLOURS, 2)]


class ViablePairs(NamedTuple):
    free: set[Pair]
    every: set[Pair]  # with those that take patents or the think tank


class Worker(NamedTuple):
    """A space to work from, and the price of that work."""

    price: int
    space: Space


class SyndicationNeed(NamedTuple):
    met: bool
    price: int
    white_heat: int  # the further cubes that syndicating takes
    refusal: Refusal | None  # why the seat cannot syndicate it now, given an action


class ViabilityNeed(NamedTuple):
    means: list[viability.Means]  # the free one first
    in_splay: bool  # whether the Splay has the pair, open to this seat
    locked_by: int | None  # whose future shock closes the Splay's pair
    lacking: list[Colour]  # the patents still to get
    research: list[Sphere]  # where the lowest idea would give them (F5h, F5i)

    @property
    def met(self) -> bool:
        return bool(self.means)


class MakerNeed(NamedTuple):
    sphere: Sphere
    makers: list[Worker]  # cheapest first
    vacancies: list[Worker]  # if there is none, the cheapest that one hire would give, all at one price
    hire_price: int
    imports: dict[Sphere, int]  # if there is none, where the idea could be brought to one, and the price there

    @property
    def met(self) -> bool:
        return bool(self.makers)


class MoneyNeed(NamedTuple):
    met: bool
    price: int  # of the cheapest maker, or without one of the cheapest to be had
    funds: int  # without the patents that viability would take
    given_up: int  # what those would have raised
    fundraiser_helps: bool  # without taking cubes back


class Needs(NamedTuple):
    syndication: SyndicationNeed | None  # the beginner game has none (C8)
    viability: ViabilityNeed
    maker: MakerNeed
    money: MoneyNeed


def needs_of(state: State, seat: int, card: Card) -> Needs:
    """For an idea in the market. All but the first count its own abilities, which its syndication brings."""
    held = _syndicated(state, seat, card) if card.abilities else state
    return Needs(
        syndication_need(state, seat, card),
        viability_need(held, seat, card),
        maker_need(held, seat, card),
        money_need(held, seat, card),
    )


def _syndicated(state: State, seat: int, card: Card) -> State:
    slot, idea = state.find(card.number)
    if has_claim(state, seat, idea):
        return state
    supposed = state.copy()
    supposed.market[slot] = Idea(card, (*idea.syndications, seat), idea.heat)
    abilities.refresh(supposed, seat)
    return supposed


def has_claim(state: State, seat: int, idea: Idea) -> bool:
    """Whether the seat has syndicated the idea, or needs no syndication (C8)."""
    return seat in idea.syndications or (state.options.beginner and not state.players[seat].exoglobal)


def lacks(state: State, seat: int, card: Card) -> tuple[Need, ...]:
    """What stands between a seat and an idea in the market. With nothing, it takes only an action."""
    slot, idea = state.find(card.number)
    met: dict[Need, bool] = {
        "syndication": has_claim(state, seat, idea),
        "viability": bool(viability.means(state, seat, card)),
        "maker": bool(workers(state, seat, sphere_at(slot), "maker")),
        "money": _can_pay(state, seat, card, _work_price(state, seat, sphere_at(slot))),
    }
    return tuple(need for need, is_met in met.items() if not is_met)


def syndication_need(state: State, seat: int, card: Card) -> SyndicationNeed | None:
    if state.options.beginner:
        return None
    slot, idea = state.find(card.number)
    return SyndicationNeed(
        met=seat in idea.syndications,
        price=syndication_cost(state, seat, slot, idea),
        white_heat=white_heat_due(state.players[seat], idea),
        refusal=ACTIONS[Syndicate].check(state, seat, Syndicate(card.number)),
    )


def viability_need(state: State, seat: int, card: Card) -> ViabilityNeed:
    lacking = Counter(card.colours) - Counter(state.players[seat].patents)
    refusal = viability.why_not_viable(state, seat, card)
    return ViabilityNeed(
        means=viability.means(state, seat, card),
        in_splay=card.pair in viability.splay_pairs(state, seat),
        locked_by=refusal.seat if refusal else None,
        lacking=list(lacking.elements()),
        research=[
            sphere
            for sphere in SPHERES
            if (lowest := state.lowest(sphere))
            and lowest.card.kind == "idea"
            and lowest.card != card
            and lacking <= Counter(lowest.card.colours)
        ],
    )


def maker_need(state: State, seat: int, card: Card) -> MakerNeed:
    sphere = sphere_at(state.find(card.number)[0])
    price = hire_cost(state, seat, sphere)
    if makers := workers(state, seat, sphere, "maker"):
        return MakerNeed(sphere, makers, [], price, {})
    imports = {
        sphere_at(gap): there[0].price
        for gap in state.gaps()
        if (there := workers(state, seat, sphere_at(gap), "maker"))
        and ACTIONS[Import].check(state, seat, Import(card.number, sphere_at(gap), row_of(gap))) is None
    }
    vacancies = _vacancies(state, seat, sphere)
    return MakerNeed(sphere, [], [one for one in vacancies if one.price == vacancies[0].price], price, imports)


def money_need(state: State, seat: int, card: Card) -> MoneyNeed:
    price = _work_price(state, seat, sphere_at(state.find(card.number)[0]))
    given_up = min((_patents_given_up(state, seat, way) for way in viability.means(state, seat, card)), default=0)
    return MoneyNeed(
        met=_can_pay(state, seat, card, price),
        price=price,
        funds=funds(state, seat) - given_up,
        given_up=given_up,
        fundraiser_helps=funds(fundraised(state, seat), seat) > funds(state, seat),
    )


def viable_pairs(state: State, seat: int) -> ViablePairs:
    player, free = state.players[seat], viability.free_pairs(state, seat)
    has_something_to_spend = player.think_tank or sum(player.patents.values()) > 1
    others = [card for card in _IDEA_OF_EACH_PAIR if card.pair not in free] if has_something_to_spend else []
    return ViablePairs(free, free | {card.pair for card in others if viability.means(state, seat, card)})


def workers(state: State, seat: int, sphere: Sphere, kind: Work) -> list[Worker]:
    """The employees that could do this work now, cheapest first."""
    spaces = dict.fromkeys(
        space
        for space, target in work.routes(state, seat)
        if work.why_not_work(state, seat, sphere, kind, space.id, target) is None
    )
    found = [Worker(work_cost(state, seat, sphere, kind, space), space) for space in spaces]
    return sorted(found, key=lambda worker: worker.price)


def funds(state: State, seat: int) -> int:
    """All that a seat can raise, patents included."""
    return money.Purse(state, seat).funds


def fundraised(state: State, seat: int) -> State:
    """The position after a fundraiser in which the seat takes nothing back."""
    supposed = state.copy()
    supposed.pending = [Turn(seat), Fundraiser(seat)]
    return after(supposed, Done())


def _vacancies(state: State, seat: int, sphere: Sphere) -> list[Worker]:
    """The makers that one hire would give, cheapest first."""
    found = []
    for space in state.pack.spaces:
        if space.sphere == sphere and work.why_not_enter(state, seat, space) is None:
            found += workers(_with_employee(state, seat, space), seat, sphere, "maker")
    return sorted(found, key=lambda worker: worker.price)


def _work_price(state: State, seat: int, sphere: Sphere) -> int:
    if makers := workers(state, seat, sphere, "maker") or _vacancies(state, seat, sphere):
        return makers[0].price
    spaces = [space for space in state.pack.spaces if space.sphere == sphere]
    # Every maker's space is taken or blocked, and a barrier stays covered for whoever comes to work from it.
    return min(
        work_cost(_with_employee(state, seat, space), seat, sphere, "maker", space)
        for space in [space for space in spaces if space.targets["maker"]] or spaces
    )


def _with_employee(state: State, seat: int, space: Space) -> State:
    hired = state.copy()
    work.add_employee(hired, seat, space.id)
    return hired


def _can_pay(state: State, seat: int, card: Card, price: int) -> bool:
    ways = viability.means(state, seat, card) or [UseSplay()]
    return any(viability.why_not_pay(state, seat, way, price) is None for way in ways)


def _patents_given_up(state: State, seat: int, way: viability.Means) -> int:
    """The value of the patents that this way of being viable takes."""
    if isinstance(way, UsePatents):
        return patent_value(state, seat, way.first) + patent_value(state, seat, way.second)
    return 0
