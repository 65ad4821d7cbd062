"""Bots' moves are all shown and kept, and no failure of theirs stops the game."""

from concurrent.futures import BrokenExecutor

import pytest

from ptx_desktop.controller.commands import TableCommand
from ptx_desktop.controller.cues import scene_of
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Rewind, Seat
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import match_from_data
from tests.session.headless import Headless, HeldThinker
from tests.table.driver import open_table

NOVICE = {"bot": "novice"}
THREE_NOVICES = {"seed": 4, "players": {"blue": {}, "black": NOVICE, "pink": NOVICE, "red": NOVICE}}


def bot_to_move(**board):
    host = Headless(match_from_data({"seed": 4, "players": {"blue": {}, "red": NOVICE | board}}))
    host.make(EndTurn())
    return host


def break_moves(monkeypatch, broken):
    play = Match.play

    def faulty(match, move, automatic=False):
        if broken(move):
            raise RuntimeError(move)
        return play(match, move, automatic)

    monkeypatch.setattr(Match, "play", faulty)


def test_every_event_of_three_bots_is_drawn_in_order_though_they_play_far_ahead(qtbot, monkeypatch):
    thinker = HeldThinker()
    thinkers = [HeldThinker(), thinker]
    monkeypatch.setattr("ptx_desktop.app.screens.game.GameScreen.thinker", lambda _session: thinkers.pop())
    driver = open_table(qtbot, THREE_NOVICES, speed=10)
    made, drawn = [], []

    def note(display, event, by_person):
        made.append((event, display))
        return scene_of(display, event, by_person)

    monkeypatch.setattr("ptx_desktop.session.game.scene_of", note)
    driver.table.redrawn.connect(lambda: drawn.append(driver.table.display))
    driver.play(EndTurn())
    while thinker.held:
        thinker.finish()
        driver.screen.refresh()
    assert driver.state.to_move == 0
    assert any(not entry.events for entry in driver.match.played)  # such a move has no scene, and must drop none
    qtbot.waitUntil(lambda: not driver.table.playing, timeout=30_000)
    shown = [event for event, display in made if any(display is other for other in drawn)]
    assert shown == [event for entry in driver.match.played for event in entry.events]


def test_a_bot_whose_move_raises_an_error_makes_another(monkeypatch):
    host = bot_to_move()
    first = host.bots.jobs[0]()
    break_moves(monkeypatch, lambda move: move == first and host.match.cursor == 1)
    with pytest.raises(RuntimeError):
        host.bots.finish()
    host.let_bots_play()
    assert host.match.state.to_move == 0
    assert host.match.entries[1].move != first


def test_a_bot_with_no_playable_move_says_so_and_undo_still_works(monkeypatch):
    host = bot_to_move(capital=0, wealth=0, patents=[])
    break_moves(monkeypatch, lambda _move: True)
    while host.bots.held:
        with pytest.raises(RuntimeError):
            host.bots.finish()
    assert "cannot move" in host.notices[-1]
    host.confirmed(PlayCommand.UNDO)
    assert host.game.controller.free_to_act


@pytest.mark.parametrize("error", [BrokenExecutor(), ValueError()])
def test_a_bot_moves_though_its_thinking_fails(error):
    host = bot_to_move()
    considered = host.bots.jobs[0]()
    host.bots.finish(error)
    assert host.match.cursor > 1
    assert host.match.entries[1].move == considered or not isinstance(error, BrokenExecutor)


def test_a_bot_waits_while_a_person_is_asked_something(monkeypatch):
    host = bot_to_move()
    monkeypatch.setattr(host.match, "last_step", lambda: Rewind(0, reveals=True, other_seat=None))
    assert host.give(PlayCommand.UNDO).sheet.title == "Go back?"
    made = host.match.cursor
    host.let_bots_play()
    assert host.match.cursor == made
    host.give(TableCommand.CANCEL)
    assert host.match.cursor > made


def test_a_resignation_is_kept_before_the_bots_play_on():
    host = Headless(match_from_data({"players": {"blue": {}, "black": NOVICE, "red": NOVICE}}))
    host.confirmed(PlayCommand.RESIGN)
    assert host.kept[0].state.players[0].resigned
    assert host.bots.held


def test_a_hint_is_kept_as_soon_as_it_is_shown_and_counted_once():
    host = Headless(match_from_data({"players": {"blue": {}, "red": NOVICE}}))
    host.give(PlayCommand.HINT)
    assert not host.kept
    host.hints.finish()
    hint = host.display.coach
    assert host.give(TableCommand.CANCEL).coach is None
    assert host.give(PlayCommand.HINT).coach == hint
    assert [match.hints for match in host.kept] == [1]


def test_a_payment_is_captioned_by_the_action_that_it_pays_for():
    host = Headless(match_from_data({"players": {"blue": {"patents": []}, "red": {}}}))
    host.make(Hire("bioethics"))
    assert host.scenes[0].cue.tag.text.startswith("pays")
    assert "hires at Bioethics" in host.scenes[0].display.prompt.text


def test_the_table_is_told_each_computer_players_level():
    match = Match.new(bundled_pack(), Options(3), 1, (Seat("Ana"), Seat(bot="novice"), Seat()))
    assert Headless(match).display.levels == ("", "Novice", "")
