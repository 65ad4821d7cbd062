"""The ladder of computer players. Saves, screens, commands and the catalogue all take their levels from here."""

from random import Random
from typing import Final, NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.bots.answers import answers, forced_move
from ptx_desktop.bots.chance import random_move
from ptx_desktop.bots.planning import Planner, Style
from ptx_desktop.bots.search import USUAL, WIDE, Breadth
from ptx_desktop.bots.vigilance import safest, winning_way
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import EndTurn


class Level(NamedTuple):
    style: Style
    tactics: int  # its work on each question for the exact tactics, or 0 if it has none


CHAMPION: Final = Style(WIDE, work=2500, followed=5, reply_work=600)
BASELINE: Final = "random"  # it does not think, and is for simulations
OPPONENTS: Final = {
    "novice": Level(Style(Breadth(openings=3, improved=0), work=300, whim=2.0, greed=2.0, stubborn=True), tactics=0),
    "adept": Level(Style(Breadth(openings=3, improved=1), work=600, whim=0.45, greed=0.3), tactics=2000),
    "master": Level(Style(USUAL, work=600, whim=0.25), tactics=3000),
    "champion": Level(CHAMPION, tactics=3000),
}
# The Exoglobals waste no turn, so the same whims would leave these two much weaker against them than against players.
_IN_SOLO: Final = {"adept": Style(USUAL, work=600, whim=0.25), "master": Style(USUAL, work=600, whim=0.2)}
LEVELS: Final = (BASELINE, *OPPONENTS)
# Two bots can spend every turn moving a card to and fro. From this round on, they do something else in every other.
RESTLESS_ROUND: Final = 25
# Any action puts off a stalemate, so bots that would lose one could do so for ever. From this round on they pass.
PASSING_ROUND: Final = 100


def choose(level: str, view: State, seed: int, cautious: bool = False) -> Move:
    """The move that a level makes for the seat to move, given that seat's view. The same arguments repeat it.

    A `cautious` bot leaves it to its partner to end the game on a chance.
    """
    generator = Random(seed)
    if level == BASELINE:
        return random_move(engine.legal_moves(view), generator)
    style, tactics = OPPONENTS[level]
    if view.options.solo:
        style = _IN_SOLO.get(level, style)
    return move_of(Level(style._replace(cautious=cautious), tactics), view, generator)


def move_of(level: Level, view: State, generator: Random) -> Move:
    if move := forced_move(view):
        return move
    if level.tactics and (way := winning_way(view, level.tactics)):
        return way.moves[0]
    if (step := inner_question(view)) and len(sensible := answers(view, step, try_unlikely=True)) == 1:
        return sensible[0]
    if view.round >= PASSING_ROUND and between_actions(view) and not view.options.solo:
        return EndTurn()
    restless = view.round >= RESTLESS_ROUND and view.round % 2 == 1 and not view.options.solo
    planner = Planner(view, level.style._replace(restless=restless), generator)
    ranked = planner.ranked()
    return (safest(view, planner, ranked, level.tactics) if level.tactics else ranked[0]).moves[0]
