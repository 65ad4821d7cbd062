import json
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import ptx_desktop as ptx
from ptx_desktop.analysis.needs import funds, lacks
from ptx_desktop.analysis.scores import score
from ptx_desktop.cli import main
from ptx_desktop.match.branch import branch
from ptx_desktop.match.hinted import note_hint
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.rules.scoring import side_points
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.storage.folders import user_folder
from ptx_desktop.storage.profile.mistakes import load_mistakes
from ptx_desktop.storage.saves.file import save_match
from ptx_desktop.teaching.hints import NOISE, Advice, advise, winning_advice
from ptx_desktop.teaching.lessons import lessons
from ptx_desktop.teaching.review import grades as grades_module
from ptx_desktop.teaching.review.grades import Grade, TurnToJudge, Verdict, grades_of, judge, turns
from ptx_desktop.teaching.review.lines import Kind, continued, differences, play_out
from ptx_desktop.teaching.review.moments import costliest, study
from ptx_desktop.teaching.review.standings import standings
from ptx_desktop.teaching.review.weakness import RECENT, REMEDIES, remember, weakness
from ptx_desktop.teaching.review.words import headline, no_turning_point, passages
from ptx_desktop.wording.names import seat_names
from tests.match.games import played
from tests.rules.box import FIRST
from tests.rules.game import Game
from tests.teaching.reviewed import blundered

FIXTURES = Path(__file__).parents[1] / "fixtures"


def reviewed(match, seats=None):
    return [judge(turn) for turn in turns(match, seats)]


def studied(match):
    return study(turns(match, [0]), reviewed(match, [0]), 0)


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


def graded(loss, chance=0.6, turn=1, wins=False):
    return Grade(turn, turn, 0, (Fundraise(),), loss, Advice((EndTurn(),), 1.0 if wins else chance, wins=wins))


def test_only_what_mattered_is_a_turning_point():
    noise, lost, won = graded(NOISE - 0.001), graded(0.07, chance=0.08, turn=2), graded(0.06, chance=0.98, turn=3)
    assert costliest([noise, lost, won], 0) == []
    assert no_turning_point([noise], 0, has_won=True).startswith("No mistakes")
    assert "still open" in no_turning_point([noise, lost], 0, has_won=False)
    thrown = graded(0.01, turn=4, wins=True)
    big, small = graded(0.4), graded(NOISE)
    assert costliest([small, big, thrown], 0) == [thrown, big, small]


def test_a_game_that_slipped_away_is_not_praised():
    slipping = [graded(0.02, chance, turn) for turn, chance in enumerate((0.8, 0.92, 0.85, 0.72), 1)]
    assert "fell from 90% in round 2 to 70% in round 4" in no_turning_point(slipping, 0, has_won=False)
    assert no_turning_point(slipping[:3], 0, has_won=False) == "No one move cost a clear chance."


@pytest.mark.parametrize("has_won", [False, True])
def test_turns_passed_are_named_unless_passing_lost_nothing(has_won):
    def passed(loss):
        return [Grade(turn, turn, 0, (EndTurn(),), loss, Advice((Fundraise(),), 0.9)) for turn in (1, 2, 3)]

    assert "ended 3 turns with a useful action left" in no_turning_point(passed(0.02), 0, has_won)
    assert "turns" not in no_turning_point(passed(0), 0, has_won)


def test_there_are_three_turning_points_at_most_each_in_its_own_turn():
    (action,) = turns(blundered(), [0])[0].choices
    best = winning_advice(action.seen)
    grades = [
        Grade(0, turn, 0, action.moves, loss, best) for turn, loss in ((1, 0.6), (1, 0.7), (2, 0.2), (3, 0.4), (4, 0.3))
    ]
    found = study([TurnToJudge(0, action.seen, [action])], [Verdict(0, 1, (), tuple(grades))], 0)
    assert [mistake.grade.loss for mistake in found.turning_points] == [0.7, 0.4, 0.3]


@pytest.mark.parametrize(("gaps", "lasting"), [([0.1, 0.2, 0.3], 0.2), ([0.3, -0.01, 0.3], 0)])
def test_a_gap_must_last_in_every_other_guess(monkeypatch, gaps, lasting):
    monkeypatch.setattr(grades_module, "gap", lambda *_arguments: gaps.pop(0))
    assert grades_module.lasting_gap(None, (), ()) == pytest.approx(lasting)


def test_other_syndications_are_no_gain_beside_ideas_that_were_ready():
    (action,) = turns(blundered(), [0])[0].choices
    ready = play_out(action.seen, action.moves)._replace(ready=frozenset({1}), syndicated=frozenset({1}))
    assert differences(graded(0.1), ready, ready._replace(ready=frozenset(), syndicated=frozenset({2}))) == []
    assert differences(graded(0.1), ready, ready._replace(syndicated=frozenset({1, 2}))) == ["ideas"]
    made = ready._replace(actions=((Commercialize(1, "regulation", "unemployment"),),), ready=frozenset(), funds=0)
    assert differences(graded(0.1), made, ready._replace(funds=9)) == []


def test_a_gap_without_a_plain_cause_is_no_turning_point():
    (action,) = turns(blundered(), [0])[0].choices
    grade = Grade(0, 1, 0, action.moves, 0.3, Advice(action.moves, 0.6))
    found = study([TurnToJudge(0, action.seen, [action])], [Verdict(0, 1, (), (grade,))], 0)
    assert found.turning_points == ()
    assert "plain cause" in no_turning_point([grade], 0, has_won=False)


def test_a_hinted_action_is_never_a_mistake():
    match = blundered()
    (worst,) = costliest(grades_of(reviewed(match, [0])), 0)
    at_the_start = Match.begin(match.start)
    note_hint(at_the_start, worst.best.moves)
    match.notes = at_the_start.notes
    assert grades_of(reviewed(match, [0])) == [worst]
    note_hint(at_the_start, worst.moves)
    assert [grade.loss for grade in grades_of(reviewed(match, [0]))] == [0]


def with_a_cover_missed():
    match = ptx.load(FIXTURES / "tactics" / "cover-and-win.toml")
    for move in ("syndicate 33", "done", "end", "end", "resign"):
        ptx.play(match, move)
    return match


def test_the_better_line_wins_when_it_is_played_on_the_real_table():
    match = with_a_cover_missed()
    mistake = studied(match).turning_points[0]
    assert (mistake.kind, len(mistake.better.actions)) == ("missed-win", 2)
    assert continued(branch(match, 0), mistake.better.actions).state.result.winners == (0,)
    worse, better, outcome = passages(mistake, seat_names(match))
    assert "Then: Cover" in better.text
    assert "Cover" not in worse.text
    assert outcome.text.endswith("and you win.")


def test_a_win_that_took_thought_is_the_best_move_and_is_called_advised_if_it_was():
    for hinted in (False, True):
        match = ptx.load(FIXTURES / "tactics" / "cover-and-win.toml")
        while not match.state.result:
            moves = winning_advice(view(match.state, 0)).moves
            if hinted:
                note_hint(match, moves)
            for move in moves:
                match.play(move)
        found = studied(match)
        assert found.turning_points == ()
        assert headline(found.find).endswith("as advised") == hinted
        assert hinted or found.find.grade.cursor == 0
        assert passages(found.find, seat_names(match))[-1].text.endswith("and you win.")


@pytest.mark.parametrize("name", ["saves-1/2-players-finished", "saves-1/solo-easy-finished", "saves-2/team-finished"])
def test_the_points_have_a_standing_for_each_action_and_end_in_the_result(name):
    match = ptx.load(FIXTURES / f"{name}.ptxsave")
    to_judge, points = turns(match, [0]), side_points(match.state, match.state.result.points)
    *before, last = standings(match, to_judge, 0)
    assert [one.round for one in before] == [action.seen.round for turn in to_judge for action in turn.choices]
    assert (last.own, last.rival) == (points[0], max(points[len(match.state.options.side_of(0)) :]))


def test_what_a_line_promises_holds_with_the_real_decks():
    match = ptx.load(FIXTURES / "saves-1" / "2-players-finished.ptxsave")
    actions = [action for turn in turns(match) for action in turn.choices]
    drawing = [action for action in actions if isinstance(action.moves[0], Research | Commercialize)]
    assert drawing
    for action in drawing[:4] + actions[:2]:
        outcome, seat = play_out(action.seen, action.moves), action.seen.turn
        real = continued(branch(match, action.cursor), outcome.actions).state
        assert (score(real, seat, "tipping-point").known, real.regime) == (outcome.points, outcome.regime)
        assert funds(real, seat) == outcome.funds
        assert all(not lacks(real, seat, real.pack.card[card]) for card in outcome.ready)


def test_a_weakness_recurs_over_games_that_are_each_counted_once():
    first, second = (blundered((Seat("Ada"), Seat("Bo"))) for _game in range(2))
    found = studied(first)
    for match in (first, first, branch(first, 0)):
        remember(match, found)
    assert weakness(first, 0) is None
    remember(second, found)
    assert weakness(first, 0) == ("missed-win", 2, 2)
    assert weakness(first, 1) is None
    assert weakness(blundered((Seat("Cy"), Seat(bot="adept"))), 0) is None
    for _game in range(RECENT - 1):
        remember(blundered((Seat("Ada"), Seat("Bo"))), found._replace(turning_points=()))
    assert weakness(first, 0) is None


def test_every_kind_of_mistake_has_somewhere_to_practise():
    assert set(REMEDIES) == set(get_args(Kind))
    assert {remedy.lesson for remedy in REMEDIES.values()} <= {None, *(lesson.id for lesson in lessons())}


def test_the_sound_part_of_a_file_of_mistakes_is_kept():
    user_folder().mkdir(parents=True, exist_ok=True)
    data = json.loads((FIXTURES / "profile-1-mistakes" / "mistakes.json").read_text())
    data["reviews"] += [{"game": 3}, None]
    (user_folder() / "mistakes.json").write_text(json.dumps(data))
    assert load_mistakes("") == [["missed-win", "money"], ["money"]]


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
    assert text.count("Better: ") == len(data["turning_points"])


def test_the_command_gives_a_turning_points_kind_and_line(tmp_path, capsys):
    save_match(with_a_cover_missed(), tmp_path / "game.ptxsave")
    assert main(["review", str(tmp_path / "game.ptxsave"), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    point = data["turning_points"][0]
    assert (point["index"], point["kind"], data["moves"][0]["mistake"]) == (0, "missed-win", True)
    assert point["line"][0] == data["moves"][0]["best"]


def test_the_command_on_a_game_not_begun_and_on_no_game(tmp_path, capsys):
    path = tmp_path / "start.json"
    assert main(["review", str(path)]) == 2
    assert capsys.readouterr().err.count("\n") == 1
    path.write_text('{"seed": 1}')
    assert main(["review", str(path)]) == 0
    assert capsys.readouterr().out == "This game has no moves to review.\n"


def test_a_block_is_the_best_move_and_says_what_it_stopped():
    match = branch(game := ptx.load(FIXTURES / "tactics" / "rival-wins-next-turn.ptxsave"), game.cursor)
    first = match.cursor
    while (advice := advise(view(match.state, 0))).threat:
        for move in advice.moves:
            match.play(move)
    to_judge = [
        turn._replace(choices=[one for one in turn.choices if one.cursor >= first]) for turn in turns(match)[-2:]
    ]
    find = study(to_judge, list(map(judge, to_judge)), 0).find
    without, _played, point = passages(find, seat_names(match))
    assert without.text == "Doctor can win next turn with Robot Scientists (Tycoon)."
    assert point.text.startswith("It took a sure win away from Doctor")


def test_a_sound_routine_action_is_nobodys_best_move():
    match = played(moves=2)
    match.play(Fundraise())
    (action,) = (one for turn in turns(match) for one in turn.choices if one.moves == (Fundraise(),))
    grade = Grade(action.cursor, 1, action.seen.turn, action.moves, 0.0, Advice(action.moves, 0.9))
    assert study([TurnToJudge(0, action.seen, [action])], [Verdict(0, 1, (), (grade,))], grade.seat).find is None


def test_a_score_that_a_rival_was_about_to_take_is_the_best_move():
    game = Game("YYG")
    game.me.hidden_sphere = game.rival.hidden_sphere = FIRST
    card = game.idea(held=[0, 1], impacts=(NamedProblem("aging"), NamedProblem("aging")))
    game.employ("regulation")
    game.employ("power-grid", seat=1)
    game.state.actions = 1
    match = Match.begin(game.state)
    for move in advise(view(match.state, 0)).moves:
        match.play(move)
    find = studied(match).find
    assert (find.merit, find.grade.moves[0].card) == ("points", card)
    assert passages(find, seat_names(match))[-1].text.startswith("It raised your score at a tipping point from 0 to ")
