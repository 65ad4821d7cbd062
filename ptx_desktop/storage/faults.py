"""What can be wrong with a file or its contents, as values that `wording.faults` turns into sentences."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

if TYPE_CHECKING:
    from ptx_desktop.match.match import Match
    from ptx_desktop.rules.moves import Move
    from ptx_desktop.rules.refusals import Refusal

_SHOWN_CHARACTERS: Final = 60
_SHOWN_BITS: Final = 128

PackTable = Literal["board", "problem", "space", "card", "translations"]

FaultReason = Literal[
    # Files
    "missing-file",
    "not-a-file",
    "unreadable",
    "unwritable",
    "too-large",
    "too-deep",
    "too-many-values",
    "cut-short",
    "not-utf8",
    "bad-json",
    "bad-toml",
    "newer-format",
    "too-many-faults",
    # The shape of a field
    "missing",
    "unknown-field",
    "not-a-table",
    "not-a-list",
    "not-text",
    "not-a-number",
    "not-true-or-false",
    "too-low",
    "too-high",
    "too-long",
    "too-many",
    "unknown-word",
    "bad-value",
    "control-character",
    "repeated",
    # A pack's folder
    "no-pack",
    "outside-folder",
    "not-installed",
    "not-a-picture",
    "damaged-picture",
    "too-many-pixels",
    # A pack as one file
    "damaged-archive",
    "no-pack-in-archive",
    "archive-too-large",
    "too-many-entries",
    "entry-too-large",
    "entry-outside",
    "entry-is-link",
    "entry-twice",
    "entry-unreadable",
    "folder-in-use",
    # A pack's phrases
    "unknown-icon",
    "unknown-impact",
    "incomplete-company",
    "incomplete-exchange",
    "unknown-barrier",
    "too-many-options",
    "too-many-abilities",
    "unknown-ability",
    "ability-parameters",
    "bad-file-name",
    "bad-language",
    # A pack's components
    "cube-total",
    "missing-board",
    "reserved-name",
    "crowded-tier",
    "arrow-side",
    "arrow-target",
    "no-thinker-arrow",
    "no-maker-arrow",
    "two-colours",
    "too-much-heat",
    "idea-ends-game",
    "game-end-last",
    "not-on-plurality",
    "plurality-count",
    "tipping-point-count",
    # Spreadsheets
    "not-a-sheet",
    "unpacks-too-large",
    "too-many-sheets",
    "date-cell",
    "formula-error",
    "formula-without-value",
    "bad-quotes",
    "no-header",
    "no-cards",
    "too-many-rows",
    "too-many-cards",
    "too-many-columns",
    "missing-column",
    "unknown-column",
    "stray-cell",
    "ambiguous-comma",
    # Saves
    "not-a-save",
    "too-many-moves",
    "bad-pack",
    "unknown-pack",
    "unknown-card",
    "ambiguous-card",
    "unknown-space",
    "unknown-problem",
    "unknown-step",
    "not-playing",
    "no-spare-card",
    "malformed-move",
    "illegal-move",
    # Challenges
    "bad-condition",
    "star-count",
    "long-goal",
    "out-of-reach",
    "one-challenger",
    "challenge-over",
    # Impossible positions
    "bad-options",
    "bad-ladder",
    "bad-colours",
    "no-exoglobals",
    "pack-too-small",
    "cubes",
    "disks",
    "chits",
    "card",
    "stacking",
    "syndications",
    "card-out-of-place",
    "colour-not-on-card",
    "heat-without-square",
    "exoglobal-holds",
    "hidden-sphere",
    "bad-pending",
]


class RefusedMove(NamedTuple):
    """A move that the rules refused, and the match in which they did."""

    refusal: Refusal
    move: Move
    match: Match


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong, and where.

    In a save the place is `field`, a path such as `position.players.blue.debt`. In a pack's data it is
    `data[table][entry][field]`, as far as those are set. In a spreadsheet it is `row` and `column` as well.
    """

    reason: FaultReason
    value: str = ""  # what was found
    suggestion: str = ""  # what may have been meant
    choices: tuple[str, ...] = ()  # what would do
    limit: int = 0
    file: str = ""
    table: PackTable | None = None
    entry: int | None = None  # from 0
    label: str = ""  # the entry's name
    field: str = ""
    row: int | None = None  # from 1, as a spreadsheet numbers them; the line, in a TOML file
    more_rows: tuple[int, ...] = ()  # of a spreadsheet, with the same fault
    column: str = ""  # the heading as typed, or the letter of a column without one
    near: Collection[str] = ()  # to look through for a suggestion, which is slow, once the fault is to be reported
    causes: tuple[Fault, ...] = ()  # of "bad-pack"
    refused: RefusedMove | None = None  # of "illegal-move"


class StorageError(ValueError):
    """Something that cannot be read, written or used, with one fault or more."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    @property
    def fault(self) -> Fault:
        """The first one."""
        return self.faults[0]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.fault.reason, self.fault.file, self.fault.field, self.fault.value]))

    def inside(self, *place: str | int) -> StorageError:
        """The same faults, seen from the table or list that holds `place`. An index is shown counting from 1."""
        path = [str(part + 1) if isinstance(part, int) else part for part in place]
        return StorageError(*(replace(f, field=".".join(filter(None, [*path, f.field]))) for f in self.faults))


@contextmanager
def within(*place: str | int) -> Iterator[None]:
    """Say which field the faults raised inside are about."""
    try:
        yield
    except StorageError as error:
        raise error.inside(*place) from None


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Say which file the faults raised inside are about."""
    try:
        yield
    except StorageError as error:
        raise StorageError(*(replace(fault, file=str(path)) for fault in error.faults)) from None


@contextmanager
def file_faults(reason: Literal["unreadable", "unwritable"], path: Path) -> Iterator[None]:
    """Turn the system's refusal to read or write into a fault that gives its cause."""
    try:
        yield
    except OSError as error:
        raise StorageError(Fault(reason, error.strerror or str(error), file=str(path))) from error


def refuse_newer_format(data: object, newest_known: int) -> None:
    """Nothing else in a file from a later release can be judged, so this is its only fault."""
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > newest_known:
        raise StorageError(Fault("newer-format", shown(version), limit=newest_known))


def shown(value: object) -> str:
    """A short form of any value, safe to print in a message."""
    if isinstance(value, str):
        text = value[:_SHOWN_CHARACTERS].encode(errors="replace").decode()
        text = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)
        return f"{text}…" if len(value) > _SHOWN_CHARACTERS else text
    if isinstance(value, float) or (isinstance(value, int) and value.bit_length() < _SHOWN_BITS):
        return str(value)
    return "…"


def near_miss(text: str, candidates: Iterable[str], likeness: float = 0.65) -> str:
    """The candidate that `text` is probably a misspelling of, or nothing."""
    spellings = {candidate.casefold(): candidate for candidate in candidates}
    matches = get_close_matches(text.casefold(), spellings, n=1, cutoff=likeness)
    return spellings[matches[0]] if matches else ""
