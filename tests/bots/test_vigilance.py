"""Adept and above take a sure win and block a sure loss, asked as a script would ask them."""

from pathlib import Path

import pytest

import ptx_desktop as ptx
from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.analysis.tactics.turns import sure_loss
from ptx_desktop.bots.levels import LEVELS, OPPONENTS, PASSING_ROUND
from ptx_desktop.rules.notation import move_text
from ptx_desktop.teaching.hints import advise
from ptx_desktop.teaching.lessons import puzzles
from ptx_desktop.teaching.puzzles.rival import rival_move

FIXTURES = Path(__file__).parents[1] / "fixtures" / "tactics"
VIGILANT = [name for name, level in OPPONENTS.items() if level.tactics]


def take_turn(game, level):
    seat = game.state.turn
    while game.state.turn == seat and (mover := game.state.to_move) is not None:
        if mover == seat:
            ptx.play(game, ptx.bot_move(ptx.view(game, seat), level, game.cursor))
        else:
            game.play(rival_move(game.state))
    return seat


@pytest.mark.parametrize("level", VIGILANT)
@pytest.mark.parametrize("name", ["win-in-hand.ptxsave", "cover-and-win.toml"])
def test_a_sure_win_is_taken(level, name):
    game = ptx.load(FIXTURES / name)
    seat = take_turn(game, level)
    assert game.state.result.winners == (seat,)


@pytest.mark.parametrize("level", VIGILANT)
@pytest.mark.parametrize("name", ["adept-ignores-a-fifth-company.toml", "rival-wins-next-turn.ptxsave"])
def test_a_sure_loss_is_blocked(level, name):
    game = ptx.load(FIXTURES / name)
    seat = game.state.turn
    assert sure_loss(ptx.view(game, seat), seat, Budget(20_000))
    take_turn(game, level)
    rival = take_turn(game, "adept")
    assert not game.state.result or rival not in game.state.result.winners


@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)
def test_adept_solves_every_puzzle(puzzle):
    game = puzzle.match("start")
    seat = take_turn(game, "adept")
    assert game.state.result.winners == (seat,)


@pytest.mark.parametrize("level", LEVELS)
def test_bot_move_is_legal_and_repeats_with_its_seed(level):
    game = ptx.new_game(players=2, seed=3)
    for seed in range(6):
        seen = ptx.view(game, game.state.to_move)
        move = ptx.bot_move(seen, level, seed)
        assert move in ptx.legal_moves(seen)
        assert move == ptx.bot_move(seen, level, seed)
        ptx.play(game, move)


def test_bot_move_says_why_it_cannot_answer():
    game = ptx.new_game(players=2, seed=3)
    seat = game.state.to_move
    with pytest.raises(ValueError, match="no level 'grandee'"):
        ptx.bot_move(ptx.view(game, seat), "grandee", 0)
    with pytest.raises(ValueError, match=f"not the view of seat {seat}"):
        ptx.bot_move(ptx.view(game, 1 - seat), "adept", 0)
    with pytest.raises(ValueError, match="game is over"):
        ptx.bot_move(ptx.view(ptx.load(FIXTURES / "won-solo-game.ptxsave"), 0), "adept", 0)


@pytest.mark.parametrize("options", [{"solo": "easy"}, {"solo": "hard"}, {"players": 2}, {"players": 3}])
def test_turns_in_which_nothing_is_done_leave_bots_and_hints_a_legal_move(options):
    game = ptx.new_game(seed=5, **options)
    while (seat := game.state.to_move) is not None and game.state.round <= 3:
        seen, legal = ptx.view(game, seat), ptx.legal_moves(game)
        assert ptx.bot_move(seen, "adept", 0) in legal
        assert move_text(advise(seen).moves[0]) in legal
        ptx.play(game, "end" if "end" in legal else legal[0])


def test_a_table_of_bots_that_gets_nowhere_ends_in_a_stalemate():
    game = ptx.new_game(players=3, seed=5)
    game.state.round = PASSING_ROUND
    while (seat := game.state.to_move) is not None and game.state.round < PASSING_ROUND + 3:
        ptx.play(game, ptx.bot_move(ptx.view(game, seat), list(OPPONENTS)[seat], 0))
    assert game.state.result.ending == "stalemate"


def test_champion_breaks_off_a_tug_of_war_over_splay_cards():
    game = ptx.load(FIXTURES / "tug-of-war.json")
    assert ptx.bot_move(ptx.view(game, 0), "champion", 0).startswith("turn")
    game.state.round += 1
    assert not ptx.bot_move(ptx.view(game, 0), "champion", 0).startswith(("turn", "import"))


@pytest.mark.parametrize("level", [*VIGILANT, "hint"])
def test_a_block_is_found_that_takes_a_surge_to_an_ability(level):
    game = ptx.load(FIXTURES / "a-block-by-surge.ptxsave")
    assert sure_loss(ptx.view(game, 0), 0, Budget(20_000))
    while game.state.actions or not between_actions(game.state):
        seen = ptx.view(game, 0)
        ptx.play(game, move_text(advise(seen).moves[0]) if level == "hint" else ptx.bot_move(seen, level, 0))
    assert sure_loss(ptx.view(game, 0), 0, Budget(20_000)) is False
