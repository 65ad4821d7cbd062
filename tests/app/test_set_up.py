import pytest
from PySide6.QtTest import QTest

from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.art.portraits import Portrait
from ptx_desktop.match.coaching import is_coached
from tests.app.windows import key, main_window, screen_of


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


def line_up(screen):
    return {seat.role.text(): seat.portrait.face for seat in screen.seats.values() if seat.isVisible()}


def test_a_solo_game_shows_the_players_role_and_the_exoglobals_that_they_will_face(window):
    window.request(WindowCommand.NEW_SOLO_GAME)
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
    window.request(WindowCommand.NEW_LOCAL_GAME)
    screen = screen_of(window)
    QTest.keyClicks(screen.count, "4")
    screen.count.setFocus()
    seats = [
        field for seat in screen.seats.values() for field in (seat.name, seat.player, seat.coach) if field.isVisible()
    ]
    for expected in (*seats, screen.pack, screen.edition, screen.seed, screen.beginner, screen.strict):
        key(window, "Tab")
        assert window.focusWidget() is expected


def test_each_person_has_a_coach_of_their_own_and_a_newcomer_starts_with_it(window):
    window.request(WindowCommand.NEW_LOCAL_GAME)
    screen = screen_of(window)
    QTest.keyClick(screen.seats["blue"].coach, " ")
    screen.start.click()
    assert [is_coached(window.game_screen.match, seat) for seat in (0, 1)] == [False, True]
