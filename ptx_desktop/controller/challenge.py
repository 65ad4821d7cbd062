"""What the table shows of a challenge."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ptx_desktop.wording.language import _


class Term(NamedTuple):
    """One condition, and how the game stands against it."""

    text: str
    status: Literal["met", "holds", "open", "missed"]  # a limit only holds until the goal is reached
    progress: str  # such as 3/5, if it is counted

    @property
    def aloud(self) -> str:
        status = {"met": _("Holds"), "holds": _("Holds"), "open": _("Not yet"), "missed": _("Missed")}[self.status]
        return f"{self.text}: {', '.join(filter(None, (status, self.progress)))}"


class ChallengeSheet(NamedTuple):
    title: str
    story: str  # or, at the end, what came of it
    stars: tuple[tuple[Term, ...], ...]  # the conditions of each; the first star's are the goal
    picture: int | None  # a card
    lost: bool  # the goal cannot be met any more
    lit: int = 0  # the stars earned, as far as the ending has shown them
    verdict: str = ""  # once the game is over

    @property
    def terms(self) -> list[Term]:
        return [term for star in self.stars for term in star]

    @property
    def earned(self) -> list[bool]:
        """Whether each star is lit."""
        met = [index for index, star in enumerate(self.stars) if all(term.status == "met" for term in star)]
        return [index in met[: self.lit] for index in range(len(self.stars))]

    def aloud(self) -> Iterator[str]:
        yield from filter(None, (self.title, self.verdict, *(term.aloud for term in self.terms), self.story))
