"""What happened, as data. Each rule's module defines its own events. No event holds a secret."""

from dataclasses import dataclass
from typing import ClassVar


class Cited:
    """`rule` is the rulebook's reference: a constant of the class, or a field where several rules share one."""

    rule: str


@dataclass(frozen=True)
class Event(Cited):
    """One thing that happened to or by `seat`. Saves name it by `kind`, and by `detail` where classes share a kind."""

    kind: ClassVar[str]
    detail: ClassVar[str | None] = None
    headline: ClassVar[bool] = False  # an action, a turn, the regime or the end, as against the detail of one
    reveals: ClassVar[bool] = False  # something hidden came to light, so undoing it leaves a player knowing more
    seat: int


@dataclass(frozen=True)
class CardEvent(Event):
    card: int


class NoEffect(Event):
    """An icon did nothing, for the reason that a subclass stands for."""

    kind = "no-effect"
