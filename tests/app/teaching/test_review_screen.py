import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.match.match import Seat
from ptx_desktop.rules import engine
from ptx_desktop.storage.profile.mistakes import add_mistakes, load_mistakes
from ptx_desktop.storage.profile.own_puzzles import list_own_puzzles
from ptx_desktop.storage.profile.record import load_record
from ptx_desktop.storage.saves.file import match_from_data
from ptx_desktop.teaching.review.grades import judge, turns
from tests.app.teaching.seating import PATIENCE, sit_down
from tests.app.windows import main_window, screen_of
from tests.table.driver import Driver, overlaid
from tests.teaching.reviewed import blundered


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as opened:
        yield opened


def open_review(qtbot, window, match):
    sit_down(qtbot, window, match).press("review")
    screen = screen_of(window)
    assert screen.progress.isVisible()
    assert screen.status.text().startswith("Going over round 1 of") and screen.chart.standings
    assert not screen.try_again.isVisible()
    qtbot.waitUntil(lambda: not screen.progress.isVisible(), timeout=PATIENCE)
    return screen


def click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def test_review_then_play_on_in_a_copy(qtbot, window):
    add_mistakes("an earlier game", "<b>Ada</b>", ["missed-win"])
    match = blundered((Seat("<b>Ada</b>"), Seat("Bo")))
    whole = match.snapshot()
    screen = open_review(qtbot, window, match)
    assert screen.findings.verdicts == [judge(turn) for turn in turns(match)]
    (worst,) = screen.moments
    assert screen.chart.grades == [worst.grade]
    assert [puzzle.path.stem for puzzle in list_own_puzzles()] == [f"own-{match.id}-1-0"]
    assert screen.moves.item(0).text() == "Round 1: a sure win missed\nFundraise."
    assert screen.moment.tabs[1].text() == "Better: 100%"
    assert screen.habit.text() == "Missing a sure win: a turning point in 2 of your last 2 reviewed games."
    assert screen.moment.texts[1].text().startswith("Can you find it?")
    picture, views = screen.moment.picture, []
    for widget in (*screen.moment.tabs, picture, picture):
        click(widget)
        views.append(picture.grab().toImage())
    assert views[0] != views[1] != views[2] == views[4] != views[3]
    assert "fifth company" in screen.moment.texts[1].text()

    QTest.mouseClick(screen.chart, Qt.MouseButton.LeftButton, pos=screen.chart.rect().bottomRight() - QPoint(20, 30))
    assert (
        screen.caption.text().startswith("Round 1, with the score 0 to 2: Fundraise.")
        and not screen.try_again.isVisible()
    )

    QTest.keyClick(screen.player, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: not screen.progress.isVisible(), timeout=PATIENCE)  # each seat is studied apart
    assert screen.moves.isVisible() == bool(screen.moments)
    assert {grade.seat for grade in screen.chart.grades} == {1}
    assert not screen.habit.isVisible()
    QTest.keyClick(screen.player, Qt.Key.Key_Up)
    click(screen.play_on)
    copy = window.game_screen.match
    assert window.playing
    assert (copy.id != match.id, copy.state, copy.cursor) == (True, match.start, 0)
    assert match == whole


def test_a_team_has_one_chart_for_both_partners(qtbot, window):
    match = match_from_data({"solo": "hard", "team": True, "moves": ["end", "end", "resign"]})
    screen = open_review(qtbot, window, match)
    for _partner in range(2):
        assert [grade.seat for grade in screen.chart.grades] == [0, 1]
        QTest.keyClick(screen.player, Qt.Key.Key_Down)
    QTest.keyClick(screen.chart, Qt.Key.Key_Right)
    assert "Blogger · End" in screen.caption.text()


def test_try_again_until_the_move_is_found_and_come_back(qtbot, window):
    match = blundered((Seat("Ada"), Seat("Bo")))
    whole = match.snapshot()
    screen = open_review(qtbot, window, match)
    worst = screen.moments[0]
    click(screen.try_again)
    table, driver = window.game_screen, Driver(qtbot, window.game_screen.view)
    assert (table.kept, table.match.state) == (False, match.start)

    def said():
        return table.game.rest().coach

    driver.press("end")
    driver.press("confirm")
    qtbot.waitUntil(lambda: said().title == "Not this time", timeout=PATIENCE)
    assert said().text.startswith("It lets a sure win go.")
    driver.press("clue")
    assert (table.match.state, said().text) == (match.start, "You can win this turn, with a fifth company.")
    driver.press("show")
    assert said().drag
    for move in worst.grade.best.moves:
        if move in engine.legal_moves(table.match.state):
            driver.play(move)
    assert (said().title, table.match.state.result.winners) == ("That is the move", (0,))
    driver.press("leave")
    again = screen_of(window)
    assert (again.moments, again.progress.isVisible()) == ([worst], False)
    click(again.back)
    assert window.game_screen.match == whole
    window.files.saver.flush()
    assert {game.id for game in load_record()} <= {match.id}
    assert load_mistakes("Ada") == [["missed-win"]]


def test_esc_leaves_a_review_and_ends_its_thinking(qtbot, window, children):
    sit_down(qtbot, window, blundered()).press("review")
    qtbot.waitUntil(lambda: bool(children()), timeout=PATIENCE)
    QTest.keyClick(screen_of(window), Qt.Key.Key_Escape)
    assert window.playing
    qtbot.waitUntil(lambda: not children(), timeout=PATIENCE)


def test_a_review_keeps_its_verdicts_when_it_is_made_afresh(qtbot, window):
    first = open_review(qtbot, window, blundered())
    moments = first.moments
    window.request(WindowCommand.LIBRARY)
    QTest.keyClick(screen_of(window), Qt.Key.Key_Escape)
    again = screen_of(window)
    assert again is not first
    assert (again.moments, again.progress.isVisible()) == (moments, False)


def test_a_game_in_progress_is_not_reviewed(qtbot, window):
    driver = sit_down(qtbot, window, blundered(finished=False))
    window.request(GameCommand.REVIEW)
    assert window.playing
    assert overlaid(driver.table, "refusal")
