"""What a seat can do. Each rule's module defines its own moves."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Move:
    """A move's text is its verb followed by its fields (see `notation`)."""

    verb: ClassVar[str]


class Done(Move):
    """Finish a fundraiser, or decline whatever is optional."""

    verb = "done"
