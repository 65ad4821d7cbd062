"""The impacts that hurt everyone: recession (G6) and nuclear exchange (G8)."""

from dataclasses import dataclass, replace

from ptx_desktop.rules import abilities
from ptx_desktop.rules.companies import Closure, remove_company
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.moves import LoseCompany, LoseEmployee, LoseProblem, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision, Step
from ptx_desktop.rules.work import employee_places, remove_employee


def recession(state: State, seat: int, victims: list[int]) -> None:
    """Each victim loses an employee; an Exoglobal, having none, loses a company in the June edition (K5)."""
    state.emit("recession", "G6", seat)
    steps: list[Step] = []
    for victim in victims:
        player = state.players[victim]
        if player.exoglobal:
            if state.options.edition == "june":
                steps.append(Closure(state.chooser_for(victim), victim, recession=True))
        elif guard := abilities.first(player, "recession-proof"):
            state.emit("protected", "G6", victim, guard.card, what="recession")
        else:
            steps.append(Layoff(victim))
    state.then(*steps)


@dataclass(frozen=True)
class Layoff(Decision):
    """Choose the employee that goes to the pool (G6)."""

    name = "recession"
    rule = "G6"
    answers = (LoseEmployee,)
    misfit = "not-at-risk"

    def moves(self, state: State) -> list[Move]:
        return [LoseEmployee(place) for place in employee_places(state, self.seat)]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, LoseEmployee)
        remove_employee(state, self.seat, move.place)
        state.players[self.seat].pool += 1
        state.emit("employee-lost", "G6", self.seat, source=move.place)

    def skip(self, state: State) -> None:
        state.emit("no-effect", "G6", self.seat, what="no-employee")


def black_squares(state: State) -> list[int | None]:
    """Every black square in the Splay, as the seat whose cube covers it."""
    return [
        owner
        for entry in state.splay
        for shade, owner in zip(entry.card.squares, entry.future_shock, strict=True)
        if shade == "black"
    ]


def nuclear_exchange(state: State, seat: int, sphere: Sphere) -> None:
    """One loss for each black square in the Splay, less those that a seat's own cubes cover (G8a)."""
    squares = black_squares(state)
    state.emit("nuclear-exchange", "G8", seat, amount=len(squares), sphere=sphere)
    steps = []
    for victim in state.seats_from_active():
        loss = NuclearLoss(state.chooser_for(victim), victim, sphere, len(squares) - squares.count(victim))
        for card, ability in abilities.each(state.players[victim], "nuclear-shield"):
            if loss.moves(state):
                loss = replace(loss, count=loss.count - ability.amount)
                state.emit("protected", "G8a", victim, card, what="nuclear-exchange")
        if loss.count > 0:
            steps.append(loss)
    state.then(*steps)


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
        state.emit("problem-lost", "G8", self.owner, what=move.problem)
