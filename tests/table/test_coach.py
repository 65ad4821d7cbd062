"""The coach's panel under a real mouse and keyboard."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from ptx_desktop.app.screens.game import GameScreen
from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.coaching import goals_of
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.table.arrangement import Layer
from tests.session.games import opening
from tests.session.headless import HeldThinker
from tests.table.driver import Clicker, Driver, Typist, button, open_table, overlaid


@pytest.fixture
def worker(monkeypatch):
    thinker = HeldThinker()
    thinker.cancel = lambda: None
    monkeypatch.setattr(GameScreen, "thinker", lambda _screen: thinker)
    return thinker


def table(qtbot, driver=Driver):
    return open_table(qtbot, Match.begin(opening(), (Seat(), Seat(bot="novice"))), driver=driver)


@pytest.mark.parametrize(("asked", "way"), [("hint", Driver), ("coach", Driver), ("coach", Clicker)])
def test_advice_that_arrives_drops_no_piece_in_hand(qtbot, worker, asked, way):
    driver = table(qtbot, way)
    driver.press(asked)
    cube = spots.Cube(0)
    target = next(spot for spot in driver.table.display.offer.targets(cube) if isinstance(spot, spots.Space))
    driver.pick_up(cube) if way is Driver else driver.click(cube, as_piece=True)
    worker.finish()
    driver.drop_on(target) if way is Driver else driver.click(target)
    assert driver.match.played[0].move.space == target.space


def test_a_plan_that_arrives_moves_neither_the_focus_nor_what_is_being_read(qtbot, worker):
    driver = table(qtbot, Typist)
    driver.press("coach")
    driver.focus(button("play:fundraise"))
    reading = driver.popup
    worker.finish()
    assert driver.coach.steps
    assert (driver.view.keys.focus, driver.popup) == (button("play:fundraise"), reading)


@pytest.mark.parametrize("way", [Driver, Typist])
def test_a_goal_is_pinned_and_unpinned_and_its_steps_light_their_places(qtbot, worker, way):
    driver = table(qtbot, way)
    driver.press("coach")
    driver.press("choose-goal")
    card = list(driver.table.display.taps)[1]
    driver.click(card)
    assert (goals_of(driver.match, 0).pinned, driver.match.cursor) == (card.number, 0)
    driver.move_to(spots.Region.DECK)
    driver.move_to(spots.PlanStep(len(driver.coach.steps) - 1))
    assert ("step", card) in [ring.key for ring in overlaid(driver.table, "hover")]
    driver.press("unpin")
    assert goals_of(driver.match, 0).pinned is None


def test_a_goals_points_add_up_on_hover(qtbot, worker):
    driver = table(qtbot)
    driver.press("coach")
    worker.finish()
    driver.click(spots.Region.GOAL, mouse_button=Qt.MouseButton.RightButton)
    (total,) = (row.text for row in driver.coach.points.paragraphs if row.icon == "equal")
    assert driver.popup.startswith("What this goal scores") and f": {total} point" in driver.coach.text


def test_the_coachs_words_stay_above_a_question(qtbot, worker):
    driver = table(qtbot)
    driver.screen.perform(PlayCommand.COACH)
    driver.key(Qt.Key.Key_E)
    words = next(item for item in driver.table.arrangement.items if item.key == "coach-text")
    assert driver.table.display.sheet and words.layer > Layer.VEIL
    assert not driver.shows("choose-goal")


@pytest.mark.parametrize("way", [Driver, Typist])
def test_a_long_texts_pages_are_turned_and_a_new_text_begins_at_its_first(qtbot, way):
    driver = table(qtbot, way)

    def words():
        return next(item.face.text for item in driver.table.arrangement.items if item.key == "coach-text")

    driver.table.show(replace(driver.table.display, coach=Coach("Hint", "First. " + "More words. " * 200)))
    driver.press("turn-page")
    assert "First" not in words()
    driver.table.show(replace(driver.table.display, coach=Coach("Hint", "Second. " + "More words. " * 200)))
    assert words().startswith("Second")
