"""Copies of a game: from one of its earlier positions, or from its start."""

from typing import Final, Literal

from ptx_desktop.match.coaching import is_coached, set_coached
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import State

# Keys of `Match.notes`, each with the original's id.
BRANCH_NOTE: Final = "branch-of"
SAME_DEAL_NOTE: Final = "same-deal-as"
CHALLENGE_NOTE: Final = "challenge"  # this one has its terms, and goes to every copy
Obstacle = Literal["unknown-position", "game-over", "strict"]


def position_at(match: Match, cursor: int) -> State | None:
    """The position after `cursor` of the moves played, or None if it is not known."""
    if cursor == match.cursor:
        return match.state
    return match.entries[cursor].before if 0 <= cursor < match.cursor else None


def obstacle(match: Match, cursor: int) -> Obstacle | None:
    """Why play cannot branch there. A strict game has no copies until it is over, since one could scout the deck."""
    state = position_at(match, cursor)
    if state is None:
        return "unknown-position"
    if state.result:
        return "game-over"
    return "strict" if match.strict and not match.state.result else None


def branch(match: Match, cursor: int) -> Match:
    """A new game with the first `cursor` moves, which counts one more rewind. An `obstacle` is a `ValueError`."""
    if reason := obstacle(match, cursor):
        raise ValueError(reason)
    state = position_at(match, cursor)
    assert state
    copy = Match(
        match.seats,
        match.start,
        state,
        match.seed,
        match.strict,
        match.entries[:cursor],
        cursor,
        rewinds=match.rewinds + 1,
        hints=match.hints,
    )
    return _copy_of(match, BRANCH_NOTE, copy)


def same_deal(match: Match) -> Match:
    """A new game from the same start, with the same seats."""
    return _copy_of(match, SAME_DEAL_NOTE, Match(match.seats, match.start, match.start, match.seed, match.strict))


def _copy_of(original: Match, kind: str, copy: Match) -> Match:
    """The same seats are coached. A copy of a try at a challenge is another try, and its id begins alike."""
    copy.notes[kind] = original.id
    for seat in original.people:
        set_coached(copy, seat, is_coached(original, seat))
    if CHALLENGE_NOTE in original.notes:
        copy.notes[CHALLENGE_NOTE] = original.notes[CHALLENGE_NOTE]
        copy.id = f"{original.id.partition('_')[0][:50]}_{copy.id[:12]}"
    return copy
