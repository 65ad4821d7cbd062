import pytest

from ptx_desktop.controller.display import Coach
from ptx_desktop.match.short_form import match_from_short_form
from ptx_desktop.profile.progress import load_progress
from ptx_desktop.profile.settings import load_settings
from ptx_desktop.rules import moves as m
from ptx_desktop.teaching.tips import TIPS
from tests.app.teaching.learner import Learner, open_window
from tests.teaching.test_tips import CASES

NO_MAKER = CASES["no-maker"][0]


@pytest.fixture
def window(qtbot):
    window = open_window(qtbot)
    yield window
    window.close()
    window.files.saver.close()


def play(qtbot, window, position):
    window.play(match_from_short_form(position))
    return Learner(qtbot, window)


def test_a_tip_goes_with_the_next_move_and_never_comes_back(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    first = learner.coach
    assert "no maker" in first.text
    learner.play(m.Hire("bad-roads"))
    assert "everything it needs" in learner.coach.text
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


def test_a_tip_can_switch_tips_off(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    learner.press("tip-off")
    learner.play(m.Hire("bad-roads"))
    assert learner.coach is None
    assert not load_settings().tips


def test_a_tip_links_to_its_rule(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    with qtbot.waitSignal(learner.table.rule_wanted) as asked:
        learner.press("tip-rule")
    assert asked.args == ["F3d"]


def test_a_tips_lesson_leads_back_to_the_game(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    match = learner.match
    learner.leave_by("tip-lesson")
    pupil = Learner(qtbot, window)
    assert pupil.attempt.lesson.id == "work"
    pupil.leave_by("leave")
    assert window.session.match is match and window.session.kept


def test_a_tip_leaves_another_panel_alone_and_goes_when_that_gives_it_back(qtbot, window):
    learner = play(qtbot, window, NO_MAKER)
    tip, hint = learner.coach, Coach("Hint", "Hire.")
    learner.table.set_coach(hint)
    learner.play(m.Hire("bad-roads"))
    assert learner.coach == hint
    learner.table.set_coach(tip)
    assert "everything it needs" in learner.coach.text
