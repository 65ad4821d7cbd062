from typing import get_args

import pytest

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics.search import Search
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.research import CardsDrawn
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.impacts.recession import LoseEmployee
from ptx_desktop.rules.state import Ending
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import puzzles
from ptx_desktop.teaching.puzzles.rival import rival_move
from tests.rules.box import CLOUD, RECESSION, SPACE, company
from tests.rules.game import Game

every_puzzle = pytest.mark.parametrize("puzzle", puzzles(), ids=lambda puzzle: puzzle.id)


def can_win(state):
    found = Search(view(state, 0), 0, Budget(100_000), only_sure=True).run().sure
    assert found is not None
    return found


def solved(puzzle, rival_sphere=None):
    attempt = Attempt(puzzle)
    attempt.led = True
    rival = attempt.match.state.players[1]
    rival.hidden_sphere = rival_sphere or rival.hidden_sphere
    while not (state := attempt.match.state).result:
        attempt.match.play(rival_move(state) if state.to_move else attempt.wanted()[0])
    return attempt.match


def test_ten_puzzles_cover_every_ending():
    assert len(puzzles()) == 10
    assert {solved(puzzle).state.result.ending for puzzle in puzzles()} == set(get_args(Ending)) - {"resignation"}


def test_the_rival_takes_the_loss_that_denies_the_learner_a_win():
    game = Game(board="1/0/0")  # too poor to hire a maker of their own
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    game.employ("debris", "bioethics", seat=1)
    game.employ("censorship", seat=1)  # the learner may work with it, since it stands in their company
    game.idea(sphere=CLOUD, held=[0], impacts=[company(SPACE)])
    game.commercialize(game.idea(held=[0], impacts=[RECESSION]), work="power-grid unemployment")
    assert game.legal() == {"lose-employee bioethics", "lose-employee censorship", "lose-employee debris"}
    assert rival_move(game.state) == LoseEmployee("censorship")


@every_puzzle
def test_a_search_finds_a_forced_win(puzzle):
    assert can_win(puzzle.match("start").state)


@every_puzzle
def test_the_solution_wins_whatever_the_rival_hides_and_whatever_the_deck_holds(puzzle):
    for sphere in SPHERES:
        match = solved(puzzle, sphere)
        assert match.state.result.winners == (0,)
        assert not any(isinstance(event, CardsDrawn) for entry in match.played for event in entry.events)


@every_puzzle
def test_no_single_action_wins_and_most_obvious_first_moves_lose(puzzle):
    state = puzzle.match("start").state
    hurried = state.copy()
    hurried.actions, hurried.acted = 1, True
    assert not can_win(hurried)
    obvious = [move for move in engine.legal_moves(state) if not isinstance(move, Import | Hire)]
    assert sum(can_win(after(state, move)) for move in obvious) <= len(obvious) / 2
