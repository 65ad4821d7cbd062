"""The ways the game ends (I1)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Final

from ptx_desktop.rules.components import Colour, Ending
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Task

SINGULARITY_RUN: Final = 5
ENDING_RULE: Final[dict[Ending, str]] = {
    "tipping-point": "I1a",
    "singularity": "I1b",
    "plurality": "I1c",
    "tycoon": "I1d",
    "stalemate": "I4",
    "resignation": "I4",
}


@dataclass(frozen=True)
class GameEnded(Event):
    kind = "game-ended"
    headline = True
    reveals = True
    rule: str
    ending: Ending


def longest_run(colours: Iterable[Colour]) -> int:
    return max((len(list(run)) for _, run in groupby(colours)), default=0)


def end_game(state: State, seat: int, ending: Ending) -> None:
    """Stop at once and score. A fifth company already earned outranks any other ending."""
    if state.tycoon is not None:
        ending = "tycoon"
    state.pending.clear()
    state.result = result_of(state, ending)
    state.emit(GameEnded, seat, ENDING_RULE[ending], ending)


class EndgameCheck(Task):
    """End the game on a fifth company or on five alike in a row in the Splay (F3j)."""

    name = "endgame-check"

    def run(self, state: State) -> None:
        if state.tycoon is not None:
            end_game(state, self.seat, "tycoon")
        elif longest_run(entry.colour for entry in state.splay) >= SINGULARITY_RUN:
            end_game(state, self.seat, "singularity")
