"""Ideas entering the Splay (F3f-F3i), and disruption taking them out (G5)."""

from dataclasses import dataclass

from ptx_desktop.rules import abilities, market, money, regimes
from ptx_desktop.rules.components import Card, Colour
from ptx_desktop.rules.moves import Disrupt, Move, Orient
from ptx_desktop.rules.state import Idea, SplayCard, State, sphere_at
from ptx_desktop.rules.steps import Decision, Task
from ptx_desktop.rules.work import earns_patents


@dataclass(frozen=True)
class Orientation(Decision):
    """Choose the colour that `card` will show (F3f). A disruption needs it early (G5), and it then stands."""

    name = "orientation"
    rule = "F3f"
    answers = (Orient,)
    misfit = "not-on-card"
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
    shock = sum(owner is not None for owner in idea.heat)
    state.emit("entered-splay", "F3f", seat, card, shock, colour=colour)
    if returned := state.market[slot]:
        state.emit("think-tank-returned", "F3b", seat, returned.card.number, sphere=sphere_at(slot))
    for owner in idea.syndications:
        if owner in patented:
            state.emit("patent-gained", "F3h", owner, card, colour=colour)
        else:
            state.emit("divested", "F3h", owner, card, what="syndication")
    _pay_royalties(state, seat, idea.card)
    regimes.update(state, seat)


def _pay_royalties(state: State, seat: int, card: Card) -> None:
    """A royalty lifts one cube a box: out of debt if there is any, else from wealth to capital."""
    for rival, player in enumerate(state.players):
        for held in abilities.each(player, "royalty") if rival != seat else ():
            if held.ability.colours[0] not in card.colours:
                continue
            if player.debt:
                player.debt -= 1
                player.wealth += 1
            elif player.wealth:
                player.wealth -= 1
                player.capital += 1
            else:
                continue
            state.emit("royalty", "B3c", rival, held.card)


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


@dataclass(frozen=True)
class PatentKill(Task):
    """Everyone's patents of the disruptive colour go home (G5a)."""

    name = "patent-kill"

    def run(self, state: State) -> None:
        colour = state.facing
        assert colour
        state.emit("disrupted", "G5", self.seat, colour=colour)
        for seat in state.seats_from_active():
            player = state.players[seat]
            if player.patents[colour] and (guard := abilities.first(player, "keep-patents")):
                state.emit("protected", "G5a", seat, guard.card, what="disruption")
                continue
            while player.patents[colour]:
                money.divest_patent(state, seat, colour, "G5a")
        state.then(SplayKill(state.chooser_for(self.seat), colour))


@dataclass(frozen=True)
class SplayKill(Decision):
    """Discard a Splay card that shows the disruptive colour (G5b)."""

    name = "splay-kill"
    rule = "G5b"
    answers = (Disrupt,)
    misfit = "not-disruptive-colour"
    colour: Colour

    def moves(self, state: State) -> list[Move]:
        return [Disrupt(entry.card.number) for entry in state.splay if entry.colour == self.colour]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Disrupt)
        index = state.splay_index(move.card)
        assert index is not None
        market.divest_squares(state, state.splay[index].card, state.splay[index].future_shock, "G5b")
        del state.splay[index]
        state.discard += (move.card,)
        state.emit("splay-card-killed", "G5b", state.turn, move.card)
        regimes.update(state, state.turn)

    def skip(self, state: State) -> None:
        state.emit("no-effect", "G5b", state.turn, what="nothing-to-disrupt", colour=self.colour)
