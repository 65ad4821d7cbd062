"""Every way to end the game in a turn, found by playing every legal move. The exact search must agree with it.

An answer is a set of (ending, card, spheres under which the seat wins alone, spheres under which it at least shares
the win), with only the best outcomes for each ending and card. A position that is reached twice is searched once.
"""

from itertools import product

from ptx_desktop.analysis.rehearsal import after, between_actions
from ptx_desktop.analysis.tactics.positions import card_of, fingerprint, with_blanks
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.state import UNSEEN
from ptx_desktop.rules.turn import EndTurn


class CappedError(Exception):
    pass


def best(ways):
    def beats(one, other):
        return one != other and one[:2] == other[:2] and one[2] >= other[2] and one[3] >= other[3]

    return {way for way in ways if not any(beats(other, way) for other in ways)}


def both(one, other):
    """What is left of a way if a rival may turn it into the other. The two are named after the first in order."""
    name = min(one[:2], other[:2], key=lambda name: (name[0], name[1] or 0))
    return (*name, one[2] & other[2], one[3] & other[3])


class BruteForce:
    def __init__(self, seen, cap):
        self.seen, self.seat, self.cap = seen, seen.turn, cap
        self.moves, self.known = 0, {}
        self.worlds = list(product(*([p.hidden_sphere] if p.hidden_sphere else SPHERES for p in seen.players)))

    def answer(self):
        """None if it takes more moves than the cap."""
        try:
            return self.search(with_blanks(self.seen), None)
        except CappedError:
            return None

    def search(self, state, card):
        if state.result:
            return {self.score(state, card)}
        # Ending a turn in which something was done ends no game, and nor does it in solo.
        idle = not state.acted and not state.options.solo
        legal = [move for move in engine.legal_moves(state) if idle or not isinstance(move, EndTurn)]
        if not legal or state.turn != self.seat:
            return set()
        new_action = between_actions(state)
        key = (fingerprint(state), None if new_action else card)
        if key not in self.known:
            moves = [move for move in legal if card_of(state, move) != UNSEEN]
            found = [self.follow(state, move, card_of(state, move) if new_action else card) for move in moves]
            if state.to_move == self.seat:
                ways = set().union(*found)
            else:
                ways = found[0]
                for others in found[1:]:
                    ways = best({both(one, other) for one in ways for other in others})
            self.known[key] = best(ways)
        return self.known[key]

    def follow(self, state, move, card):
        self.moves += 1
        if self.moves > self.cap:
            raise CappedError
        return self.search(after(state, move), card)

    def score(self, state, card):
        alone, sharing, supposed = set(), set(), state.copy()
        for world in self.worlds:
            for player, known, sphere in zip(supposed.players, state.players, world, strict=True):
                player.hidden_sphere = known.hidden_sphere or sphere
            winners = result_of(supposed, state.result.ending).winners
            if self.seat in winners:
                sharing.add(world)
            if winners == (self.seat,):
                alone.add(world)
        return state.result.ending, card, frozenset(alone), frozenset(sharing)
