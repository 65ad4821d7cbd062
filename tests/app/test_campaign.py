import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ptx_desktop.app.screens.campaign.maker import ChallengeMaker, why_not_now
from ptx_desktop.controller import speech
from ptx_desktop.controller.commands import Play, TableCommand
from ptx_desktop.controller.window_commands import GameCommand, PlayCommand, WindowCommand
from ptx_desktop.look.plate import Plate
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.storage.challenges.campaign import (
    CHAPTER_LENGTH,
    begin_challenge,
    campaign,
    solved_challenge,
    stored_solutions,
)
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.storage.profile.progress import mark_done
from ptx_desktop.storage.profile.seen import own_ideas
from ptx_desktop.storage.profile.stars import note_stars
from ptx_desktop.storage.saves.file import load_match, match_from_data
from ptx_desktop.storage.saves.history import play_text
from ptx_desktop.teaching.hint_words import priced
from ptx_desktop.wording.moves import move_description
from tests.app.windows import click, key, main_window, put_on_table, screen_of
from tests.session.headless import Headless
from tests.table.driver import Driver, open_table
from tests.table.proofs import proof

NAMES = [challenge.id for challenge in campaign()]


@pytest.fixture
def window(qtbot):
    with main_window(qtbot, warn_of_wins=False) as window:
        yield window


def the_map(window):
    window.request(WindowCommand.CAMPAIGN)
    return screen_of(window)


def play_on(qtbot, window, name, until=None):
    driver, moves = Driver(qtbot, window.game_screen.view), stored_solutions()[name][:until]
    while driver.match.cursor < len(moves):
        driver.play(parse_move(moves[driver.match.cursor]))
    return driver


def test_a_challenge_is_chosen_by_key_left_and_resumed_and_won_by_mouse(qtbot, window):
    screen, index = the_map(window), NAMES.index("slow-boat")
    for name in ("Up", "Down", "Left", *["Right"] * index):
        key(window, name)
    assert screen.chart.chosen == index
    assert "Within 7 rounds" in window.focusWidget().accessibleDescription()
    key(window, "Return")
    assert "Within 7 rounds: Holds, 1/7" in speech.race_lines(play_on(qtbot, window, "slow-boat", 2).table.display)

    put_on_table(window, match_from_data({}))
    screen = the_map(window)
    click(screen.chart.stops[index])
    assert screen.start.text() == "Continue"
    click(screen.start)
    assert window.game_screen.match.cursor == 2
    driver = play_on(qtbot, window, "slow-boat")
    driver.table.skip()
    display = driver.table.display
    assert (display.challenge.earned, display.challenge.verdict) == ([True] * 3, "3 stars, unaided")
    assert display.summary.buttons[-1].label == f"Next: {campaign()[index + 1].words.title}"

    driver.press(WindowCommand.CAMPAIGN)
    chart = screen_of(window).chart
    assert chart.chosen == index + 1
    assert chart.stops[index].accessibleName().endswith("Best: 3 stars. Unaided: 3.")
    window.request(WindowCommand.LIBRARY)
    click(screen_of(window).tabs[1])
    assert screen_of(window).pages.currentWidget().collection.counts.keys() == set(own_ideas(driver.match)) != set()


def test_the_record_shows_stars_and_puzzles_before_any_other_game_is_finished(window):
    note_stars("commons", 2, aided=True)
    mark_done("puzzles", "fifth-office")
    window.request(WindowCommand.LIBRARY)
    click(screen_of(window).tabs[1])
    shown = {one.text() for one in screen_of(window).findChildren(QLabel) if one.isVisible()}
    assert {"2/72", "Campaign stars\nUnaided: 0", "1/60", "Gentle: 1 of 10"} <= shown
    medals = [one.accessibleName() for one in screen_of(window).findChildren(Plate) if one.isVisible()]
    assert any("The Commons. Best: 2 stars." in chapter for chapter in medals)


def test_a_missed_goal_offers_a_new_try_at_once(qtbot, window):
    match = begin_challenge("patent-medicine")
    play_text(match, "fundraise")
    play_text(match, "done")
    Driver(qtbot, put_on_table(window, match).view).press(GameCommand.SAME_DEAL)
    again = window.game_screen
    assert (again.match.cursor, again.table.display.challenge.lost) == (0, False)


@pytest.mark.parametrize(
    ("name", "move", "asked"),
    [
        ("borrowed-hands", "hire protectionism", "This move gives up a star: “Hires: none”."),
        ("patent-medicine", "fundraise", "This move misses the goal: “Fundraisers: none”."),
        ("borrowed-hands", "syndicate 76", None),
    ],
)
def test_a_move_that_forfeits_a_condition_is_asked_about_first(name, move, asked):
    session = Headless(begin_challenge(name))
    sheet = session.give(Play(parse_move(move))).sheet
    assert (sheet and sheet.text) == asked
    assert (session.match.cursor == 0) == bool(asked)
    assert session.give(TableCommand.CONFIRM) and session.match.cursor


def test_a_chapters_last_challenge_marks_its_end():
    note_stars("dry-ground", 2, aided=True)
    display = Headless(solved_challenge(campaign()[CHAPTER_LENGTH - 1].id)).display
    assert display.challenge.verdict == "End of “The Delta” · 3 stars, unaided"
    assert display.summary.buttons[-1].label == "Next chapter"
    assert [stop.best.stars for stop in display.challenge.chapter.stops] == [2, 0, 0, 0, 0, 3]


@pytest.mark.parametrize("name", ["one-signature", "slow-boat", "glass-houses"])
def test_hints_lead_along_the_stored_solution_to_three_aided_stars(name):
    session = Headless(begin_challenge(name))
    while not session.match.state.result:
        session.give(PlayCommand.HINT)
        state, shown = session.match.state, session.display.coach.move
        names = session.display.names
        texts = {priced(state, one, move_description(state, one, names)).text: one for one in engine.legal_moves(state)}
        session.make(texts[shown])
    assert session.display.challenge.verdict == "3 stars, with hints or rewinds"


def test_such_a_hint_says_what_its_move_leads_to():
    coach = Headless(begin_challenge("dry-ground")).give(PlayCommand.HINT).coach
    assert coach.move.startswith("Syndicate Cargo Airships, for ")
    assert coach.reason == "It leads up to: Commercialize Cargo Airships."


def test_off_that_path_an_outline_comes_first_and_then_a_hint_that_does_not_weigh_the_goal():
    session = Headless(begin_challenge("patent-medicine"))
    session.make(parse_move("import 87 cloud 0"))
    outline = session.give(PlayCommand.HINT).coach.text
    assert "in this order: Senescent Cell Purge, Parental Licensing, " in outline
    assert "You left that way in round 1, before this move: " in outline
    session.give(PlayCommand.HINT)
    assert session.let_the_coach_finish().note.endswith("I play only to win, and may miss the goal.")


def test_no_condition_is_cut_short_on_the_fullest_table(qtbot):
    driver = open_table(qtbot, begin_challenge("family-firm"))
    _ground, words, cuts = proof(driver.table.arrangement, 1366, 768)
    assert {term.text for term in driver.table.display.challenge.terms} <= {one.text for one in words}
    assert not cuts


def test_a_position_is_saved_as_a_challenge_and_a_refusal_loses_nothing(window, tmp_path, monkeypatch):
    match = match_from_data({"turn": "red", "seed": 3})
    monkeypatch.setattr(window.files, "pick", lambda _title, _kinds, name: tmp_path / name)
    maker = ChallengeMaker(window, match, window.files)
    maker.open()
    QTest.keyClicks(maker.story, "Once upon a time")
    click(maker.save)
    assert maker.isVisible()
    assert "title" in maker.fault.text()
    QTest.keyClicks(maker.title, "My Turn")
    maker.fields["Goal"].kind.setCurrentText("Win: Tycoon")
    click(maker.save)
    made = load_match(tmp_path / "my-turn.toml")
    challenge = challenge_of(made)
    assert (made.state, made.people, made.seats[0].bot) == (match.state, [1], "adept")
    assert (challenge.words[:2], challenge.goal[0].subject) == (("My Turn", "Once upon a time"), "tycoon")


def test_a_strict_game_or_one_in_mid_action_makes_no_challenge():
    start = match_from_data({}).state
    assert why_not_now(Match.begin(start)) is None
    assert "strict" in why_not_now(Match.begin(start, strict=True))
    assert "between actions" in why_not_now(match_from_data({"moves": ["fundraise"]}))
