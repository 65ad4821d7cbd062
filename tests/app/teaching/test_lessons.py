"""Lessons and puzzles in the real window, by mouse."""

import pytest
from PySide6.QtCore import Qt

from ptx_desktop.controller import spots
from ptx_desktop.controller.gestures import drags_of
from ptx_desktop.controller.spots import Area
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.session.navigation import PlayGame, TakeLesson, TakeStep
from ptx_desktop.storage.profile.own_puzzles import add_own_puzzle, list_own_puzzles
from ptx_desktop.storage.profile.progress import load_progress, mark_done
from ptx_desktop.teaching.first_game import SEED
from ptx_desktop.teaching.lessons import lesson_named, lessons, puzzles
from ptx_desktop.teaching.path import PATH
from ptx_desktop.teaching.puzzles.catalogue import catalogue
from tests.app.teaching.learner import Learner, open_window
from tests.app.windows import screen_of

CUBE = spots.Cube(0)


@pytest.fixture
def window(qtbot):
    window = open_window(qtbot, end_turn_automatically=True)
    yield window
    window.close()
    window.files.saver.close()


def begin(qtbot, window, name):
    window.request(TakeLesson(lesson_named(name)))
    return Learner(qtbot, window)


def assert_marks_are_in_view(learner):
    arrangement, coach = learner.table.arrangement, learner.coach
    placed = {item.key: item.rect for item in arrangement.items}
    for spot in (*coach.spotlight, *(coach.drag or ())):
        assert not placed["coach"].intersects(placed["spotlight", spot]), spot


def try_a_wrong_move(learner):
    """A legal drag that the step does not want is explained, and changes nothing."""
    attempt, state, offer = learner.attempt, learner.state, learner.table.display.offer
    for move in engine.legal_moves(state):
        for piece, target in drags_of(state, move):
            if attempt.objection([move]) and offer.drags[piece][target] == [(move,)]:
                index = attempt.index
                learner.drag(piece, target)
                assert learner.refusal == attempt.objection([move])
                assert attempt.step.wrong in ("", learner.refusal)
                assert (learner.state, attempt.index) == (state, index)
                return 1
    return 0


def solve(learner):
    """Make the task's own solution as free play, with no marks to follow."""
    attempt = learner.attempt
    while attempt.step:
        if not attempt.step.moves:
            learner.press("next")
            continue
        assert learner.coach.drag is None
        attempt.led = True
        move = attempt.wanted()[0]
        attempt.led = False
        learner.play(move)
        learner.wait_for_rival()


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_is_finished_by_mouse_with_wrong_moves_on_the_way(qtbot, window, lesson):
    learner, mistakes = begin(qtbot, window, lesson.id), 0
    if learner.table.display.sheet:
        learner.play(learner.attempt.wanted()[0])
    while not learner.attempt.unaided:
        assert_marks_are_in_view(learner)
        assert not ("Click" in learner.coach.text and learner.coach.drag)
        if learner.shows("next"):
            learner.press("next")
        else:
            mistakes += try_a_wrong_move(learner)
            learner.follow_marks()
    assert mistakes or lesson.id in PATH[PATH.index("exoglobals") :]  # their steps leave no other drag

    learner.play(Fundraise())
    if Done() in engine.legal_moves(learner.state):
        learner.play(Done())
    while not learner.attempt.failed:
        learner.play(EndTurn())
        learner.wait_for_rival()
    assert learner.coach.text.startswith(learner.attempt.step.wrong)
    assert not load_progress().lessons

    learner.press("again")
    solve(learner)
    assert learner.coach.text.startswith(lesson.closing)
    assert load_progress().lessons == {lesson.id}


@pytest.mark.parametrize("puzzle", [one for one in catalogue() if not one.mode], ids=lambda puzzle: puzzle.id)
def test_a_puzzle_is_solved_by_mouse(qtbot, window, puzzle):
    window.request(TakeLesson(puzzle.lesson()))
    solve(Learner(qtbot, window))
    assert load_progress().puzzles == {puzzle.id}


def test_a_puzzle_that_was_shown_is_not_ticked_and_its_score_can_be_read(qtbot, window):
    window.request(WindowCommand.PUZZLES)
    qtbot.mouseClick(screen_of(window).buttons[puzzles()[0].id], Qt.MouseButton.LeftButton)
    learner = Learner(qtbot, window)
    while learner.shows("clue"):
        assert puzzles()[0].steps[0].clue not in learner.coach.words
        learner.press("clue")
    assert puzzles()[0].steps[0].clue in learner.coach.words
    learner.press("show")
    while learner.attempt.step:
        learner.follow_marks()
    assert not load_progress().puzzles
    learner.press("summary")
    assert learner.table.display.summary and not learner.coach
    learner.press("cancel")
    learner.leave_by("next-puzzle")
    assert Learner(qtbot, window).attempt.lesson.id == puzzles()[1].id


def test_the_list_of_puzzles_opens_at_the_one_just_left(qtbot, window):
    window.request(TakeLesson(catalogue()[-1].lesson()))
    Learner(qtbot, window).leave_by("leave")
    assert screen_of(window).pages.currentIndex() == 1


def test_undo_and_back_return_to_the_step_and_its_position(qtbot, window):
    learner = begin(qtbot, window, "first-idea")
    learner.drag(CUBE, spots.Card(3))
    assert "Next" in learner.refusal
    learner.press("next")
    before, text = learner.state, learner.coach.text
    for way_back in ("undo", "back"):
        learner.follow_marks()
        assert "That cost 2" in learner.coach.text
        learner.press(way_back)
        assert (learner.state, learner.coach.text) == (before, text)


def test_an_illegal_move_gets_the_rules_own_reason(qtbot, window):
    learner = begin(qtbot, window, "first-idea")
    learner.press("next")
    learner.drag(spots.Card(3), Area.SPLAY)
    assert learner.table.refusal[0].rule == "F3a"


def test_a_lesson_keeps_its_place_while_moves_are_animated(qtbot, window):
    learner = begin(qtbot, window, "first-idea")
    learner.table.director.speed = 10
    learner.reach_task()
    assert learner.attempt.step == lesson_named("first-idea").steps[-1]


def test_first_launch_leads_into_the_lessons_and_the_last_basic_one_into_a_game(qtbot, window):
    qtbot.mouseClick(screen_of(window).buttons[WindowCommand.NEXT_STEP], Qt.MouseButton.LeftButton)
    learner = Learner(qtbot, window)
    assert learner.attempt.lesson == lessons()[0]
    learner.leave_by("leave")
    for name in PATH[: PATH.index("patents")]:
        mark_done("lessons", name)
    qtbot.mouseClick(screen_of(window).buttons["patents"], Qt.MouseButton.LeftButton)
    learner = Learner(qtbot, window)
    learner.reach_task()
    solve(learner)
    window.settings.tips = False
    learner.leave_by("onward")
    assert (window.game_screen.match.seed, window.game_screen.match.seats[1].bot) == (SEED, "novice")
    assert window.game_screen.kept and window.settings.tips
    window.request(WindowCommand.LESSONS)
    assert "done" in screen_of(window).buttons["patents"].accessibleName()
    assert screen_of(window).buttons["first-game"].due


def test_the_next_step_goes_on_with_its_unfinished_game(qtbot, window):
    mark_done("lessons", "first-game")
    window.request(TakeStep("first-solo"))
    learner = Learner(qtbot, window)
    learner.play(engine.legal_moves(learner.state)[0])
    begun = window.game_screen.match
    window.request(TakeStep("heat"))
    window.request(TakeStep("first-solo"))
    assert (window.game_screen.match.id, window.game_screen.match.state) == (begun.id, begun.state)


def test_the_start_screen_leads_with_the_next_step(qtbot, window):
    mark_done("lessons", "first-idea")
    window.request(WindowCommand.MAIN_MENU)
    command, first = next(iter(screen_of(window).buttons.items()))
    assert command is WindowCommand.NEXT_STEP and "Money" in first.text()


def test_an_own_puzzle_is_played_and_removed_on_the_puzzles_screen(qtbot, window, monkeypatch):
    add_own_puzzle("own-1", puzzles()[1].match("start"))
    window.request(WindowCommand.PUZZLES)
    screen_of(window).buttons["own-1"].click()
    solve(Learner(qtbot, window))
    window.request(WindowCommand.PUZZLES)
    screen = screen_of(window)
    screen.pages.setCurrentIndex(2)
    assert screen.pages.tabText(2) == "Your own: 1 of 1"
    monkeypatch.setattr("ptx_desktop.app.screens.puzzles.ask", lambda *_arguments: True)
    qtbot.mouseClick(screen.removers["own-1"], Qt.MouseButton.LeftButton)
    assert (screen.pages.currentIndex(), screen.pages.tabText(2), list_own_puzzles()) == (2, "Your own: 0 of 0", [])


def test_a_missed_win_is_kept_when_the_game_ends(qtbot, window):
    window.request(PlayGame(lesson_named("finishing").match("task")))
    learner = Learner(qtbot, window)
    for text in ("commercialize 113 bad-roads unemployment", "solve earthbound"):
        learner.play(parse_move(text))
    assert [puzzle.round for puzzle in list_own_puzzles()] == [18]
