"""All thinking stops after a set amount of work, however many choices a pack offers."""

from functools import cache
from random import Random

import pytest

from ptx_desktop.analysis.rehearsal import inner_question
from ptx_desktop.bots.levels import OPPONENTS, Level, move_of
from ptx_desktop.jobs.simulation.game import play_game
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.impacts.problems import Solve
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import Options
from ptx_desktop.teaching.puzzles.rival import rival_move
from tests.benchmarks import thinking_cost
from tests.bots.positions import branchy_pack
from tests.rules.box import RECESSION
from tests.rules.game import Game


@cache
def decisions():
    return thinking_cost.decisions(branchy_pack(), 200)


@cache
def hard_decisions():
    """Before an idea with eight wild problems is commercialized, and at the first of them."""
    return [next((seen, move) for seen, move in decisions() if type(move) is kind) for kind in (Commercialize, Solve)]


@pytest.fixture
def moves_tried(monkeypatch):
    """Calls a function, and counts the moves that it makes the engine play."""

    def count(function, *arguments):
        played, apply = [], engine.apply
        with monkeypatch.context() as patch:
            patch.setattr(engine, "apply", lambda *given: played.append(apply(*given)))
            function(*arguments)
        return len(played)

    return count


@pytest.mark.parametrize(
    ("kind", "most"),
    {
        "novice": 300,
        "adept": 1200,
        "master": 3000,
        "champion": 6000,
        "hint": 6000,
        "review": 12_000,
        "preview": 300,
    }.items(),
)
def test_the_moves_tried_for_one_decision_are_bounded(kind, most, moves_tried):
    think, _stride = thinking_cost.KINDS[kind]
    for decision in hard_decisions():
        assert 0 < moves_tried(think, *decision) <= most


def test_tips_try_few_moves(moves_tried):
    assert max(moves_tried(thinking_cost.tips, *each) for each in decisions()[:40]) <= 300


@pytest.mark.parametrize("level", OPPONENTS)
def test_a_level_with_no_work_left_still_makes_legal_moves(level):
    style, tactics = OPPONENTS[level]
    starved = Level(style._replace(work=1, reply_work=min(1, style.reply_work)), min(1, tactics))

    def bot(seen, seed):
        return move_of(starved, seen, Random(seed))

    assert play_game(new_game(branchy_pack(), Options(), 1), [bot, "novice"], 1, rounds=4, check=True).violations == 0


def test_adept_still_beats_random_play_with_such_a_pack():
    assert play_game(new_game(branchy_pack(), Options(), 1), ["adept", "random"], 1, rounds=60).result.winners == (0,)


def test_the_rival_in_a_puzzle_keeps_to_its_work(moves_tried):
    game = Game(board="9/0/0")
    for sphere in ("cloud", "space", "developing-world"):
        game.idea(sphere=sphere)
        game.idea(sphere=sphere, surge="Y")
    game.found("privacy", "bandwidth", "censorship")
    game.employ("debris", "radiation", "education", seat=1)
    game.launch(RECESSION)
    assert inner_question(game.state).seat == 1
    assert 0 < moves_tried(rival_move, game.state) <= 4100
