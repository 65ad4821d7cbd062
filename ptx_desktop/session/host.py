"""What a session needs of the program around it."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from ptx_desktop.controller.display import Objection
from ptx_desktop.controller.scenes import Scene
from ptx_desktop.session.navigation import Request
from ptx_desktop.storage.profile.progress import Kind

Answer = TypeVar("Answer")


class Thinker(Protocol):
    """Does slow work elsewhere. A job and its answer must pickle."""

    def submit(
        self, job: Callable[[], Answer], answered: Callable[[Answer], None], failed: Callable[[BaseException], None]
    ) -> None:
        """One of the two is called later, never from within this call."""

    def cancel(self) -> None:
        """Drop every job, so that neither is called."""


class Host(Protocol):
    """Whatever shows a game and keeps it."""

    def play(self, scenes: Iterable[Scene] = ()) -> None:
        """Show these after any still waiting. Once none is left, draw the game's `rest()` and call its `resume()`."""

    def redraw(self) -> None:
        """The same with no scenes, for what came unasked: it waits for a piece in hand, and disturbs no reading."""

    def keep(self) -> None:
        """The match has changed."""

    def mark_done(self, kind: Kind, name: str) -> bool:
        """Note a lesson, a puzzle or a tip in the player's progress, and say whether that could be written."""

    def refuse(self, objection: Objection) -> None: ...

    def notify(self, text: str) -> None: ...

    def request(self, request: Request) -> None: ...

    def thinker(self) -> Thinker:
        """A new one, which lasts as long as the game. All take turns in one process, but each is cancelled alone."""
