"""Under house rules an exact answer may be unknown, but never wrong."""

from random import Random

import pytest

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.endings import open_ideas
from ptx_desktop.analysis.race import contenders
from ptx_desktop.analysis.rehearsal import after, between_actions, inner_question
from ptx_desktop.analysis.tactics.forecast import draws, face_up_draw
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win, threats
from ptx_desktop.bots.chance import random_move
from ptx_desktop.bots.judgement import chances
from ptx_desktop.rules import engine
from ptx_desktop.rules.changes import Changes
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import TEAM
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import view
from ptx_desktop.storage.packs.folder import bundled_pack
from tests.match.soak import HOUSE_VARIANTS
from tests.rules.box import FIRST, GROWTH, SPACE, WILD, company, nuke, tipping_point
from tests.rules.game import Game

WORK = 5000


def outcomes(state):
    """The winners after each way of answering the Exoglobal's questions, or None if play goes on."""
    if step := inner_question(state):
        return {winners for move in step.moves(state) for winners in outcomes(after(state, move))}
    return {state.result and state.result.winners}


def check_forecasts(seed):
    """Turns each card face up as it comes, and compares its forecast with the true game. Returns how many end it."""
    state, chance = new_game(bundled_pack(), HOUSE_VARIANTS[seed % len(HOUSE_VARIANTS)], seed), Random(seed)
    endings = 0
    while not state.result:
        move = random_move(engine.legal_moves(state), chance)
        if between_actions(state) and (move == EndTurn() or chance.random() < 0.5):
            move, seen = EndTurn(), view(state, state.turn)
            if state.exoglobal_deck and not state.in_truce:
                seen.exoglobal_deck = (state.exoglobal_deck[0], *seen.exoglobal_deck[1:])
                (draw,), truth = draws(seen, Budget(WORK)), outcomes(after(state, move))
                side = state.options.side_of(state.turn)
                if draw.way:
                    endings += 1
                    assert side in truth if draw.way.certain else None not in truth
                    assert not (draw.way.loses and side in truth)
                elif not draw.open_ended:
                    assert None in truth
        engine.apply(state, move)
    return endings


def test_the_forecast_is_what_then_happens():
    assert sum(map(check_forecasts, range(len(HOUSE_VARIANTS)))) > len(HOUSE_VARIANTS) / 2


@pytest.mark.parametrize(("round_number", "lost"), [(1, False), (2, True)])
def test_a_card_played_twice_is_foreseen_twice(round_number, lost):
    g = Game(solo="easy", changes=Changes(double_play=2))
    g.state.round = round_number
    g.found("bioethics", "education", "privacy", seat=1)
    g.exoglobal_card(company(SPACE))
    assert sure_loss(view(g.state, 0), 0, Budget(WORK)) is lost


def test_a_second_play_among_unseen_ideas_is_unknown():
    g = Game("BBBB", solo="easy", changes=Changes(double_play=1))
    g.exoglobal_card(WILD, GROWTH)
    g.exoglobal_card()
    seen = view(g.state, 0)
    assert sure_loss(seen, 0, Budget(WORK)) is None
    assert not threats(seen, 0, Budget(WORK)).complete
    assert face_up_draw(seen).effects == ()
    assert g.play("end").result.ending == "singularity"


def team_near_the_end(holder):
    g = Game("YY", solo="hard", team=True)
    for player in g.players:
        player.hidden_sphere = FIRST
    g.solved("aging", seat=1)
    g.idea(held=[holder], **tipping_point())
    g.employ("regulation", seat=holder)
    return g


def test_no_card_threatens_in_a_truce():
    g = Game(solo="easy", team=True)
    g.found("bioethics", "education", "privacy", "debris", seat=2)
    g.exoglobal_card(company(SPACE))
    for later, lost in enumerate((False, True)):
        g.state.round = g.state.options.truce + later
        assert sure_loss(view(g.state, 0), 0, Budget(WORK)) is lost
        assert sure_win(view(g.state, 0), Budget(WORK)).sure is False


def test_a_partners_points_make_a_win_certain():
    seen = view(team_near_the_end(0).state, 0)
    assert sure_win(seen, Budget(WORK)).sure
    assert contenders(seen, "tipping-point") == (set(TEAM), set(TEAM))
    assert chances(seen) == (1, 1, 0, 0)


def test_a_partners_win_is_no_threat():
    seen = view(team_near_the_end(1).state, 0)
    assert threats(seen, 0, Budget(WORK)) == ((), True)
    assert sure_loss(seen, 0, Budget(WORK)) is False
    assert not list(open_ideas(seen, 0))


def test_a_win_that_rests_on_a_partners_answer_is_unknown():
    """Only problems score in a plurality, so it matters whether the partner gives up its company."""
    g = Game(solo="hard", team=True)
    for player in g.players:
        player.hidden_sphere = FIRST
    g.splay("BB", black=1)
    g.solved("aging", seat=1)
    g.found("bioethics", seat=1)
    g.idea(colours="", kind="plurality", impacts=(nuke(FIRST), tipping_point()["impacts"][-1]))
    g.employ("regulation")
    assert sure_win(view(g.state, 0), Budget(WORK)).sure is None


def test_partners_have_one_chance_between_them():
    state = new_game(bundled_pack(), HOUSE_VARIANTS[-1], 1)
    while not between_actions(state):
        engine.apply(state, engine.legal_moves(state)[0])
    one, other, *exoglobals = chances(view(state, 1))
    assert one == other == pytest.approx(1 - sum(exoglobals))
