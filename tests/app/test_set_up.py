import secrets
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.look.art.portraits import Portrait
from ptx_desktop.match.coaching import is_coached
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.changes import LADDER
from ptx_desktop.session.navigation import SetUp
from ptx_desktop.wording.seating import rematch_text
from tests.app.windows import key, main_window, screen_of


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def line_up(screen):
    return {seat.role.text(): seat.portrait.face for seat in screen.seats.values() if seat.isVisible()}


def test_a_solo_game_shows_the_players_role_and_the_exoglobals_that_they_will_face(window):
    window.request(SetUp("solo"))
    screen = screen_of(window)
    QTest.keyClicks(screen.colour, "Red")
    QTest.keyClicks(screen.level, "Hard")
    assert line_up(screen) == {
        "Doctor": Portrait("red"),
        "Blue Exoglobal": Portrait("blue", exoglobal=True),
        "Black Exoglobal": Portrait("black", exoglobal=True),
    }
    assert not any(seat.name.isVisible() or seat.player.isVisible() for seat in screen.seats.values())


def test_tab_goes_through_the_seats_in_turn_order(window):
    window.request(SetUp("local"))
    screen = screen_of(window)
    QTest.keyClicks(screen.count, "4")
    screen.count.setFocus()
    seats = [
        field for seat in screen.seats.values() for field in (seat.colour, *seat.fields.values()) if field.isVisible()
    ]
    for expected in (screen.shuffled, *seats, screen.pack, screen.edition, screen.seed, screen.code):
        key(window, "Tab")
        assert window.focusWidget() is expected


def test_each_person_has_a_coach_of_their_own_and_a_newcomer_starts_with_it(window):
    window.request(SetUp("local"))
    screen = screen_of(window)
    QTest.keyClick(screen.seats["blue"].coach, " ")
    screen.start.click()
    assert [is_coached(window.game_screen.match, seat) for seat in (0, 1)] == [False, True]


def set_up(window, kind):
    window.request(SetUp(kind))
    return screen_of(window)


def test_a_level_sets_its_changes_and_a_mix_is_remembered(window):
    screen = set_up(window, "solo")
    assert not screen.house_rules.isVisible()
    QTest.keyClicks(screen.level, "Cartel")
    assert (screen.house_rules.isVisible(), screen._options.ladder) == (True, 2)
    QTest.keyClick(screen.house_rules.fields["monopoly"], " ")
    assert (screen.level.currentText(), len(line_up(screen))) == ("Your own mix of house rules, on Hard", 2)
    screen.start.click()
    options = window.game_screen.match.state.options
    assert options.changes == replace(LADDER[2].changes, monopoly=True)
    window.request(WindowCommand.NEW_GAME)
    assert screen_of(window)._options == options


def test_a_team_keeps_its_names_when_it_picks_colours_and_its_code_sets_the_same_game_up(window):
    screen = set_up(window, "team")
    told = screen.house_rules.team_rules
    words = " ".join(line.text() for line in told.findChildren(QLabel) if line.isVisible())
    assert "sit out 3 rounds" in words and "the team starts on 2" in words and "counts as a rival's" in words
    QTest.keyClicks(screen.seats["blue"].name, "Ana")
    QTest.keyClicks(screen.seats["black"].player, "C")
    QTest.keyClicks(screen.seats["blue"].colour, "R")
    screen.start.click()
    match = window.game_screen.match
    assert [player.colour for player in match.state.players[:2]] == ["black", "red"]
    assert (match.seats[:2], match.state.options.team) == ((Seat(bot="novice"), Seat("Ana")), True)
    window.request(GameCommand.COPY_CODE)
    code = QGuiApplication.clipboard().text()

    screen = set_up(window, "local")
    QTest.keyClicks(screen.code, code[:-1])
    screen.start.click()
    assert "not a whole code" in screen.problem.text()
    QTest.keyClicks(screen.code, code[-1])
    screen_of(window).start.click()
    assert window.game_screen.match is not match and window.game_screen.match.start == match.start


def test_random_seating_and_a_rematch_move_the_players_with_their_coaches(window, monkeypatch):
    monkeypatch.setattr(secrets.SystemRandom, "shuffle", lambda _chance, entrants: entrants.reverse())
    screen = set_up(window, "computer")
    screen.shuffled.click()
    screen.start.click()
    match = window.game_screen.match
    assert (match.people, is_coached(match, 1)) == ([1], True)
    window.request(GameCommand.REMATCH)
    again = window.game_screen.match
    assert (again.people, is_coached(again, 0), again.start.deck == match.start.deck) == ([0], True, False)
    assert rematch_text(again).endswith("You play blue. The blue seat begins.")


def test_a_teams_rules_open_by_a_key_and_the_books_game_has_none(window):
    set_up(window, "team").start.click()
    key(window, "R")
    rules = QApplication.activeModalWidget()
    assert "Truce: The Exoglobals sit out" in rules.accessibleDescription()
    rules.close()
    set_up(window, "solo").start.click()
    assert not window.commands[WindowCommand.HOUSE_RULES].isEnabled()
