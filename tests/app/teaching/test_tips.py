from dataclasses import replace

import pytest

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach, Drag
from ptx_desktop.controller.window_commands import PlayCommand, WindowCommand
from ptx_desktop.look.faces.coaching import DragArrow, Spotlight
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.session.navigation import ReadRule
from ptx_desktop.storage.profile.progress import load_progress
from ptx_desktop.storage.profile.settings import load_settings
from ptx_desktop.storage.saves.short_form import match_from_short_form
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.teaching.first_game import first_game
from ptx_desktop.teaching.tips import TIPS
from tests.app.teaching.learner import Learner, open_window
from tests.app.windows import put_on_table, screen_of
from tests.teaching.test_tips import CASES

NO_MAKER = CASES["no-maker"][0]


@pytest.fixture
def window(qtbot):
    window = open_window(qtbot)
    yield window
    window.close()
    window.files.saver.close()


def play(qtbot, window, position):
    put_on_table(window, match_from_short_form(position))
    return Learner(qtbot, window)


def test_a_tip_goes_with_the_next_move_and_never_comes_back(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    first = learner.coach
    assert "takes a maker" in first.text
    learner.play(Hire("bad-roads"))
    assert "dragging it to the Splay" in learner.coach.text
    learner.press("tip-close")
    assert learner.coach is None
    assert load_progress().tips == {"no-maker", "ready"}
    learner.press("undo")
    assert learner.coach != first
    assert play(qtbot, window, NO_MAKER).coach != first


def test_every_tip_lights_what_it_names(qtbot, window, monkeypatch):
    for tip in TIPS:
        monkeypatch.setattr("ptx_desktop.teaching.tips.TIPS", (tip,))
        learner = play(qtbot, window, CASES[tip.id][0])
        keys = {item.key for item in learner.table.arrangement.items}
        assert learner.coach.spotlight
        assert {("spotlight", spot) for spot in learner.coach.spotlight} <= keys, tip.id


def test_only_an_urgent_tip_follows_another_at_once(qtbot, window):
    learner = play(qtbot, window, {**NO_MAKER, "splay": ["green", "orange", *["blue"] * 4]})
    assert "Paradigm Shift" in learner.coach.text
    learner.press("tip-close")
    assert "A fifth ends the game" in learner.coach.text
    learner.press("tip-close")
    assert learner.coach is None


def test_the_first_game_is_ticked_at_its_end_and_a_lesson_is_suggested(qtbot, window):
    match = first_game()
    while match.state.pending[-1].name == "hidden-sphere":
        match.play(engine.legal_moves(match.state)[0])
    put_on_table(window, match)
    assert not load_progress().lessons
    window.request(PlayCommand.RESIGN)
    Learner(qtbot, window).press("confirm")
    assert not load_progress().lessons
    match = first_game()
    while not match.state.result:  # everybody passes
        match.play(EndTurn() if between_actions(match.state) else engine.legal_moves(match.state)[0])
    put_on_table(window, match)
    window.game_screen.play()
    assert window.game_screen.table.display.summary.buttons[-1].label == "Lesson: Heat and surge"
    window.request(WindowCommand.LESSONS)
    assert "done" in screen_of(window).buttons["first-game"].accessibleName()
    assert screen_of(window).buttons["heat"].due


def test_a_ring_takes_in_a_spaces_name_and_marks_lie_above_moving_cards(qtbot, window):
    learner, space = play(qtbot, window, NO_MAKER), spots.Space("education")
    learner.table.show(replace(learner.table.display, coach=Coach("", "", drag=Drag(spots.Cube(0), space))))
    table = learner.table.arrangement
    marks = [item for item in table.items if isinstance(item.face, Spotlight | DragArrow)]
    assert min(item.layer for item in marks) > Layer.MOVING + Layer.CUBE
    ring = next(item.rect for item in marks if item.key == ("spotlight", space))
    assert ring.top() < table.rect_of(space).top() - 18


def test_a_tip_can_switch_tips_off(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    learner.press("tip-off")
    learner.play(Hire("bad-roads"))
    assert learner.coach is None
    assert not load_settings().tips


def test_a_tip_links_to_its_rule(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    with qtbot.waitSignal(learner.screen.requested) as asked:
        learner.press("tip-rule")
    assert asked.args == [ReadRule("F3d")]


def test_a_tips_lesson_leads_back_to_the_game(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    match = learner.match
    learner.leave_by("tip-lesson")
    pupil = Learner(qtbot, window)
    assert pupil.attempt.lesson.id == "work"
    pupil.leave_by("leave")
    assert window.game_screen.match is match and window.game_screen.kept


def test_a_tip_waits_beneath_a_hint_and_both_go_with_the_next_move(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    tip = learner.coach
    learner.press("hint")
    assert learner.coach.title == "Only Blogger may look"
    learner.press("cancel")
    assert learner.coach == tip
    learner.press("hint")
    learner.play(Hire("bad-roads"))
    assert "dragging it to the Splay" in learner.coach.text
