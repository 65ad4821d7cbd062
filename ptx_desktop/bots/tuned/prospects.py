"""The fast-moving half of a position: a seat's means, and how near each idea is to being commercialized."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.needs import Pair
from ptx_desktop.bots.tuned.standings import Gain, Standings
from ptx_desktop.bots.tuned.weights import Weights, ability_worth
from ptx_desktop.rules import work
from ptx_desktop.rules.actions.syndicate import white_heat_due
from ptx_desktop.rules.components import COLOURS, SPHERES, UNEMPLOYMENT, Space, Sphere, Work
from ptx_desktop.rules.money import board_money
from ptx_desktop.rules.prices import hire_cost, syndication_cost, work_cost
from ptx_desktop.rules.state import COLUMN, Idea, State, sphere_at

NOBODY: Final = 99  # the price of work where a seat has no employee to do it

_PAIR: Final = {first: {second: frozenset((first, second)) for second in COLOURS} for first in COLOURS}
_FAR: Final = 3  # so many steps or more cannot be taken in one turn
_WORK_COUNTED: Final = 5
_COMFORT: Final = 6  # capital cubes, below which a seat feels poor
_CUBE_PRICE: Final = 2  # the money that a capital cube stands for
_OWN_COMPANY: Final = 0.85  # the share left by a maker who can be hired without an action
_IMPORT_PREMIUM: Final = 2  # how much dearer a maker elsewhere may be, and still beat hiring one
_LEAST_KEPT: Final = 0.25  # the share of an idea's gain that is left however much it costs
_IDEAS_COUNTED: Final = 3


class NearIdea(NamedTuple):
    worth: float
    slot: int


class NearEnding(NamedTuple):
    """A way to end the game with the card in `slot`."""

    slot: int
    chance: float  # of winning by it
    share: float  # how much of it is within reach
    steps: int  # the actions needed beforehand


class _Staffing(NamedTuple):
    """How a seat would get maker work in a sphere."""

    share: float
    price: int
    by_import: bool = False


class Prospects:
    """One seat's outlook, which `worth` sums up. `guessed` cards were drawn in a search, and are not counted on."""

    def __init__(
        self, state: State, seat: int, standings: Standings, weights: Weights, guessed: frozenset[int]
    ) -> None:
        self._state, self._seat, self._standings, self._weights = state, seat, standings, weights
        self._guessed = guessed
        self.makers = dict.fromkeys(SPHERES, NOBODY)  # the cheapest price of such work
        self.thinkers = dict.fromkeys(SPHERES, NOBODY)
        self.gaps = {sphere: state.market[slots.start : slots.stop].count(None) for sphere, slots in COLUMN.items()}
        self.viable: dict[Pair, float] = {}  # the share of an idea's worth that its viability leaves
        self.sources: dict[Pair, int] = {}  # the slot to research for a pair that is not viable yet
        self.ideas: list[NearIdea] = []  # best first
        self.endings: list[NearEnding] = []
        self._money = self._funds = 0  # what can be raised now, and after a fundraiser
        self.worth = self._count_means() + self._find_viability() + self._find_research() + self._weigh_ideas()

    def _count_means(self) -> float:
        state, seat, weights = self._state, self._seat, self._weights
        player = state.players[seat]
        money, unemployed, patents = board_money(player), sum(player.unemployed.values()), sum(player.patents.values())
        capital = self._standings.capital_after_fundraiser(state, seat) + unemployed
        resale = sum([count * self._standings.resale[colour] for colour, count in player.patents.items() if count])
        self._money, self._funds = money + resale // 2, _CUBE_PRICE * capital + resale // 2
        employed = sum([cubes.count(seat) for cubes in state.employees.values()])
        steps = sum([self._employ(space) for space in work.staffed(state, seat)])
        return (
            weights.money * money
            + weights.funds * capital
            - weights.poverty * max(0, _COMFORT - capital) ** 2
            + weights.cube * (player.cubes + unemployed + employed + patents)
            + weights.patent * patents
            + weights.resale * resale
            + weights.work * min(steps, _WORK_COUNTED)
            + weights.ability * sum([ability_worth(held.ability) for held in player.abilities.held])
        )

    def _employ(self, space: Space) -> int:
        """Note the work that a cube can do now, and return how many steps it has left."""
        state, seat = self._state, self._seat
        owner = work.worker(state, seat, space.id)
        assert owner is not None
        clear = {place for place in space.exits if place == UNEMPLOYMENT or not work.obstacle(state, owner, place)}
        prices_of: dict[Work, dict[Sphere, int]] = {"maker": self.makers, "thinker": self.thinkers}
        for kind, prices in prices_of.items():
            if not clear.isdisjoint(work.targets(state, seat, space, kind)):
                for sphere in work.reach(state, seat, space):
                    prices[sphere] = min(prices[sphere], work_cost(state, seat, sphere, kind, space))
        return 2 if clear and space.exits[0] != UNEMPLOYMENT else 1

    def _find_viability(self) -> float:
        free, every = self._standings.viable_pairs(self._state, self._seat)
        self.viable = dict.fromkeys(every, 1.0)
        think_tank = self._weights.think_tank if self._state.players[self._seat].think_tank else 0.0
        return self._weights.pair * len(free) + think_tank

    def _find_research(self) -> float:
        """Add the pairs that researching a lowest idea would open, and return the worth of the new cards."""
        state, weights, viable = self._state, self._weights, self.viable
        owned = [colour for colour, count in state.players[self._seat].patents.items() if count]
        novelty = 0.0
        for sphere, slots in COLUMN.items():
            share = weights.unresearched if self.thinkers[sphere] == NOBODY else weights.researchable
            for slot in slots:
                if idea := state.market[slot]:
                    card = idea.card
                    if card.kind == "tipping-point" and self._seat not in idea.syndications:
                        share *= weights.unsyndicated
                    if card.number not in self._guessed:
                        for pair in (card.pair, *[_PAIR[one][other] for one in owned for other in card.colours]):
                            if share > viable.get(pair, 0.0):
                                viable[pair], self.sources[pair] = share, slot
                    break
            novelty = max(novelty, share * min(self.gaps[sphere] + 1, len(state.deck)))
        return weights.novelty * novelty

    def _staffing(self, sphere: Sphere) -> _Staffing:
        if self.makers[sphere] != NOBODY:
            return _Staffing(1.0, self.makers[sphere])
        state, seat = self._state, self._seat
        price = hire_cost(state, seat, sphere) + self._standings.barrier_costs[sphere]
        for name, owner in state.companies.items():
            space = state.pack.space[name]
            if owner == seat and space.sphere == sphere and name not in state.employees and space.side != "thinker":
                return _Staffing(_OWN_COMPANY, price)
        elsewhere = min([self.makers[other] for other, gaps in self.gaps.items() if gaps], default=NOBODY)
        if elsewhere <= price + _IMPORT_PREMIUM:
            return _Staffing(self._weights.elsewhere, elsewhere, by_import=True)
        return self._by_hiring(sphere)

    def _by_hiring(self, sphere: Sphere) -> _Staffing:
        price = hire_cost(self._state, self._seat, sphere) + self._standings.barrier_costs[sphere]
        return _Staffing(self._weights.unstaffed, price + 1)  # one more, as the work may not be subsidized

    def _weigh_ideas(self) -> float:
        """Fill `ideas` and `endings`, and return the worth of the best ideas and of the seat's cubes in the market."""
        state, seat, weights = self._state, self._seat, self._weights
        gains = self._standings.known_gains(state, seat)
        syndications = heat = 0
        for sphere, slots in COLUMN.items():
            staffing = self._staffing(sphere)
            for slot in slots:
                idea = state.market[slot]
                if idea is None or (card := idea.card).number in self._guessed:
                    continue
                syndications += idea.syndications.count(seat)
                heat += idea.heat.count(seat)
                if card.number not in gains:
                    gains[card.number] = self._standings.gain(state, seat, card)
                if card.colours:
                    self._weigh_idea(slot, idea, gains[card.number], staffing)
                else:
                    self._weigh_plurality(slot, gains[card.number])
        self.ideas.sort(reverse=True)
        worth = weights.cube * (syndications + heat) - weights.heat * heat + weights.funds * syndications / 2
        for rank, near in enumerate(self.ideas[:_IDEAS_COUNTED]):
            worth += weights.best * weights.next_best**rank * near.worth
        return worth

    def _weigh_idea(self, slot: int, idea: Idea, gain: Gain, staffing: _Staffing) -> None:
        state, seat, weights, pair = self._state, self._seat, self._weights, idea.card.pair
        viability = self.viable.get(pair, weights.unviable)
        if viability < 1.0 and self.sources.get(pair) == slot:  # researching it would take it away
            viability = weights.unviable
        if staffing.by_import and any(holder != seat for holder in idea.syndications):
            staffing = self._by_hiring(sphere_at(slot))
        share, price = viability * staffing.share, staffing.price
        unsyndicated = seat not in idea.syndications and not state.options.beginner
        if unsyndicated:
            share *= weights.unsyndicated
            price += syndication_cost(state, seat, slot, idea)
            if idea.heat:
                price += _CUBE_PRICE * white_heat_due(state.players[seat], idea)
        if price > self._money:
            share *= weights.short if price <= self._funds else weights.broke * (self._funds + 1) / price
        net = gain.worth - (weights.money + weights.funds / _CUBE_PRICE) * price
        self.ideas.append(NearIdea(share * max(net, _LEAST_KEPT * gain.worth), slot))
        if gain.win:
            missing = (staffing.share < _OWN_COMPANY, unsyndicated, price > self._money, price > self._funds)
            research_steps = {1.0: 0, weights.researchable: 1}.get(viability, _FAR)
            self.endings.append(NearEnding(slot, gain.win, share, missing.count(True) + research_steps))

    def _weigh_plurality(self, slot: int, gain: Gain) -> None:
        """It ends the game when researched, so it needs a thinker and the bottom of its column."""
        sphere = sphere_at(slot)
        below = [idea for idea in self._state.market[COLUMN[sphere].start : slot] if idea]
        steps = min(len(below), 2)  # an import and a research would do instead
        if self.thinkers[sphere] > self._money:
            steps += 1
        share = self._weights.unstaffed**steps
        self.ideas.append(NearIdea(share * gain.worth * gain.win, slot))
        self.endings.append(NearEnding(slot, gain.win, share, steps))
