"""What a move would cost each seat."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import impact_ways
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.impacts import Impact
from ptx_desktop.rules.state import State

_WORK: Final = 100  # moves tried for one card


class Loss(NamedTuple):
    """What one seat must give up."""

    holdings: int  # companies and problems
    employees: int


class Harm(NamedTuple):
    """An impact that costs something however its questions are answered, and the loss of each seat that it hits."""

    impact: Impact
    losses: dict[int, Loss]


def harms(seen: State, seat: int, card: Card) -> Iterator[Harm]:
    """The harm that `seat` could not avoid doing with a card in the market, impact by impact from the top down."""
    state = seen
    budget = Budget(_WORK)
    for index, line in enumerate(card.impacts):
        ways = impact_ways(state, seat, card, index, budget, _possessions)
        following = next(ways)
        losses = _losses(state, following)
        while losses and (other := next(ways, None)):
            losses = min(losses, _losses(state, other), key=len)
        if losses:
            yield Harm(line[0], losses)
        state = following


def _possessions(state: State) -> tuple[Loss, ...]:
    """All that each seat has to lose."""
    return tuple(
        Loss(
            len(state.companies_of(seat)) + len(player.problems),
            sum(seat in cubes for cubes in state.employees.values()) + sum(player.unemployed.values()),
        )
        for seat, player in enumerate(state.players)
    )


def _losses(before: State, after: State) -> dict[int, Loss]:
    losses = {}
    for seat, (had, has) in enumerate(zip(_possessions(before), _possessions(after), strict=True)):
        loss = Loss(max(0, had.holdings - has.holdings), max(0, had.employees - has.employees))
        if loss.holdings or loss.employees:
            losses[seat] = loss
    return losses
