"""The bundled challenges, in their order: six to each sphere's chapter."""

from functools import cache
from pathlib import Path
from typing import Any, Final

from ptx_desktop.bundled import bundled
from ptx_desktop.match.challenge import Challenge
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import Sphere
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.challenges.file import match_from_challenge, terms_in
from ptx_desktop.storage.challenges.terms import read_terms
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.stars import campaign_files
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.toml_text import parse_toml

CHAPTERS: Final[tuple[Sphere, ...]] = ("developing-world", "first-world", "cloud", "space")
CHAPTER_LENGTH: Final = 6


def _data(challenge_id: str) -> dict[str, Any]:
    return parse_toml(campaign_files()[challenge_id].read_bytes())


@cache
def campaign() -> tuple[Challenge, ...]:
    names = References(bundled_pack(), Options())
    return tuple(read_terms(name, terms_in(_data(name)), names) for name in campaign_files())


def begin_challenge(challenge_id: str) -> Match:
    return match_from_challenge(_data(challenge_id), challenge_id)


def solutions_path() -> Path:
    return bundled("resources") / "campaign-solutions.toml"


def stored_solutions() -> dict[str, list[str]]:
    """Every seat's moves in a try that earns three stars, by the challenge's id."""
    return {name: moves.split(", ") for name, moves in parse_toml(solutions_path().read_bytes()).items()}


def solved_challenge(challenge_id: str, moves: int | None = None) -> Match:
    """After its stored solution, or after so many `moves` of it."""
    match = begin_challenge(challenge_id)
    for move in stored_solutions()[challenge_id][:moves]:
        play_text(match, move)
    return match


def challenge_after(challenge_id: str) -> Challenge | None:
    """None after the last, and after one that is not of the campaign."""
    return dict(zip(campaign_files(), campaign()[1:], strict=False)).get(challenge_id)


def chapter_ended_by(challenge_id: str) -> Sphere | None:
    """The chapter of which this challenge is the last."""
    lasts = list(campaign_files())[CHAPTER_LENGTH - 1 :: CHAPTER_LENGTH]
    return dict(zip(lasts, CHAPTERS, strict=True)).get(challenge_id)
