"""How a session gets slow work done without waiting for it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Answer = TypeVar("Answer")


class Thinker(Protocol):
    """Works on one job at a time, elsewhere. A job and its answer must pickle."""

    def think(
        self, job: Callable[[], Answer], answered: Callable[[Answer], None], failed: Callable[[Exception], None]
    ) -> None:
        """Begin a job in place of any other. One of the two is called later, never from within this call."""

    def cancel(self) -> None:
        """Drop the job, so that neither is called."""
