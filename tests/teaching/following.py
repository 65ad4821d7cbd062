"""Takes a lesson by its own moves."""

from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.puzzles.rival import rival_move


def follow(attempt, until):
    while not until(attempt):
        state = attempt.match.state
        if state.to_move not in (attempt.lesson.seat, None):
            attempt.match.play(rival_move(state))
        elif attempt.step.moves:
            attempt.led = attempt.step.goal is not None
            attempt.match.play(attempt.wanted()[0])
        else:
            attempt.advance()
        attempt.catch_up()
    return attempt


def at(name, words):
    """The lesson at the step that says this."""
    return follow(Attempt(lesson_named(name)), lambda attempt: words in attempt.step.text)
