"""What one seat may know, and guesses at the rest."""

import random
from collections.abc import Iterator

from ptx_desktop.rules.abilities import Privilege
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.exoglobals import RANDOM_BITS
from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice
from ptx_desktop.rules.setup import LOWER_IDEAS
from ptx_desktop.rules.state import UNSEEN, State


def view(state: State, seat: int | None) -> State:
    """The position as `seat` knows it, or as a spectator does: unknown cards are `UNSEEN`.

    The plurality card lies face up under the deck (C3c), and so does the top of an Easy Exoglobal deck (K2a).
    Partners keep nothing from each other.
    """
    seen = state.copy()
    seen.random = 0
    seen.box = ()
    side = () if seat is None else state.options.side_of(seat)
    sees_top_card = any(state.players[ally].abilities.using(Privilege.SIGHT_OF_THE_DECK) for ally in side)
    plurality = state.pack.numbers("plurality")
    top = state.deck[:1] if sees_top_card else ()
    seen.deck = top + tuple([card if card in plurality else UNSEEN for card in state.deck[len(top) :]])
    face_up = state.exoglobal_deck[:1] if state.options.solo == "easy" else ()
    seen.exoglobal_deck = face_up + (UNSEEN,) * (len(state.exoglobal_deck) - len(face_up))
    for other, player in enumerate(seen.players):
        if other not in side:
            player.offered = ()
            if state.result is None:
                player.hidden_sphere = None
    return seen


def with_spheres_of(state: State, source: State) -> State:
    """A copy that shows just the Hidden Spheres that `source` does."""
    state = state.copy()
    for player, known in zip(state.players, source.players, strict=True):
        player.hidden_sphere = known.hidden_sphere
    return state


def placed_cards(state: State) -> Iterator[int]:
    """Every card that the position holds, once for each place it is in."""
    cards = [idea.card.number for idea in state.market if idea]
    cards += [entry.card.number for entry in state.splay]
    cards += state.deck + state.discard + state.box + state.exoglobal_deck + state.exoglobal_discard
    if state.exoglobal_card is not None:
        cards.append(state.exoglobal_card)
    for player in state.players:
        cards += player.think_tank + player.offered
    cards += [step.card for step in state.pending if type(step) is ResearchReward]
    return iter(cards)


def deal_unseen(seen: State, generator: random.Random) -> State:
    """A whole position that fits a view, with the unseen tipping points in the deck's lower layer (C3b)."""
    state = seen.copy()
    known = set(placed_cards(seen))
    ideas = [card for card in seen.pack.numbers("idea") if card not in known]
    generator.shuffle(ideas)
    every_tipping_point = seen.pack.numbers("tipping-point")
    tipping_points = [card for card in every_tipping_point if card not in known]
    generator.shuffle(tipping_points)

    deck = list(seen.deck)
    lower = [depth for depth, card in enumerate(deck) if card == UNSEEN][-(LOWER_IDEAS + len(every_tipping_point)) :]
    for depth in generator.sample(lower, min(len(lower), len(tipping_points))):
        deck[depth] = tipping_points.pop()
    state.deck = tuple(card or ideas.pop() for card in deck)
    state.exoglobal_deck = tuple(card or ideas.pop() for card in seen.exoglobal_deck)
    choosing = {step.seat for step in seen.pending if isinstance(step, HiddenSphereChoice)}
    for seat, player in enumerate(state.players):
        if seat in choosing:
            player.offered = player.offered or (ideas.pop(), ideas.pop())
        elif player.hidden_sphere is None:
            player.hidden_sphere = generator.choice(SPHERES)
    state.box = (*ideas, *tipping_points)
    state.random = generator.getrandbits(RANDOM_BITS)
    return state
