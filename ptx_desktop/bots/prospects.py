"""The fast-moving half of a position: a seat's means, and how near each idea is to being commercialized."""

from itertools import combinations_with_replacement
from typing import Final

from ptx_desktop.bots.standings import Pair, Standings
from ptx_desktop.bots.weights import Weights, ability_worth
from ptx_desktop.rules.components import COLOURS, ROWS, SPHERES, UNEMPLOYMENT, Colour, Sphere
from ptx_desktop.rules.prices import HIRE_COST, work_cost
from ptx_desktop.rules.state import State

COLUMN_OF: Final[dict[Sphere, int]] = {sphere: column for column, sphere in enumerate(SPHERES)}
NOBODY: Final = 99  # the price of work where a seat has no employee to do it
FAR: Final = 3  # so many steps or more cannot be taken in one turn

_PAIR: Final = {first: {second: frozenset((first, second)) for second in COLOURS} for first in COLOURS}
_COLUMNS: Final = range(len(SPHERES))
_WORK_COUNTED: Final = 5
_COMFORT: Final = 6  # capital cubes, below which a seat feels poor
_OWN_COMPANY: Final = 0.85  # the share left by a maker who can be hired without an action
_IDEAS_COUNTED: Final = 3
_WIN: Final = 5.0  # the worth of winning, where ideas are ranked


class Prospects:
    """One seat's outlook. `unknown` cards are guesses drawn in a search, and are not counted on.

    `worth` sums it up. `ideas` holds a worth and a slot for each idea, best first. `endings` holds, for each way to
    end the game, the chance of winning by it, the share of it within reach and the actions needed beforehand.
    """

    __slots__ = (
        "endings",
        "funds",
        "gaps",
        "ideas",
        "makers",
        "money",
        "sources",
        "thinkers",
        "viable",
        "wins",
        "worth",
    )

    def __init__(self, state: State, seat: int, standings: Standings, w: Weights, unknown: frozenset[int]) -> None:
        self.makers = [NOBODY] * len(SPHERES)  # by column, the cheapest price of such work
        self.thinkers = [NOBODY] * len(SPHERES)
        self.gaps = [state.market[column * ROWS : (column + 1) * ROWS].count(None) for column in _COLUMNS]
        self.viable: dict[Pair, float] = {}  # the share of an idea's worth that its viability leaves
        self.sources: dict[Pair, int] = {}  # the slot to research for a pair that is not viable yet
        self.wins: dict[int, float] = {}  # by slot, how promising an ending is
        self.ideas: list[tuple[float, int]] = []
        self.endings: list[tuple[float, float, int]] = []
        self.worth = 0.0
        self.money = self.funds = 0  # what can be raised now, and after a fundraiser
        self._count_means(state, seat, standings, w)
        self._find_viability(state, seat, standings, w)
        self._find_research(state, seat, w, unknown)
        self._weigh_ideas(state, seat, standings, w, unknown)

    def _count_means(self, state: State, seat: int, standings: Standings, w: Weights) -> None:
        player = state.players[seat]
        money = 2 * player.capital + player.wealth
        capital = player.capital + player.wealth + min(player.capital, player.debt) + sum(player.unemployed.values())
        cubes = player.capital + player.wealth + player.debt + sum(player.unemployed.values())
        worth = w.money * money + w.funds * capital - w.poverty * max(0, _COMFORT - capital) ** 2
        sales = 0
        for colour, count in player.patents.items():
            if count:
                cubes += count
                sales += count * standings.resale[colour]
                worth += count * w.patent
        steps = 0
        for name, workers in state.employees.items():
            if seat in workers:
                cubes += 1
                steps += self._employ(state, seat, name, seat)
            elif state.companies.get(name) == seat:
                steps += self._employ(state, seat, name, workers[0])
        for held in player.abilities.values():
            for _, ability in held:
                worth += w.ability * ability_worth(ability)
        self.worth = worth + w.cube * cubes + w.resale * sales + w.work * min(steps, _WORK_COUNTED)
        self.money, self.funds = money + sales // 2, 2 * capital + sales // 2

    def _employ(self, state: State, seat: int, name: str, owner: int) -> int:
        """Note the work that a cube can do now, and return how many steps it has left."""
        space, abilities = state.pack.space[name], state.players[seat].abilities
        thinks = makes = False
        for arrow in space.arrows:
            there = state.employees.get(arrow.to)
            if there:
                if owner in there or state.pack.space[arrow.to].kind == "barrier":
                    continue
            elif state.options.solo and state.companies.get(arrow.to):
                continue
            if arrow.work == "maker":
                makes = True
            else:
                thinks = True
        if not (thinks or makes):
            return 1
        spheres: tuple[Sphere, ...] = (space.sphere,)
        if abilities:
            if any(held.ability.sphere == space.sphere for held in abilities.get("either-work", ())):
                thinks = makes = True
            if any(held.ability.sphere == space.sphere for held in abilities.get("remote-work", ())):
                spheres = SPHERES
        for sphere in spheres:
            column = COLUMN_OF[sphere]
            if makes:
                self.makers[column] = min(self.makers[column], work_cost(state, seat, sphere, "maker", space))
            if thinks:
                self.thinkers[column] = min(self.thinkers[column], work_cost(state, seat, sphere, "thinker", space))
        return 1 if space.arrows[0].to == UNEMPLOYMENT else 2

    def _find_viability(self, state: State, seat: int, standings: Standings, w: Weights) -> None:
        player = state.players[seat]
        viable = self.viable = dict.fromkeys(standings.pairs(state, seat), 1.0)
        for held in player.abilities.get("viable-pair", ()):
            viable[frozenset(held.ability.colours)] = 1.0
        self.worth += w.pair * len(viable)
        if player.think_tank:
            self.worth += w.think_tank
            viable[state.pack.card[player.think_tank[-1]].pair] = 1.0
        patents = player.patents
        if sum(patents.values()) > 1:
            wild = [held.ability.colours[0] for held in player.abilities.get("wild-patents", ())]
            for first, second in combinations_with_replacement([colour for colour in COLOURS if patents[colour]], 2):
                if first != second or patents[first] > 1:
                    for one in COLOURS if first in wild else (first,):
                        for other in COLOURS if second in wild else (second,):
                            viable[_PAIR[one][other]] = 1.0

    def _find_research(self, state: State, seat: int, w: Weights, unknown: frozenset[int]) -> None:
        """Add the pairs that researching a lowest idea would open."""
        viable, sources, market = self.viable, self.sources, state.market
        owned: list[Colour] = [colour for colour, count in state.players[seat].patents.items() if count]
        novelty = 0.0
        for column in _COLUMNS:
            share = w.unresearched if self.thinkers[column] == NOBODY else w.researchable
            for slot in range(column * ROWS, (column + 1) * ROWS):
                if idea := market[slot]:
                    card = idea.card
                    if card.kind == "tipping-point" and seat not in idea.syndications:
                        share *= w.unsyndicated
                    if card.number not in unknown:
                        for pair in (card.pair, *[_PAIR[one][other] for one in owned for other in card.colours]):
                            if share > viable.get(pair, 0.0):
                                viable[pair], sources[pair] = share, slot
                    break
            novelty = max(novelty, share * min(self.gaps[column] + 1, len(state.deck)))
        self.worth += w.novelty * novelty

    def _staffing(self, state: State, seat: int, standings: Standings, w: Weights) -> list[tuple[float, int, bool]]:
        """For each column: the share that its makers leave, the price of their work, and whether it takes an import."""
        makers = self.makers
        hire = 0 if state.regime == "group-dynamics" else HIRE_COST
        abroad = min([makers[column] for column in _COLUMNS if self.gaps[column]], default=NOBODY)
        vacant = [
            COLUMN_OF[state.pack.space[name].sphere]
            for name, owner in state.companies.items()
            if owner == seat and name not in state.employees and state.pack.space[name].side != "thinker"
        ]
        staffing = []
        for column in _COLUMNS:
            if makers[column] != NOBODY:
                staffing.append((1.0, makers[column], False))
            elif column in vacant:
                staffing.append((_OWN_COMPANY, hire + standings.bare[column], False))
            elif abroad <= hire + standings.bare[column] + 2:
                staffing.append((w.elsewhere, abroad, True))
            else:
                staffing.append((w.unstaffed, hire + standings.bare[column] + 1, False))
        return staffing

    def _weigh_ideas(self, state: State, seat: int, standings: Standings, w: Weights, unknown: frozenset[int]) -> None:
        gains, viable, ideas, money = standings.gains[seat], self.viable, self.ideas, self.money
        staffing = self._staffing(state, seat, standings, w)
        beginner, free = state.options.beginner, state.regime == "paradigm-shift"
        unit = w.money + w.funds / 2
        cubes = heat = 0
        for slot, idea in enumerate(state.market):
            if idea is None:
                continue
            card, syndications, squares = idea
            if card.number in unknown:
                continue
            mine = seat in syndications
            cubes += mine
            if seat in squares:
                heat += squares.count(seat)
            gain, ending, tycoon = gains.get(card.number) or standings.gain(seat, card)
            if not card.colours:
                self._weigh_plurality(state, slot, gain, ending, w)
                continue
            viability = viable.get(card.pair, w.unviable)
            if viability < 1.0 and self.sources.get(card.pair) == slot:
                viability = w.unviable
            staffed, price, imported = staffing[slot // ROWS]
            if imported and len(syndications) > mine:
                staffed, price = w.unstaffed, HIRE_COST + standings.bare[slot // ROWS] + 1
            share = viability * staffed
            if not (mine or beginner):
                share *= w.unsyndicated
                price += 2 * len(card.white_heat) + (0 if free else slot % ROWS * (2 if syndications else 1))
            if price > money:
                share *= w.short if price <= self.funds else w.broke * (self.funds + 1) / price
            ideas.append((share * max(gain - unit * price, gain / 4), slot))
            if ending and not (tycoon and _blocked(state, seat)):
                steps = (staffed < _OWN_COMPANY) + (not (mine or beginner)) + (price > money) + (price > self.funds)
                steps += 0 if viability == 1.0 else 1 if viability == w.researchable else FAR
                self.endings.append((ending, share, steps))
                self.wins[slot] = _WIN * ending * share
        ideas.sort(reverse=True)
        self.worth += w.cube * (cubes + heat) - w.heat * heat + w.funds * cubes / 2
        share = w.best
        for worth, _ in ideas[:_IDEAS_COUNTED]:
            self.worth += share * worth
            share *= w.next_best

    def _weigh_plurality(self, state: State, slot: int, gain: float, chance: float, w: Weights) -> None:
        """It ends the game when researched, so it needs a thinker and the bottom of its column."""
        price = self.thinkers[slot // ROWS]
        below = slot % ROWS - state.market[slot - slot % ROWS : slot].count(None)
        steps = min(below, 2) + (price == NOBODY or price > self.money)
        share = w.unstaffed**steps
        self.ideas.append((share * gain * chance, slot))
        self.endings.append((chance, share, steps))
        self.wins[slot] = _WIN * chance * share


def _blocked(state: State, seat: int) -> bool:
    return any("block-tycoon" in player.abilities for rival, player in enumerate(state.players) if rival != seat)
