"""The few moves worth a look, out of the hundreds that may be legal."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ptx_desktop.bots.evaluator import Evaluator
from ptx_desktop.bots.prospects import COLUMN_OF, NOBODY, Prospects
from ptx_desktop.bots.weights import ability_worth
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.syndicate import slots_above, surge_colours
from ptx_desktop.rules.components import ROWS, SPHERES, Space, Sphere, Work
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.prices import patent_value, syndication_cost
from ptx_desktop.rules.state import COLUMN, State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.turn import ACTIONS
from ptx_desktop.rules.viability import means


class Breadth(NamedTuple):
    """How many moves of each kind to look at."""

    syndications: int
    spheres: int  # to hire in, for each type of work
    spaces: int  # in each of those
    imports: int  # ideas to move
    splay: int  # newest cards to turn or swap
    fussy: bool  # whether to weigh patent sales and divestments that are not needed


_POOR: Final = 4  # with fewer cubes out of debt, a seat looks for some to take back

NARROW = Breadth(syndications=2, spheres=1, spaces=1, imports=1, splay=2, fussy=False)
USUAL = Breadth(syndications=3, spheres=2, spaces=1, imports=2, splay=3, fussy=False)
WIDE = Breadth(syndications=10, spheres=4, spaces=3, imports=5, splay=12, fussy=True)


def openings(state: State, evaluator: Evaluator, breadth: Breadth) -> list[m.Move]:
    """Legal first moves of promising actions, for the seat whose turn it is."""
    seat, player = state.turn, state.players[state.turn]
    prospects = evaluator.prospects(state, seat)
    ranked = _ranked(state, prospects)
    moves: list[m.Move] = []
    if min(prospects.makers) != NOBODY:
        moves += [move for move in ACTIONS[m.Commercialize].legal(state, seat) if move.card not in evaluator.unknown]
    if min(prospects.thinkers) != NOBODY:
        moves += ACTIONS[m.Research].legal(state, seat)
    guesses: list[m.Move] = [*_hires(state, prospects, ranked, breadth)]
    if state.actions:
        moves.append(m.Fundraise())
        moves += _syndications(state, evaluator, ranked, breadth)
    if state.actions or "free-import" in player.abilities:
        guesses += _imports(state, prospects, ranked, breadth)
    if breadth.fussy or player.cubes < 5 or "free-placate" in player.abilities:
        moves += ACTIONS[m.Placate].legal(state, seat)
    if player.abilities and state.actions:
        guesses += _special_actions(state, breadth)
    return moves + [move for move in dict.fromkeys(guesses) if not ACTIONS[type(move)].refusal(state, seat, move)]


def _ranked(state: State, prospects: Prospects) -> dict[int, float]:
    """Slots by their ideas' worth, best first, with more for an idea that could win the game."""
    worths = {slot: worth + prospects.wins.get(slot, 0.0) for worth, slot in prospects.ideas}
    return dict(sorted(worths.items(), key=lambda item: -item[1])) if prospects.wins else worths


def _syndications(state: State, evaluator: Evaluator, ranked: dict[int, float], breadth: Breadth) -> list[m.Move]:
    seat, w = state.turn, evaluator.weights
    appeal: dict[int, float] = {}
    for slot, worth in ranked.items():
        idea = state.market[slot]
        if idea and seat not in idea.syndications:
            appeal[slot] = worth + (w.ability * ability_worth(idea.card.ability) if idea.card.ability else 0.0)
    choices = []
    for slot, worth in appeal.items():
        idea = state.market[slot]
        assert idea
        if colours := surge_colours(state, seat, idea.card):
            above = ((appeal.get(higher, 0.0), state.market[higher]) for higher in slots_above(slot))
            worth += max((more for more, to in above if to and not colours.isdisjoint(to.card.colours)), default=0.0)
        choices.append((w.money * syndication_cost(state, seat, slot, idea) - worth, idea.card.number))
    moves: list[m.Move] = []
    for _, card in sorted(choices):
        if not ACTIONS[m.Syndicate].refusal(state, seat, move := m.Syndicate(card)):
            moves.append(move)
            if len(moves) == breadth.syndications:
                break
    return moves


def _hires(state: State, prospects: Prospects, ranked: dict[int, float], breadth: Breadth) -> Iterator[m.Move]:
    """Into the seat's own companies, a maker where its best ideas are, and a thinker where research would help."""
    seat, player = state.turn, state.players[state.turn]
    spaces = [state.pack.space[name] for name in state.companies_of(seat) if name not in state.employees]
    for held in player.abilities.get("free-hire", ()):
        assert held.ability.sphere
        spaces += _best_spaces(state, held.ability.sphere, "maker")[:1]
        spaces += _best_spaces(state, held.ability.sphere, "thinker")[:1]
    if state.actions:
        wanted = dict.fromkeys([*(slot // ROWS for slot in ranked), *COLUMN_OF.values()])
        for column in [c for c in wanted if breadth.fussy or prospects.makers[c] == NOBODY][: breadth.spheres]:
            spaces += _best_spaces(state, SPHERES[column], "maker")[: breadth.spaces]
        use = [gaps / 50 for gaps in prospects.gaps]
        for slot, worth in ranked.items():
            idea = state.market[slot]
            assert idea
            source = prospects.sources.get(idea.card.pair) if idea.card.colours else slot
            if source is not None:
                use[source // ROWS] += worth
        columns = sorted(COLUMN_OF.values(), key=lambda column: -use[column])
        for column in [c for c in columns if breadth.fussy or prospects.thinkers[c] == NOBODY][: breadth.spheres]:
            spaces += _best_spaces(state, SPHERES[column], "thinker")[: breadth.spaces]
    for space in spaces:
        yield m.Rehire(space.id) if player.unemployed[space.sphere] else m.Hire(space.id)


def _best_spaces(state: State, sphere: Sphere, work: Work) -> list[Space]:
    """Open spaces with a clear arrow for this work: those with two steps in them first, then the cheap ones."""
    seat, employees, companies = state.turn, state.employees, state.companies
    dear = len(state.pack.barriers[sphere]) > 4
    found: list[tuple[float, int, Space]] = []
    for space in state.pack.spaces:
        if space.sphere != sphere:
            continue
        there, utility = employees.get(space.id), space.kind == "utility"
        if there and (seat in there or not utility):
            continue
        if any(arrow.work == work and arrow.to not in employees for arrow in space.arrows):
            owner = companies.get(space.id)
            if owner is None or not state.players[owner].exoglobal:
                merit = 2.0 * (space.tier == "top") + (space.side == "dual") / 2 + (utility == dear) * 0.75
                found.append((-merit - (owner is not None) * (3 if owner == seat else -1), len(found), space))
    return [space for _, _, space in sorted(found)]


def _imports(state: State, prospects: Prospects, ranked: dict[int, float], breadth: Breadth) -> Iterator[m.Move]:
    """Bring a good idea to a maker or to a cheaper row, or its colours to a thinker; take one from a rival's reach."""
    seat, market = state.turn, state.market
    lowest_gaps = [next((slot for slot in COLUMN[sphere] if not market[slot]), None) for sphere in SPHERES]
    gaps = [gap for gap in lowest_gaps if gap is not None]
    if not gaps:
        return
    floors = [gap for gap in gaps if gap % ROWS == 0 and prospects.thinkers[gap // ROWS] != NOBODY]
    hostile = "hostile-import" in state.players[seat].abilities
    movable = {slot: idea for slot in ranked if (idea := market[slot]) and (hostile or idea.rival_of(seat) is None)}
    for slot in list(ranked)[: breadth.imports]:
        idea = market[slot]
        assert idea
        if slot in movable:
            column = slot // ROWS
            targets = [gap for gap in gaps if prospects.makers[gap // ROWS] < prospects.makers[column] - 1]
            cheapest = min(gaps, key=lambda gap: (gap % ROWS, prospects.makers[gap // ROWS]))
            if not idea.card.colours:
                targets = floors
            elif seat not in idea.syndications and slot % ROWS - cheapest % ROWS > (
                2 if state.players[seat].capital else 0
            ):
                targets.append(cheapest)
            yield from (_import(idea.card.number, gap) for gap in targets)
        if floors and prospects.viable.get(idea.card.pair, 0.0) < 1.0:
            twins = [twin for other, twin in movable.items() if other != slot and twin.card.pair == idea.card.pair]
            yield from (_import(twin.card.number, floors[0]) for twin in twins[-1:])
    if breadth.fussy:
        dearest = [max(slot for slot in COLUMN[SPHERES[gap // ROWS]] if not market[slot]) for gap in gaps]
        for idea in movable.values():
            if idea.card.kind != "idea" or idea.rival_of(seat) is not None:
                yield from (_import(idea.card.number, gap) for gap in dearest)


def _import(card: int, gap: int) -> m.Import:
    return m.Import(card, SPHERES[gap // ROWS], gap % ROWS)


def _special_actions(state: State, breadth: Breadth) -> Iterator[m.Move]:
    player = state.players[state.turn]
    if "turn-splay" in player.abilities:
        yield from (m.TurnSplayCard(entry.card.number) for entry in state.splay[-breadth.splay :])
    if "swap-splay" in player.abilities:
        yield from (m.SwapSplayCards(entry.card.number) for entry in state.splay[-breadth.splay - 1 : -1])
    if "change-hidden-sphere" in player.abilities:
        yield from (m.HideSphere(sphere) for sphere in SPHERES if sphere != player.hidden_sphere)


def answers(state: State, step: Decision, fussy: bool) -> list[m.Move]:
    """Sensible answers to a question inside an action, the likeliest first."""
    moves = step.moves(state)
    player = state.players[step.seat]
    if isinstance(step, Payment):
        sales = sorted(
            (move for move in moves if isinstance(move, m.Sell)),
            key=lambda sale: -patent_value(state, step.seat, sale.colour),
        )
        if m.Pay() not in moves:
            return [*sales]
        owed = step.price - step.raised
        useful = owed > 0 and (fussy or (sales and min(owed, patent_value(state, step.seat, sales[0].colour)) > 2))
        return [m.Pay(), *sales[: len(sales) if fussy else 1]] if useful else [m.Pay()]
    if step.name in ("fundraiser", "recession"):
        idle = [move for move in moves if isinstance(move, m.DivestEmployee | m.LoseEmployee) and move.place in SPHERES]
        if idle:
            return [idle[0]]
        if step.name == "fundraiser":
            if fussy:
                return moves[::-1]
            spare = moves[:-1] if player.capital + player.wealth < _POOR else []
            return [m.Done(), min(spare, key=lambda move: _usefulness(state, move))] if spare else [m.Done()]
    if step.name in ("surge", "resilience"):
        return [moves[-1], *moves[:-1]]
    if step.name == "wild-problem":
        spheres = {state.pack.problem[move.problem].sphere: move for move in moves if isinstance(move, m.Solve)}
        return moves if fussy else list(spheres.values())
    return moves


def _usefulness(state: State, divestment: m.Move) -> int:
    """A rough order in which to take cubes back."""
    if isinstance(divestment, m.DivestSyndication):
        card = state.pack.card[divestment.card]
        return 4 if means(state, state.turn, card) else 2 if card.ability else 0
    if isinstance(divestment, m.DivestEmployee):
        return 3 if state.pack.space[divestment.place].tier == "top" else 1
    return 2
