"""Finds a short route to an idea."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import takewhile
from typing import Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.needs import has_claim, workers
from ptx_desktop.analysis.rehearsal import after, inner_question
from ptx_desktop.analysis.routes import Action, Route, at_the_table, gone_by_then, played, with_leg
from ptx_desktop.analysis.tactics.positions import fingerprint
from ptx_desktop.analysis.worth import Line, finished, richest
from ptx_desktop.rules import engine, viability, work
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import DivestEmployee, DivestSyndication, Fundraise
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import ClaimThinkTank, Research, TakePatent
from ptx_desktop.rules.actions.syndicate import Surge, Syndicate
from ptx_desktop.rules.components import SPHERES, Card, Colour, Sphere, Work
from ptx_desktop.rules.money import Pay, Sell
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import COLUMN, State, row_of, sphere_at

_WORK: Final = 100  # actions tried for one idea
_LONGEST: Final = 12  # actions, fundraisers included
_PATIENT_WORK: Final = 300
_PATIENT_LONGEST: Final = 30  # before its spare fundraisers are dropped
_FUNDRAISERS: Final = 3  # in a row
_NEAR: Final = 3  # steps: an idea so near is worth a second search
_ANY_COINS: Final = 0.01  # below a whole number of actions, it bounds the effort of any route with fewer
_SHORT_OF: Final = ("cannot-afford", "too-few-cubes")


def find_route(
    seen: State, seat: int, card: Card, known: tuple[Action, ...] = (), spared: int | None = None
) -> Route | None:
    """From between two actions, or from the seat's own action under way. The plurality card is researched.

    What is left of a `known` route is kept, unless another takes fewer actions. Its last choices are made afresh.
    It does not research the `spared` idea.
    """
    return _Search(seat, card, spared).run(seen, known)


def find_any_route(
    seen: State, seat: int, card: Card, known: tuple[Action, ...] = (), spared: int | None = None
) -> Route | None:
    """The same, or else a long one. It researches the `spared` idea only if there is no other way."""
    searches = (kind(seat, card, idea) for idea in dict.fromkeys((spared, None)) for kind in (_Search, _PatientSearch))
    return next(filter(None, (search.run(seen, known) for search in searches)), None)


class _Search:
    """Depth first, over the actions that supply something which the idea lacks. Money is raised as it is needed."""

    def __init__(self, seat: int, card: Card, spared: int | None = None) -> None:
        self._seat, self._card, self._spared, self._budget = seat, card, spared, Budget(_WORK)
        self._efforts: dict[Hashable, float] = {}
        self._funded: dict[Hashable, Route] = {}  # fundraisers from the position in hand, which its moves share
        self._best: Route | None = None
        self._bound: float = _LONGEST  # on the effort of a route worth finding

    def run(self, seen: State, known: tuple[Action, ...]) -> Route | None:
        start = Route((), at_the_table(seen, self._seat))
        if inner_question(start.end):
            start = self._extended(start, None)
        route = self._from(start, known)
        return route and self._with_best_finish(route, gone_by_then(seen, route), known[-1] if known else ())

    def _from(self, start: Route, known: tuple[Action, ...]) -> Route | None:
        tails = (played(start, self._seat, known[first:]) for first in reversed(range(len(known))))
        whole = (tail for tail in tails if tail and tail.reaches(self._card.number))
        kept = next((tail for tail in whole if tail.spares(self._spared)), None)
        if kept:
            self._bound = kept.actions - _ANY_COINS
        self._explore(start)
        if not (self._best or kept):
            self._explore_out_of_debt(start)
        return self._best or kept

    def _column(self, state: State, sphere: Sphere) -> list[Card]:
        """From the lowest, as far as may be researched."""
        cards = (idea.card for slot in COLUMN[sphere] if (idea := state.market[slot]))
        return list(takewhile(lambda card: card.number != self._spared, cards))

    def _explore(self, route: Route) -> None:
        state = route.end
        if state.result or state.slot_of(self._card.number) is None:
            if route.legs and route.reaches(self._card.number) and route.effort < self._bound:
                self._best, self._bound = route, route.effort
            return
        if self._budget.spent or route.effort + self._least_left(state) >= self._bound:
            return
        if (key := fingerprint(state)) in self._efforts and self._efforts[key] <= route.effort:
            return
        self._efforts[key] = route.effort
        self._funded.clear()
        following = [found for move in self._useful(state) if (found := self._take(route, move))]
        for longer in sorted(following, key=lambda longer: longer.effort + self._least_left(longer.end)):
            self._explore(longer)

    def _explore_out_of_debt(self, route: Route) -> None:
        """Paying as soon as one can may leave no capital to lift the debt with, so this fundraises first."""
        if self._least_left(route.end) not in range(1, _NEAR + 1):
            return
        route = self._restored(route)
        self._budget = Budget(_WORK // 2)
        self._explore(route)

    def _with_best_finish(self, route: Route, shunned: set[str], liked: Action) -> Route:
        last = route.legs[-1]
        begun = Line(last.moves[:1], after(last.before, last.moves[0]))
        return with_leg(Route(route.legs[:-1], last.before), richest(begun, self._seat, self._answer, shunned, liked))

    def _extended(self, route: Route, move: Move | None) -> Route:
        """By the action that `move` begins, or by the rest of the one under way."""
        self._budget.charge()
        begun = Line((move,), after(route.end, move)) if move else Line((), route.end)
        line = next(finished(begun, self._seat, self._answer))
        return with_leg(route, line) if line.moves else Route(route.legs, line.state)

    def _restored(self, route: Route) -> Route:
        """After the fundraisers that bring the board's cubes up to capital, if the idea is still to be played."""
        for _ in range(_FUNDRAISERS):
            player = route.end.players[self._seat]
            if self._least_left(route.end) and player.capital < player.cubes:
                route = self._fundraised(route, Fundraise(), take_back=False)
        return route

    def _least_left(self, state: State) -> int:
        if state.result or not (found := state.locate(self._card.number)):
            return 0
        if self._card.kind == "plurality":
            return 1
        sphere, last_steps = sphere_at(found[0]), 1 + (not has_claim(state, self._seat, found[1]))
        lacks_maker = not self._can(state, sphere, "maker")
        if viability.means(state, self._seat, self._card):
            return last_steps + lacks_maker
        # An employee who researches in the idea's own sphere may move on to be its maker.
        ways = (
            researches + (not self._can(state, other, "thinker")) + (lacks_maker and other != sphere)
            for other, researches in self._sources(state).items()
        )
        return last_steps + min(ways, default=_LONGEST)

    def _take(self, route: Route, move: Move) -> Route | None:
        """After any fundraisers that it needs. Cubes at work elsewhere are taken back only as a last resort."""
        source, rehires, least = getattr(move, "source", ""), isinstance(move, Rehire), self._least_left(route.end)
        for take_back in (False, True):
            funded = route
            for count in range(_FUNDRAISERS + 1):
                refusal = engine.refusal(funded.end, move)
                if refusal is None and not self._spoils(route, longer := self._extended(funded, move)):
                    return longer
                if refusal and refusal.reason not in _SHORT_OF:
                    return None
                if count == _FUNDRAISERS or funded.effort + 1 + least >= self._bound:
                    break
                if (key := (take_back, count, take_back and source, rehires)) not in self._funded:
                    self._funded[key] = self._fundraised(funded, move, take_back)
                funded = self._funded[key]
        return None

    def _spoils(self, route: Route, longer: Route) -> bool:
        """Whether the last action was paid for with a patent, or an ability, that the idea needs to be viable."""
        is_over = (
            longer.end.result or longer.end.slot_of(self._card.number) is None
        )  # an ending leaves it in the market
        if is_over or viability.means(longer.end, self._seat, self._card):
            return False
        sold = {move.colour for move in longer.legs[-1].moves if isinstance(move, Sell)}
        return bool(viability.means(route.end, self._seat, self._card)) or not sold.isdisjoint(self._card.colours)

    def _fundraised(self, route: Route, purpose: Move, take_back: bool) -> Route:
        self._budget.charge()
        sphere = sphere_at(route.end.find(self._card.number)[0])
        needed = {
            getattr(purpose, "source", ""),
            *(worker.space.id for worker in workers(route.end, self._seat, sphere, "maker")),
        }

        def is_spare(move: Move) -> bool:
            if isinstance(move, DivestEmployee) and move.place in SPHERES:
                return not isinstance(purpose, Rehire)
            if isinstance(move, DivestEmployee):
                return take_back and move.place not in needed
            return take_back and isinstance(move, DivestSyndication) and move.card != self._card.number

        begun = Line((Fundraise(),), after(route.end, Fundraise()))
        line = next(finished(begun, self._seat, lambda _state, moves: [next(filter(is_spare, moves), Done())]))
        return with_leg(route, line)

    def _useful(self, state: State) -> Iterator[Move]:
        seat, card = self._seat, self._card
        slot, idea = state.find(card.number)
        sphere = sphere_at(slot)
        if card.kind == "plurality":
            yield from self._researching(state, sphere)
        elif not viability.means(state, seat, card):
            sources = self._sources(state)
            for other, researches in sources.items():
                if researches == min(sources.values()) or self._can(state, other, "thinker"):
                    yield from self._researching(state, other)
        else:
            makers = self._arrows(state, sphere, "maker")
            if not has_claim(state, seat, idea):
                yield Syndicate(card.number)
            else:
                yield from (Commercialize(card.number, source, target) for source, target in makers)
            if not makers:
                yield from self._hires(state, sphere, "maker")
                yield from self._imports(state)

    def _sources(self, state: State) -> dict[Sphere, int]:
        """The columns where research leads to viability, each with the fewest researches that it would then take."""
        lacking, found = self._patents_lacking(state), {}
        columns = {sphere: self._column(state, sphere) for sphere in SPHERES}
        near = [card for cards in columns.values() for card in cards[:2] if card != self._card]
        is_all_near = all(any(colour in card.colours for card in near) for colour in lacking)
        for sphere, cards in columns.items():
            if not cards or cards[0] == self._card or cards[0].kind != "idea":
                continue
            if cards[0].pair == self._card.pair or lacking <= Counter(cards[0].colours):
                found[sphere] = 1
            elif any(card.pair == self._card.pair and card != self._card for card in cards[1:2]) or (
                is_all_near and not lacking.keys().isdisjoint(cards[0].colours)
            ):
                found[sphere] = 2
        return found

    def _patents_lacking(self, state: State) -> Counter[Colour]:
        return Counter(self._card.colours) - Counter(state.players[self._seat].patents)

    def _researching(self, state: State, sphere: Sphere) -> list[Move]:
        found: list[Move] = [Research(sphere, *arrow) for arrow in self._arrows(state, sphere, "thinker")]
        return found or self._hires(state, sphere, "thinker")

    def _arrows(self, state: State, sphere: Sphere, kind: Work) -> list[tuple[str, str]]:
        arrows = work.routes_by_sphere(state, self._seat, kind).get(sphere, [])
        return [(source.id, target) for source, target in arrows if work.is_clear(state, self._seat, source, target)]

    def _can(self, state: State, sphere: Sphere, kind: Work) -> bool:
        return bool(self._arrows(state, sphere, kind))

    def _hires(self, state: State, sphere: Sphere, kind: Work) -> list[Move]:
        hire = Rehire if state.players[self._seat].unemployed[sphere] else Hire
        return [
            hire(space.id)
            for space in state.pack.spaces
            if space.sphere == sphere
            and any(
                target not in state.pack.space or not work.obstacle(state, self._seat, target)
                for target in work.targets(state, self._seat, space, kind)
            )
        ]

    def _imports(self, state: State) -> Iterator[Move]:
        for sphere in SPHERES:
            gaps = [slot for slot in COLUMN[sphere] if state.market[slot] is None]
            if gaps and self._can(state, sphere, "maker"):
                yield Import(self._card.number, sphere, row_of(gaps[0]))

    def _answer(self, state: State, moves: list[Move]) -> list[Move]:
        """The plainest answer that serves the idea."""
        step = engine.question(state)
        wanted: list[Move] = [Pay(), Surge(self._card.number)]
        if (researched := getattr(step, "card", None)) and not viability.means(state, self._seat, self._card):
            if state.pack.card[researched].pair == self._card.pair:
                wanted.append(ClaimThinkTank())
            wanted += map(TakePatent, self._patents_lacking(state))
        wanted += [move for move in moves if isinstance(move, Sell) and move.colour not in self._card.colours]
        wanted += [ClaimThinkTank()] if not state.players[self._seat].think_tank else []
        return [next((move for move in (*wanted, Done()) if move in moves), moves[0])]


class _PatientSearch(_Search):
    """It restores its board before every step, so that it never sinks into debt, and researches to any depth."""

    def _from(self, start: Route, known: tuple[Action, ...]) -> Route | None:
        self._budget, self._bound = Budget(_PATIENT_WORK), _PATIENT_LONGEST
        self._explore(start)
        return self._best and self._trimmed(start, self._best)

    def _explore(self, route: Route) -> None:
        super()._explore(self._restored(route))

    def _trimmed(self, start: Route, route: Route) -> Route:
        """Without the actions that it can spare."""
        for index in reversed(range(len(start.legs), len(route.legs) - 1)):
            before = Route(route.legs[:index], route.legs[index].before)
            route = played(before, self._seat, route.moves[index + 1 :]) or route
        return route

    def _sources(self, state: State) -> dict[Sphere, int]:
        lacking, found = self._patents_lacking(state), super()._sources(state)
        for sphere in SPHERES:
            column = self._column(state, sphere)
            for depth, card in enumerate(takewhile(lambda card: card != self._card and card.kind == "idea", column), 1):
                if not lacking.keys().isdisjoint(card.colours):
                    found.setdefault(sphere, depth + (not lacking <= Counter(card.colours)))
        return found
