"""A sure win that a review finds thrown away becomes a puzzle."""

from ptx_desktop.match.match import Match
from ptx_desktop.teaching.puzzles.missed import keep_as_puzzle
from ptx_desktop.teaching.review.moments import Study


def keep_missed_wins(game: Match, study: Study) -> None:
    """May raise a `StorageError`."""
    for mistake in study.turning_points:
        if mistake.grade.threw_a_win and study.seat in game.people:
            keep_as_puzzle(game, mistake.grade.cursor)
