"""Commercializing (F3)."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from ptx_desktop.rules import money, viability, work
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.impacts import impact_steps
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Notes, work_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.splay import EnterSplay, Orientation
from ptx_desktop.rules.state import Idea, State, sphere_at


@dataclass(frozen=True, slots=True)
class Commercialize(Move):
    """Commercialize an idea with the work of the employee going from `source` to `target` (F3)."""

    verb = "commercialize"
    card: int
    source: str
    target: str


@dataclass(frozen=True)
class Commercialized(CardEvent):
    kind = "commercialized"
    rule = "F3"
    headline = True
    sphere: Sphere
    price: int


_commercialize: Final = cache(Commercialize)


def _prospects(state: State, seat: int) -> list[tuple[int, Idea]]:
    """The ideas that `seat` has syndicated, or in the beginner game all of them (C8)."""
    anything = state.options.beginner
    return [(slot, idea) for slot, idea in enumerate(state.market) if idea and (anything or seat in idea.syndications)]


def why_not_ready(state: State, seat: int, idea: Idea) -> Refusal | None:
    """The idea must be syndicated, except in the beginner game (C8), and viable (F3a)."""
    if idea.card.kind == "plurality":
        return Refusal("plurality", "I4")
    if seat not in idea.syndications and not state.options.beginner:
        return Refusal("not-syndicated", "F3a", card=idea.card.number)
    return viability.why_not_viable(state, seat, idea.card)


class CommercializeAction(Action[Commercialize]):
    moves = (Commercialize,)

    def candidates(self, state: State, seat: int) -> list[Commercialize]:
        sources = work.staffed(state, seat)
        moves = []
        for slot, idea in _prospects(state, seat) if sources else ():
            sphere = sphere_at(slot)
            near = [source for source in sources if sphere in work.reach(state, seat, source)]
            if near and viability.means(state, seat, idea.card):
                for source in near:
                    for target in work.targets(state, seat, source, "maker"):
                        moves.append(_commercialize(idea.card.number, source.id, target))
        return moves

    def check(self, state: State, seat: int, move: Commercialize) -> Refusal | None:
        if not (found := state.locate(move.card)):
            return Refusal("not-in-market", "F3", card=move.card)
        slot, idea = found
        refusal = why_not_ready(state, seat, idea) or work.why_not_work(
            state, seat, sphere_at(slot), "maker", move.source, move.target
        )
        if refusal:
            return refusal
        price = self.price(state, seat, move)
        ways = viability.means(state, seat, idea.card)
        refusals = [viability.why_not_pay(state, seat, way, price) for way in ways]
        return None if None in refusals else refusals[0]

    def price(self, state: State, seat: int, move: Commercialize, notes: Notes = None) -> int:
        sphere = sphere_at(state.find(move.card)[0])
        return work_cost(state, seat, sphere, "maker", state.pack.space[move.source], notes)

    def perform(self, state: State, seat: int, move: Commercialize) -> None:
        slot, idea = state.find(move.card)
        price = self.price(state, seat, move)
        state.then(
            viability.Viability(seat, move.card, price),
            money.Payment(seat, price),
            work.Expend(seat, "maker", move.source, move.target),
            *impact_steps(seat, idea.card),
            Orientation(seat, move.card),
            EnterSplay(seat, move.card, move.source),
            EndgameCheck(seat),
        )
        state.emit(Commercialized(seat, move.card, sphere_at(slot), price))
