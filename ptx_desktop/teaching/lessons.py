"""Lessons as data: positions, and the steps taken in them. docs/lessons.md describes the files."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Final

from pydantic import ConfigDict, TypeAdapter, with_config

from ptx_desktop.analysis.race import contenders
from ptx_desktop.bundled import bundled
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import SPHERES, Pack, Regime
from ptx_desktop.rules.state import State, sphere_at
from ptx_desktop.rules.viability import means
from ptx_desktop.rules.view import view
from ptx_desktop.rules.work import routes_by_sphere
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.teaching.puzzles.solutions import is_safe

LEARNER: Final = 0  # the seat
_STRICT: Final = ConfigDict(extra="forbid")


@with_config(_STRICT)
@dataclass(frozen=True)
class Goal:
    """What a task asks of the learner. Everything that is given must hold."""

    win: bool = False
    problem: str | None = None
    syndicated: int | None = None
    regime: Regime | None = None
    ready: int | None = None  # an idea that is viable for the learner, who has a maker above it
    ahead: bool = False  # the learner would win a tipping point, whatever is hidden
    safe: bool = False  # no rival has a certain win in its next turn
    employees: int = 0  # at least this many, unemployed ones included

    def met(self, state: State) -> bool:
        player = state.players[LEARNER]
        held = [idea.card.number for _slot, idea in state.ideas() if LEARNER in idea.syndications]
        employees = sum(LEARNER in cubes for cubes in state.employees.values()) + sum(player.unemployed.values())
        return (
            (not self.win or (state.result is not None and state.result.winners == (LEARNER,)))
            and self.problem in (None, *player.problems)
            and self.syndicated in (None, *held)
            and self.regime in (None, state.regime)
            and employees >= self.employees
            and (self.ready is None or _is_ready(state, self.ready))
            and (not self.ahead or _is_ahead(state))
            and (not self.safe or is_safe(state, LEARNER))
        )


def _is_ready(state: State, card: int) -> bool:
    slot = state.slot_of(card)
    has_maker = slot is not None and sphere_at(slot) in routes_by_sphere(state, LEARNER, "maker")
    return has_maker and bool(means(state, LEARNER, state.pack.card[card]))


def _is_ahead(state: State) -> bool:
    return contenders(view(state, LEARNER), "tipping-point").possible == {LEARNER}


@with_config(_STRICT)
@dataclass(frozen=True)
class Step:
    """Something to read, `moves` to be led through, or with a `goal` a task of which `moves` is one solution."""

    text: str
    position: str | None = None
    point: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    exact: bool = False  # `moves` are whole, and list the usual answers too
    along_arrow: bool = False  # show commercializing as a drag of the employee, not of the idea
    wrong: str = ""
    goal: Goal | None = None
    turns: int = 1
    clue: str = ""


@with_config(_STRICT)
@dataclass(frozen=True)
class Lesson:
    """A lesson or a puzzle. Its texts are English, to be translated where they are shown."""

    id: str
    title: str
    summary: str
    closing: str
    steps: tuple[Step, ...]
    positions: dict[str, dict[str, Any]] = field(repr=False)
    basic: bool = False  # one of those that give enough to play
    known: tuple[str, ...] = ()  # what is never dimmed
    grade: int = 0  # of a puzzle, from 1 to 3

    @property
    def seat(self) -> int:
        return LEARNER

    def is_reached(self, goal: Goal, match: Match) -> bool:
        return goal.met(match.state)

    def match(self, position: str) -> Match:
        """The market holds only what the position names, and the learner's rival is not a person."""
        data = self.positions[position]
        players = dict(data.get("players", {}))
        if not data.get("solo"):
            players["red"] = {"bot": "novice", "patents": [], **players.get("red", {})}
        players["blue"] = {"patents": [], **players.get("blue", {})}
        market = {sphere: [] for sphere in SPHERES} | data.get("market", {})
        return match_from_short_form(data | {"pack": lesson_pack(), "players": players, "market": market})


def lessons_folder() -> Path:
    return bundled("resources") / "lessons"


@cache
def lesson_pack() -> Pack:
    """The lessons' own copies of cards, which rebalancing leaves alone. They share the originals' translations."""
    return replace(read_pack(lessons_folder() / "cards"), translations=bundled_pack().translations)


def read_lessons(folder: Path) -> tuple[Lesson, ...]:
    """Files are named NUMBER-ID.toml, so they can be put in another order without losing anyone's progress."""
    adapter = TypeAdapter(Lesson)
    return tuple(
        adapter.validate_python({"id": path.stem.partition("-")[2], **tomllib.loads(path.read_text("utf-8"))})
        for path in sorted(folder.glob("*.toml"))
    )


@cache
def lessons() -> tuple[Lesson, ...]:
    return read_lessons(lessons_folder() / "lessons")


@cache
def puzzles() -> tuple[Lesson, ...]:
    """Those that were composed. `puzzles.catalogue` has them all."""
    return read_lessons(lessons_folder() / "puzzles")


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in lessons() if lesson.id == name)


def translatable_texts() -> Iterator[str]:
    """Every text of the lessons and puzzles, once each, for the translators' catalogue."""
    texts: list[str] = []
    for lesson in (*lessons(), *puzzles()):
        texts += [lesson.title, lesson.summary]
        texts += [text for step in lesson.steps for text in (step.text, step.wrong, step.clue)]
        texts.append(lesson.closing)
    yield from filter(None, dict.fromkeys(texts))
