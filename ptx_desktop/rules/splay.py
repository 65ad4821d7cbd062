"""Ideas entering the Splay (F3f-F3i)."""

from dataclasses import dataclass

from ptx_desktop.rules import abilities, money, regimes
from ptx_desktop.rules.abilities import Ability
from ptx_desktop.rules.components import Colour, Sphere
from ptx_desktop.rules.events import CardEvent
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import Idea, SplayCard, State, sphere_at
from ptx_desktop.rules.steps import Decision, Task
from ptx_desktop.rules.work import earns_patents


@dataclass(frozen=True, slots=True)
class Orient(Move):
    """Pick the colour that shows in the Splay (F3f), which is also the disruptive one (G5)."""

    verb = "orient"
    colour: Colour


@dataclass(frozen=True)
class EnteredSplay(CardEvent):
    """`count` cubes of heat became future shock."""

    kind = "entered-splay"
    rule = "F3f"
    colour: Colour
    count: int


@dataclass(frozen=True)
class ThinkTankReturned(CardEvent):
    kind = "think-tank-returned"
    rule = "F3b"
    sphere: Sphere


class SyndicationPatented(money.PatentGained):
    rule = "F3h"


class SyndicationUnpatented(CardEvent):
    kind = "divested"
    detail = "syndication"
    rule = "F3h"


@dataclass(frozen=True)
class Orientation(Decision):
    """Choose the colour that `card` will show (F3f). A disruption needs it early (G5), and it then stands."""

    name = "orientation"
    rule = "F3f"
    answers = (Orient,)
    misfit = "not-its-colour"
    card: int
    disruption: bool = False

    def moves(self, state: State) -> list[Move]:
        if state.facing:
            return []
        return [Orient(colour) for colour in dict.fromkeys(state.pack.card[self.card].colours)]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Orient)
        state.facing = move.colour


def _lift(state: State, seat: int, card: int, colour: Colour) -> Idea:
    """Move an idea to the end of the Splay, where its heat becomes future shock (F3f, F3g).

    Its syndications are left for the caller, and its abilities are gone by then.
    """
    slot, idea = state.find(card)
    state.market[slot] = None
    state.splay.append(SplayCard(idea.card, colour, idea.heat))
    player = state.players[seat]
    if state.spending_think_tank:
        state.market[slot] = Idea.bare(state.pack.card[player.think_tank[-1]])
        player.think_tank = player.think_tank[:-1]
    for owner in {seat, *idea.syndications}:
        abilities.refresh(state, owner)
    return idea


def enter(state: State, seat: int, card: int, colour: Colour, source: str | None) -> None:
    """Finish a commercialization whose work came from `source`; an Exoglobal's has none (K6b)."""
    slot = state.find(card)[0]
    idea = _lift(state, seat, card, colour)
    patents = source is None or earns_patents(state, seat, source)
    patented = [owner for owner in idea.syndications if patents and not state.players[owner].exoglobal]
    for owner in idea.syndications:
        if owner in patented:
            state.players[owner].patents[colour] += 1
        else:
            money.divest(state.players[owner])
    shock = len(idea.heat) - idea.heat.count(None)
    state.emit(EnteredSplay, seat, card, colour, shock)
    if returned := state.market[slot]:
        state.emit(ThinkTankReturned, seat, returned.card.number, sphere_at(slot))
    for owner in idea.syndications:
        if owner in patented:
            state.emit(SyndicationPatented, owner, card, colour)
        else:
            state.emit(SyndicationUnpatented, owner, card)
    for holder, player in enumerate(state.players):
        for own_card, ability in player.abilities.using(Ability.after_splay_entry):
            ability.after_splay_entry(state, holder, own_card, seat, idea.card)
    regimes.update(state, seat)


@dataclass(frozen=True)
class EnterSplay(Task):
    """The idea being commercialized joins the Splay in the chosen orientation (F3f-F3i)."""

    name = "enter-splay"
    card: int
    source: str

    def run(self, state: State) -> None:
        assert state.facing
        enter(state, self.seat, self.card, state.facing, self.source)
        state.facing = None
        state.spending_think_tank = False
