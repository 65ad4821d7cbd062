"""Who sits where in a new game."""

import secrets
from collections.abc import Sequence
from typing import Final, NamedTuple

from ptx_desktop.match.coaching import is_coached, set_coached
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.state import Options

SEED_DIGITS: Final = 9


class Entrant(NamedTuple):
    seat: Seat
    coached: bool = False


def new_seed() -> int:
    return secrets.randbelow(10**SEED_DIGITS)


def seated(pack: Pack, options: Options, seed: int, entrants: Sequence[Entrant], strict: bool) -> Match:
    """The entrants are in turn order, without the Exoglobals."""
    match = Match.new(pack, options, seed, tuple(entrant.seat for entrant in entrants), strict)
    for seat in match.people:
        set_coached(match, seat, entrants[seat].coached)
    return match


def rematch(match: Match) -> Match:
    """A new deal by the same rules. Everybody moves up a seat, so that another goes first."""
    options = match.start.options
    first, *others = (Entrant(match.seats[seat], is_coached(match, seat)) for seat in range(options.players))
    return seated(match.start.pack, options, new_seed(), [*others, first], match.strict)
