"""What the table shows of a challenge."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ptx_desktop.rules.components import Card, Sphere
from ptx_desktop.storage.challenges.campaign import CHAPTER_LENGTH, CHAPTERS, campaign
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.stars import STARS, Best
from ptx_desktop.wording.challenges import best_text, chapter_words, words_of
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


class Stop(NamedTuple):
    title: str
    picture: Card
    best: Best


class ChapterSheet(NamedTuple):
    """How far the player has got in a chapter."""

    sphere: Sphere
    title: str
    stops: tuple[Stop, ...]

    @property
    def total(self) -> str:
        earned = sum(stop.best.stars for stop in self.stops)
        return _("{earned} of {possible} stars").format(earned=earned, possible=STARS * len(self.stops))

    @property
    def aloud(self) -> str:
        return " ".join(
            [f"{self.title}: {self.total}.", *(f"{one.title}. {best_text(*one.best)}" for one in self.stops)]
        )


def chapter_sheet(sphere: Sphere, bests: Mapping[str, Best]) -> ChapterSheet:
    challenges = campaign()[CHAPTERS.index(sphere) * CHAPTER_LENGTH :][:CHAPTER_LENGTH]
    stops = (
        Stop(words_of(one).title, bundled_pack().card[one.picture], bests.get(one.id, Best()))
        for one in challenges
        if one.picture
    )
    return ChapterSheet(sphere, chapter_words(sphere).title, tuple(stops))


class ChallengeSheet(NamedTuple):
    title: str
    story: str  # or, at the end, what came of it
    stars: tuple[tuple[Term, ...], ...]  # the conditions of each; the first star's are the goal
    picture: int | None  # a card
    lost: bool  # the goal cannot be met any more
    lit: int = 0  # the stars earned, as far as the ending has shown them
    verdict: str = ""  # once the game is over
    chapter: ChapterSheet | None = None  # the one that it has ended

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
        if self.chapter:
            yield self.chapter.aloud
