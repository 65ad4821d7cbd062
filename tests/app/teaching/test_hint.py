import multiprocessing
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from ptx_desktop.app.teaching import hint
from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.jobs.worker import Answer
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.view import deal_unseen, view
from tests.app.teaching.seating import PATIENCE, sit_down
from tests.app.windows import main_window
from tests.match.games import played
from tests.teaching.reviewed import blundered

BOT = (Seat(), Seat(bot="novice"))


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as opened:
        yield opened


@pytest.fixture
def jobs(monkeypatch):
    """Think in this process, when first polled, and keep what each job was given."""
    given = []

    class Here:
        job = None

        def submit(self, function, *args):
            given.append(args)
            self.job = lambda: function(*args)

        def poll(self):
            job, self.job = self.job, None
            return job and Answer(job())

        def cancel(self):
            self.job = None

        close = cancel

    monkeypatch.setattr(hint, "Thinker", Here)
    return given


def await_hint(qtbot, driver):
    count = driver.match.hints
    qtbot.waitUntil(lambda: driver.match.hints > count, timeout=PATIENCE)
    return driver.table.coach


def test_the_hinted_drag_is_the_winning_move_and_the_hint_then_goes(qtbot, window):
    driver = sit_down(qtbot, window, Match.begin(blundered().start, BOT))
    driver.press("hint")
    assert driver.table.coach.text == "Thinking…"
    coach = await_hint(qtbot, driver)
    assert "fifth company" in coach.text
    driver.drag(*coach.drag)
    if driver.shows("confirm"):
        driver.press("confirm")
    assert isinstance(driver.match.entries[0].move, m.Commercialize)
    assert (driver.table.coach, driver.match.hints) == (None, 1)


def test_a_shared_screen_gets_a_curtain_first(qtbot, window, jobs):
    driver = sit_down(qtbot, window, Match.begin(blundered().start, (Seat("Ada"), Seat("Bo"))))
    driver.press("hint")
    assert (driver.table.coach.title, driver.table.coach.drag) == ("Only Ada may look", None)
    driver.press("cancel")
    assert (driver.table.coach, driver.match.hints, jobs) == (None, 0, [])
    driver.press("hint")
    driver.press("show-hint")
    assert await_hint(qtbot, driver).drag
    driver.press("cancel")
    driver.press("hint")
    assert driver.table.coach.drag is None
    driver.press("show-hint")
    assert (bool(driver.table.coach.drag), driver.match.hints, len(jobs)) == (True, 1, 1)


def test_a_hint_does_not_depend_on_hidden_things(qtbot, window, jobs):
    state = played(moves=2).state
    state.actions = 1
    other = deal_unseen(view(state, 0), Random(1))
    assert (other.deck, other.players[1].hidden_sphere) != (state.deck, state.players[1].hidden_sphere)
    shown = []
    for seed, position in enumerate((state, other)):
        driver = sit_down(qtbot, window, Match.begin(position, BOT, seed))
        driver.press("hint")
        shown.append(await_hint(qtbot, driver))
    assert shown[0] == shown[1]
    assert jobs[0] == jobs[1]


def test_in_the_middle_of_a_solo_action_esc_closes_only_the_hint(qtbot, window, jobs):
    driver = sit_down(qtbot, window, played("solo-hard", 1))
    driver.play(m.Fundraise())
    tip = Coach("A tip", "Already on show.")
    driver.table.set_coach(tip)
    driver.key(Qt.Key.Key_H)
    coach = await_hint(qtbot, driver)
    assert coach.drag or coach.spotlight == (spots.Button("play:done"),)
    driver.key(Qt.Key.Key_Escape)
    assert (driver.table.coach, driver.state.pending[-1].name) == (tip, "fundraiser")


def test_the_choice_of_a_hidden_sphere_gets_a_message(qtbot, window, jobs):
    driver = sit_down(qtbot, window, played("solo-easy", 0))
    driver.press("hint")
    await_hint(qtbot, driver)
    assert "your Hidden Sphere" in window.findChild(QMessageBox).text()


def test_an_undo_drops_the_hint_being_thought_of(qtbot, window, jobs):
    driver = sit_down(qtbot, window, played("solo-easy", 1))
    driver.play(m.Fundraise())
    window.request(WindowCommand.HINT)
    window.request(WindowCommand.UNDO)
    qtbot.wait(60)
    assert (len(jobs), driver.table.coach, driver.match.hints) == (1, None, 0)


def test_another_game_ends_the_thinking(qtbot, window):
    before = set(multiprocessing.active_children())
    first = sit_down(qtbot, window, played("solo-easy", 1)).match
    window.request(WindowCommand.HINT)
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) > before, timeout=PATIENCE)
    driver = sit_down(qtbot, window, played("solo-hard", 1))
    assert set(multiprocessing.active_children()) <= before
    assert (driver.table.coach, first.hints) == (None, 0)


@pytest.mark.parametrize(("finished", "kept"), [(True, True), (False, False)])
def test_no_hint_after_the_game_or_in_a_puzzle(qtbot, window, jobs, finished, kept):
    driver = sit_down(qtbot, window, blundered(finished=finished), kept)
    window.request(WindowCommand.HINT)
    assert (driver.table.coach, jobs) == (None, [])
    assert driver.table.stage.overlaid("refusal")
