"""One game of the network against itself, and what there is to learn from it."""

from collections.abc import Callable
from random import Random
from typing import Final, NamedTuple

import numpy as np

from ptx_desktop.analysis.beliefs import beliefs_of
from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.features.moves import Opening
from ptx_desktop.analysis.features.position import Description
from ptx_desktop.analysis.rehearsal import after, between_actions, guessed_cards
from ptx_desktop.analysis.scores import shares, win_chances
from ptx_desktop.bots.answers import forced_move, past_turn_end
from ptx_desktop.bots.evaluator import Evaluator
from ptx_desktop.bots.network import SLOTS, Array, Inputs, Network, softmax
from ptx_desktop.bots.search import Breadth, Search, ValuedLine
from ptx_desktop.jobs.training.memory import History
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import SOLO_SEAT, State
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view

_MOST_ACTIONS: Final = 120  # after which a game is stopped
_BREADTH: Final = Breadth(openings=9, improved=2)
_WORK: Final = 1000  # for one action
_PROMISE_DECAY: Final = 0.93  # for each position until an idea is commercialized
_EXPERIMENTS: Final = 0.03  # the share of actions drawn at random from those looked at
_WHIM: Final = 0.003  # how far any other choice may stray from the best value
_CURIOSITY: Final = 0.5  # the scale of the noise in the openings' appeal
_OTHER_DRAWS: Final = 8  # that Hard's card is compared with
_SPECTATED: Final = 0.15  # the share of games that are also learned from a spectator's view
# Openings whose values differ by this, times a toss-up's variance, deserve appeals that differ by 1.
_DISCERNMENT: Final = 0.06
_LEAST_DISCERNED: Final = 0.001


class Moment(NamedTuple):
    """A position as the search judged it."""

    state: State
    guessed: frozenset[int]
    by_experiment: bool = False  # what follows an experiment says nothing of the position before it
    luck: Array | float = 0.0  # what the Exoglobals' next card added to each chance


class Choice(NamedTuple):
    """The openings that were looked at in one position, and the share of appeal that each deserved."""

    inputs: Array
    shares: Array


class Game(NamedTuple):
    last: State
    moments: list[Moment]
    choices: list[Choice]


class Pupil(Evaluator):
    """Looks at some openings that it does not expect much of, and keeps what it ranked them by."""

    haste = 0.6  # short games teach more for their time
    solo_edge = 1.0

    def __init__(self, seat: int | None, network: Network, generator: Random) -> None:
        super().__init__(seat, network)
        self._noise = np.random.default_rng(generator.getrandbits(64))
        self._ranked: dict[Move, Array] = {}

    def _appeal(self, openings: list[Opening], move_inputs: Array) -> Array:
        self._ranked = {opening.move: row for opening, row in zip(openings, move_inputs, strict=True)}
        noise = self._noise.gumbel(scale=_CURIOSITY, size=len(openings)).astype(np.float32)
        return super()._appeal(openings, move_inputs) + noise

    def choice(self, lines: list[ValuedLine]) -> Choice | None:
        """What the search made of the openings ranked last."""
        ranked, self._ranked = self._ranked, {}
        lines = [line for line in lines if line.moves[0] in ranked]
        if len(lines) < 2:
            return None
        values = np.array([line.value for line in lines], np.float32)
        spread = _DISCERNMENT * lines[0].value * (1 - lines[0].value) + _LEAST_DISCERNED
        return Choice(np.stack([ranked[line.moves[0]] for line in lines]), softmax(values / np.float32(spread)))

    def luck(self, state: State, generator: Random) -> Array:
        """How much better for each seat the Exoglobals' next card is than others that it might have been."""
        worlds = [state, *(state.copy() for _ in range(_OTHER_DRAWS))]
        for world in worlds[1:]:
            world.exoglobal_deck = tuple(generator.sample(state.exoglobal_deck, len(state.exoglobal_deck)))
        self.suspect(frozenset())
        outlooks = np.array(self._outlooks([past_turn_end(world) for world in worlds]), np.float32)
        luck: Array = outlooks[0] - outlooks.mean(axis=0)
        return luck

    def describe(self, moment: Moment) -> Description:
        self.suspect(moment.guessed)
        return self._describer.describe(moment.state)


def play(state: State, pupils: list[Pupil], generator: Random) -> Game:
    moments: list[Moment] = []
    choices = []
    while (seat := state.to_move) is not None and len(moments) < _MOST_ACTIONS:
        search, guessed = Search(seat, pupils[seat], Budget(_WORK)), guessed_cards(view(state, None), state)
        if between_actions(state) and state.actions and (not moments or moments[-1].guessed != guessed):
            moments.append(Moment(state, guessed))  # cards have been turned up since the last one
        if move := forced_move(state):
            line = ValuedLine(0.0, (move,), state if isinstance(move, EndTurn) else after(state, move))
        else:
            pupils[seat].suspect(guessed)
            lines = search.next_actions(state, _BREADTH)
            if choice := pupils[seat].choice(lines):
                choices.append(choice)
            line = max(lines, key=lambda line: line.value + generator.uniform(0, _WHIM))
            experiment = state.actions > 0 and generator.random() < _EXPERIMENTS
            line = generator.choice(lines) if experiment else line
            judged = pupils[seat].foreseen(line.state)
            if not judged.result and (state.actions or line.moves != (EndTurn(),)):
                moments.append(Moment(judged, guessed, experiment))
            elif experiment and moments:
                moments.append(moments[-1]._replace(by_experiment=True))
        ends_turn = line.moves == (EndTurn(),)
        if ends_turn and state.options.solo == "hard":
            moments[-1] = moments[-1]._replace(luck=pupils[seat].luck(state, generator))
        state = after(state, EndTurn()) if ends_turn else line.state
    return Game(state, moments, choices)


def history(game: Game, describe: Callable[[Moment], Description]) -> History:
    """The game as one viewer saw it."""
    inputs = Inputs.of([describe(moment) for moment in game.moments], len(game.last.players))
    followed = np.array([not moment.by_experiment for moment in game.moments[1:]] + [False])
    luck = np.array([np.zeros(len(game.last.players) + 1) + moment.luck for moment in game.moments], np.float32)
    return History(inputs, promise(game), luck, followed, _result(game.last))


def _result(last: State) -> list[float] | None:
    """An Exoglobal's Hidden Sphere is pure luck, so the result is that of every sphere alike."""
    if last.result and last.options.solo:
        return win_chances(last, last.result.ending, beliefs_of(last, SOLO_SEAT))
    return shares(last.result) if last.result else None


def viewers(game: Game, generator: Random) -> list[int | None]:
    """Whose views of a game to learn from."""
    seats: list[int | None] = list(range(game.last.options.players))
    return generator.sample(seats, min(2, len(seats))) + ([None] if generator.random() < _SPECTATED else [])


def promise(game: Game) -> Array:
    """The `Examples.promise` of each moment."""
    soon = np.zeros((len(game.moments), len(game.last.players), SLOTS), np.float32)
    taken: dict[int, tuple[int, int]] = {}  # for each card, the moment before it entered the Splay, and whose turn
    later = game.last
    for index in reversed(range(len(game.moments))):
        state, guessed, *_ = game.moments[index]
        for entry in later.splay[-1:]:
            if state.locate(entry.card.number):
                taken[entry.card.number] = index, later.turn
        for slot, idea in state.ideas():
            if idea.card.number in taken and idea.card.number not in guessed:
                when, seat = taken[idea.card.number]
                soon[index, seat, slot] = _PROMISE_DECAY ** (when - index)
        later = state
    return soon
