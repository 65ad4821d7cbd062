"""The one path from the first lesson to beating Hard, and where on it this player stands.

The start screen asks, so this loads neither pydantic nor the engine.
"""

import tomllib
from collections.abc import Sequence, Set
from typing import Final, NamedTuple

from ptx_desktop.bundled import bundled
from ptx_desktop.storage.profile.outcomes import Outcome, load_outcomes
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.wording.language import N_, _

FIRST_GAME: Final = "first-game"
FIRST_SOLO: Final = "first-solo"
EASY: Final = "easy"
HARD: Final = "hard"
DAILY: Final = "daily"  # what is left to do beyond the path's end

# The steps by their names in the player's progress. Those that are not games are the ids of lessons.
STAGES: Final = {
    N_("Learn to play"): ("first-idea", "money", "work", "cards", "research", "patents", FIRST_GAME),
    N_("The whole game"): ("heat", "imports", "impacts", "regimes", "endings", "exoglobals", FIRST_SOLO),
    N_("Play to win"): ("opening", "hidden-sphere", "steering", "blocking", "finishing", EASY, HARD),
}
PATH: Final = tuple(name for names in STAGES.values() for name in names)
GAMES: Final = {
    FIRST_GAME: (N_("Your first game"), N_("A whole game against Novice, on a friendly deal and with the coach.")),
    FIRST_SOLO: (N_("Your first solo game"), N_("A short game against the Exoglobals, with the coach.")),
    EASY: (N_("Beat Easy"), N_("Win a new deal against three Exoglobals, whose next card lies face up.")),
    HARD: (N_("Beat Hard"), N_("Win against two Exoglobals, whose deck lies face down.")),
    DAILY: (N_("Deal of the day"), N_("You have walked the whole path. There is a new deal every day.")),
}
_OLD_HAND: Final = 5  # games played to their end


class PathStep(NamedTuple):
    """A lesson or a game, in the player's language."""

    name: str
    title: str
    summary: str

    @property
    def label(self) -> str:
        """For a button that leads to it."""
        return (_("Next: {title}") if self.name in GAMES else _("Lesson: {title}")).format(title=self.title)


class Place(NamedTuple):
    done: Set[str]
    due: str


def step_named(name: str) -> PathStep:
    if name in GAMES:
        return PathStep(name, *map(_, GAMES[name]))
    (file,) = (bundled("resources") / "lessons" / "lessons").glob(f"[0-9][0-9]-{name}.toml")
    lesson = tomllib.loads(file.read_text("utf-8"))
    return PathStep(name, _(lesson["title"]), _(lesson["summary"]))


def place_on_path(ticked: Set[str], outcomes: Sequence[Outcome]) -> Place:
    """The step due is the first undone one beyond the furthest game done. An old hand is spared the rules.

    Whoever plays without taking any lesson is offered only the games.
    """
    played = [game for game in outcomes if not game.resigned]
    wins = {game.mode for game in played if game.won and not game.beginner and not game.id.startswith(FIRST_SOLO)}
    done = {*ticked, *(level for level in (EASY, HARD) if f"solo-{level}" in wins)} & {*PATH}
    behind = done & GAMES.keys()
    if len(played) >= _OLD_HAND:
        behind.add(FIRST_SOLO if any(game.mode.startswith("solo") for game in played) else "endings")
    elif played and PATH[0] not in done:
        behind.add(FIRST_GAME)
    ahead = PATH[max(map(PATH.index, behind), default=-1) + 1 :]
    if played and done <= GAMES.keys():
        ahead = tuple(name for name in ahead if name in GAMES)
    return Place(done, next((name for name in ahead if name not in done), DAILY))


def players_place() -> Place:
    return place_on_path(load_progress().lessons, load_outcomes())


def next_step() -> PathStep:
    return step_named(players_place().due)


def step_after(lesson: str, place: Place) -> PathStep:
    """Whoever has picked a lesson out of turn goes on from it to the end of its stage, and then to the step due."""
    later = next((names[names.index(lesson) + 1 :] for names in STAGES.values() if lesson in names), ())
    return step_named(next((name for name in later if name not in place.done), place.due))
