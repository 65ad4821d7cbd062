"""Plays a cheap bot against itself, and keeps the positions that would make a puzzle."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, Final

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.blocks import blocks
from ptx_desktop.analysis.tactics.positions import card_of, next_turn, with_blanks
from ptx_desktop.analysis.tactics.search import Search
from ptx_desktop.analysis.tactics.turns import sure_threat, sure_win, threats, ways_to_end
from ptx_desktop.bots.chance import random_move
from ptx_desktop.bots.levels import OPPONENTS, Level, choose, move_of
from ptx_desktop.rules import engine
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options, State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.position import position_to_data
from ptx_desktop.teaching.puzzles.rival import rival_move
from ptx_desktop.teaching.puzzles.solutions import is_certain_win, is_safe, winning_line

Candidate = dict[str, Any]
TRIES: Final = 5  # of Novice's, at each position
_MODES: Final = (Options(2), Options(2), Options(3), Options(3), Options(4), Options(1, "easy"), Options(1, "hard"))
_PLAYER: Final = Level(OPPONENTS["novice"].style._replace(whim=0.3, greed=0.3), tactics=0)  # quick, and lets wins go by
_WORK: Final = 2000  # a position that needs more would keep the window waiting
_LAST_ROUND: Final = 30
_MOST_LEFT: Final = 0.5  # of a rival's chance to win, over the Hidden Spheres
_GLANCE: Final = 600
_LOOK_BACK: Final = 14  # tables, one after each action
_REPRIEVES: Final = 12


def candidates(seed: int) -> Iterator[Candidate]:
    """Once a seat has a certain win, the last few tables are each tried as its turn, and as the turn before it."""
    chance = Random(seed)
    mode = chance.choice(_MODES)
    options = Options(mode.players, mode.solo, edition=chance.choice(("june", "june", "february")))
    states: list[State] = []
    met: set[tuple[int, int | None]] = set()  # whose win, by which card
    for state in _between_actions(new_game(bundled_pack(), options, seed), chance):
        states.append(state)
        if state.acted:
            continue
        seat, seen, found = state.turn, view(state, state.turn), []
        if options.solo == "easy":
            found.append(_stop(state))
        win = sure_win(seen, Budget(_GLANCE))
        if win.sure and (seat, win.ways[0].card) not in met:
            met.add((seat, win.ways[0].card))
            tables = states[: -_LOOK_BACK - 1 : -1]
            found.append(_first(_win, (next_turn(table, seat) for table in tables)))
            if not options.solo:
                before = (seat - 1) % options.players
                found.append(_first(_stop, (next_turn(table, before) for table in tables[:6])))
        yield from (one | {"seed": seed} for one in found if one)


def _first(look: Callable[[State], Candidate | None], states: Iterable[State]) -> Candidate | None:
    return next(filter(None, (look(state) for state in states if not state.result)), None)


def _between_actions(state: State, chance: Random) -> Iterator[State]:
    """An action that would end the game is replaced, since puzzles lie near the end."""
    before_action, reprieves = state, _REPRIEVES
    while (seat := state.to_move) is not None and state.round <= _LAST_ROUND:
        if between_actions(state):
            before_action = state
            yield state
        state = after(state, move_of(_PLAYER, view(state, seat), chance))
        if state.result and reprieves:
            reprieves -= 1
            state = after(before_action, random_move(engine.legal_moves(before_action), chance))


def _candidate(kind: str, state: State, line: Iterable[Move], starts: int, decoy: bool = False) -> Candidate:
    """`starts` counts the first moves found to work, and a `decoy` is a way to end the game and lose."""
    position = position_to_data(state) | {"solo": state.options.solo, "edition": state.options.edition}
    facts = {"starts": starts, "tries": _novice_tries(state, kind), "decoy": decoy}
    return {"kind": kind, "line": list(map(move_text, line)), "position": position} | facts


def _win(state: State) -> Candidate | None:
    """A certain win that takes more than one action."""
    seen, seat = view(state, state.turn), state.turn
    if not sure_win(seen, Budget(_GLANCE)).sure:
        return None
    hurried = seen.copy()
    hurried.actions = 1
    if Search(hurried, seat, Budget(_WORK), only_sure=True).run().sure or not (line := winning_line(state)):
        return None
    blank, starts = with_blanks(seen), set()
    for move in engine.legal_moves(seen):
        if move == EndTurn() or _gist(seen, move) in starts:
            continue
        if Search(after(blank, move), seat, Budget(_GLANCE), only_sure=True).run().sure:
            starts.add(_gist(seen, move))
    decoy = any(way.loses for way in ways_to_end(hurried, Budget(_WORK)).ways)
    return _candidate("win", state, line, len(starts), decoy)


def _stop(state: State) -> Candidate | None:
    """A rival's certain win, which can be stopped but not forestalled by winning."""
    seen, seat = view(state, state.turn), state.turn
    if not sure_threat(seen, seat, Budget(_GLANCE)).found:
        return None
    if sure_win(seen, Budget(_WORK)).sure is not False:
        return None
    lines = blocks(seen, Budget(_WORK), most=20).lines
    line = next((line for line in sorted(lines, key=len)[:5] if _is_good_block(state, line)), None)
    return _candidate("stop", state, line, len({_gist(seen, one[0]) for one in lines})) if line else None


def _is_good_block(state: State, line: tuple[Move, ...]) -> bool:
    """It leaves no rival even a likely win."""
    seat = state.turn
    for move in line:
        if engine.refusal(state, move) or (state.to_move != seat and move != rival_move(state)):
            return False
        state = after(state, move)
    if not line or state.result or not is_safe(state, seat):
        return False
    return all(threat.chance <= _MOST_LEFT for threat in threats(view(state, seat), seat, Budget(_WORK)).found)


def _gist(seen: State, move: Move) -> tuple[str, int | None]:
    """Moves of one kind on one card are the same thought."""
    return move.verb, card_of(seen, move)


def _novice_tries(start: State, kind: str) -> int:
    """How often Novice, which has no exact tactics, stumbles on a solution."""
    seat, solved = start.turn, 0
    for seed in range(TRIES):
        state, chance = start, Random(seed)
        while not state.result:
            own = state.to_move == seat
            move = choose("novice", view(state, seat), chance.getrandbits(32)) if own else rival_move(state)
            if move == EndTurn():
                break
            state = after(state, move)
        solved += is_certain_win(state, seat) if kind == "win" else is_safe(state, seat)
    return solved
