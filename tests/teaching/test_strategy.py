"""What the lessons on strategy claim is true, and the coach agrees with them."""

from dataclasses import replace

import pytest

from ptx_desktop.analysis.budget import Budget
from ptx_desktop.analysis.race import contenders
from ptx_desktop.analysis.rehearsal import after
from ptx_desktop.analysis.tactics.turns import sure_loss, sure_win
from ptx_desktop.rules import engine
from ptx_desktop.rules.components import COLOURS, SPHERES
from ptx_desktop.rules.money import board_money
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.scoring import score_items
from ptx_desktop.rules.view import view
from ptx_desktop.teaching.hints import advise
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.puzzles.rival import rival_move
from tests.teaching.following import at

STRATEGY = ("opening", "hidden-sphere", "steering", "blocking", "finishing")
DECISIONS = [(name, step) for name in STRATEGY for step in lesson_named(name).steps if step.moves]


def table(name, words):
    return at(name, words).match.state


def play(state, *texts):
    for text in texts:
        if state.to_move == 0 and parse_move("pay") in engine.legal_moves(state):
            state = after(state, parse_move("pay"))
        state = after(state, parse_move(text))
    return state


def points(state, seat, ending="tipping-point"):
    """The least and the most, over the Hidden Spheres that the learner must reckon with."""
    spheres = SPHERES if seat else [state.players[0].hidden_sphere]
    totals = [sum(item.points for item in score_items(state, seat, ending, sphere)) for sphere in spheres]
    return min(totals), max(totals)


def is_lost(state):
    return sure_loss(view(state, 0), 0, Budget(20_000))


@pytest.mark.parametrize(("name", "step"), DECISIONS, ids=[name for name, _step in DECISIONS])
def test_following_the_coach_makes_the_lessons_decision(name, step):
    attempt = at(name, step.text)
    while attempt.step is step:
        assert not attempt.failed
        state = attempt.match.state
        for move in [rival_move(state)] if state.to_move else advise(view(state, 0)).moves:
            if attempt.match.state.to_move == state.to_move:
                assert state.to_move or attempt.objection([move]) is None
                attempt.match.play(move)
        attempt.catch_up()


@pytest.mark.parametrize(("name", "step"), [(name, step) for name, step in DECISIONS if step.goal and step.goal.win])
def test_a_win_that_is_asked_for_is_certain(name, step):
    assert sure_win(view(table(name, step.text), 0), Budget(20_000)).ways


def test_the_opening_leaves_too_little_to_go_on_without_a_fundraiser():
    played, given = table("opening", "slid to a cheaper row"), table("opening", "your second turn")
    assert board_money(played.players[0]) == board_money(given.players[0]) == 3
    syndicate = parse_move("syndicate 53")
    assert engine.price(given, syndicate) == 1
    assert engine.price(given, parse_move("commercialize 53 womens-health unemployment")) == 3


def test_the_six_cheap_ideas_score_in_space_alone():
    state = table("hidden-sphere", "all six cheap ideas")
    for idea in (idea for slot, idea in state.ideas() if slot % 6 < 3):
        impacts = [impact for line in idea.card.impacts for impact in line]
        problems = {state.pack.problem[impact.problem].sphere for impact in impacts if hasattr(impact, "problem")}
        assert problems | {impact.sphere for impact in impacts if hasattr(impact, "sphere")} == {"space"}


def test_steering_turns_the_scores_as_it_says():
    before, steered = table("steering", "worth 6"), table("steering", "Now you have 6")
    assert (points(before, 0), points(before, 1)[0]) == ((2, 2), 6)
    assert (points(steered, 0), points(steered, 1)[1]) == ((6, 6), 3)
    assert points(table("steering", "locked in green"), 1)[0] == 8


@pytest.mark.parametrize("colour", COLOURS)
def test_no_one_card_makes_another_sphere_dominant_after_two_alike(colour):
    lesson = lesson_named("steering")
    position = lesson.positions["start"] | {"splay": ["blue", "blue", colour]}
    state = replace(lesson, positions={"start": position}).match("start").state
    assert state.regime in ("computing", "paradigm-shift")


def test_the_threats_are_real_and_a_point_does_not_stop_them():
    tycoon, tipping = table("blocking", "four companies"), table("blocking", "holds a tipping point")
    assert is_lost(tycoon) and is_lost(tipping)
    for colour in ("green", "gold"):
        assert is_lost(play(tycoon, "commercialize 5 protectionism bad-roads", f"orient {colour}"))
    assert is_lost(play(tipping, "syndicate 5", "commercialize 5 bad-roads unemployment", "orient gold"))


def test_the_lead_is_safe_now_and_lost_to_one_gold_card():
    state = table("finishing", "You have 6 points")
    assert (points(state, 0), points(state, 1)[1]) == ((6, 6), 3)
    assert contenders(view(state, 0), "tipping-point").sure == {0}
    later = play(state, "commercialize 5 bad-roads unemployment", "orient gold")
    assert contenders(view(later, 0), "tipping-point").sure == {1}


def test_the_other_of_the_two_endings_loses():
    state = table("finishing", "in two ways")
    ended = play(state, "commercialize 113 bad-roads unemployment", "solve earthbound")
    assert ended.result.winners == (1,)
