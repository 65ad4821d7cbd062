"""Judges positions, and picks the moves worth a look, by asking the network."""

from collections import Counter
from collections.abc import Sequence
from math import exp
from typing import Final

from ptx_desktop.analysis.beliefs import beliefs_of
from ptx_desktop.analysis.features.moves import MoveDescriber, Opening
from ptx_desktop.analysis.features.position import Describer
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.scores import for_sides, win_chances
from ptx_desktop.bots.answers import past_turn_end
from ptx_desktop.bots.network import Array, Inputs, Network, side_by_side
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.changes import Changes
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.state import SOLO_SEAT, TEAM, State

_DECIMALS: Final = 6  # of a value; processors disagree only far beyond them
_DOUBLE_PLAY: Final = 1.4  # the log-odds that it would cost in every round, as fitted to Champion's games
_ONE_KIND_IN: Final = 3  # no kind of move takes more than one in so many of the openings


class Evaluator:
    """Judges for one seat or a spectator, and reads no Hidden Sphere but that seat's side's."""

    # How much a seat minds a long game: at 1, the network's chance of one that drags on counts wholly as a loss.
    haste = 0.35
    # The network learned from play that looks one action ahead. Searching multiplies a solo player's odds by this.
    solo_edge = 2.0

    def __init__(self, seat: int | None, network: Network) -> None:
        self._seat, self._network = seat, network
        self._describer = Describer(self._network.vocabulary, seat)
        self._move_describer = MoveDescriber(self._network.vocabulary)
        self._known: dict[int, list[float]] = {}  # by the hash of a description, which is itself some 10 KB

    def suspect(self, guessed: frozenset[int]) -> None:
        """From now on these cards count only as unseen ones, since they were dealt by guesswork."""
        self._describer.guessed = guessed

    def chances(self, state: State) -> list[float]:
        """Each seat's chance of winning. They add up to 1, if partners' are counted once."""
        outlook = self._outlooks([state])[0]
        shares = [0.0 if player.resigned else outlook[seat] for seat, player in enumerate(state.players)]
        return for_sides(state, [share / sum(shares) for share in shares])

    def values(self, states: Sequence[State]) -> list[float]:
        """The seat's or its team's chance of winning, less a little for a game that will go on for long."""
        assert self._seat is not None
        side = states[0].options.side_of(self._seat) if states else ()
        return [
            round(sum([outlook[seat] for seat in side]) / sum(outlook[:-1]) * (1 - self.haste * outlook[-1]), _DECIMALS)
            for outlook in self._outlooks(states)
        ]

    def impatience(self, state: State) -> float:
        """The share of a chance that its value leaves out here."""
        return self.haste * self._outlooks([state])[0][-1]

    def foreseen(self, state: State) -> State:
        """A spent turn is judged after the Exoglobals' reply, if their card lies face up."""
        face_up = state.exoglobal_deck and state.exoglobal_deck[0] not in self._describer.guessed
        return past_turn_end(state) if face_up and not state.actions and between_actions(state) else state

    def openings(self, state: State, count: int) -> list[Move]:
        """Legal first moves of about so many actions worth a look, out of the hundreds that may be legal."""
        openings = self._move_describer.openings(state, self._describer.guessed)
        if len(openings) > 1:
            inputs, seat = Inputs.of([self._describer.describe(state)], len(state.players)), state.turn
            if state.options.team:
                inputs, seat = _alone(inputs, seat), SOLO_SEAT
            appeal = self._appeal(openings, self._network.move_inputs(self._network.judge(inputs), seat, openings))
            openings = [openings[index] for index in (-appeal).round(_DECIMALS).argsort(kind="stable").tolist()]
        return _varied([opening.move for opening in openings], count)

    def _appeal(self, openings: list[Opening], move_inputs: Array) -> Array:
        return self._network.appeal(self._network.move_layer(move_inputs))

    def _outlooks(self, states: Sequence[State]) -> list[list[float]]:
        """The seats' chances in each position, and last the chance of a game that drags on."""
        states = list(map(self.foreseen, states))
        described = [None if state.result else self._describer.describe(state) for state in states]
        new = {key: one for one in described if one and (key := hash(one)) not in self._known}
        if new:
            inputs = Inputs.of(list(new.values()), len(states[0].players))
            chances = self._team_chances(inputs) if states[0].options.team else self._network.judge(inputs).chances
            if states[0].options.solo:
                finishing = 1 - chances[:, -1:]
                chances[:, : states[0].options.players] *= self.solo_edge * _unseen_odds(states[0].options.changes)
                chances[:, :-1] *= finishing / chances[:, :-1].sum(axis=1, keepdims=True)
            self._known.update(zip(new, chances.tolist(), strict=True))
        return [
            self._known[hash(description)] if description else self._ended(state)
            for state, description in zip(states, described, strict=True)
        ]

    def _team_chances(self, inputs: Inputs) -> Array:
        """The network takes every other seat for a rival. So each partner is judged as a solo player who has the
        team's points and companies, and the two judgements count half each.
        """
        one, other = (self._network.judge(_alone(inputs, seat)).chances for seat in TEAM)
        return side_by_side(one[:, :1], other[:, :1], one[:, 1:] + other[:, 1:]) / len(TEAM)

    def _ended(self, state: State) -> list[float]:
        """By what is believed, and not by the spheres that the game was scored with."""
        assert state.result
        return [*win_chances(state, state.result.ending, beliefs_of(state, self._seat)), 0.0]


def _unseen_odds(changes: Changes) -> float:
    """A factor on the players' odds, for the rule change that leaves no trace in a position until it strikes."""
    return exp(-_DOUBLE_PLAY / changes.double_play) if changes.double_play else 1.0


def _alone(inputs: Inputs, partner: int) -> Inputs:
    """One partner and the Exoglobals."""
    seats = [partner, *range(len(TEAM), inputs.seats.shape[1])]
    return Inputs(inputs.slots[:, seats], inputs.seats[:, seats])


def _varied(moves: list[Move], count: int) -> list[Move]:
    """The first moves, with not too many of a kind, and one for every idea that can be commercialized."""
    chosen: list[Move] = []
    kinds: Counter[type[Move]] = Counter()
    commercialized = set()
    for move in moves:
        new_idea = isinstance(move, Commercialize) and move.card not in commercialized
        if new_idea or (len(chosen) < count and kinds[type(move)] * _ONE_KIND_IN < count):
            chosen.append(move)
            kinds[type(move)] += 1
            if isinstance(move, Commercialize):
                commercialized.add(move.card)
    return chosen
