from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer

from ptx_desktop.app.screens.game import GameScreen
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.money import Sell
from ptx_desktop.rules.view import deal_unseen, view
from ptx_desktop.session.counsel import Counsel
from ptx_desktop.session.navigation import TakeLesson
from ptx_desktop.teaching.hints import Advice, advise, winning_advice
from ptx_desktop.teaching.lessons import puzzles
from tests.app.teaching.seating import PATIENCE, sit_down
from tests.app.windows import main_window
from tests.match.games import played
from tests.rules.box import DISRUPTION, FIRST, company
from tests.rules.game import Game
from tests.session.headless import HeldThinker
from tests.table.driver import Driver, button, overlaid
from tests.teaching.reviewed import blundered

BOT = (Seat(), Seat(bot="novice"))


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as opened:
        yield opened


@pytest.fixture
def jobs(monkeypatch):
    """Think in this process, a moment later, and keep what each hint was given."""
    given = []

    class Here(HeldThinker):
        def submit(self, job, answered, failed):
            super().submit(job, answered, failed)
            if job.func is advise:
                given.append(job.args)
            QTimer.singleShot(0, lambda: self.held and self.finish())

    monkeypatch.setattr(GameScreen, "thinker", lambda _session: Here())
    return given


def await_hint(qtbot, driver):
    """As far as its move."""
    count = driver.match.hints
    qtbot.waitUntil(lambda: driver.match.hints > count, timeout=PATIENCE)
    if driver.coach and not driver.coach.move:
        assert not (driver.coach.drag or driver.coach.spotlight)
        driver.press("more")
    return driver.coach


def test_the_hinted_drag_is_the_winning_move_and_the_hint_stays_until_it_is_made(qtbot, window):
    game = Game()
    game.found("privacy", "bandwidth", "censorship", "cybercrime")
    game.idea(held=[0], impacts=(DISRUPTION, company(FIRST)))  # so its colour is asked for before the company
    game.employ("regulation")
    game.me.hidden_sphere = game.rival.hidden_sphere = FIRST
    driver = sit_down(qtbot, window, Match.begin(game.state, BOT))
    driver.press("hint")
    assert driver.coach.text == "Thinking…"
    coach = await_hint(qtbot, driver)
    assert "fifth company" in coach.text
    driver.press("more")
    assert (bool(driver.coach.reason), driver.coach.move, driver.coach.drag) == (True, coach.move, coach.drag)
    driver.drag(*coach.drag)
    if driver.shows("confirm"):
        driver.press("confirm")
    assert isinstance(driver.match.entries[0].move, Commercialize)
    assert "gold" in driver.coach.move
    for move in winning_advice(view(driver.state, 0)).moves:
        driver.play(move)
    assert (driver.state.result.winners, driver.coach, driver.match.hints) == ((0,), None, 1)


def test_a_shared_screen_gets_a_curtain_first(qtbot, window, jobs):
    driver = sit_down(qtbot, window, Match.begin(blundered().start, (Seat("Ada"), Seat("Bo"))))
    driver.press("hint")
    assert (driver.coach.title, driver.coach.drag) == ("Only Ada may look", None)
    driver.press("cancel")
    assert (driver.coach, driver.match.hints, jobs) == (None, 0, [])
    driver.press("hint")
    driver.press("show-hint")
    assert await_hint(qtbot, driver).drag
    driver.press("cancel")
    driver.press("hint")
    assert driver.coach.drag is None
    driver.press("show-hint")
    assert (bool(driver.coach.drag), driver.match.hints, len(jobs)) == (True, 1, 1)


def test_a_hint_does_not_depend_on_hidden_things(qtbot, window, jobs):
    state = played(moves=2).state
    state.actions = 1
    other = deal_unseen(view(state, 0), Random(1))
    assert (other.deck, other.players[1].hidden_sphere) != (state.deck, state.players[1].hidden_sphere)
    shown = []
    for seed, position in enumerate((state, other)):
        driver = sit_down(qtbot, window, Match.begin(position, BOT, seed))
        driver.press("hint")
        shown.append(await_hint(qtbot, driver)._replace(gloss=""))  # a term is explained only once
    assert shown[0] == shown[1]
    assert jobs[0] == jobs[1]


def test_in_the_middle_of_a_solo_action_esc_closes_only_the_hint(qtbot, window, jobs):
    driver = sit_down(qtbot, window, played("solo-hard", 1))
    driver.play(Fundraise())
    driver.key(Qt.Key.Key_H)
    coach = await_hint(qtbot, driver)
    assert coach.drag or coach.spotlight == (button("play:done"),)
    driver.key(Qt.Key.Key_Escape)
    assert (driver.coach, driver.state.pending[-1].name) == (None, "fundraiser")


def test_the_choice_of_a_hidden_sphere_gets_its_hint_beside_the_sheet(qtbot, window, jobs):
    driver = sit_down(qtbot, window, played("solo-easy", 0))
    driver.press("hint")
    assert "your Hidden Sphere" in await_hint(qtbot, driver).move
    assert driver.table.display.sheet


def test_an_undo_drops_the_hint_being_thought_of(qtbot, window, jobs):
    driver = sit_down(qtbot, window, played("solo-easy", 1))
    driver.play(Fundraise())
    window.request(PlayCommand.HINT)
    window.request(PlayCommand.UNDO)
    qtbot.wait(60)
    assert (len(jobs), driver.coach, driver.match.hints) == (1, None, 0)


def test_another_game_ends_the_thinking(qtbot, window, children):
    first = sit_down(qtbot, window, played("solo-easy", 1)).match
    window.request(PlayCommand.HINT)
    qtbot.waitUntil(lambda: bool(children()), timeout=PATIENCE)
    thinking = set(children())
    driver = sit_down(qtbot, window, played("solo-hard", 1))
    qtbot.waitUntil(lambda: thinking.isdisjoint(children()), timeout=PATIENCE)
    assert (driver.coach, first.hints) == (None, 0)


@pytest.mark.parametrize("puzzle", [False, True])
def test_no_hint_after_the_game_or_in_a_puzzle(qtbot, window, jobs, puzzle):
    sit_down(qtbot, window, blundered(finished=True))
    if puzzle:
        window.request(TakeLesson(puzzles()[0]))
    driver = Driver(qtbot, window.game_screen.view)
    before = driver.coach
    window.request(PlayCommand.HINT)
    assert (driver.coach, jobs) == (before, [])
    assert overlaid(driver.table, "refusal") if puzzle else not window.commands[PlayCommand.HINT].isEnabled()


def test_a_hint_that_sells_a_patent_is_not_overtaken_by_the_usual_payment(qtbot, window, jobs, monkeypatch):
    game = Game("YY", board="6/0/0")
    game.me.patents["gold"], game.me.pool = 1, game.me.pool - 1
    advised = (Hire("regulation"), Sell("gold"))
    answered = Counsel._answered
    monkeypatch.setattr(Counsel, "_answered", lambda self, job, _advice: answered(self, job, Advice(advised, 0.5)))
    driver = sit_down(qtbot, window, Match.begin(game.state, BOT), kept=False)
    driver.press("hint")
    driver.drag(*await_hint(qtbot, driver).drag)
    assert "Sell" in driver.coach.move
    driver.drag(*driver.coach.drag)
    assert tuple(entry.move for entry in driver.match.played)[: len(advised)] == advised
