"""What holds in every position that the rules can reach."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ptx_desktop.rules import abilities
from ptx_desktop.rules.components import CUBES, DISKS
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.view import placed_cards


class Violation(NamedTuple):
    """A broken invariant, and the colour, card, problem or space concerned."""

    kind: Literal["cubes", "disks", "chits", "card", "stacking", "syndications", "abilities", "regime", "dead-end"]
    subject: str = ""


def cubes_in_play(state: State, seat: int) -> int:
    """A seat's cubes on cards, placards and patents."""
    player = state.players[seat]
    return (
        sum(player.patents.values())
        + sum(player.unemployed.values())
        + sum(cubes.count(seat) for cubes in state.employees.values())
        + sum((idea.syndications + idea.heat).count(seat) for _, idea in state.ideas())
        + sum(entry.future_shock.count(seat) for entry in state.splay)
    )


def violations(state: State) -> list[Violation]:
    return [*_pieces(state), *_cards(state), *_spaces(state), *_progress(state)]


def _pieces(state: State) -> Iterator[Violation]:
    for seat, player in enumerate(state.players):
        counts = (player.capital, player.wealth, player.debt, player.pool)
        negative = min(*counts, *player.patents.values(), *player.unemployed.values()) < 0
        if negative or sum(counts) + cubes_in_play(state, seat) != CUBES:
            yield Violation("cubes", player.colour)
        if len(state.companies_of(seat)) > DISKS:
            yield Violation("disks", player.colour)
        if player.abilities != abilities.live(state, seat):
            yield Violation("abilities", player.colour)
    solved = Counter(problem for player in state.players for problem in player.problems)
    for problem in state.pack.problems:
        unsolved = state.problems[problem.id]
        if unsolved < 0 or unsolved + solved[problem.id] != problem.copies:
            yield Violation("chits", problem.id)


def _cards(state: State) -> Iterator[Violation]:
    places = Counter(placed_cards(state))
    for number in state.pack.card:
        if places[number] != 1:
            yield Violation("card", str(number))
    for _, idea in state.ideas():
        if len(set(idea.syndications)) != len(idea.syndications):
            yield Violation("syndications", str(idea.card.number))


def _spaces(state: State) -> Iterator[Violation]:
    for name, cubes in state.employees.items():
        room = len(set(cubes)) if state.pack.space[name].kind == "utility" else 1
        if not cubes or len(cubes) != room:
            yield Violation("stacking", name)
    for name in state.companies:
        if state.pack.space[name].kind != "barrier":
            yield Violation("stacking", name)


def _progress(state: State) -> Iterator[Violation]:
    if state.regime != regime_of([entry.colour for entry in state.splay]):
        yield Violation("regime")
    step = state.pending[-1] if state.pending else None
    if state.result is None and not (
        isinstance(step, Decision) and not state.players[step.seat].exoglobal and step.moves(state)
    ):
        yield Violation("dead-end")
