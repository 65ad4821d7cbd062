"""What can be wrong with a save or a position, as values that `wording.file_errors` turns into sentences."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ptx_desktop.storage.faults import PackError

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match
    from ptx_desktop.rules.moves import Move
    from ptx_desktop.rules.refusals import Refusal

Reason = Literal[
    # Files
    "missing-file",
    "unreadable",  # value: the system's words
    "unwritable",  # value: the system's words
    "not-a-file",
    "too-large",  # limit, in megabytes
    "too-deep",  # limit
    "too-many-values",  # limit
    "too-many-moves",  # limit
    "cut-short",
    "not-a-save",
    "bad-json",  # value: the line
    "newer-format",  # value; limit
    "bad-pack",  # pack
    "bad-toml",  # pack: the faults that the TOML reader found
    # The shape of a field
    "missing",
    "unknown-field",  # value
    "not-a-table",
    "not-a-list",
    "not-text",
    "not-a-number",
    "not-true-or-false",
    "too-low",  # limit
    "too-high",  # limit
    "too-many",  # limit
    "unknown-word",  # value; choices
    "bad-value",  # value
    # References; value is what was named
    "unknown-pack",
    "unknown-card",
    "ambiguous-card",
    "unknown-space",
    "unknown-problem",
    "unknown-step",
    "not-playing",
    "no-spare-card",
    # Impossible positions; value is the colour, card, problem or space concerned
    "bad-options",
    "pack-too-small",  # limit
    "cubes",
    "disks",
    "chits",
    "card",
    "stacking",
    "syndications",
    "card-out-of-place",
    "colour-not-on-card",
    "too-much-heat",  # limit
    "exoglobal-holds",
    "hidden-sphere",
    "bad-pending",
    # Moves; value is the text
    "malformed-move",  # choices: the right form, if the verb is known
    "illegal-move",  # refusal; move; match
]


@dataclass(eq=False)
class SaveError(ValueError):
    """A game that cannot be read or written. `where` is the field, such as `position.players.blue.debt`."""

    reason: Reason
    where: str = ""
    value: str = ""
    suggestion: str = ""
    choices: tuple[str, ...] = ()
    limit: int = 0
    file: str = ""
    pack: PackError | None = None
    refusal: Refusal | None = None
    move: Move | None = None
    match: Match | None = field(default=None, repr=False)  # in which the move was refused

    def __str__(self) -> str:
        return " ".join(filter(None, [self.reason, self.file, self.where, self.value]))


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    """Say which field the errors raised inside are about. An index from 0 is shown counting from 1."""
    try:
        yield
    except SaveError as error:
        error.where = ".".join(filter(None, [*(str(p + 1) if isinstance(p, int) else p for p in place), error.where]))
        raise


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Say which file the errors raised inside are about."""
    try:
        yield
    except SaveError as error:
        error.file = str(path)
        raise
