"""Positions from bots' games in every mode, each with the seat that looks at it and the seat whose turn is searched."""

from functools import cache
from random import Random
from typing import NamedTuple

from ptx_desktop.analysis.rehearsal import between_actions, inner_question
from ptx_desktop.analysis.tactics.positions import next_turn
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.jobs.training.deals import shuffled
from ptx_desktop.rules import engine
from ptx_desktop.rules.notation import move_text, parse_move
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack

TABLES = ((2, None), (1, "hard"), (3, None), (2, None), (1, "easy"), (4, None), (2, None))
TURN_STARTS = 0.25  # the share of games that give a whole turn, on which brute force takes a hundred times as long


@cache
def shuffled_pack():
    """The bundled pack, with the abilities and the impacts each dealt anew among the ideas."""
    return shuffled(bundled_pack(), Random(0))


def deal(seed):
    players, solo = TABLES[seed % len(TABLES)]
    options = Options(players, solo, beginner=seed % 5 == 4, edition="february" if seed % 2 else "june")
    return new_game(shuffled_pack() if seed % 3 == 2 else bundled_pack(), options, seed)


class Sample(NamedTuple):
    """The position after `moves` in the game dealt from `seed`. With a `rival`, it is that seat's next turn."""

    seed: int
    moves: list[str]
    rival: int | None

    def whole(self):
        state = deal(self.seed)
        for text in self.moves:
            engine.apply(state, parse_move(text))
        return state

    def seen(self):
        state = self.whole()
        seen = view(state, state.turn)
        return seen if self.rival is None else next_turn(seen, self.rival)


def samples(seed, level=None):
    """About seventeen from one game, most of them late, where the wins are."""
    state, generator, moves, states = deal(seed), Random(seed), [], []
    players, level = state.options.players, level or generator.choice(("adept", "novice"))

    def watch(position, move):
        states.append(position.copy())
        moves.append(move_text(move))

    play_game(state, [level] * players, seed, rounds=40, watcher=watch)
    own = [index for index, position in enumerate(states) if position.to_move == position.turn]
    between = [index for index in own if between_actions(states[index])]
    starts = [index for index in between if not states[index].acted]
    second = [index for index in between if states[index].actions == 1]
    inside = [index for index in own if inner_question(states[index]) and states[index].actions == 1]
    last = [index for index in own if index > starts[-1]]

    def some(indices, count):
        return generator.sample(indices, min(count, len(indices)))

    picked = {*second[-6:], *some(second[:-6], 5), *some(inside[-20:], 3), *last[-7:]}
    found = [Sample(seed, moves[:index], None) for index in sorted(picked)]
    if generator.random() < TURN_STARTS:
        start = generator.choice([starts[-1], generator.choice(starts[-2 * players - 2 :])])
        as_a_threat = players > 1 and generator.random() < 0.5
        found.append(
            Sample(seed, moves[: start - 1], states[start].turn) if as_a_threat else Sample(seed, moves[:start], None)
        )
    return found


def turn_starts(seed):
    """The mover's view as each turn begins, in a game of Novices."""
    state, starts = deal(seed), []

    def watch(position, _move):
        if between_actions(position) and not position.acted:
            starts.append(view(position, position.turn))

    play_game(state, ["novice"] * state.options.players, seed, rounds=30, watcher=watch)
    return starts
