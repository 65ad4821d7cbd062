"""No way of looking ahead or trying again ends as an unaided win, or hides a loss."""

from dataclasses import replace
from random import Random

import pytest

import ptx_desktop as ptx
from ptx_desktop.cli import main
from ptx_desktop.match.branch import branch, same_deal
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.match.warnings import note_warning
from ptx_desktop.rules import engine
from ptx_desktop.rules.notation import move_text, parse_move
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.record import count_unfinished, load_record
from ptx_desktop.storage.saver import Saver
from ptx_desktop.storage.saves.autosave import autosave_folder, delete_autosave, list_autosaves
from ptx_desktop.storage.saves.file import match_from_data, save_match
from tests.match.games import step


class App:
    """What the window does with its saver."""

    def __init__(self):
        self.reports = []
        self.saver = Saver(self.reports.append)

    def changed(self, match):
        self.saver.autosave(match)
        assert self.saver.flush() and self.reports[-1] == (None, None)

    def play(self, match, *moves):
        for move in moves:
            match.play(parse_move(move), automatic=match.state.to_move not in match.people)
            self.changed(match)
        return match

    def deal(self, players=2, seed=5):
        """A no-undo game against bots, with its Hidden Spheres chosen."""
        seats = (Seat(), *[Seat(bot="novice")] * (players - 1))
        match = Match.new(bundled_pack(), Options(players), seed, seats, strict=True)
        return self.choose_spheres(match)

    def choose_spheres(self, match):
        for _ in match.seats:
            match.play(engine.legal_moves(match.state)[0])
        self.changed(match)
        return match

    def reveal(self, match):
        """Play until a card comes to light, and on to the start of the person's next turn."""
        chance, start = Random(match.cursor), match.cursor
        while not (any(entry.reveals for entry in match.played[start:]) and at_own_turn(match)):
            step(match, chance)
        self.changed(match)
        return match

    def win(self, match):
        return self.play(match, "end", "resign")

    def lose(self, match):
        return self.play(match, "resign")

    def restart(self):
        self.saver.close()
        self.saver = Saver(self.reports.append)

    def resume(self):
        self.restart()
        return self.saver.open(list_autosaves(1, unfinished=True)[0].path)


def at_own_turn(match):
    return match.state.to_move == 0 and engine.refusal(match.state, parse_move("end")) is None


@pytest.fixture
def app():
    app = App()
    yield app
    app.saver.close()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.ptxsave"


def scouted(match):
    match = match.snapshot()
    while not match.played[-1].reveals:
        step(match, Random(match.cursor))
    return match


def results():
    return [(game.won, sorted(game.all_aids)) for game in load_record()]


def test_a_win_is_unaided_after_quitting_saving_and_changes_of_mind(app, file):
    app.reveal(app.deal())
    match = app.resume()
    save_match(match, file)
    app.play(match, "end")
    match.rewind(match.last_step())
    app.changed(match)
    assert count_unfinished() == 1
    app.win(app.reveal(app.saver.open(file)))
    assert ([(game.won, game.unaided) for game in load_record()], count_unfinished()) == ([(True, True)], 0)


def test_looking_at_an_earlier_save_or_making_an_unplayed_branch_is_no_aid(app, file):
    match = app.deal()
    save_match(match, file)
    app.reveal(match)
    app.changed(branch(replace(match, strict=False), 2))
    latest = app.saver.path_of(match)
    app.saver.open(file)
    app.win(app.saver.open(latest))
    assert results() == [(True, [])]


def test_the_same_deal_again_of_an_unfinished_game(app):
    app.win(app.choose_spheres(same_deal(app.reveal(app.deal()))))
    assert (results(), count_unfinished()) == ([(True, ["known-deal"])], 1)


@pytest.mark.parametrize("players", [2, 3])
def test_typing_a_known_seed_even_in_another_mode_and_after_deleting_the_game(app, players):
    app.reveal(app.deal(players))
    delete_autosave(list_autosaves()[0].path)
    app.win(app.deal())
    assert results() == [(True, ["known-deal"])]


def test_scouting_in_a_copy_tells_on_the_original(app):
    match = app.deal()
    app.reveal(app.choose_spheres(same_deal(match)))
    app.win(match)
    assert results() == [(True, ["known-deal"])]


def test_losing_reopening_and_winning_keeps_the_loss(app, file):
    save_match(match := app.deal(), file)
    app.lose(match)
    app.restart()
    app.win(app.saver.open(file))
    assert results() == [(False, []), (True, ["went-back"])]


def test_undoing_a_loss_keeps_it_and_ending_alike_again_counts_once(app):
    match = app.deal()
    match.strict = False
    for end in (app.lose, app.win, app.win):
        end(match)
        match.rewind(match.way_back(2))
    assert [(game.won, game.rewinds) for game in load_record()] == [(False, 0), (True, 1)]


def test_a_result_that_is_taken_back_before_the_disk_has_it_is_recorded(app):
    match = app.deal()
    match.strict = False
    match.play(parse_move("resign"))
    app.saver.autosave(match)
    match.rewind(match.last_step())
    app.changed(match)
    assert results() == [(False, [])]


def test_reopening_an_earlier_save_after_seeing_further(app, file):
    save_match(match := app.deal(), file)
    app.reveal(match)
    app.win(app.saver.open(file))
    assert results() == [(True, ["went-back"])]


def test_scouting_in_a_second_running_copy(app):
    match, other = app.deal(), App()
    other.reveal(other.resume())
    other.saver.close()
    app.win(match)
    assert results() == [(True, ["went-back"])]


def test_hints_outlive_quitting_and_add_up_over_earlier_saves(app, file):
    save_match(match := app.deal(), file)
    for _ in range(2):
        match.count_hint()
        app.changed(match)
        app.restart()
        match = app.saver.open(file)
    app.win(match)
    assert [(game.hints, game.unaided) for game in load_record()] == [(2, False)]


def test_resigning_against_two_bots_is_a_loss_at_once_and_only_once(app):
    app.lose(app.deal(3))
    assert [(game.won, game.ending) for game in load_record()] == [(False, "resignation")]
    app.play(app.resume(), "resign")
    assert (results(), count_unfinished()) == ([(False, [])], 0)


def test_a_branch(app):
    match = app.lose(app.deal())
    app.win(branch(match, 2))
    assert results() == [(False, []), (True, ["branch", "known-deal"])]


def test_a_hand_written_position(app):
    app.win(match_from_data({"players": {"red": {"bot": "master"}}}))
    assert results() == [(True, ["set-position"])]


def test_a_save_whose_start_is_not_its_seeds(app, file):
    match = match_from_data({"players": {"red": {"bot": "master"}}, "splay": ["gold"]})
    save_match(replace(match, seed=0), file)
    app.win(app.saver.open(file))
    assert results() == [(True, ["set-position"])]


@pytest.mark.parametrize("in_place", [False, True])
def test_moves_made_by_a_script(app, file, in_place):
    autosave = app.saver.path_of(app.deal())
    game = ptx.load(autosave)
    for move in ("fundraise", "done"):
        ptx.play(game, move)
    path = autosave if in_place else file
    ptx.save(game, path)
    app.win(app.saver.open(path))
    assert results() == [(True, ["moved-elsewhere"])]


def test_scouting_with_the_move_command(app, file):
    match = app.deal()
    moves = [move_text(entry.move) for entry in scouted(match).entries[match.cursor :]]
    assert main(["move", str(app.saver.path_of(match)), *moves, "--out", str(file)]) == 0
    app.win(match)
    assert results() == [(True, ["went-back"])]


def test_a_hint_from_the_command_line_is_counted(app):
    match = app.deal()
    assert main(["hint", str(app.saver.path_of(match))]) == 0
    app.win(match)
    assert [result.hints for result in load_record()] == [1]


def test_replaying_a_save_that_a_script_played_further(app, file):
    match = app.deal()
    save_match(scouted(match), file)
    app.saver.read(file)
    app.win(match)
    assert results() == [(True, ["went-back"])]


def test_a_game_that_the_first_version_autosaved_can_still_be_won_unaided(app):
    match = Match.new(bundled_pack(), Options(2), 5, (Seat(), Seat(bot="novice")))
    for _ in match.seats:
        match.play(engine.legal_moves(match.state)[0])
    save_match(match, autosave_folder() / f"{match.id}.0123456789ab.ptxsave")
    app.win(app.resume())
    assert results() == [(True, [])]


def test_a_result_waits_for_a_record_that_cannot_be_written(app, home):
    match = app.deal()
    (home / "record.json").mkdir()
    match.play(parse_move("resign"))
    app.saver.autosave(match)
    assert app.saver.flush() and app.reports[-1].record_error
    (home / "record.json").rmdir()
    app.saver.flush()
    assert results() == [(False, [])]


def test_a_warning_is_recorded_even_if_the_game_ends_from_a_copy_made_before_it_was_on(app):
    match = app.deal()
    copy = match.snapshot()
    note_warning(match, "sure-loss")
    app.changed(match)
    app.win(copy)
    assert [(game.warnings, game.unaided) for game in load_record()] == [(["sure-loss"], True)]


def test_a_teams_points_are_recorded_together():
    app = App()
    match = Match.new(bundled_pack(), Options(2, "easy", team=True), 5)
    while match.state.players[1].hidden_sphere is None:
        match.play(engine.legal_moves(match.state)[0])
    app.lose(match)
    assert load_record()[-1].points == sum(match.state.result.points[:2]) > 0
