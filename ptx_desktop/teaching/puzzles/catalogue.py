"""The bundled puzzles: those that were composed, and those mined from self-play by `installer.puzzles`."""

import json
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from ptx_desktop.rules.notation import parse_move
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.teaching.lessons import Lesson, lessons_folder, puzzles
from ptx_desktop.teaching.puzzles.clues import clues_to_win
from ptx_desktop.teaching.puzzles.posing import Posed, pose
from ptx_desktop.teaching.puzzles.solutions import Kind, winning_line
from ptx_desktop.teaching.puzzles.themes import actions_of
from ptx_desktop.wording.language import _


class Puzzle(NamedTuple):
    """Its texts are English, to be translated where they are shown."""

    id: str
    title: str
    kind: Kind
    grade: int  # from 1 to 3
    lesson: Callable[[], Lesson]
    summary: str = ""  # of a composed one
    mode: str = ""  # of a mined one's game, one of `summary.MODES`
    card: int | None = None  # whose picture a mined one has


def mined_path() -> Path:
    return lessons_folder() / "mined-puzzles.json"


def posed(entry: dict[str, Any]) -> Posed:
    """An entry of the file of mined puzzles."""
    start = match_from_short_form(entry["position"])
    return pose(entry["id"], entry["title"], entry["kind"], start, list(map(parse_move, entry["line"])))


def _composed(lesson: Lesson) -> Posed:
    """Its own clue takes the place of the last that is worked out."""
    start = lesson.match("start")
    *clues, _last = clues_to_win(start.state, actions_of(start.state, winning_line(start.state)))
    return Posed(**vars(lesson), start=start, clues=(*clues, _(lesson.steps[0].clue)))


@cache
def catalogue() -> tuple[Puzzle, ...]:
    """By kind, and then by grade."""
    found = [Puzzle(one.id, one.title, "win", one.grade, partial(_composed, one), one.summary) for one in puzzles()]
    for one in json.loads(mined_path().read_text("utf-8")):
        facts = (one["id"], one["title"], one["kind"], one["grade"])
        found.append(Puzzle(*facts, partial(posed, one), mode=one["mode"], card=one["card"]))
    return tuple(sorted(found, key=lambda puzzle: (puzzle.kind != "win", puzzle.grade)))


def puzzle_after(name: str) -> Puzzle | None:
    return next((following for puzzle, following in pairwise(catalogue()) if puzzle.id == name), None)
