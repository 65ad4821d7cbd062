"""What a seat still needs to commercialize an idea (F3), and how to get it. Every tick is a check of the rules'."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ptx_desktop.rules import money, viability, work
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.syndicate import white_heat_due
from ptx_desktop.rules.components import ROWS, SPHERES, Card, Colour, Space, Sphere, Work
from ptx_desktop.rules.prices import hire_cost, patent_value, syndication_cost, work_cost
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.turn import ACTIONS
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import (
    Names,
    colour_name,
    either,
    in_sphere,
    listed,
    pair_name,
    space_name,
    the_sphere,
)

NeedKind = Literal["syndication", "viability", "maker", "money", "action"]


class Need(NamedTuple):
    kind: NeedKind
    met: bool
    text: str  # how it is met, or how to meet it


class Worker(NamedTuple):
    """A space to work from, and the price of that work."""

    price: int
    space: Space


def checklist(state: State, seat: int, number: int, names: Names) -> list[Need]:
    """For an idea in the market. All are met exactly when `seat` may commercialize it between actions."""
    slot, idea = state.find(number)
    if idea.card.kind == "plurality":
        return []
    sphere = sphere_at(slot)
    makers = workers(state, seat, sphere, "maker")
    vacancies = [] if makers else _vacancies(state, seat, sphere)
    return [
        *([] if state.options.beginner else [_syndication(state, seat, number)]),
        _viability(state, seat, idea.card, names),
        _maker(state, seat, number, makers, vacancies),
        _money(state, seat, idea.card, sphere, makers or vacancies, bool(makers)),
        _action(state, seat),
    ]


def cubes_on(state: State, number: int, names: Names) -> str:
    """Who has cubes on an idea in the market, or nothing if it is bare."""
    idea = state.find(number)[1]
    heat = dict.fromkeys(owner for owner in idea.heat if owner is not None)
    forms = ((_("Syndicated by {names}."), idea.syndications), (_("Heat from {names}."), heat))
    return " ".join(form.format(names=listed(names[seat] for seat in seats)) for form, seats in forms if seats)


def workers(state: State, seat: int, sphere: Sphere, kind: Work) -> list[Worker]:
    """The employees that could do this work now, cheapest first."""
    spaces = dict.fromkeys(
        space
        for space, target in work.routes(state, seat)
        if work.why_not_work(state, seat, sphere, kind, space.id, target) is None
    )
    return sorted((Worker(work_cost(state, seat, sphere, kind, space), space) for space in spaces), key=_price)


def _price(worker: Worker) -> int:
    return worker.price


def _vacancies(state: State, seat: int, sphere: Sphere) -> list[Worker]:
    """The makers that one hire would give, cheapest first."""
    found = []
    for space in state.pack.spaces:
        if space.sphere == sphere and work.why_not_enter(state, seat, space) is None:
            hired = state.copy()
            work.add_employee(hired, seat, space.id)
            found += workers(hired, seat, sphere, "maker")
    return sorted(found, key=_price)


def funds(state: State, seat: int) -> int:
    """All that a seat can raise, patents included."""
    return money.board_money(state.players[seat]) + money.patent_money(state, seat)


def fundraised(state: State, seat: int) -> State:
    """The position after a fundraiser in which the seat takes nothing back."""
    state = state.copy()
    Fundraiser(seat).apply(state, m.Done())
    return state


def _syndication(state: State, seat: int, number: int) -> Need:
    slot, idea = state.find(number)
    if seat in idea.syndications:
        return Need("syndication", True, _("You have syndicated it."))
    price, heat = syndication_cost(state, seat, slot, idea), white_heat_due(state.players[seat], idea)
    form = (
        _("Syndicate it: drag a cube here, for {price}.") if price else _("Syndicate it: drag a cube here, for free.")
    )
    parts = [form.format(price=price)]
    if heat:
        more = ngettext("White heat takes {count} more cube.", "White heat takes {count} more cubes.", heat)
        parts.append(more.format(count=heat))
    if refusal := ACTIONS[m.Syndicate].check(state, seat, m.Syndicate(number)):
        short = _("You can raise only {have}.") if refusal.reason == "cannot-afford" else _("You have too few cubes.")
        parts.append(short.format(have=refusal.have))
    return Need("syndication", False, " ".join(parts))


def _viability(state: State, seat: int, card: Card, names: Names) -> Need:
    pair = pair_name(card.colours)
    match viability.means(state, seat, card):
        case [m.UseSplay(), *_rest] if card.pair in viability.splay_pairs(state, seat):
            return Need("viability", True, _("Viable: the Splay has {pair} side by side.").format(pair=pair))
        case [m.UseSplay(), *_rest]:
            return Need("viability", True, _("Viable: an ability gives you {pair}.").format(pair=pair))
        case [m.UsePatents(), *_rest, m.UseThinkTank()]:
            return Need("viability", True, _("Viable by giving up two patents or your think tank."))
        case [m.UsePatents(first, second), *_rest]:
            text = _("Viable by giving up two patents: {pair}.")
            return Need("viability", True, text.format(pair=pair_name((first, second))))
        case [m.UseThinkTank()]:
            return Need("viability", True, _("Viable by giving up your think tank."))
    lacking = list(card.colours)
    for colour, count in state.players[seat].patents.items():
        for _held in range(min(count, lacking.count(colour))):
            lacking.remove(colour)
    refusal = viability.why_not_viable(state, seat, card)
    if refusal and refusal.seat is not None:
        text = _("Make it viable: {name}'s future shock locks {pair} in the Splay, so use patents or a think tank.")
        text = text.format(name=names[refusal.seat], pair=pair)
    elif len(lacking) == 1:
        text = _("Make it viable: get one more patent ({colour}), or {pair} in the Splay or on your think tank.")
        text = text.format(colour=colour_name(lacking[0]), pair=pair)
    else:
        text = _("Make it viable: get {pair} in the Splay, as two patents or on your think tank.").format(pair=pair)
    return Need("viability", False, " ".join([text, *_research_tip(state, card, lacking)]))


def _research_tip(state: State, card: Card, lacking: list[Colour]) -> Iterator[str]:
    """The columns whose lowest idea would give what is lacking (F5h, F5i)."""
    spheres = [
        the_sphere(sphere)
        for sphere in SPHERES
        if (lowest := state.lowest(sphere))
        and lowest.card.kind == "idea"
        and lowest.card != card
        and all(lowest.card.colours.count(colour) >= lacking.count(colour) for colour in lacking)
    ]
    if spheres:
        yield _("Researching {spheres} offers that now.").format(spheres=either(spheres))


def _maker(state: State, seat: int, number: int, makers: list[Worker], vacancies: list[Worker]) -> Need:
    pack, sphere = state.pack, sphere_at(state.find(number)[0])
    if makers:
        text = _("You have a maker at {space}.")
        return Need("maker", True, text.format(space=space_name(pack, makers[0].space.id)))
    if vacancies:
        price = hire_cost(state, seat, sphere)
        form = (
            _("Get a maker {in_sphere}: hire at {spaces}, for {price}.")
            if price
            else _("Get a maker {in_sphere}: hire at {spaces}, for free.")
        )
        spaces = either(space_name(pack, vacancy.space.id) for vacancy in vacancies[:2])
        parts = [form.format(in_sphere=in_sphere(sphere), spaces=spaces, price=price)]
    else:
        text = _("Get a maker {in_sphere}: every maker arrow there is taken or blocked for now.")
        parts = [text.format(in_sphere=in_sphere(sphere))]
    elsewhere = dict.fromkeys(
        the_sphere(sphere_at(gap))
        for gap in state.gaps()
        if workers(state, seat, sphere_at(gap), "maker")
        and ACTIONS[m.Import].check(state, seat, m.Import(number, sphere_at(gap), gap % ROWS)) is None
    )
    if elsewhere:
        parts.append(_("Or import it to {spheres}, where you have one.").format(spheres=either(elsewhere)))
    return Need("maker", False, " ".join(parts))


def _money(state: State, seat: int, card: Card, sphere: Sphere, makers: list[Worker], hired: bool) -> Need:
    """Without a maker, the price is that of the cheapest one to be had."""
    prices = [maker.price for maker in makers] or [
        work_cost(state, seat, sphere, "maker", space) for space in state.pack.spaces if space.sphere == sphere
    ]
    price, have = min(prices), funds(state, seat)
    ways = viability.means(state, seat, card) or [m.UseSplay()]
    met = any(viability.why_not_pay(state, seat, way, price) is None for way in ways)
    if all(isinstance(way, m.UsePatents) for way in ways):
        have -= min(
            patent_value(state, seat, way.first) + patent_value(state, seat, way.second)
            for way in ways
            if isinstance(way, m.UsePatents)
        )
    form = (
        _("The work costs {price}, and you can raise {have}.")
        if hired
        else _("The work would cost {price}, and you can raise {have}.")
    )
    parts = [form.format(price=price, have=have)]
    if not met and funds(fundraised(state, seat), seat) == funds(state, seat):
        parts.append(_("Take cubes back in a fundraiser."))
    elif not met:
        parts.append(_("Fundraise, or cover a barrier {in_sphere}.").format(in_sphere=in_sphere(sphere)))
    return Need("money", met, " ".join(parts))


def _action(state: State, seat: int) -> Need:
    if state.turn != seat:
        return Need("action", False, _("It takes an action, on your turn."))
    if not state.actions:
        return Need("action", False, _("It takes an action, and you have none left this turn."))
    text = ngettext("You have {count} action left.", "You have {count} actions left.", state.actions)
    return Need("action", True, text.format(count=state.actions))


def lacks(state: State, seat: int, number: int, names: Names) -> list[NeedKind]:
    """What stands between a seat and an idea, apart from an action."""
    return [need.kind for need in checklist(state, seat, number, names) if not need.met and need.kind != "action"]
