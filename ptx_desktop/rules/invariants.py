"""What holds in every position that the rules can reach."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ptx_desktop.rules import abilities
from ptx_desktop.rules.components import CUBES
from ptx_desktop.rules.regimes import regime_of
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.turn import Turn
from ptx_desktop.rules.view import placed_cards


class Violation(NamedTuple):
    """A broken invariant, and the colour, card, problem or space concerned."""

    kind: Literal["cubes", "disks", "chits", "card", "stacking", "syndications", "abilities", "regime", "dead-end"]
    subject: str = ""


def _placed_cubes(state: State) -> list[int | None]:
    """The owner of each cube on a card or a space, with None for an empty square."""
    owners: list[int | None] = []
    for cubes in state.employees.values():
        owners += cubes
    for idea in filter(None, state.market):
        owners += idea.syndications
        owners += idea.heat
    for entry in state.splay:
        owners += entry.future_shock
    return owners


def cubes_in_play(state: State, seat: int) -> int:
    """A seat's cubes on cards, placards and patents."""
    player = state.players[seat]
    return sum(player.patents.values()) + sum(player.unemployed.values()) + _placed_cubes(state).count(seat)


def violations(state: State) -> list[Violation]:
    return [*_pieces(state), *_cards(state), *_spaces(state), *_progress(state)]


def _pieces(state: State) -> Iterator[Violation]:
    cubes = _placed_cubes(state)
    chits = state.problems.copy()
    for seat, player in enumerate(state.players):
        counts = [player.capital, player.wealth, player.debt, player.pool]
        counts += player.patents.values()
        counts += player.unemployed.values()
        if min(counts) < 0 or sum(counts) + cubes.count(seat) != CUBES:
            yield Violation("cubes", player.colour)
        if state.disks_left(seat) < 0:
            yield Violation("disks", player.colour)
        if player.abilities != abilities.live(state, seat):
            yield Violation("abilities", player.colour)
        for name in player.problems:
            chits[name] = chits.get(name, 0) + 1
    for name, problem in state.pack.problem.items():
        if state.problems[name] < 0 or chits[name] != problem.copies:
            yield Violation("chits", name)


def _cards(state: State) -> Iterator[Violation]:
    placed, numbers = list(placed_cards(state)), state.pack.card.keys()
    if len(placed) != len(numbers) or numbers - placed:
        places = Counter(placed)
        yield from (Violation("card", str(number)) for number in numbers if places[number] != 1)
    for idea in filter(None, state.market):
        if len(idea.syndications) > 1 and len(set(idea.syndications)) != len(idea.syndications):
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
    if state.result is None and not (isinstance(step, Decision) and _can_answer(state, step)):
        yield Violation("dead-end")


def _can_answer(state: State, step: Decision) -> bool:
    """A turn can always be ended, so its many moves need no listing."""
    return not state.players[step.seat].exoglobal and (type(step) is Turn or bool(step.moves(state)))
