"""A card's impacts, from the top down (G)."""

from dataclasses import dataclass

from ptx_desktop.rules import losses, market
from ptx_desktop.rules.companies import start_company
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.endings import end_game
from ptx_desktop.rules.moves import Calm, Choose, Cover, Done, Move, Solve
from ptx_desktop.rules.splay import Orientation, PatentKill
from ptx_desktop.rules.state import Idea, State, square_of
from ptx_desktop.rules.steps import Decision, Step


def impact_steps(seat: int, card: Card) -> list[Step]:
    return [ImpactLine(seat, card.number, line) for line in range(len(card.impacts))]


@dataclass(frozen=True)
class ImpactLine(Decision):
    """One line of a card's impacts. It asks only where there is an OR, either side of which may be chosen."""

    name = "impact"
    rule = "G"
    answers = (Choose,)
    misfit = "not-on-card"
    card: int
    line: int

    def moves(self, state: State) -> list[Move]:
        return [Choose(option + 1) for option in range(len(state.pack.card[self.card].impacts[self.line]))]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Choose)
        seat, card = self.seat, state.pack.card[self.card]
        impact = card.impacts[self.line][move.option - 1]
        match impact.kind:
            case "growth":
                _grow(state, seat)
            case "problem":
                assert impact.problem
                solve(state, seat, impact.problem)
            case "wild-problem":
                state.then(WildProblem(seat))
            case "company":
                start_company(state, seat, impact)
            case "resilience":
                state.then(Resilience(seat, self.card))
            case "disruption":
                state.then(Orientation(seat, self.card, disruption=True), PatentKill(seat))
            case "recession":
                _recession(state, seat, card)
            case "defusal":
                state.then(Defusal(seat))
            case "nuclear-exchange":
                assert impact.sphere
                losses.nuclear_exchange(state, seat, impact.sphere)
            case "game-end":
                end_game(state, seat, "plurality" if card.kind == "plurality" else "tipping-point")


def _grow(state: State, seat: int) -> None:
    """A new cube from the pool joins wealth (G1)."""
    player = state.players[seat]
    if not player.pool:
        state.emit("no-effect", "G1", seat, what="pool-empty")
        return
    player.pool -= 1
    player.wealth += 1
    state.emit("grew", "G1", seat)


def solve(state: State, seat: int, problem: str) -> None:
    """Take one copy of a problem, if any is left (G2)."""
    if not state.problems[problem]:
        state.emit("no-effect", "G2", seat, what="problem-gone", target=problem)
        return
    state.problems[problem] -= 1
    state.players[seat].problems += (problem,)
    state.emit("solved", "G2", seat, what=problem)


def averts_recession(idea: Idea) -> bool:
    """Anyone's cube on one of the card's own black squares averts its recession (G6)."""
    return any(shade == "black" and cube is not None for shade, cube in zip(idea.card.squares, idea.heat, strict=True))


def _recession(state: State, seat: int, card: Card) -> None:
    if averts_recession(state.find(card.number)[1]):
        state.emit("no-effect", "G6", seat, card.number, what="recession-averted")
    else:
        losses.recession(state, seat, state.seats_from_active())


@dataclass(frozen=True)
class WildProblem(Decision):
    """Take any unsolved problem (G2a)."""

    name = "wild-problem"
    rule = "G2a"
    answers = (Solve,)
    misfit = "problem-gone"

    def moves(self, state: State) -> list[Move]:
        return [Solve(problem.id) for problem in state.pack.problems if state.problems[problem.id]]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Solve)
        solve(state, self.seat, move.problem)

    def skip(self, state: State) -> None:
        state.emit("no-effect", "G2a", self.seat, what="problem-gone")


@dataclass(frozen=True)
class Resilience(Decision):
    """Optionally send home anyone's heat or future shock, from any card but this one (G4)."""

    name = "resilience"
    rule = "G4"
    answers = (Calm, Done)
    misfit = "cannot-calm"
    card: int

    def moves(self, state: State) -> list[Move]:
        calms = dict.fromkeys(
            Calm(card.number, shade, state.players[owner].colour)
            for card, cubes in market.cards_with_squares(state)
            for shade, owner in zip(card.squares, cubes, strict=True)
            if owner is not None and card.number != self.card
        )
        return [*calms, Done()] if calms else []

    def apply(self, state: State, move: Move) -> None:
        if isinstance(move, Calm):
            owner = [player.colour for player in state.players].index(move.owner)
            market.divest_heat(state, move.card, move.shade, owner, "G4")

    def skip(self, state: State) -> None:
        state.emit("no-effect", "G4", self.seat, what="nothing-to-calm")


@dataclass(frozen=True)
class Defusal(Decision):
    """Put a cube from the pool on an empty black square in the market or the Splay (G7)."""

    name = "defusal"
    rule = "G7"
    answers = (Cover,)
    misfit = "no-black-square"

    def moves(self, state: State) -> list[Move]:
        if not state.players[self.seat].pool:
            return []
        return [
            Cover(card.number)
            for card, cubes in market.cards_with_squares(state)
            if square_of(card, cubes, "black", None) is not None
        ]

    def apply(self, state: State, move: Move) -> None:
        assert isinstance(move, Cover)
        state.players[self.seat].pool -= 1
        market.swap_heat(state, move.card, "black", None, self.seat)
        state.emit("defused", "G7", self.seat, move.card)

    def skip(self, state: State) -> None:
        cause = "no-black-square" if state.players[self.seat].pool else "pool-empty"
        state.emit("no-effect", "G7", self.seat, what=cause)
