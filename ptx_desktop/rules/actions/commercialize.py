"""Commercializing (F3)."""

from collections.abc import Iterable

from ptx_desktop.rules import money, viability, work
from ptx_desktop.rules.actions.base import Action
from ptx_desktop.rules.endings import EndgameCheck
from ptx_desktop.rules.impacts import impact_steps
from ptx_desktop.rules.moves import Commercialize
from ptx_desktop.rules.prices import Notes, work_cost
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.splay import EnterSplay, Orientation
from ptx_desktop.rules.state import Idea, State, sphere_at


def why_not_ready(state: State, seat: int, idea: Idea) -> Refusal | None:
    """The idea must be syndicated, except in the beginner game (C8), and viable (F3a)."""
    if idea.card.kind == "plurality":
        return Refusal("plurality", "I4")
    if seat not in idea.syndications and not state.options.beginner:
        return Refusal("not-syndicated", "F3a", card=idea.card.number)
    return viability.why_not_viable(state, seat, idea.card)


class CommercializeAction(Action[Commercialize]):
    def candidates(self, state: State, seat: int) -> Iterable[Commercialize]:
        routes = list(work.routes(state, seat)) if state.actions else []
        return [
            Commercialize(idea.card.number, source.id, target)
            for _, idea in (state.ideas() if routes else ())
            if why_not_ready(state, seat, idea) is None
            for source, target in routes
        ]

    def check(self, state: State, seat: int, move: Commercialize) -> Refusal | None:
        if state.slot_of(move.card) is None:
            return Refusal("not-in-market", "F3", card=move.card)
        slot, idea = state.find(move.card)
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
        state.emit("commercialized", "F3", seat, move.card, price, sphere=sphere_at(slot))
