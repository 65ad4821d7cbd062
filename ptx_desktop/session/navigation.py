"""What a screen or an open game can ask of the window. It emits one of these, and never holds the window itself."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ptx_desktop.controller.values import value
from ptx_desktop.controller.window_commands import MenuCommand

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match
    from ptx_desktop.storage.deal_code import Deal
    from ptx_desktop.teaching.lessons import Lesson
    from ptx_desktop.teaching.review.moments import Findings, Mistake


GameKind = Literal["solo", "team", "computer", "local"]  # the last two differ only in who is seated at first


@value
class SetUp:
    """Show the screen that sets up a game, perhaps filled in from a friend's code."""

    kind: GameKind
    deal: Deal | None = None
    pack: Path | None = None  # the folder of the cards to offer


@value
class PlayGame:
    """Put a game on the table. The one that was there lives on in its autosave."""

    match: Match
    path: Path | None = None  # where Save writes
    kept: bool = True  # whether it is autosaved and put in the record
    notice: str = ""  # shown briefly on the new table
    is_copy: bool = False  # it has moves already but no file, so it is autosaved at once


@value
class TakeLesson:
    """Start a lesson or a puzzle. With `back_to` it is a detour from a game, and leads only back there."""

    lesson: Lesson
    back_to: PlayGame | None = None


@value
class TakeStep:
    """Begin a lesson or a game of the path, or go on with that game if it is unfinished."""

    name: str


@value
class OpenFile:
    path: Path


@value
class ShowTable:
    """Go back to the open game."""


@value
class CloseGame:
    """Take the open game off the table. It is closed by the time the signal returns."""


@value
class ShowReplay:
    """Replay a game from just after a history entry, or else from its start."""

    match: Match
    entry: int | None = None
    kept: bool = True  # one that is not, such as a lesson, has no branches, since a copy would count as a game


@value
class ShowReview:
    """With `findings` it is a return from a try, which took the game's place on the table."""

    match: Match
    kept: bool
    path: Path | None = None
    findings: Findings | None = None


@value
class TryAgain:
    """Put a review's turning point on the table."""

    mistake: Mistake
    back_to: ShowReview


@value
class ReadRule:
    rule: str  # such as F2a


@value
class SaveSettings:
    """Write the settings, which the sender has changed."""


GameRequest = PlayGame | TakeLesson | TryAgain | TakeStep | OpenFile | ShowTable | CloseGame
Request = MenuCommand | SetUp | GameRequest | ShowReplay | ShowReview | ReadRule | SaveSettings
