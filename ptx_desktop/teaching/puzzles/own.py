"""Poses a win that the player missed."""

from pathlib import Path

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.match.match import Match
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.teaching.puzzles.posing import Posed, pose
from ptx_desktop.teaching.puzzles.solutions import shortened, winning_line
from ptx_desktop.wording.language import N_


def own_puzzle(path: Path) -> Posed | None:
    """None if it has no certain win, as after a change to the file or to a rule. May raise a `StorageError`."""
    saved = load_match(path)
    start = Match.begin(saved.state, saved.seats)
    line = winning_line(start.state) if between_actions(start.state) and start.people == [start.state.turn] else []
    return (
        pose(path.stem, N_("A win that you missed"), "win", start, shortened(start.state, line, "win"))
        if line
        else None
    )
