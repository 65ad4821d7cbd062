import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest

from ptx_desktop.controller import spots
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.state import UNSEEN
from ptx_desktop.session.moments import Moments
from ptx_desktop.session.navigation import ShowReplay
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.wording.report import log_lines
from tests.app.windows import click, key, main_window, put_on_table, screen_of
from tests.match.games import played
from tests.table.driver import LEFT, Driver, overlaid


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def replaying(window, match, entry=None):
    put_on_table(window, match)
    window.request(ShowReplay(match, match.cursor if entry is None else entry))
    return screen_of(window)


@pytest.mark.parametrize("mode", ["solo-hard", "4-players"])
def test_every_line_of_the_log_has_its_own_position(mode):
    match = played(mode, 5000)
    moments = Moments(match)
    assert [moment.line.text for moment in moments.all[1:]] == [line.strip() for line in log_lines(match)]
    for index, moment in enumerate(moments.all):
        state = moments.display(index).state
        assert all(player.hidden_sphere or not index or moment.cursor < 4 for player in state.players)
        if moment.event and moment.event.kind == "entered-splay":
            assert state.splay[-1].card.number == moment.event.card
    assert (moments.position(0), moments.position(moments.last)) == (match.start, match.state)


def test_an_unfinished_game_keeps_its_secrets_even_from_a_lone_player():
    moments = Moments(played(moves=40, seats=(Seat(), Seat(bot="novice"))))
    for index in range(len(moments.all)):
        state = moments.display(index).state
        assert not any(player.hidden_sphere or player.offered for player in state.players)
        assert state.deck[0] == UNSEEN


@pytest.mark.parametrize("reduced", [False, True])
def test_pieces_travel_unless_motion_is_reduced(window, reduced):
    window.settings.animation_speed, window.settings.reduce_motion = 1, reduced
    screen = replaying(window, played(moves=60))
    key(window, "Home")
    for _ in range(30):
        key(window, "Right")
        if screen.table.stage.moving:
            break
    assert screen.table.stage.moving is not reduced


def test_keys_and_buttons_step_and_jump(window):
    match = played(moves=60)
    screen = replaying(window, match)
    moments = screen.moments
    assert screen.table.display.state.market == match.state.market
    key(window, "Home")
    assert screen.table.display.state.market == match.start.market
    for name in ("Left", "Right", "Down", "Right", "Up"):
        key(window, name)
    assert screen.index == screen.timeline.value() == screen.log.currentRow() == 2
    key(window, "PageDown")
    first_turn = screen.index
    click(screen.buttons["turn-forward"])
    assert moments.all[screen.index].event.kind == "turn-began"
    key(window, "PageUp")
    assert screen.index == first_turn
    key(window, "End")
    click(screen.buttons["back"])
    assert screen.table.display.prompt.text == moments.all[-2].line.text
    key(window, "Escape")
    assert window.playing
    assert match.cursor == 60


def test_it_plays_to_the_end_and_any_step_pauses(window, qtbot):
    screen = replaying(window, played(moves=12))
    key(window, "Space")
    assert (screen.running, screen.index) == (True, 0)
    key(window, "Right")
    assert not screen.running
    window.settings.animation_speed = 1000
    click(screen.buttons["play"])
    qtbot.waitUntil(lambda: not screen.running, timeout=30_000)
    assert screen.index == screen.moments.last


def test_the_timeline_and_the_log_take_clicks(window, monkeypatch):
    rules = []
    monkeypatch.setattr(window, "open_rule", lambda rule: rules.append(("rules", rule)))
    screen = replaying(window, played(moves=60))
    QTest.mouseClick(screen.timeline, LEFT, pos=QPoint(round(screen.timeline.x_of(20)), 14))
    assert screen.index == 20
    row = screen.log.visualItemRect(screen.log.item(18))
    QTest.mouseClick(screen.log.viewport(), LEFT, pos=row.center())
    assert (screen.index, rules) == (18, [])
    QTest.mouseClick(screen.log.viewport(), LEFT, pos=screen.log.link_rect(QRectF(row)).center().toPoint())
    key(window, "R")
    assert rules == [("rules", screen.moments.all[18].line.rule)] * 2


def test_a_line_of_the_tables_log_opens_its_moment(window, qtbot):
    session = put_on_table(window, played(moves=3))  # once a turn is over, the recap takes the place of its lines
    spot = [zone.spot for zone in session.table.arrangement.zones if isinstance(zone.spot, spots.LogRow)][1]
    Driver(qtbot, session.view).click(spot)
    assert screen_of(window).moments.all[screen_of(window).index].line.entry == spot.entry


def test_the_table_explains_and_cannot_be_played_on(window, qtbot):
    match = played(moves=2)
    screen = replaying(window, match)
    driver, idea = Driver(qtbot, screen.view), next(match.state.ideas())[1].card
    driver.drag(spots.Cube(0), spots.Card(idea.number))
    assert (screen.moments.match.cursor, driver.refusal, screen.view.hand.piece) == (2, None, None)
    driver.move_to(spots.Card(idea.number))
    qtbot.waitUntil(lambda: idea.name in driver.popup)
    assert [zone.spot.command for zone in screen.table.arrangement.zones if isinstance(zone.spot, spots.Button)] == [
        WindowCommand.MENU
    ]


def test_the_keyboard_reads_the_table_and_leaves_it_again(window):
    screen = replaying(window, played(moves=30))
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Backtab)
    assert screen.view.hasFocus()
    for name in ("Down", "Down", "I"):
        key(window, name)
    assert overlaid(screen.table, "popup")
    key(window, "Tab")
    assert screen.log.hasFocus()


def test_playing_on_makes_a_copy_and_keeps_the_original(window):
    match = played(moves=40)
    window.files.saver.autosave(match)
    screen = replaying(window, match, entry=20)
    cursor = screen.moments.all[screen.index].cursor
    click(screen.play_on)
    copy = window.game_screen.match
    assert window.playing
    assert (copy.state, copy.rewinds) == (match.entries[cursor].before, 1)
    window.files.saver.flush()
    assert {game.id: game.moves for game in list_autosaves()} == {match.id: 40, copy.id: cursor}


def test_it_says_why_play_cannot_go_on(window):
    match = played(moves=40)
    match.entries[:20] = [entry._replace(before=None) for entry in match.entries[:20]]
    screen = replaying(window, match, entry=10)
    assert not screen.play_on.isEnabled()
    assert "lacks this position" in screen.note.text()
    assert screen.table.display.state.market == match.entries[20].before.market
    match.strict = True
    screen = replaying(window, match)
    assert not screen.play_on.isEnabled()
    assert "no going back" in screen.note.text()


@pytest.mark.parametrize("mode", ["solo-hard", "4-players"])
def test_a_finished_games_replay_shows_every_hidden_sphere_on_the_table(qapp, mode):
    moments = Moments(played(mode, 5000))
    for index in (moments.last // 2, moments.last):
        display = moments.display(index)
        table = arrange(display, Appearance(), Frame.filling(1000, 600))
        assert all(table.rect_of(spots.HiddenSphere(seat)) for seat in range(len(display.state.players)))
