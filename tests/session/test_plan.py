"""The plan and the guard as the game goes on around them."""

from random import Random

import pytest

import ptx_desktop as ptx
from ptx_desktop.analysis.rehearsal import inner_question
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import END_TURN, CoachCommand, TableCommand
from ptx_desktop.controller.inputs import Drop, Tap
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.coaching import goals_of, set_coached
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.session import guard
from ptx_desktop.teaching.guard import Mistake
from ptx_desktop.teaching.hint_words import describe
from ptx_desktop.teaching.hints import Advice
from ptx_desktop.teaching.plans import Change
from tests.session.games import opening
from tests.session.headless import Headless
from tests.teaching.reviewed import blundered

BOT = (Seat(), Seat(bot="novice"))
FRIENDS = (Seat("Ada"), Seat("Bo"))


def coached(state=None, seats=BOT, strict=False, **settings):
    match = Match.begin(state or opening(), seats, strict=strict)
    set_coached(match, 0)
    return Headless(match, **settings)


def follow_a_hint(host):
    host.give(PlayCommand.HINT)
    host.let_the_coach_finish()
    while host.display.coach.move:
        host.make(host.game._coaching.adviser.shown_moves[0])
        host.let_the_coach_finish()


def plan_on_show(host):
    return host.display.coach.text, [(step.text, step.done) for step in host.display.coach.steps]


def test_steps_are_ticked_and_the_plan_outlasts_undo_redo_and_reopening(tmp_path):
    host = coached(offer_take_back=False)
    assert (host.display.coach.text, host.match.hints) == ("Thinking…", 0)
    host.let_the_coach_finish()
    first = plan_on_show(host)
    assert (host.match.hints, any(done for _text, done in first[1])) == (1, False)
    follow_a_hint(host)
    later = plan_on_show(host)
    assert (later[0], later[1][0][1]) == (first[0], True)
    assert all(scene.display.coach.text == first[0] for scene in host.scenes)
    while host.match.cursor:
        host.give(PlayCommand.UNDO)
    assert plan_on_show(host) == first
    while host.match.can_redo:
        host.give(PlayCommand.REDO)
    host.let_the_coach_finish()
    assert plan_on_show(host) == later
    ptx.save(host.match, tmp_path / "game.ptxsave")
    reopened = Headless(ptx.load(tmp_path / "game.ptxsave"))
    reopened.let_the_coach_finish()
    assert (plan_on_show(reopened), reopened.match.hints) == (later, 2)


def test_inside_an_action_the_plan_ticks_its_step_and_names_the_choice():
    host = coached(offer_take_back=False)
    for _move in range(20):
        host.let_the_coach_finish()
        if inner_question(host.match.state):
            break
        host.make(host.game._coaching._planner.counsel.advice.moves[0])
    advice = host.game._coaching._planner.counsel.advice
    line = next(step.text for step in host.display.coach.steps if not step.done)
    assert line == describe(view(host.match.state, 0), ("You", "Bo"), advice.moves)
    assert not any(step.text.startswith("Research") and not step.done for step in host.display.coach.steps)


def test_a_hint_that_covers_the_plan_repeats_its_news():
    host = coached(offer_take_back=False)
    host.let_the_coach_finish()
    counsel = host.game._coaching._planner.counsel
    plan = counsel.advice.plan
    counsel.advice = counsel.advice._replace(plan=plan._replace(change=Change(plan.card, "gone")))
    assert host.give(PlayCommand.HINT).coach.note.startswith("The goal has changed")


def test_without_the_coach_nothing_is_thought_or_counted_even_for_a_pinned_goal():
    host = Headless(Match.begin(opening(), BOT))
    assert host.display.coach is None
    card = next(iter(host.give(PlayCommand.CHOOSE_GOAL).taps))
    assert host.give(Tap(card)).coach.steps
    assert (goals_of(host.match, 0).pinned, host.match.hints, host.hints.jobs) == (card.number, 0, [])
    assert Headless(host.kept[-1]).display.coach.steps == host.display.coach.steps
    assert host.give(CoachCommand.UNPIN).coach is None


def test_no_drag_makes_a_move_while_a_goal_is_being_chosen():
    host = coached()
    target = host.display.offer.targets(spots.Cube(0))[0]
    host.give(PlayCommand.CHOOSE_GOAL, Drop(spots.Cube(0), target))
    assert (host.match.cursor, len(host.refusals)) == (0, 1)
    assert host.give(TableCommand.CANCEL).offer.drags


def test_at_a_shared_screen_the_plan_rests_on_no_secret_and_is_one_seats():
    state = opening()
    other = deal_unseen(view(state, None), Random(3))
    other.players[0].hidden_sphere = next(one for one in SPHERES if one != state.players[0].hidden_sphere)
    host, twin = coached(state, FRIENDS), coached(other, FRIENDS, offer_take_back=False)
    assert host.let_the_coach_finish() == twin.let_the_coach_finish()
    assert (host.display.coach.title, host.display.private) == ("Ada's plan", False)
    assert host.give(PlayCommand.HINT).coach.title == "Only Ada may look"
    twin.confirmed(END_TURN)
    assert twin.display.coach is None
    assert twin.give(PlayCommand.COACH).coach.title == "Bo's plan"


def test_the_guard_takes_back_a_missed_win_once():
    host = coached(blundered().start)
    start = host.match.state
    hire = next(move for move in engine.legal_moves(start) if isinstance(move, Hire))
    start.actions = 1
    for offered in (True, False):
        host.make(hire)
        assert (host.let_the_coach_finish().title == "Take that back?") == offered
        host.give(CoachCommand.TAKE_BACK if offered else PlayCommand.UNDO)
        assert (host.match.state, host.match.rewinds) == (start, 0)


def test_ending_a_turn_asks_while_a_win_is_in_hand_or_can_be_had_back():
    host = coached(blundered().start)
    host.match.state.actions = 1
    host.let_the_coach_finish()
    assert "can still win" in host.give(END_TURN).sheet.text
    host.give(TableCommand.CANCEL)
    host.make(next(move for move in engine.legal_moves(host.match.state) if isinstance(move, Hire)))
    host.let_the_coach_finish()
    assert "had a sure win" in host.give(END_TURN).sheet.text


@pytest.fixture
def verdict(monkeypatch):
    """Every action is a mistake of the kind in this list."""
    kind = ["chance"]
    monkeypatch.setattr(
        guard, "mistake", lambda _seen, moves, *_args: Mistake(kind[0], moves, 0.1, Advice((Fundraise(),), 0.9))
    )
    monkeypatch.setattr(guard, "mistake_text", lambda *_args: "A reason.")
    return kind


def judged(host):
    while host.thinkers[-1].held:
        host.thinkers[-1].finish()
    return host.display.coach.title == "Take that back?"


@pytest.mark.parametrize("strict", [False, True])
def test_going_back_over_a_bots_reply_is_a_rewind(verdict, strict):
    host = coached(strict=strict, warn_of_wins=False, ask_before_losing=False)
    host.confirmed(END_TURN)
    host.let_bots_play()
    assert judged(host) != strict
    host.give(CoachCommand.TAKE_BACK)
    assert (host.match.cursor == 0, host.match.rewinds) == (not strict, not strict)


@pytest.mark.parametrize("asks", [False, True])
def test_a_sure_loss_is_left_to_the_question_at_the_end_of_the_turn(verdict, asks):
    verdict[0] = "loss"
    host = coached(ask_before_losing=asks)
    host.make(next(move for move in engine.legal_moves(host.match.state) if isinstance(move, Hire)))
    assert judged(host) != asks


def test_an_offer_outlasts_the_next_action_and_takes_both_back(verdict):
    host = coached()
    for _action in range(2):
        host.make(next(move for move in engine.legal_moves(host.match.state) if isinstance(move, Hire)))
        assert judged(host)
    host.give(CoachCommand.TAKE_BACK)
    assert (host.match.cursor, host.match.hints) == (0, 1)


def test_a_verdict_on_an_undone_move_is_dropped(verdict):
    host = coached()
    host.make(next(move for move in engine.legal_moves(host.match.state) if isinstance(move, Hire)))
    host.give(PlayCommand.UNDO)
    assert (judged(host), host.match.hints) == (False, 0)


def test_no_tip_hides_a_win_in_hand():
    host = coached(blundered().start, with_tips=True)
    assert "You can win this turn" in host.let_the_coach_finish().text
    assert coached(with_tips=True).let_the_coach_finish().title == "Tip"


def test_a_pinned_goal_is_ringed_on_the_table():
    host = coached()
    assert not host.let_the_coach_finish().spotlight
    card = next(iter(host.give(PlayCommand.CHOOSE_GOAL).taps))
    assert host.give(Tap(card)).coach.spotlight == (card,)
