from random import Random

import pytest

from ptx_desktop.rules import by_hand, cube_places, engine
from ptx_desktop.rules.abilities import FreeText, Several
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.invariants import violations
from ptx_desktop.rules.notation import parse_move
from tests.rules.game import Game

WORDS = FreeText("Whatever the card says.")


def holder(**options):
    game = Game(**options)
    game.think_tank("BO", ability=WORDS)
    return game


def test_each_of_several_abilities_works():
    game = Game()
    game.think_tank("BO", ability=Several((ABILITY_TYPES["hire-discount"](2), ABILITY_TYPES["see-deck"](), WORDS)))
    assert (game.price("hire bioethics"), len(game.me.abilities.held)) == (1, 3)
    assert game.play("hand-price down 1").price("hire bioethics") == 0


@pytest.mark.parametrize("text", ["hand-price down 1", "hand-free", "hand-viable 1", "hand-cube pool wealth"])
def test_only_the_holder_of_an_ability_in_words_may_and_only_between_actions(text):
    assert engine.refusal(Game().state, parse_move(text)).reason == "no-ability"
    game = holder()
    game.give_patents("Y")
    assert engine.refusal(game.play("fundraise").state, parse_move(text)).reason == "not-now"
    assert not any(isinstance(move, by_hand.ByHand) for move in engine.legal_moves(holder().state))


def test_a_lower_price_brings_an_action_within_reach_and_lasts_for_that_one():
    game = holder(board="0/1/3")
    assert engine.refusal(game.state, parse_move("hire bioethics")).reason == "cannot-afford"
    game.play("hand-price down 3").play("hand-price up 1").play("hire bioethics")
    assert (game.me.wealth, game.price("hire regulation")) == (0, 3)


def test_a_free_action_is_one_even_with_none_left_and_does_not_outlast_the_turn():
    game = holder()
    game.state.actions = 0
    game.play("hand-free").play("hire bioethics")
    assert (game.state.actions, game.legal()) == (0, {"end"})
    assert game.play("hand-free").play("end").state.players[0].by_hand is None


def test_one_idea_is_viable_and_not_its_twin():
    game = holder()
    card, _twin = game.idea("GO", held=(0,)), game.idea("GO", held=(0,))
    game.employ("labor-costs")
    game.play("hand-viable", card)
    assert {move.card for move in engine.legal_moves(game.state) if move.verb == "commercialize"} == {card}


@pytest.mark.parametrize("solo", [None, "easy"])
def test_cubes_moved_anywhere_keep_the_invariants(solo):
    game, chance, kinds = holder(solo=solo), Random(1), set()
    game.idea(white=1, black=2, ability=ABILITY_TYPES["see-deck"]())
    game.splay("BO", black=1)
    state = game.state
    for _ in range(400):
        move = by_hand.MoveCube(
            *(chance.choice(places(state, 0)) for places in (cube_places.occupied, cube_places.vacant))
        )
        if not engine.refusal(state, move):
            engine.apply(state, move)
            kinds.add(cube_places.Place.named(move.start).kind)
            assert violations(state) == []
    assert len(kinds) == 10
