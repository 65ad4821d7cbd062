"""What actions cost and patents fetch. Pass `notes` to learn how a number was reached."""

from typing import Final, Literal, NamedTuple

from ptx_desktop.rules.abilities import Ability, Privilege, Purchase
from ptx_desktop.rules.components import SPHERES, Colour, Space, Sphere, Work
from ptx_desktop.rules.regimes import REGIME_OF
from ptx_desktop.rules.state import Abilities, Idea, State, row_of, sphere_at

HIRE_COST: Final = 3


class Note(NamedTuple):
    """One step toward a number, which stands at `amount` after it."""

    kind: Literal[
        "row",
        "rival",  # doubled by `seat`'s syndication
        "hire",
        "barriers",
        "unsubsidized",
        "company",  # subsidized by it
        "utility",  # subsidized by it
        "regime-subsidy",
        "regime-free",
        "splay-cards",
        "bubble",
        # By the ability of `card`
        "ability-subsidy",
        "ability-undoubled",
        "ability-lowered",
        "ability-raised",
    ]
    amount: int
    card: int | None = None
    seat: int | None = None
    space: str | None = None  # that the worker leaves


Notes = list[Note] | None


def syndication_cost(state: State, seat: int, slot: int, idea: Idea, notes: Notes = None) -> int:
    """The row's cost, doubled once a rival has syndicated the idea (F2a); nothing in a paradigm shift."""
    if state.regime == "paradigm-shift":
        return _free(notes)
    cost = row_of(slot)
    if notes is not None:
        notes.append(Note("row", cost))
    abilities = state.players[seat].abilities
    for rival in idea.syndications:
        if rival != seat and cost:
            waivers = abilities.using(Privilege.UNDOUBLED_SYNDICATION)
            if not waivers:
                cost *= 2
            if notes is not None:
                waived = waivers and Note("ability-undoubled", cost, waivers[0].card)
                notes.append(waived or Note("rival", cost, seat=rival))
            break
    return (
        _adjusted(abilities, "syndicate", sphere_at(slot), cost, notes) if Ability.price in abilities.by_hook else cost
    )


def syndicates_by_row(state: State, seat: int) -> bool:
    """Whether `syndication_cost` is just the row, for every idea that nobody has syndicated."""
    return state.regime != "paradigm-shift" and Ability.price not in state.players[seat].abilities.by_hook


def hire_cost(state: State, seat: int, sphere: Sphere, notes: Notes = None) -> int:
    """A flat price (F4a), waived in group dynamics (H3c)."""
    if state.regime == "group-dynamics":
        return _free(notes)
    if notes is not None:
        notes.append(Note("hire", HIRE_COST))
    return _adjusted(state.players[seat].abilities, "hire", sphere, HIRE_COST, notes)


def hire_costs(state: State, seat: int) -> dict[Sphere, int]:
    """The `hire_cost` in each sphere. Only an ability makes them differ."""
    if Ability.price in state.players[seat].abilities.by_hook:
        return {sphere: hire_cost(state, seat, sphere) for sphere in SPHERES}
    return dict.fromkeys(SPHERES, hire_cost(state, seat, SPHERES[0]))


def barrier_cost(state: State, sphere: Sphere) -> int:
    """One for each barrier with neither a disk nor a cube on it."""
    cost = 0
    for barrier in state.pack.barriers[sphere]:
        if barrier not in state.employees and barrier not in state.companies:
            cost += 1
    return cost


def work_cost(state: State, seat: int, sphere: Sphere, work: Work, source: Space, notes: Notes = None) -> int:
    """The barrier cost, doubled unless subsidized (F3c, F5b). Research is free in computing (H3d)."""
    if work == "thinker" and state.regime == "computing" and state.options.edition == "june":
        return _free(notes)
    cost = barrier_cost(state, sphere)
    subsidy = _subsidy(state, seat, sphere, work, source, cost)
    if notes is not None:
        notes += [Note("barriers", cost), (subsidy or Note("unsubsidized", cost * 2))._replace(space=source.id)]
    purchase: Purchase = "research" if work == "thinker" else "commercialize"
    return _adjusted(state.players[seat].abilities, purchase, sphere, cost if subsidy else cost * 2, notes)


def patent_value(state: State, seat: int | None, colour: Colour, notes: Notes = None) -> int:
    """One for each Splay card showing the colour (E2a), doubled in a bubble (E2b)."""
    value = 0
    for entry in state.splay:
        if entry.colour == colour:
            value += 1
    if notes is not None:
        notes.append(Note("splay-cards", value))
    if state.regime in (REGIME_OF[colour], "paradigm-shift"):
        value *= 2
        if notes is not None:
            notes.append(Note("bubble", value))
    if seat is None:
        return value
    for card, ability in state.players[seat].abilities.using(Ability.patent_value):
        value = _noted(value, ability.patent_value(colour, value), card, notes)
    return value


def _subsidy(state: State, seat: int, sphere: Sphere, work: Work, source: Space, cost: int) -> Note | None:
    """Work is subsidized by the utility or company that it leaves, by the regime (H3a, H3e) or by an ability."""
    if source.kind == "utility":
        return Note("utility", cost)
    if source.id in state.companies:
        return Note("company", cost)
    if (state.regime == "globalization" and sphere == "developing-world") or (
        state.regime == "assembly" and work == "maker"
    ):
        return Note("regime-subsidy", cost)
    for card, ability in state.players[seat].abilities.using(Ability.subsidizes):
        if ability.subsidizes(sphere, work):
            return Note("ability-subsidy", cost, card)
    return None


def _adjusted(abilities: Abilities, purchase: Purchase, sphere: Sphere, cost: int, notes: Notes) -> int:
    for card, ability in abilities.using(Ability.price):
        cost = _noted(cost, ability.price(purchase, sphere, cost), card, notes)
    return cost


def _noted(before: int, after: int, card: int, notes: Notes) -> int:
    if notes is not None and after != before:
        notes.append(Note("ability-lowered" if after < before else "ability-raised", after, card))
    return after


def _free(notes: Notes) -> int:
    if notes is not None:
        notes.append(Note("regime-free", 0))
    return 0
