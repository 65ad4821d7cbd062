"""The kind of mistake that a player keeps making, and where to work on it."""

from collections import Counter
from typing import Final, NamedTuple

from ptx_desktop.match.branch import BRANCH_NOTE
from ptx_desktop.match.match import Match
from ptx_desktop.storage.profile.mistakes import add_mistakes, load_mistakes
from ptx_desktop.teaching.review.lines import Kind
from ptx_desktop.teaching.review.moments import Study
from ptx_desktop.wording.language import N_

RECENT: Final = 6  # games; an older habit may have been mended
_RECURRING: Final = 2


class Remedy(NamedTuple):
    habit: str  # in English, to be translated where it is shown
    lesson: str | None  # None for the puzzles


REMEDIES: Final[dict[Kind, Remedy]] = {
    "missed-win": Remedy(N_("Missing a sure win"), None),
    "allowed-win": Remedy(N_("Leaving a rival a win"), "blocking"),
    "ending": Remedy(N_("Ending the game at the wrong time"), "finishing"),
    "sphere": Remedy(N_("Choosing the wrong Hidden Sphere"), "hidden-sphere"),
    "points": Remedy(N_("Passing up points"), "research"),
    "regime": Remedy(N_("Letting the regime go the wrong way"), "steering"),
    "ideas": Remedy(N_("Being slow to go for an idea"), "opening"),
    "viability": Remedy(N_("Neglecting viability"), "patents"),
    "work": Remedy(N_("Having too few employees"), "work"),
    "money": Remedy(N_("Running short of money"), "money"),
}


class Weakness(NamedTuple):
    kind: Kind
    games: int  # in which it made a turning point
    out_of: int


def _player(match: Match, seat: int) -> str | None:
    """A lone person is the profile's owner, who needs no name. People who share a screen are told apart by theirs."""
    if seat not in match.people:
        return None
    return "" if len(match.people) == 1 else match.seats[seat].name or None


def remember(match: Match, study: Study) -> None:
    """Count a finished game once, or raise a `StorageError`. A branch repeats moves, so it is left out."""
    player = _player(match, study.seat)
    if player is not None and BRANCH_NOTE not in match.notes:
        add_mistakes(match.id, player, list(study.kinds))


def weakness(match: Match, seat: int) -> Weakness | None:
    """Of the person in that seat. Of two that recur alike, it is the graver."""
    player = _player(match, seat)
    recent = [] if player is None else load_mistakes(player)[-RECENT:]
    games = Counter(kind for kinds in recent for kind in set(kinds))
    kind = max(REMEDIES, key=lambda kind: games[kind])
    return Weakness(kind, games[kind], len(recent)) if games[kind] >= _RECURRING else None
