"""Quick games that show whether a pack can be played to its end."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ptx_desktop.bots.levels import BASELINE
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules.components import Pack
from ptx_desktop.rules.setup import ideas_needed, new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.slips import Slip

_MODES: Final = (Options(4), Options(3), Options(2), Options(1, "easy"), Options(1, "hard"))
_GAMES: Final = 30
_ROUNDS: Final = 300  # random players end a game with the bundled cards well within this


class Trial(NamedTuple):
    finished: bool
    stuck: tuple[int, ...]  # the cards in the market at the end


def trial_modes(pack: Pack) -> list[Options]:
    """One for each game to play; none if the pack is too small for every mode."""
    modes = [options for options in _MODES if ideas_needed(options) <= len(pack.numbers("idea"))]
    return (modes * _GAMES)[:_GAMES]


def play_trial(pack: Pack, options: Options, seed: int) -> Trial:
    state = new_game(pack, options, seed)
    result = play_game(state, [BASELINE] * len(state.players), seed, _ROUNDS).result
    finished = result is not None and result.ending != "stalemate"
    return Trial(finished, tuple(idea.card.number for idea in state.market if idea))


def trial_slips(pack: Pack, trials: Sequence[Trial]) -> list[Slip]:
    """Chance stalls a game now and then, so it takes half of them. It points to the own card most often left lying."""
    stalled = [trial for trial in trials if not trial.finished]
    if not stalled or 2 * len(stalled) < len(trials):
        return []
    left = [card for trial in stalled for card in trial.stuck if card not in pack.borrowed]
    return [Slip("unfinished", max(left, key=left.count, default=None), str(len(stalled)))]
