"""However a learner undoes, redoes and goes back, following the coach still finishes the lesson."""

from random import Random

import pytest

from ptx_desktop.controller.commands import CoachCommand
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.teaching.lessons import lesson_named, lessons
from tests.session.headless import Headless

UNDO, REDO = PlayCommand.UNDO, PlayCommand.REDO


def begin(lesson):
    host = Headless(lesson)
    return host.game.tutor.attempt, host


def follow(attempt, host):
    """Do the one thing that the coach asks for."""
    commands = [button.command for button in host.display.coach.buttons] if host.display.coach else []
    for command in (CoachCommand.NEXT, CoachCommand.CLUE, CoachCommand.SHOW):
        if command in commands:
            host.give(command)
            return
    assert attempt.wanted(), f"stuck at: {attempt.step.text}"
    host.make(attempt.wanted()[0])
    assert not host.refusals


def test_a_steps_words_stay_while_its_move_is_shown():
    attempt, host = begin(lessons()[0])
    while attempt.step:
        text, host.scenes = host.display.coach.text, []
        follow(attempt, host)
        assert all((scene.display.coach.text, scene.display.coach.buttons) == (text, ()) for scene in host.scenes)


def test_redoing_two_syndications_returns_to_the_step_after_them():
    attempt, host = begin(lesson_named("money"))
    while "Press End turn" not in attempt.step.text:
        follow(attempt, host)
    step = attempt.step
    host.give(UNDO, UNDO)
    assert "Organ Printing" in host.display.coach.text
    host.give(REDO, REDO)
    assert attempt.step == step


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_each_step_lights_only_what_it_accepts_and_survives_undoing_and_redoing_everything(lesson):
    attempt, host = begin(lesson)
    while attempt.step:
        offer = host.display.offer
        for piece, targets in offer.drags.items():
            for target, lines in targets.items():
                assert (target in offer.lit(piece)) == any(attempt.objection(line) is None for line in lines)
        follow(attempt, host)
        index = attempt.index
        while host.game.controller.briefing.can_undo:
            host.confirmed(UNDO)
        while host.match.can_redo:
            host.give(REDO)
        assert attempt.index == index


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_no_undoing_or_redoing_makes_a_lesson_stick(lesson):
    (attempt, host), chance = begin(lesson), Random(lesson.id)
    for _step in range(3 * len(lesson.steps)):
        if attempt.step:
            follow(attempt, host)
        if chance.random() < 0.4:
            undos = chance.randint(1, 4)
            for command in [UNDO] * undos + [REDO] * chance.choice((undos, undos, chance.randint(0, 4))):
                host.confirmed(command)
        elif chance.random() < 0.05:
            host.give(CoachCommand.BACK)
    for _step in range(100):
        if attempt.step:
            follow(attempt, host)
    assert host.display.coach.text.startswith(lesson.closing)
    assert host.done == [("lessons", lesson.id)]
