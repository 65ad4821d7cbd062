"""What each level sees in positions that have a right answer."""

from array import array
from random import Random

import pytest

from ptx_desktop.analysis.beliefs import beliefs
from ptx_desktop.analysis.features.numbers import NUMBER_TYPE, Finale
from ptx_desktop.analysis.features.standings import Standings
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.bots.judgement import best_action, chances, compare
from ptx_desktop.bots.levels import CHAMPION, choose
from ptx_desktop.bots.planning import Planner, _Plan
from ptx_desktop.bots.search import ValuedLine
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.protection import NuclearShield
from ptx_desktop.rules.abilities.rearranging import SwapSplay
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.endings import end_game
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.notation import move_text
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.bots.positions import positions
from tests.rules.box import (
    CLOUD,
    DEVELOPING,
    FIRST,
    GAME_END,
    GROWTH,
    PLURALITY,
    SPACE,
    company,
    nuke,
    problem,
    tipping_point,
)
from tests.rules.game import Game


def table(splay, hidden=FIRST):
    game = Game(splay)
    game.me.hidden_sphere, game.rival.hidden_sphere = hidden, SPACE
    return game


def take_turn(game, level):
    """Let a level play the turn, and return its moves."""
    moves, seat = [], game.state.turn
    while game.state.to_move == seat:
        moves.append(move_text(choose(level, view(game.state, seat), len(moves))))
        game.play(moves[-1])
    return moves


def tycoon_in_reach(held):
    game = table("YG")
    game.found("education", "health", "privacy", "propellant")
    game.employ("regulation")
    game.idea(impacts=[problem("aging"), GROWTH], held=[0])
    game.idea(impacts=[company(CLOUD, "maker")], held=held)
    return game


@pytest.mark.parametrize("level", ["novice", "adept", "master", "champion"])
def test_a_win_in_one_action_is_taken(level):
    game = tycoon_in_reach(held=[0])
    take_turn(game, level)
    assert (game.result.ending, game.result.winners) == ("tycoon", (0,))


@pytest.mark.parametrize("level", ["adept", "master", "champion"])
def test_a_win_in_two_actions_is_found(level):
    game = tycoon_in_reach(held=[])
    take_turn(game, level)
    assert game.result.winners == (0,)


@pytest.mark.parametrize("level", ["adept", "master", "champion"])
@pytest.mark.parametrize("leader", [0, 1])
def test_a_tipping_point_is_used_only_to_win(level, leader):
    game = table("YYGG")
    game.solved("famine", "slums", "disease", seat=leader)
    game.employ("regulation")
    game.idea(held=[0], **tipping_point())
    take_turn(game, level)
    assert (game.result and game.result.winners) == ((0,) if leader == 0 else None)


@pytest.mark.parametrize("level", ["adept", "master", "champion"])
def test_the_leader_in_problems_researches_plurality(level):
    game = table("YG")
    game.solved("aging", "famine", "slums")
    game.employ("regulation")
    game.idea(**PLURALITY)
    take_turn(game, level)
    assert (game.result.ending, game.result.winners) == ("plurality", (0,))


@pytest.mark.parametrize("level", ["adept", "master", "champion"])
def test_adept_and_above_block_a_rival_who_is_about_to_win(level):
    game = table("YG")
    game.found("education", "health", "privacy", "propellant", seat=1)
    game.employ("regulation", seat=1)
    game.idea(impacts=[company(CLOUD, "maker")], held=[1])
    game.employ("bad-roads")
    game.idea(sphere=DEVELOPING, impacts=[problem("aging"), GROWTH], held=[0])
    take_turn(game, level)
    take_turn(game, "adept")
    assert game.result is None


def test_champion_chooses_between_plans_that_all_end_the_game():
    game = table("YG")
    planner = Planner(view(game.state, 0), CHAMPION, Random(0))
    end_game(game.state, 0, "plurality")
    endings = [ValuedLine(value, (move,), game.state) for value, move in ((0.5, Fundraise()), (0.49, Done()))]
    assert planner._tried([_Plan(line.moves, line) for line in endings])[0].line == endings[0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_champion_has_work_enough_to_meet_every_rivals_reply(players):
    state = new_game(bundled_pack(), Options(players), 3)
    while not between_actions(state):
        engine.play(state, engine.legal_moves(state)[0])
    planner = Planner(view(state, 0), CHAMPION, Random(0))
    planner.ranked()
    assert planner._guesses


def test_master_steers_the_regime_to_its_own_sphere():
    game = table("BYG", hidden=CLOUD)
    game.solved("famine", "slums", "disease")
    game.solved("aging", "aging", seat=1)
    game.employ("regulation")
    game.idea("YG", impacts=[GROWTH, problem("consciousness")], held=[0])
    take_turn(game, "master")
    assert game.state.regime == "group-dynamics"


def test_an_ability_is_used_to_win():
    game = table("YYYYG")
    game.splay("YO", white=1, shock=(0,))
    game.idea(held=[0], ability=SwapSplay())
    assert take_turn(game, "adept") == [f"swap {game.seeds[-1]}"]
    assert (game.result.ending, game.result.winners) == ("singularity", (0,))


def bombed(edition="june", shield=False):
    """Seat 0 leads in the First World by two problems, which a tipping point's two black squares would take."""
    game = Game("", edition=edition)
    game.me.hidden_sphere, game.rival.hidden_sphere = FIRST, SPACE
    game.splay("YY", black=2)
    game.splay("YY")
    game.splay("GG")
    game.solved("aging", "aging")
    game.solved("earthbound", seat=1)
    game.idea(sphere=CLOUD, held=[0], ability=NuclearShield(2) if shield else None)
    game.employ("regulation")
    return game, game.idea(held=[0], colours="YY", kind="tipping-point", impacts=(nuke(FIRST), GAME_END))


@pytest.mark.parametrize(
    ("edition", "shield", "wins"), [("june", False, False), ("june", True, True), ("february", False, True)]
)
def test_the_evaluator_foresees_a_nuclear_exchange_as_the_engine_plays_it(edition, shield, wins):
    game, card = bombed(edition, shield)
    outcome = Standings(game.state, viewer=1).outcome(game.state, 0, game.state.find(card)[1])
    assert Finale(*array(NUMBER_TYPE, outcome)[-len(Finale._fields) :]).chance == (100 if wins else 0)
    game.commercialize(card)
    assert game.result.winners == ((0,) if wins else (1,))


def test_a_rivals_holdings_suggest_its_hidden_sphere():
    game = table("YG")
    game.solved("famine", "slums", seat=1)
    guess = beliefs(view(game.state, 0))[1]
    assert max(guess, key=guess.get) == DEVELOPING
    assert sum(guess.values()) == pytest.approx(1)


def test_chances_add_up_for_every_seat_and_a_spectator():
    for state in positions()[::17]:
        for seat in (0, 1, None):
            found = chances(view(state, seat))
            assert sum(found) == pytest.approx(1)
            assert min(found) >= 0


def test_chances_follow_the_position_and_the_result():
    game = table("YG")
    even = chances(view(game.state, None))[1]
    game.solved("famine", "slums", "disease", seat=1)
    assert chances(view(game.state, None))[1] > even + 0.15
    game = tycoon_in_reach(held=[0])
    assert chances(view(game.state, 1)) == (1, 0)
    take_turn(game, "novice")
    assert chances(view(game.state, 1)) == (1, 0)


def test_a_review_finds_no_fault_with_a_hint_and_gives_the_same_chance():
    for state in positions()[5:90:17]:
        seen = view(state, state.to_move)
        hint = best_action(seen)
        assert compare(seen, hint.moves, hint.moves) == (hint, hint)


def test_the_best_action_and_the_one_played_are_whole_and_legal():
    sample = positions()[:90:13]
    assert {engine.question(state).name for state in sample} > {"turn", "hidden-sphere"}
    for state in sample:
        seat, played = state.to_move, Random(0).choice(engine.legal_moves(state))
        comparison = compare(view(state, seat), (played,), (played,))
        assert comparison.played.moves[0] == played
        for action in (*comparison, best_action(view(state, seat))):
            after = state.copy()
            for move in action.moves:
                while after.to_move != seat:
                    engine.play(after, engine.legal_moves(after)[0])
                engine.play(after, move)
            assert 0 <= action.chance <= 1
            assert after.to_move != seat or engine.question(after).name == "turn"


@pytest.mark.parametrize("coming", ["famine", "slums"])
def test_adept_solves_first_the_problem_that_the_face_up_card_would_take(coming):
    game = Game(solo="easy")
    for player in game.players:
        player.hidden_sphere = DEVELOPING
    for name in ("famine", "slums"):
        game.idea(impacts=[problem(name)], held=[0])
    game.employ("power-grid")
    game.exoglobal_card(problem(coming))
    game.state.actions = 1
    game.play(move_text(choose("adept", view(game.state, 0), 0)))
    assert game.me.problems == (coming,)
