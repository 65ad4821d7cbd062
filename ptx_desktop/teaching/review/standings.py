"""How the points stood through a finished game. It needs no search, so a review shows it at once."""

from collections.abc import Sequence
from typing import NamedTuple

from ptx_desktop.analysis.scores import side_score
from ptx_desktop.match.match import Match
from ptx_desktop.teaching.review.grades import TurnToJudge


class Standing(NamedTuple):
    round: int
    own: int
    rival: int  # the best


def standings(match: Match, turns: Sequence[TurnToJudge], seat: int) -> list[Standing]:
    """Before each action of a seat's side and at the end, as the game's own ending scores, with every sphere known."""
    result = match.state.result
    assert result
    side = match.state.options.side_of(seat)
    cursors = (action.cursor for turn in turns for action in turn.choices if action.seen.turn in side)
    rivals = [other for other in range(len(match.state.players)) if other not in side]
    return [
        Standing(
            state.round,
            side_score(state, seat, result.ending).known,
            max(side_score(state, rival, result.ending).known for rival in rivals),
        )
        for state in filter(None, (*(match.entries[cursor].before for cursor in cursors), match.state))
    ]
