"""The few actions worth a look, out of the hundreds that may be legal, picked by a seat's prospects."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.bots.evaluator import Breadth
from ptx_desktop.bots.tuned.prospects import NOBODY, Prospects
from ptx_desktop.bots.tuned.weights import Weights, ability_worth
from ptx_desktop.rules import engine, work
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate, slots_above, surge_colours
from ptx_desktop.rules.components import SPHERES, Space, Sphere, Work
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import syndication_cost
from ptx_desktop.rules.state import COLUMN, State, row_of, sphere_at
from ptx_desktop.rules.turn import ACTIONS

_PICKED: Final = (Commercialize, Research, Fundraise, Syndicate, Hire, Rehire, Import)
_WIN: Final = 5.0  # the worth of winning, where ideas are ranked
_FEW_CUBES: Final = 5  # on the finance board; with fewer, an action is worth spending to bring heat home
_GAP_WORTH: Final = 0.02  # to a thinker, each gap that its research would fill
_ROWS_WORTH_AN_IMPORT: Final = 2  # a seat with capital moves an idea down only to save more than this
_MANY_BARRIERS: Final = 4  # with more, work is so dear that a utility's subsidy is worth its lack of patents

Ranking = dict[int, float]  # slots and the worth of their ideas, best first


def openings(
    state: State, prospects: Prospects, weights: Weights, guessed: frozenset[int], breadth: Breadth
) -> list[Move]:
    """Legal first moves of promising actions, for the seat whose turn it is."""
    seat, ranked = state.turn, _ranked(prospects)
    moves: list[Move] = [move for move in ACTIONS[Commercialize].legal(state, seat) if move.card not in guessed]
    moves += ACTIONS[Research].legal(state, seat)
    moves += ACTIONS[Fundraise].legal(state, seat)
    moves += _syndications(state, weights, ranked)[: breadth.syndications]
    moves += _others(state, breadth)
    wishes = dict.fromkeys([*_hires(state, prospects, ranked, breadth), *_imports(state, prospects, ranked, breadth)])
    return moves + [move for move in wishes if engine.refusal(state, move) is None]


def _ranked(prospects: Prospects) -> Ranking:
    """An idea that could win the game is worth more."""
    worths = {idea.slot: idea.worth for idea in prospects.ideas}
    for ending in prospects.endings:
        worths[ending.slot] += _WIN * ending.chance * ending.share
    return dict(sorted(worths.items(), key=lambda item: -item[1]))


def _syndications(state: State, weights: Weights, ranked: Ranking) -> list[Move]:
    """Best first, by the idea, its ability and the best idea that it surges to, less the price."""
    seat = state.turn
    legal = {move.card: move for move in ACTIONS[Syndicate].legal(state, seat)}
    ideas = {slot: idea for slot in ranked if (idea := state.market[slot]) and seat not in idea.syndications}
    appeal = {
        slot: ranked[slot] + (weights.ability * ability_worth(idea.card.ability) if idea.card.ability else 0.0)
        for slot, idea in ideas.items()
    }
    merit = {}
    for slot, idea in ideas.items():
        if idea.card.number in legal:
            colours = surge_colours(state, seat, idea.card)
            above = [higher for higher in slots_above(slot) if higher in ideas] if colours else []
            surges = [appeal[higher] for higher in above if not colours.isdisjoint(ideas[higher].card.colours)]
            price = weights.money * syndication_cost(state, seat, slot, idea)
            merit[idea.card.number] = appeal[slot] + max(surges, default=0.0) - price
    return [legal[card] for card in sorted(merit, key=lambda card: (-merit[card], card))]


def _others(state: State, breadth: Breadth) -> Iterator[Move]:
    """The last few moves of every other kind of action, which in the Splay are those of its newest cards.

    One that any seat may take only brings a cube home, so it is looked at if it is free or cubes are short.
    """
    player = state.players[state.turn]
    for kind, action in ACTIONS.items():
        if kind in _PICKED or (action.granted and not player.abilities.using(type(action))):
            continue
        wanted = action.granted or breadth.try_unlikely or player.cubes < _FEW_CUBES
        moves = action.legal(state, state.turn)[-breadth.others :]
        yield from (move for move in moves if wanted or not engine.takes_action(state, move))


def _hires(state: State, prospects: Prospects, ranked: Ranking, breadth: Breadth) -> Iterator[Move]:
    """Wherever it takes no action, a maker where the best ideas are, and a thinker where research would help."""
    seat = state.turn
    spaces = [state.pack.space[name] for name in state.companies_of(seat) if name not in state.employees]
    for sphere in SPHERES if state.players[seat].abilities.held else ():
        if not any(engine.takes_action(state, Hire(name)) for name in state.pack.barriers[sphere]):
            spaces += _best_spaces(state, sphere, "maker")[:1] + _best_spaces(state, sphere, "thinker")[:1]
    if state.actions:
        for_makers = list(dict.fromkeys([*map(sphere_at, ranked), *SPHERES]))
        spaces += _vacancies(state, "maker", for_makers, prospects.makers, breadth)
        spaces += _vacancies(state, "thinker", _to_research(state, prospects, ranked), prospects.thinkers, breadth)
    for space in spaces:
        yield Rehire(space.id) if state.players[seat].unemployed[space.sphere] else Hire(space.id)


def _to_research(state: State, prospects: Prospects, ranked: Ranking) -> list[Sphere]:
    """The spheres, by the worth of the ideas that research there would open."""
    use = {sphere: _GAP_WORTH * gaps for sphere, gaps in prospects.gaps.items()}
    for slot, worth in ranked.items():
        idea = state.market[slot]
        assert idea
        source = prospects.sources.get(idea.card.pair) if idea.card.colours else slot
        if source is not None:
            use[sphere_at(source)] += worth
    return sorted(SPHERES, key=lambda sphere: -use[sphere])


def _vacancies(
    state: State, kind: Work, spheres: list[Sphere], prices: dict[Sphere, int], breadth: Breadth
) -> Iterator[Space]:
    unstaffed = [sphere for sphere in spheres if breadth.try_unlikely or prices[sphere] == NOBODY]
    for sphere in unstaffed[: breadth.spheres]:
        yield from _best_spaces(state, sphere, kind)[: breadth.spaces]


def _best_spaces(state: State, sphere: Sphere, kind: Work) -> list[Space]:
    """The open spaces with an arrow for this work that leads to an empty place, best first."""
    spaces = [
        space
        for space in state.pack.spaces
        if space.sphere == sphere
        and work.obstacle(state, state.turn, space.id) is None
        and any(place not in state.employees for place in space.targets[kind])
    ]
    return sorted(spaces, key=lambda space: -_merit(state, space))


def _merit(state: State, space: Space) -> float:
    merit = 0.0
    if space.id in state.companies:  # its owner may use the cube too
        merit += 3 if state.companies[space.id] == state.turn else -1
    if space.tier == "top":  # it has two steps in it
        merit += 2
    best_kind = "utility" if len(state.pack.barriers[space.sphere]) > _MANY_BARRIERS else "barrier"
    if space.kind == best_kind:
        merit += 0.75
    if space.side == "dual":  # it can do either work
        merit += 0.5
    return merit


def _imports(state: State, prospects: Prospects, ranked: Ranking, breadth: Breadth) -> Iterator[Move]:
    """Bring a good idea to a maker or to a cheaper row, or its colours to a thinker; take one from a rival's reach."""
    seat = state.turn
    legal = {move.card for move in ACTIONS[Import].legal(state, seat)}
    if not legal:
        return
    movable = {slot: idea for slot in ranked if (idea := state.market[slot]) and idea.card.number in legal}
    columns = [gaps for slots in COLUMN.values() if (gaps := [slot for slot in slots if not state.market[slot]])]
    lowest_gaps = [gaps[0] for gaps in columns]
    to_research = [gap for gap in lowest_gaps if row_of(gap) == 0 and prospects.thinkers[sphere_at(gap)] != NOBODY]
    for slot in list(ranked)[: breadth.imports]:
        idea = state.market[slot]
        assert idea
        if slot in movable:
            targets = _better_places(state, prospects, slot, lowest_gaps) if idea.card.colours else to_research
            yield from (_import(idea.card.number, gap) for gap in targets)
        if to_research and prospects.viable.get(idea.card.pair, 0.0) < 1.0:
            twins = [twin for other, twin in movable.items() if other != slot and twin.card.pair == idea.card.pair]
            yield from (_import(twin.card.number, to_research[0]) for twin in twins[-1:])
    if breadth.try_unlikely:
        for idea in movable.values():
            if idea.card.kind != "idea" or idea.rival_of(seat) is not None:
                yield from (_import(idea.card.number, gaps[-1]) for gaps in columns)


def _better_places(state: State, prospects: Prospects, slot: int, gaps: list[int]) -> list[int]:
    """The gaps where a maker is clearly cheaper, and the cheapest row if the idea is still to be syndicated."""
    idea, makers = state.market[slot], prospects.makers
    assert idea
    places = [gap for gap in gaps if makers[sphere_at(gap)] < makers[sphere_at(slot)] - 1]
    cheapest = min(gaps, key=lambda gap: (row_of(gap), makers[sphere_at(gap)]))
    least_saving = _ROWS_WORTH_AN_IMPORT if state.players[state.turn].capital else 0
    if state.turn not in idea.syndications and row_of(slot) - row_of(cheapest) > least_saving:
        places.append(cheapest)
    return places


def _import(card: int, gap: int) -> Import:
    return Import(card, sphere_at(gap), row_of(gap))
