"""The moves that might bring a goal about in the actions that are left. What it lacks is asked of the rules."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.needs import has_claim
from ptx_desktop.analysis.tactics.goals import Goal
from ptx_desktop.rules import viability, work
from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate, slots_above
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import Abilities, Held, State, sphere_at
from ptx_desktop.rules.turn import ACTIONS

Kinds = frozenset[type[Move]]

QUIET: Final[Kinds] = frozenset({Fundraise, Hire, Rehire, Import})  # they move money, employees and ideas: no points
_ANY: Final[Kinds] = frozenset(ACTIONS)
_DEEDS: Final[Kinds] = frozenset({Commercialize, *(kind for kind, action in ACTIONS.items() if action.granted)})

# What a goal may lack, as the kinds of action that could supply it. Syndicating supplies what its abilities would.
_CLAIM: Final[Kinds] = frozenset({Syndicate})
_CARDS: Final[Kinds] = _DEEDS | {Research}  # viability, an ability, or the idea's arrival in the market
_PLACE: Final[Kinds] = _CARDS | {Import}  # where research can reach it
_MAKER: Final[Kinds] = _PLACE | {Hire, Rehire}


class Route(NamedTuple):
    """A goal that is not out of reach, and the kinds of action that there is time for before it."""

    goal: Goal
    first: Kinds
    syndications: frozenset[int] | None = None  # the only ideas worth syndicating, if not all are


def routes(state: State, goals: list[Goal]) -> list[Route]:
    """Free moves are left out: any of them may help any route."""
    found = []
    researches_freely = ACTIONS[Research].may_be_free(state, state.turn)
    gifted = None
    for goal in goals:
        spare = state.actions if goal.kind is Research and researches_freely else state.actions - 1
        located = state.locate(goal.card.number)
        unclaimed = goal.kind is Commercialize and not (
            has_claim(state, state.turn, located[1]) if located else state.options.beginner
        )
        if spare < 0 or (unclaimed and (goal.second or not spare)):
            continue
        lacking = [] if researches_freely else _lacking(state, goal)
        first = _ANY.intersection(*lacking, _CLAIM if unclaimed else _ANY, _DEEDS if goal.second else _ANY)
        if not spare:
            found += [] if lacking else [Route(goal, frozenset())]
            continue
        if lacking and not goal.second:
            gifted = gifted or _with_every_ability(state)
            if not _lacking(gifted, goal):
                first |= _CLAIM
        if first:
            found.append(Route(goal, first, _leading_to(state, located[0]) if unclaimed and located else None))
    return found


def _lacking(state: State, goal: Goal) -> list[Kinds]:
    """What takes an action to supply, apart from a claim and money."""
    seat, slot = state.turn, state.slot_of(goal.card.number)
    abilities = state.players[seat].abilities
    if goal.kind not in (Commercialize, Research):
        return [] if abilities.using(type(ACTIONS[goal.kind])) else [_CARDS]
    if slot is None:
        return [_CARDS]
    imports_freely = ACTIONS[Import].may_be_free(state, seat)
    if goal.kind is Research:
        is_lowest = state.lowest(sphere_at(slot)) is state.market[slot]
        return [] if is_lowest or imports_freely or abilities.using(Privilege.RESEARCH_IN_ANY_ROW) else [_PLACE]
    if not viability.means(state, seat, goal.card):
        # A maker that is lacking too can come from all that gives viability.
        return [_CARDS]
    return [] if imports_freely or _has_maker(state, sphere_at(slot)) else [_MAKER]


def _has_maker(state: State, sphere: Sphere) -> bool:
    """Or might have, by a hire that takes no action."""
    seat, hiring = state.turn, ACTIONS[Hire]
    if sphere in work.routes_by_sphere(state, seat, "maker"):
        return True
    return hiring.may_be_free(state, seat) and any(
        sphere in work.reach(state, seat, space)
        and (hiring.is_free(state, seat, Hire(space.id)) or hiring.is_free(state, seat, Rehire(space.id)))
        for space in state.pack.spaces
    )


def _with_every_ability(state: State) -> State:
    """More than any one syndication could bring, with all of its surges."""
    gifted = state.copy()
    if not state.options.beginner:
        player = gifted.players[state.turn]
        offered = [Held(idea.card.number, ability) for _slot, idea in state.ideas() for ability in idea.card.abilities]
        player.abilities = Abilities.of(list(dict.fromkeys((*player.abilities.held, *offered))))
    return gifted


def _leading_to(state: State, slot: int) -> frozenset[int]:
    """The idea in a slot, and those that might surge to it."""
    return frozenset(idea.card.number for lower, idea in state.ideas() if lower == slot or slot in slots_above(lower))
