import json
from random import Random

import pytest

from ptx_desktop.cli import main
from ptx_desktop.match.match import Match
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.storage.saves.file import save_match
from ptx_desktop.teaching.review import costliest, course, grades_of, judge, turns
from tests.match.games import played
from tests.teaching.reviewed import blundered


def reviewed(match, seats=None):
    return [judge(turn) for turn in turns(match, seats)]


def test_a_missed_win_is_the_costliest_move():
    match = blundered()
    verdicts = reviewed(match)
    grades = grades_of(verdicts)
    assert [(grade.seat, [move.verb for move in grade.moves]) for grade in grades] == [
        (0, ["fundraise", "divest-employee", "done"]),
        (1, ["hire"]),
    ]
    (worst,) = costliest(grades, 0)
    assert isinstance(worst.best.moves[0], Commercialize)
    assert worst.loss > 0.05
    assert verdicts[-1].chances == (0, 1)
    assert [sum(verdict.chances) for verdict in verdicts] == pytest.approx([1, 1, 1])
    assert grades_of(reviewed(match, [1])) == grades[1:]


def test_the_chart_holds_the_chance_that_each_loss_is_taken_from():
    verdicts = reviewed(played(moves=14))
    for seat in (0, 1):
        grades, points = [grade for grade in grades_of(verdicts) if grade.seat == seat], course(verdicts, seat)
        assert grades
        for grade, point in zip(grades, points, strict=True):
            assert point.chances[seat] == pytest.approx(grade.chance + grade.loss, abs=1e-4)
            assert sum(point.chances) == pytest.approx(1)


def test_an_action_costs_something_exactly_when_a_better_one_is_named():
    match = played(moves=14)
    grades = grades_of(reviewed(match))
    better = [grade for grade in grades if grade.best.moves[: len(grade.moves)] != grade.moves]
    assert better
    assert [grade for grade in grades if grade.loss > 0] == better


def test_the_best_move_gives_up_nothing():
    match = blundered()
    best = grades_of(reviewed(match))[0].best.moves
    again = Match.begin(match.start)
    for move in best:
        again.play(move)
    assert [grade.loss for grade in grades_of(reviewed(again))] == [0]


def test_an_unfinished_game_is_graded_without_its_secrets():
    start = played(moves=2).state
    other = deal_unseen(view(start, None), Random(5))
    assert [player.hidden_sphere for player in other.players] != [player.hidden_sphere for player in start.players]
    matches = [Match.begin(state) for state in (start, other)]
    for match in matches:
        for move in blundered().entries[0:3:2]:  # a plain fundraiser
            match.play(move.move)
    assert reviewed(matches[0]) == reviewed(matches[1])
    assert grades_of(reviewed(matches[0]))


def test_moves_whose_positions_are_lost_are_left_out():
    match = blundered()
    match.entries = [entry._replace(before=None) for entry in match.entries]
    assert turns(match) == []


def test_the_command_gives_the_same_grades(tmp_path, capsys):
    match, path = played("solo-easy", 3), tmp_path / "game.ptxsave"
    save_match(match, path)
    assert main(["review", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    grades = grades_of(reviewed(match))
    assert grades
    assert [(move["seat"], move["loss"]) for move in data["moves"]] == [(grade.seat, grade.loss) for grade in grades]
    assert main(["review", str(path)]) == 0
    text = capsys.readouterr().out
    assert "what a spectator knows" in text
    assert text.count("Better: ") == len(costliest(grades, 0))


def test_the_command_on_a_game_not_begun_and_on_no_game(tmp_path, capsys):
    path = tmp_path / "start.json"
    assert main(["review", str(path)]) == 2
    assert capsys.readouterr().err.count("\n") == 1
    path.write_text('{"seed": 1}')
    assert main(["review", str(path)]) == 0
    assert capsys.readouterr().out == "This game has no moves to review.\n"
