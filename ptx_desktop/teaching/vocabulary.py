"""Which of the game's terms this learner has met."""

from collections.abc import Collection, Iterable
from typing import Final

from ptx_desktop.storage.profile.outcomes import load_outcomes
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.teaching.path import FIRST_GAME
from ptx_desktop.wording.glossary import Term, terms_in
from ptx_desktop.wording.language import _
from ptx_desktop.wording.reference import reference

# These mean much what they do in everyday speech, so advice never stops to explain them.
EVERYDAY: Final = frozenset({"company", "employee", "gap", "hire", "idea", "market", "problem", "work"})

# The terms that each lesson teaches.
TAUGHT: Final = {
    "first-idea": "commercialize syndication splay",
    "money": "capital wealth debt finance-board fundraiser market-cost",
    "work": "sphere placard maker-work thinker-work barrier utility subsidized viable discipline-pair",
    "patents": "research patent think-tank",
    "cards": "heat white-heat black-heat future-shock surge ability impact",
    "research": "research hidden-sphere dominant-sphere regime tipping-point singularity plurality tycoon",
    "heat": "heat white-heat black-heat surge placate future-shock",
    "endings": "singularity plurality tycoon",
    "impacts": "recession disruption nuclear-exchange defusal resilience pool",
    "exoglobals": "exoglobal",
    "imports": "import ability",
    "regimes": "regime cutting-edge globalization paradigm-shift transbiology group-dynamics computing assembly",
}
_MET_IN_ANY_GAME: Final = ("first-idea", "money", "work", "patents", "research")  # the terms of these lessons
_GAMES_TO_MEET_ALL: Final = 3


def met_terms() -> frozenset[str]:
    """The ids of the terms that were looked up or explained, or that finished lessons and games have taught."""
    progress = load_progress()
    games = max(1 if FIRST_GAME in progress.lessons else 0, len(load_outcomes()))
    if games >= _GAMES_TO_MEET_ALL:
        return frozenset(topic.id for topic in reference().glossary)
    lessons = progress.lessons.union(_MET_IN_ANY_GAME if games else ())
    return EVERYDAY.union(progress.terms, *(TAUGHT.get(lesson, "").split() for lesson in lessons))


def first_unmet(text: str, met: Collection[str], names: Iterable[str] = (), edition: str = "june") -> Term | None:
    return next((term for term in terms_in(text, names, edition) if term.id not in met), None)


def explanation(term: Term) -> str:
    return _("{term}: {meaning}").format(term=term.title, meaning=term.meaning)
