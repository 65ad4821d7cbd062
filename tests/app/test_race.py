"""The state of the race in the real window, by mouse, by key and to a screen reader."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ptx_desktop.app import accessibility
from ptx_desktop.app.preferences import Preferences
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import END_TURN, ReadFor, TableCommand
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.storage.profile.settings import load_settings
from tests.app.test_accessibility import groups, texts
from tests.app.windows import idle, key, main_window, put_on_table
from tests.session.test_recap import after_a_round
from tests.session.test_warnings import LOSE, WARNING, threatened
from tests.table.driver import LEFT, Driver, Typist, button

SEATS = (Seat("Ana"), Seat("Ben"), Seat("Cy"))


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def seated(qtbot, window, match, driver=Driver):
    return driver(qtbot, put_on_table(window, match, kept=False).view)


@pytest.mark.parametrize("driver", [Driver, Typist])
def test_a_line_shows_its_moment_and_a_button_comes_back(qtbot, window, driver):
    match, card = after_a_round(SEATS)
    hand = seated(qtbot, window, match, driver)
    hand.press(hand.table.display.recap.lines[0].moment)
    assert hand.table.display.prompt.tone == "past"
    assert hand.table.display.state.find(card)[1].syndications == ()
    hand.press(TableCommand.CANCEL)
    assert hand.table.display.state.find(card)[1].syndications == (1,)


def test_in_the_past_no_drag_or_key_plays_and_a_double_click_back_ends_no_turn(qtbot, window):
    match, card = after_a_round(SEATS)
    for text in ("fundraise", f"syndicate {card}"):
        match.play(parse_move(text))
    hand, cursor = seated(qtbot, window, match), match.cursor
    key(window, "Comma")
    hand.drag(spots.Cube(0), spots.Card(card))
    for name in ("E", "F", "H"):
        key(window, name)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (match.cursor, hand.table.display.prompt.tone) == (cursor, "past")
    hand.table.clear_refusal()
    point = hand.point(button(TableCommand.CANCEL))
    for _click in range(2):
        QTest.mouseClick(hand.view.viewport(), LEFT, pos=point)
    assert (match.cursor, hand.table.display.prompt.tone) == (cursor, "ask")


def test_a_rivals_checklist_is_read_by_a_click_or_a_key(qtbot, window):
    match, card = after_a_round(SEATS)
    hand = seated(qtbot, window, match)
    hand.press(ReadFor(2))
    hand.click(spots.Card(card), mouse_button=Qt.MouseButton.RightButton)
    assert "What Cy needs" in hand.popup
    key(window, "C")
    assert "What Ana needs" in hand.popup


def test_enter_takes_the_safe_answer_to_a_sure_loss(qtbot, window):
    hand = seated(qtbot, window, threatened())
    qtbot.waitUntil(lambda: hand.table.display.alarm is not None, timeout=30_000)
    hand.press(END_TURN)
    assert hand.table.display.sheet.title == LOSE
    key(window, "Return")
    assert (hand.table.display.sheet, hand.state.turn) == (None, 0)


def test_a_late_warning_waits_until_the_piece_in_hand_is_put_down(qtbot, window):
    match, card = after_a_round(SEATS)
    hand = seated(qtbot, window, match)
    hand.pick_up(spots.Cube(0))
    hand.move_to(spots.Card(card))
    window.game_screen.redraw()
    idle(10)
    hand.drop_on(spots.Card(card))
    assert 0 in hand.state.find(card)[1].syndications


def test_a_screen_reader_gets_the_race_and_can_visit_a_moment(qtbot, window, monkeypatch):
    monkeypatch.setattr(accessibility, "listening", lambda: True)
    hand = seated(qtbot, window, threatened())
    qtbot.waitUntil(lambda: hand.table.display.alarm is not None, timeout=30_000)
    alarm, _tipping_point, _singularity, tycoon, _plurality, ties = texts(hand)["How this could end"]
    assert alarm.startswith(WARNING)
    assert tycoon.startswith("Tycoon: 4 of 5. Doctor is nearest. Points: ")
    assert ties == "Capital is the first tie-break."
    assert all(texts(hand)["Moves"])
    groups(hand)["Since your last turn"][0].object().click()
    assert texts(hand)["Prompt"][0].startswith("Looking back at round")


def test_the_key_the_button_and_the_settings_share_one_mute(qtbot, window):
    hand = seated(qtbot, window, after_a_round(SEATS)[0])
    key(window, "M")
    assert (load_settings().muted, hand.table.display.tools[-1].label) == (True, "Unmute")
    hand.press(WindowCommand.MUTE)
    assert not (load_settings().muted or window.commands[WindowCommand.MUTE].isChecked())
    window.request(WindowCommand.SETTINGS)
    dialog = window.findChild(Preferences)
    QTest.keyClick(dialog.switches["muted"], Qt.Key.Key_Space)
    QTest.keyClick(dialog.sliders["effects_volume"], Qt.Key.Key_End)
    QTest.keyClick(dialog.sliders["ambience_volume"], Qt.Key.Key_Home)
    stored = load_settings()
    assert (stored.muted, stored.effects_volume, stored.ambience_volume) == (True, 1, 0)
    assert window.commands[WindowCommand.MUTE].isChecked()


def test_the_arrow_keys_reach_every_figure_of_the_race_and_i_explains_it(qtbot, window):
    hand = seated(qtbot, window, threatened(), Typist)
    qtbot.waitUntil(lambda: hand.table.display.alarm is not None, timeout=30_000)
    hand.focus(button(hand.table.display.recap.lines[0].moment))
    read = {}
    for _press in range(12):
        hand.key(Qt.Key.Key_Up)
        hand.key(Qt.Key.Key_I)
        read[hand.view.keys.focus] = hand.popup
    assert "One way: Commercialize Robot Scientists." in read[spots.Region.ALARM]
    assert "None is among its next 4 cards." in read[spots.Standing("tipping-point")]
    assert all(read[spots.Standing(row.ending)].startswith(row.label) for row in hand.table.display.figures.outlooks)
