"""A sure win that a person threw away becomes a puzzle of theirs."""

from ptx_desktop.match.match import Match
from ptx_desktop.storage.profile.own_puzzles import add_own_puzzle
from ptx_desktop.teaching.review.moments import Study
from ptx_desktop.teaching.review.retry import Tries


def keep_missed_wins(game: Match, study: Study) -> None:
    """May raise a `StorageError`."""
    for mistake in study.turning_points:
        if mistake.grade.threw_a_win and study.seat in game.people:
            add_own_puzzle(f"own-{game.id}-{mistake.grade.cursor}", Tries(game, mistake).match)
