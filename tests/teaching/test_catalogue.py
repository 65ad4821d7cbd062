"""The bundled puzzles' stored solutions, and the player's own puzzles. `installer.puzzles prove` has the full proof."""

import json
from collections import Counter

import pytest

from installer.puzzles.choosing import gentlest_first
from ptx_desktop.controller.commands import CoachCommand
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.storage.challenges.campaign import solved_challenge
from ptx_desktop.storage.profile.own_puzzles import list_own_puzzles, remove_own_puzzle
from ptx_desktop.teaching.attempt import Attempt
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.puzzles.catalogue import catalogue, mined_path
from ptx_desktop.teaching.puzzles.missed import keep_as_puzzle, last_missed_win
from ptx_desktop.teaching.puzzles.own import own_puzzle
from ptx_desktop.teaching.puzzles.posing import pose
from ptx_desktop.teaching.review.grades import judge, turns
from ptx_desktop.teaching.review.missed_wins import keep_missed_wins
from ptx_desktop.teaching.review.moments import study
from tests.session.headless import Headless
from tests.teaching.following import follow

MINED = [puzzle for puzzle in catalogue() if puzzle.mode]


def posed(kind, lesson, position, line):
    return pose("a", "A", kind, lesson_named(lesson).match(position), list(map(parse_move, line)))


def play(puzzle, *texts):
    host = Headless(puzzle)
    host.make(*map(parse_move, texts))
    assert not host.refusals
    return host


def test_there_are_ten_of_each_kind_and_grade_with_names_of_their_own():
    assert list(Counter((puzzle.kind, puzzle.grade) for puzzle in catalogue()).values()) == [10] * 6
    assert len({puzzle.id for puzzle in catalogue()}) == len({puzzle.title for puzzle in catalogue()}) == 60


@pytest.mark.parametrize("puzzle", MINED, ids=lambda puzzle: puzzle.id)
def test_the_stored_solution_solves_it(puzzle):
    attempt = Attempt(puzzle.lesson())
    attempt.catch_up()
    assert attempt.step and not attempt.failed
    follow(attempt, lambda attempt: attempt.step is None)
    told = attempt.lesson.why_solved(attempt.match).reason
    assert "can no longer take the step" not in told and "no longer end the game" not in told  # these give no cause


@pytest.mark.parametrize(
    ("title", "moves", "cause"),
    [
        ("A small stake", "syndicate 59, done", "6, not 3. To pay that, Doctor must sell a patent, and without it"),
        ("Me too", "syndicate 113", "yours is now on The Consent of All. So it stays in Space"),
        ("Me too", "import 52 first-world 3", "needs a gap in that column"),
        ("Deep pockets", "fundraise, done", "takes Doctor's capital from 7 to 1."),
        ("Other way up", "turn 98", "a green run of only 4"),
    ],
)
def test_the_block_that_was_made_is_explained_and_the_table_asks_for_no_more(title, moves, cause):
    display = play(titled(title), *moves.split(", ")).display
    assert cause in display.coach.reason
    assert display.prompt.text.startswith("Solved") and not display.figures.threats
    assert [button.label for button in display.coach.buttons] == ["All puzzles", "Next puzzle"]


def test_a_clue_says_that_the_last_card_can_be_used_at_once_only_if_it_can():
    second = {puzzle.id: puzzle.lesson().clues[1] for puzzle in catalogue()[:3]}
    assert "at once" in second["change-of-climate"] and "cannot reach" in second["last-page"]


def test_a_failure_names_an_impact_that_came_to_nothing():
    host = play(catalogue()[1].lesson(), "commercialize 12 regulation unemployment", "end")
    assert host.display.coach.text.startswith("Your turn has brought no win. ") and "company" in host.display.coach.text


def test_a_challenge_leaves_no_puzzle():
    keep_as_puzzle(solved_challenge("dry-ground"), 0)
    assert not list_own_puzzles()


def test_no_two_puzzles_have_the_same_clues():
    assert len({puzzle.lesson().clues for puzzle in catalogue()}) == len(catalogue())


def test_an_answer_that_was_shown_counts_when_it_is_then_played_unaided():
    host = Headless(next(one for one in MINED if one.title == "Me too").lesson())
    host.give(*[CoachCommand.CLUE] * 3, CoachCommand.SHOW)
    host.make(parse_move("syndicate 113"))
    assert not host.done
    host.give(CoachCommand.AGAIN)
    host.make(parse_move("syndicate 113"))
    assert host.done


def test_another_block_than_the_stored_one_is_accepted_and_a_move_that_leaves_the_win_is_not():
    puzzle = posed("stop", "blocking", "start", ["research developing-world protectionism aid-agency", "done"])
    host = play(puzzle, "research developing-world protectionism aid-agency", "patent green", "done")
    assert host.done and "Cargo Airships has left the market." in host.display.coach.reason
    host = play(puzzle, "commercialize 5 protectionism bad-roads", "orient green")
    assert not host.done and host.display.coach.title == "Not this time"
    assert "can still win: " in host.display.coach.text and not host.display.coach.dim
    host.make(parse_move("end"))
    assert host.match.state.result.winners == (1,)
    assert "ended the game: Commercialize Cargo Airships" in host.display.coach.text


def test_a_win_by_luck_or_in_a_later_turn_does_not_count():
    ending = ("commercialize 115 bad-roads unemployment", "solve earthbound")
    puzzle = posed("win", "hidden-sphere", "task", ending)
    assert play(puzzle, *ending).done == [("puzzles", "a")]
    late = play(puzzle, "end")
    late.make(parse_move(ending[0]))
    assert late.refusals and not late.done
    puzzle.start.state.players[1].hidden_sphere = "space"  # where the rival has nothing
    lucky = play(puzzle, ending[0], "solve poverty")
    assert lucky.match.state.result.winners == (0,) and not lucky.done


def test_a_missed_win_becomes_a_puzzle_once_and_stays_removed():
    match = lesson_named("finishing").match("task")
    for text in ("commercialize 113 bad-roads unemployment", "solve earthbound"):
        match.play(parse_move(text))
    assert last_missed_win(match) == 0
    found = study(turns(match, [0]), [judge(turn) for turn in turns(match, [0])], 0)
    keep_missed_wins(match, found)
    keep_missed_wins(match, found)
    (saved,) = list_own_puzzles()
    attempt = follow(Attempt(own_puzzle(saved.path)), lambda attempt: attempt.step is None)
    assert attempt.match.state.result.ending == "plurality"
    remove_own_puzzle(saved.path)
    keep_missed_wins(match, found)
    assert not list_own_puzzles()


def test_a_win_that_was_taken_is_not_missed():
    match = lesson_named("finishing").match("task")
    for text in ("research first-world public-labs unemployment", "pay"):
        if not match.state.result:
            match.play(parse_move(text))
    assert match.state.result and last_missed_win(match) is None


def titled(title):
    return next(one for one in MINED if one.title == title).lesson()


def test_a_threat_is_marked_on_its_card_until_it_is_answered_and_a_solved_puzzle_says_so():
    host = Headless(puzzle := titled("Me too"))
    assert (host.display.alarm.card, host.display.alarm.mark) == (puzzle.threat.card, "Blogger can win")
    host.make(parse_move("syndicate 113"), parse_move("end"))
    assert (host.display.alarm, host.refusals[-1].title) == (None, "Well done!")


def test_the_gentle_ones_begin_with_the_least_crowded_tables():
    entries = json.loads(mined_path().read_text("utf-8"))
    assert gentlest_first(entries) == entries


def test_of_the_earlier_rules_only_those_that_bear_on_a_puzzle_are_told():
    assert "research costs money but no action. A plurality" in Headless(titled("Paper chase")).display.coach.gloss
    assert "research" not in Headless(titled("Deep pockets")).display.coach.gloss
