"""How a seat's chance can slip away with no one move to blame. The grades are one seat's, in the order of play."""

from collections.abc import Sequence
from typing import Final

from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.teaching.review.grades import Grade

_SLIDE: Final = 0.15  # of winning chance


def idle_turns(grades: Sequence[Grade]) -> list[Grade]:
    """Those ended with an action left, where Champion would have done better. A hinted one has lost nothing."""
    return [grade for grade in grades if grade.moves == (EndTurn(),) != grade.best.moves and grade.loss > 0]


def slide(grades: Sequence[Grade]) -> tuple[Grade, Grade] | None:
    """The action that left the best chance and the last, if the chance fell far between them."""
    high, last = max(reversed(grades), key=lambda grade: grade.chance), grades[-1]
    return (high, last) if high.chance - last.chance >= _SLIDE else None
