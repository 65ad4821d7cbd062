"""What can be wrong with a pack, as values that `wording.pack_faults` turns into sentences."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Table = Literal["board", "problem", "space", "card", "translations"]

Reason = Literal[
    # Files
    "no-pack",
    "missing-file",
    "unreadable",
    "unwritable",
    "too-large",
    "too-deep",
    "not-utf8",
    "bad-toml",
    "outside-folder",
    "newer-format",
    "too-many-faults",
    "not-installed",
    "not-a-picture",
    # The shape of a field
    "missing",
    "unknown-field",
    "not-a-table",
    "not-a-list",
    "not-text",
    "not-a-number",
    "too-low",
    "too-high",
    "too-long",
    "too-many",
    "control-character",
    "repeated",
    # Words and phrases
    "unknown-word",
    "unknown-icon",
    "unknown-impact",
    "incomplete-company",
    "incomplete-exchange",
    "unknown-barrier",
    "too-many-options",
    "unknown-ability",
    "ability-parameters",
    "bad-file-name",
    "bad-language",
    # Components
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
    "bad-quotes",
    "no-header",
    "no-cards",
    "too-many-rows",
    "too-many-columns",
    "missing-column",
    "unknown-column",
    "repeated-column",
    "stray-cell",
    "ambiguous-comma",
]


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong, and where.

    In a pack's data the place is `data[table][entry][field]`, as far as those are set. In a spreadsheet
    it is `row` and `column` as well.
    """

    reason: Reason
    value: str = ""  # what was found
    suggestion: str = ""  # what may have been meant
    choices: tuple[str, ...] = ()  # what would do
    limit: int = 0
    file: str = ""
    table: Table | None = None
    entry: int | None = None  # from 0
    label: str = ""  # the entry's name
    field: str = ""
    row: int | None = None  # from 1, as a spreadsheet numbers them; the line, in a TOML file
    column: str = ""  # the heading as typed, or the letter of a column without one


class PackError(ValueError):
    """A pack or spreadsheet that cannot be used, with all of its faults."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)


@contextmanager
def file_faults(reason: Literal["unreadable", "unwritable"], path: Path) -> Iterator[None]:
    """Turn the system's refusal to read or write into a fault that gives its cause."""
    try:
        yield
    except OSError as error:
        raise PackError([Fault(reason, error.strerror or str(error), file=str(path))]) from error
