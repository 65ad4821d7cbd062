"""What a search asks of whatever judges positions for it."""

from collections.abc import Callable
from typing import Final, NamedTuple, Protocol

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State


class Breadth(NamedTuple):
    """How many moves of each kind to look at."""

    syndications: int
    spheres: int  # to hire in, for each type of work
    spaces: int  # in each of those
    imports: int  # ideas to move
    others: int  # of each further kind of action, such as those that abilities allow
    try_unlikely: bool  # whether to weigh sales, divestments, hires and imports that nothing calls for


NARROW: Final = Breadth(syndications=2, spheres=1, spaces=1, imports=1, others=4, try_unlikely=False)
USUAL: Final = Breadth(syndications=3, spheres=2, spaces=1, imports=2, others=4, try_unlikely=False)
WIDE: Final = Breadth(syndications=10, spheres=4, spaces=3, imports=5, others=12, try_unlikely=True)


class Evaluator(Protocol):
    """Judges positions for one seat or a spectator, and reads no Hidden Sphere but that seat's."""

    def look_from(self, state: State, guessed: frozenset[int]) -> None:
        """Begin a search here. The `guessed` cards were dealt by guesswork, and are not to be counted on."""

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning. They add up to 1."""

    def value(self, state: State) -> float:
        """What a search maximizes: the seat's own chance, or something near it."""

    def danger(self, state: State) -> float:
        """The best chance of winning that a rival has by an ending that it could reach in its next turn."""

    def openings(self, state: State, breadth: Breadth) -> list[Move]:
        """Legal first moves of the actions worth a look, out of the hundreds that may be legal."""


# Given a position, the seat to judge for (None for a spectator), and the budget to charge its work to.
EvaluatorFactory = Callable[[State, int | None, Budget], Evaluator]
