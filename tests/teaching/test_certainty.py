"""Hints, reviews and commands at the moments when the game can be won or lost."""

import json
from pathlib import Path

import pytest

import ptx_desktop as ptx
from ptx_desktop.cli import main
from ptx_desktop.match.match import Match
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hint_words import in_brief
from ptx_desktop.teaching.hints import advise
from ptx_desktop.teaching.lessons import puzzles
from ptx_desktop.teaching.puzzles.rival import rival_move
from ptx_desktop.teaching.review.grades import grades_of, judge, turns
from ptx_desktop.teaching.review.moments import costliest
from ptx_desktop.wording.names import seat_names
from tests.analysis.test_tactics import about_to_win
from tests.rules.box import CLOUD, company
from tests.rules.game import Game

FIXTURES = Path(__file__).parents[1] / "fixtures" / "tactics"


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def graded(match, seat=0):
    return grades_of(map(judge, turns(match, [seat])))


def test_show_lists_the_rivals_win_and_its_moves_do_win(printed):
    path = FIXTURES / "rival-wins-next-turn.ptxsave"
    (threat,) = printed("show", path)["threats"]
    assert (threat["seat"], threat["ending"], threat["certain"]) == (1, "tycoon", True)
    game = ptx.load(path)
    for move in ("end", *threat["moves"]):
        ptx.play(game, move)
    assert game.state.result.winners == (1,)


def test_the_hint_names_the_rivals_win_and_stops_it(printed, tmp_path):
    path, out = FIXTURES / "rival-wins-next-turn.ptxsave", tmp_path / "blocked.ptxsave"
    hint = printed("hint", path)
    assert hint["text"].startswith("Doctor can win next turn with Robot Scientists (Tycoon).")
    assert "stop" in hint["text"]
    if printed("move", path, *hint["moves"], "--out", out)["threats"]:
        assert not printed("move", out, *printed("hint", out)["moves"], "--out", out)["threats"]


def test_the_hint_says_that_the_player_can_win_and_its_moves_do(printed, tmp_path, capsys):
    path, out = FIXTURES / "win-in-hand.ptxsave", tmp_path / "won.ptxsave"
    for _action in range(3):
        hint = printed("hint", path)
        assert hint["text"].startswith("You can win this turn (Singularity).")
        assert hint["chance"] == 1
        assert len(hint["text"].split()) <= 30
        result, path = printed("move", path, *hint["moves"], "--out", out)["result"], out
    assert result["winners"] == [0]
    assert main(["hint", str(out)]) == 2
    assert "The game is over" in capsys.readouterr().err


@pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)
def test_following_the_hints_solves_every_puzzle(puzzle):
    match = puzzle.match("start")
    while not match.state.result:
        assert match.state.turn == 0
        if match.state.to_move:
            match.play(rival_move(match.state))
            continue
        seen = ptx.view(match, 0)
        advice = advise(seen)
        assert in_brief(seen, seat_names(match), advice).startswith("You can win this turn")
        for move in advice.moves:
            match.play(move)
    assert match.state.result.winners == (0,)


def test_the_winning_moves_of_a_won_game_cost_nothing():
    last_turn = turns(ptx.load(FIXTURES / "won-solo-game.ptxsave"))[-2]
    grades = judge(last_turn).grades
    assert (grades[-1].round, grades[-1].loss, grades[-1].chance) == (10, 0, 1)


def test_throwing_away_a_sure_win_is_the_costliest_move():
    match = ptx.load(FIXTURES / "cover-and-win.toml")
    for move in ("syndicate 33", "done", "end", "end", "resign"):
        ptx.play(match, move)
    worst = costliest(graded(match), 0)[0]
    assert (worst.cursor, worst.threw_a_win, worst.best.chance) == (0, True, 1)
    assert [move.verb for move in worst.best.moves] == ["syndicate", "cover"]


def test_a_win_by_stalemate_is_advised_and_costs_nothing():
    game = Game()
    game.me.hidden_sphere = game.rival.hidden_sphere = "space"
    game.solved("aging")
    game.state.passes = 3
    match = Match.begin(game.state)
    assert advise(ptx.view(match, 0))[:2] == ((EndTurn(),), 1)
    match.play(EndTurn())
    assert [(grade.loss, grade.chance) for grade in graded(match)] == [(0, 1)]


def test_the_action_that_makes_a_loss_certain_takes_the_blame():
    game = about_to_win(1, board="9/0/0")
    game.me.hidden_sphere = game.rival.hidden_sphere = "space"
    match = Match.begin(game.state)
    for move in ("fundraise", "end", "resign"):
        ptx.play(match, move)
    fundraiser, ending = graded(match)
    assert fundraiser.chance == pytest.approx(0, abs=1e-4)
    assert fundraiser.best.answer == "stops"
    assert (ending.loss, ending.chance) == (0, 0)


def test_a_rivals_sure_win_leaves_hardly_a_chance_though_a_block_is_not_ruled_out(monkeypatch):
    game = about_to_win(1, board="9/0/0")
    game.idea(sphere=CLOUD, held=[1], impacts=[company(CLOUD)])
    game.employ("bandwidth", seat=1)
    monkeypatch.setattr("ptx_desktop.bots.judgement._RESCUE_WORK", 1)
    advice = advise(view(game.state, 0))
    assert (advice.answer, 0 < advice.chance <= 0.02) == ("none", True)
