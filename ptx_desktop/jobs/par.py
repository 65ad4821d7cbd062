"""Champion's game on a solo deal, whose result is a score to beat."""

from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules.state import State


def after_round(state: State) -> State:
    """Slow. Champion sees what a player would, and plays a position the same way every time."""
    state = state.copy()
    play_game(state, ["champion"], seed=state.round, rounds=state.round)
    return state
