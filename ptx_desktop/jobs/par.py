"""Champion's result on a solo deal, as a score to beat."""

from typing import Final

from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules.state import SOLO_SEAT, State
from ptx_desktop.storage.profile.daily import Par

_MOST_ROUNDS: Final = 200  # the Exoglobals end a game long before


def par_of(start: State) -> Par:
    """Slow. Champion sees what a player would, and plays a deal the same way every time."""
    result = play_game(start.copy(), ["champion"], seed=0, rounds=_MOST_ROUNDS).result
    assert result
    return Par(SOLO_SEAT in result.winners, result.points[SOLO_SEAT])
