"""The answer to "Why?"."""

from typing import NamedTuple


class Why(NamedTuple):
    """Something that a newcomer would not expect to happen to `seat`."""

    seat: int
    title: str  # what happened, in a few words
    cause: str  # in the position where it happened
    rule: str
    pressing: bool = False  # it is named ahead of others, where there is room for only one
    suffered: bool = False  # at another's hands

    def heading(self, names: tuple[str, ...], reader: int | None = None) -> str:
        """It names whom it befell, unless that is the reader, and of the reader's own doing."""
        return self.title if self.seat == reader and not self.suffered else f"{names[self.seat]}: {self.title}"

    @property
    def answer(self) -> str:
        return f"{self.cause} ({self.rule})"


def answers(line: str, whys: tuple[Why, ...], names: tuple[str, ...]) -> list[str]:
    """Each in full, for a log that is read as text, unless its line has said it all."""
    return [f"{why.heading(names)}. {why.answer}" for why in whys if why.cause != line]
