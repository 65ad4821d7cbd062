"""What an idea would bring the seat that commercialized it now."""

from typing import Final, NamedTuple

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, after_steps, completions
from ptx_desktop.analysis.scores import holdings
from ptx_desktop.rules.components import SPHERES, Card, Sphere
from ptx_desktop.rules.impacts import Choose, Impact, impact_steps
from ptx_desktop.rules.state import State

_WORK: Final = 8  # moves tried for one impact


class Prize(NamedTuple):
    """An impact that brings a company or a problem in one of `spheres`, or if there are none a new cube."""

    impact: Impact
    spheres: frozenset[Sphere]


def prizes(seen: State, seat: int, card: Card) -> list[list[Prize]]:
    """For each different line of a market card's impacts that has any, those still to be had; an OR gives one."""
    lines = []
    for line, step in dict(zip(card.impacts, impact_steps(seat, card), strict=True)).items():
        begun = after_steps(seen, seat, [step])
        options = [after(begun, Choose(index + 1)) for index in range(len(line))] if len(line) > 1 else [begun]
        found = [_prize(seen, seat, impact, option) for impact, option in zip(line, options, strict=True)]
        if any(found):
            lines.append([prize for prize in found if prize])
    return lines


def scores(seen: State, seat: int, card: Card) -> bool:
    """Whether the card would bring a company or a problem."""
    return any(prize.spheres for line in prizes(seen, seat, card) for prize in line)


def _prize(before: State, seat: int, impact: Impact, begun: State) -> Prize | None:
    had, old = holdings(before)[seat], before.players[seat]
    spheres: set[Sphere] = set()
    grew = False
    for state in completions(begun, Budget(_WORK), lambda _state: None):
        has, new = holdings(state)[seat], state.players[seat]
        spheres.update(sphere for sphere in SPHERES if has[sphere] > had[sphere])
        grew = grew or (new.pool < old.pool and new.cubes > old.cubes)
    return Prize(impact, frozenset(spheres)) if spheres or grew else None
