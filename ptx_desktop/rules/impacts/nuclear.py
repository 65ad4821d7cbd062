"""Nuclear exchange (G8)."""

from dataclasses import dataclass, replace

from ptx_desktop.rules.abilities import Ability, Protected
from ptx_desktop.rules.components import Card, Pack, Sphere
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.impacts.company import LoseCompany, remove_company
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.stakes import Stakes
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision


@dataclass(frozen=True, slots=True)
class LoseProblem(Move):
    """Pick a solved problem to give up."""

    verb = "lose-problem"
    problem: str


@dataclass(frozen=True)
class NuclearStrike(Event):
    """`count` is the number of black squares in the Splay."""

    kind = "nuclear-exchange"
    rule = "G8"
    sphere: Sphere
    count: int


@dataclass(frozen=True)
class ProblemLost(Event):
    kind = "problem-lost"
    rule = "G8"
    problem: str


def black_squares(state: State) -> list[int | None]:
    """Every black square in the Splay, as the seat whose cube covers it."""
    return [
        owner
        for entry in state.splay
        for shade, owner in zip(entry.card.squares, entry.future_shock, strict=True)
        if shade == "black"
    ]


@dataclass(frozen=True)
class NuclearExchange(Impact):
    kind = "nuclear-exchange"
    spellings = ("nuclear exchange", "nuclear", "exchange", "nuke")
    unavoidable = True
    stakes = Stakes()
    sphere: Sphere

    def play(self, state: State, seat: int, card: Card) -> None:
        """One loss for each black square in the Splay, less those that a seat's own cubes cover (G8a)."""
        squares = black_squares(state)
        state.emit(NuclearStrike, seat, self.sphere, len(squares))
        steps = []
        for victim in state.seats_from_active():
            loss = NuclearLoss(state.chooser_for(victim), victim, self.sphere, len(squares) - squares.count(victim))
            for held in state.players[victim].abilities.using(Ability.nuclear_shield):
                if loss.moves(state):
                    loss = replace(loss, count=loss.count - held.ability.nuclear_shield())
                    state.emit(Protected, victim, held.card, "G8a", "nuclear-exchange")
            if loss.count > 0:
                steps.append(loss)
        state.then(*steps)

    def sphere_in(self, pack: Pack) -> Sphere:
        return self.sphere


@dataclass(frozen=True)
class NuclearLoss(Decision):
    """Choose the next of `count` companies or problems that `owner` loses in this sphere (G8)."""

    name = "nuclear-loss"
    rule = "G8"
    answers = (LoseCompany, LoseProblem)
    misfit = "not-at-risk"
    owner: int
    sphere: Sphere
    count: int

    def at_risk(self, state: State) -> list[Move]:
        """The February edition spares problems. An Exoglobal gives up its companies first."""
        player = state.players[self.owner]
        if player.exoglobal and state.options.changes.shelter:
            return []
        items: list[Move] = [
            LoseCompany(space)
            for space in state.companies_of(self.owner)
            if state.pack.space[space].sphere == self.sphere
        ]
        if state.options.edition == "june" and not (player.exoglobal and items):
            items += [LoseProblem(p) for p in player.problems if state.pack.problem[p].sphere == self.sphere]
        return items

    def moves(self, state: State) -> list[Move]:
        return list(dict.fromkeys(self.at_risk(state))) if self.count > 0 else []

    def settle(self, state: State) -> bool:
        """There is nothing to ask of a seat that loses everything."""
        items = self.at_risk(state)
        if not items or self.count < len(items):
            return super().settle(state)
        state.pending.pop()
        self.apply(state, items[0])
        return True

    def apply(self, state: State, move: Move) -> None:
        if self.count > 1:
            state.then(replace(self, count=self.count - 1))
        if isinstance(move, LoseCompany):
            remove_company(state, move.space, "G8", "nuclear-exchange")
            return
        assert isinstance(move, LoseProblem)
        player = state.players[self.owner]
        index = player.problems.index(move.problem)
        player.problems = player.problems[:index] + player.problems[index + 1 :]
        state.problems[move.problem] += 1
        state.emit(ProblemLost, self.owner, move.problem)
