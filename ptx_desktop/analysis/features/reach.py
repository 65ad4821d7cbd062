"""A rough count of the actions and the money that stand between a seat and an idea."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from ptx_desktop.analysis.features.economy import Route
from ptx_desktop.analysis.features.numbers import Reach, Viable, packed
from ptx_desktop.rules.state import ACTIONS_PER_TURN

_UNVIABLE: Final = 3  # the steps counted for a pair of colours with no source in sight
_MOST_BENEATH: Final = 2  # ideas to research away beneath the plurality card; beyond that it would be imported


class Claim(NamedTuple):
    """What an idea asks of a seat, apart from viability and work."""

    unclaimed: bool
    price: int
    cubes: int
    pinned: bool  # by a rival's cube, so that it cannot be imported
    beneath_plurality: int | None = None  # the ideas below it, if it is that card


class Wallet(NamedTuple):
    funds: int
    after_fundraiser: int
    actions: int  # in hand, or 0 if others move first


@lru_cache(maxsize=2**12)
def reach(claim: Claim | None, viable: Viable, route: Route, wallet: Wallet) -> bytes:
    """The `Viable` and `Reach` of a slot, whose `claim` is None if it shows no card."""
    if claim is None:
        return packed(viable) + packed(Reach())
    by_import = False
    if claim.beneath_plurality is not None:
        worker, steps = route.thinker, min(_MOST_BENEATH, claim.beneath_plurality) + (route.thinker is None)
    else:
        worker, steps = route.maker, claim.unclaimed + _research_steps(viable)
        if worker is None and not route.hire_is_free:
            steps += 1
            by_import = route.by_import is not None and route.by_import < route.by_hiring and not claim.pinned
    work = route.by_import if by_import else worker
    price = claim.price + claim.cubes + (route.by_hiring if work is None else work)
    short_now, short_later = max(0, price - wallet.funds), max(0, price - wallet.after_fundraiser)
    steps += sum([short_now > 0, short_now > 0 and short_later > 0])
    numbers = Reach(
        ready=steps == 0,
        within_one=steps <= 1,
        within_two=steps <= 2,
        within_three=steps <= 3,
        this_turn=steps < wallet.actions,
        next_turn=not wallet.actions and steps < ACTIONS_PER_TURN,
        has_worker=worker is not None,
        by_import=by_import,
        price=price,
        short_now=short_now,
        short_after_fundraiser=short_later,
        can_research=route.thinker is not None and route.thinker <= wallet.funds,
    )
    return packed(viable) + packed(numbers)


@cache
def exoglobal_reach(steps: int | None, acts_next: bool) -> bytes:
    """The same for an Exoglobal, which needs only the right cards: `steps` before the one that commercializes."""
    numbers = Reach(exoglobal=1)
    if steps is not None:
        now = acts_next and steps == 0
        numbers = Reach(1, steps == 0, steps <= 1, steps <= 2, steps <= 3, this_turn=now, next_turn=steps == 0)
    return packed(Viable()) + packed(numbers)


def _research_steps(viable: Viable) -> int:
    if viable.now:
        return 0
    if viable.after_research:
        return 1
    return 2 if viable.after_hire_and_research else _UNVIABLE
