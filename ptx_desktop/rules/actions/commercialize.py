"""Commercializing (F3)."""

from dataclasses import dataclass
from functools import cache
from typing import Final

from ptx_desktop.rules import money, viability, work
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.components import SPHERES, Sphere
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.impacts import impact_steps
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Notes, work_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.splay import EnterSplay, Orientation
from ptx_desktop.rules.state import COLUMN, Idea, State, sphere_at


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


def _has_claim(state: State, seat: int, idea: Idea) -> bool:
    return seat in idea.syndications or state.options.beginner


def why_not_ready(state: State, seat: int, idea: Idea) -> Refusal | None:
    """The idea must be syndicated, except in the beginner game (C8), and viable (F3a)."""
    if idea.card.kind == "plurality":
        return Refusal("plurality", "I4")
    if not _has_claim(state, seat, idea):
        return Refusal("not-syndicated", "F3a", card=idea.card.number)
    return viability.why_not_viable(state, seat, idea.card)


class CommercializeAction(Action[Commercialize]):
    moves = (Commercialize,)

    def candidates(self, state: State, seat: int) -> list[Commercialize]:
        makers = work.routes_by_sphere(state, seat, "maker")
        moves = []
        for sphere in SPHERES if makers else ():
            for slot in COLUMN[sphere] if sphere in makers else ():
                idea = state.market[slot]
                if idea is not None and _has_claim(state, seat, idea) and viability.means(state, seat, idea.card):
                    moves += [_commercialize(idea.card.number, source.id, target) for source, target in makers[sphere]]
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
        state.emit(Commercialized, seat, move.card, sphere_at(slot), price)
