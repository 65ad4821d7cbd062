"""What must hold in every position, checked over seeded random games of the bundled pack in every mode."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import fields
from functools import cache
from itertools import pairwise, product
from typing import Literal, get_args, get_origin

import pytest

from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.secrets import SeeDeck
from ptx_desktop.rules.catalogue import MOVE_TYPES
from ptx_desktop.rules.components import PLAYER_COLOURS, SPHERES, UNEMPLOYMENT
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.notation import MalformedMoveError, move_text, parse_move
from ptx_desktop.rules.refusals import IllegalMoveError
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import UNSEEN, Abilities, Held, Options, State
from ptx_desktop.rules.turn import AgreeStalemate, Resign
from ptx_desktop.rules.view import deal_unseen, placed_cards, view
from ptx_desktop.storage.packs.folder import bundled_pack

SEATINGS = [(2, None), (3, None), (4, None), (1, "easy"), (1, "hard")]
MODES = [
    Options(players, solo, PLAYER_COLOURS[index % 4], beginner, edition)
    for index, ((players, solo), beginner, edition) in enumerate(product(SEATINGS, (False, True), ("june", "february")))
]
WEIGHTS = {"commercialize": 100, "research": 10, "fundraise": 3, "done": 3, "hire": 2, "import": 0.1, "end": 0.1}
LAST_ROUND = 60
LOWER_LAYER = 17  # twelve ideas, four tipping points and the plurality card


def choose(moves, generator):
    """Pick the kind of move first, or nearly every move would be an import."""
    verbs = list(dict.fromkeys(move.verb for move in moves))
    (verb,) = generator.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
    return generator.choice([move for move in moves if move.verb == verb])


def play_out(options, seed):
    """Each position of a game with the move played there and its events; the last position has no move."""
    state, generator, record = new_game(bundled_pack(), options, seed), random.Random(seed), []
    while state.result is None and state.round <= LAST_ROUND:
        before, move = state.copy(), choose(engine.legal_moves(state), generator)
        record.append((before, move, engine.play(state, move)))
    return [*record, (state, None, [])]


@cache
def recorded(options):
    return play_out(options, MODES.index(options))


@pytest.fixture(params=MODES, ids=lambda o: f"{o.solo or o.players}-{'beginner' if o.beginner else 'full'}-{o.edition}")
def game(request):
    return recorded(request.param)


def sample(game, each):
    """Some positions for each kind of question in the game, so that rare ones are not crowded out."""
    by_step = {}
    for state, _, _ in game:
        by_step.setdefault(state.pending[-1].name if state.pending else None, []).append(state)
    generator = random.Random(0)
    return [state for states in by_step.values() for state in generator.sample(states, min(each, len(states)))]


def universe(state, generator, each=40):
    """Well-formed moves of every kind: sense, nonsense, and legal ones with one field changed."""
    pack = state.pack
    shown = [idea.card.number for _, idea in state.ideas()] + [entry.card.number for entry in state.splay]
    places = [*pack.space, *SPHERES, UNEMPLOYMENT, "nowhere"]
    by_name = {
        "card": [*shown, *state.deck[:1], *state.discard[:1], 0, 9999],
        "problem": [*pack.problem, "nothing"],
        "row": range(-1, 8),
        "option": range(-1, 5),
    }

    def values(field):
        if get_origin(field.type) is Literal:
            return get_args(field.type)
        return [*by_name.get(field.name, places), *([None] if field.default is None else [])]

    legal = engine.legal_moves(state)
    moves = set(legal)
    for kind in MOVE_TYPES.values():
        choices = [values(field) for field in fields(kind)]
        if len(choices) <= 1:
            moves.update(kind(*words) for words in product(*choices))
        else:
            moves.update(kind(*map(generator.choice, choices)) for _ in range(each))
        alike = [move for move in legal if type(move) is kind]
        for move in generator.sample(alike, min(2, len(alike))):
            words = {field.name: getattr(move, field.name) for field in fields(kind)}
            moves.update(kind(**{**words, field.name: value}) for field in fields(kind) for value in values(field))
    return moves


def frozen(state):
    """A copy that owes nothing to `State.copy`."""
    return deepcopy(state, {id(shared): shared for shared in (state.pack, *state.pack.cards)})


def test_the_invariants_hold_after_every_move(game):
    for state, _, _ in game:
        assert violations(state) == []


def test_a_move_is_listed_once_and_exactly_when_it_is_not_refused(game):
    generator = random.Random(1)
    for state in sample(game, 2):
        listed = engine.legal_moves(state)
        assert len(listed) == len(set(listed))
        allowed = {move for move in universe(state, generator) if engine.refusal(state, move) is None}
        assert allowed - {Resign(), AgreeStalemate()} == set(listed)


def test_listing_and_refusing_agree_whatever_abilities_are_held(game):
    """Random play seldom holds a given ability when it matters, so hand out a third of the pack's at a time."""
    generator = random.Random(5)
    able = [Held(card.number, card.ability) for card in bundled_pack().cards if card.ability]
    turns = [state for state, _, _ in game[:-1] if state.pending[-1].name == "turn"]
    for state in map(State.copy, generator.choices(turns, k=5)):
        held = generator.sample(able, len(able) // 3)
        state.players[state.turn].abilities = Abilities.of(held)
        listed = engine.legal_moves(state)
        allowed = {move for move in universe(state, generator) if engine.refusal(state, move) is None}
        assert Counter(allowed - {Resign(), AgreeStalemate()}) == Counter(listed)


def test_a_refused_move_changes_nothing(game):
    generator = random.Random(2)
    for state in sample(game, 1):
        before = frozen(state)
        for move in universe(state, generator, 3):
            if engine.refusal(state, move):
                with pytest.raises(IllegalMoveError):
                    engine.play(state, move)
        assert state == before


def test_move_text_round_trips(game):
    moves = {move for state in sample(game, 1) for move in engine.legal_moves(state)} | {Resign(), AgreeStalemate()}
    for move in moves | {move for _, move, _ in game[:-1]}:
        assert parse_move(move_text(move)) == parse_move(f"  {move_text(move).upper()} ") == move


@pytest.mark.parametrize("text", ["", "dance", "syndicate", "syndicate x", "end now", "sell red", "import 1 moon 2"])
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


def test_a_copy_is_whole_and_independent(game):
    generator = random.Random(3)
    for state in sample(game, 1):
        before, copy = frozen(state), state.copy()
        assert copy == before
        for _ in range(12):
            if copy.result is None:
                engine.apply(copy, choose(engine.legal_moves(copy), generator))
        assert state == before


def secret_cards(state, seat):
    sighted = seat is not None and SeeDeck() in [held.ability for held in state.players[seat].abilities.held]
    offered = [card for other, player in enumerate(state.players) if other != seat for card in player.offered]
    face_down = state.deck[sighted:-1] + state.exoglobal_deck[state.options.solo == "easy" :]
    return {*face_down, *state.box, *offered}


def test_a_view_holds_every_public_card_and_no_secret(game):
    for state in sample(game, 2):
        for seat in (None, *range(state.options.players)):
            seen = view(state, seat)
            assert set(placed_cards(seen)) - {UNSEEN} == set(state.pack.card) - secret_cards(state, seat)
            assert (seen.random, len(seen.deck)) == (0, len(state.deck))
            for other, player in enumerate(state.players):
                known = other == seat or state.result is not None
                assert seen.players[other].hidden_sphere == (player.hidden_sphere if known else None)


def test_events_hold_no_secret_and_say_when_a_card_comes_to_light(game):
    for (before, _, events), (after, _, _) in pairwise(game):
        still_secret = secret_cards(before, None) & secret_cards(after, None)
        if not any(event.kind == "exoglobal-reshuffled" for event in events):
            assert not still_secret & {getattr(event, "card", None) for event in events}
        if secret_cards(before, None) - still_secret:
            assert any(event.reveals for event in events)
        for event in events:
            if event.kind in ("sphere-hidden", "sphere-changed"):
                assert event == type(event)(event.seat)


def test_dealing_the_unseen_again_keeps_the_view_and_the_decks_layers(game):
    generator = random.Random(4)
    for state in sample(game, 2):
        for seat in (None, state.to_move or 0):
            seen = view(state, seat)
            dealt = deal_unseen(seen, generator)
            assert (view(dealt, seat), violations(dealt)) == (seen, [])
            kinds = [state.pack.card[card].kind for card in dealt.deck]
            assert sorted(kinds) == sorted(state.pack.card[card].kind for card in state.deck)
            assert "tipping-point" not in kinds[:-LOWER_LAYER]
            assert "plurality" not in kinds[:-1]
            if seat is not None:
                assert engine.legal_moves(dealt) == engine.legal_moves(state)


def test_the_same_seed_gives_the_same_game_with_or_without_a_listener(game):
    options = game[0][0].options
    state = new_game(bundled_pack(), options, MODES.index(options))
    assert new_game(bundled_pack(), options, len(MODES)).deck != state.deck
    for before, move, _ in game[:-1]:
        assert state == before
        engine.apply(state, move)
    assert state == game[-1][0]


def test_most_random_games_reach_an_ending():
    assert sum(recorded(options)[-1][0].result is not None for options in MODES) > len(MODES) / 2
