"""The warning of a rival's win, and the question before a turn ends in a sure loss."""

from dataclasses import replace
from pathlib import Path

import pytest

import ptx_desktop as ptx
from ptx_desktop.controller import spots
from ptx_desktop.controller.alarms import waiting_question
from ptx_desktop.controller.commands import DONE, END_TURN, TableCommand
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.speech import announcement, popup_text
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.match.warnings import warnings_of
from ptx_desktop.rules.abilities.rearranging import TurnSplay
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.session import lookout
from ptx_desktop.session.seats import spectators_display
from tests.rules.box import CLOUD, FIRST, company, tipping_point
from tests.rules.game import Game
from tests.session.headless import Headless

FIXTURES = Path(__file__).parents[1] / "fixtures" / "tactics"
WARNING = "Doctor can win next turn with Robot Scientists (Tycoon)."
LOSE = "End your turn and risk losing?"
AGAINST_A_BOT = (Seat(), Seat(bot="novice"))


def threatened():
    return ptx.load(FIXTURES / "rival-wins-next-turn.ptxsave")


def watched(match, **settings):
    host = Headless(match, **settings)
    host.let_the_lookout_finish()
    return host


def moves(*texts):
    return map(parse_move, texts)


def rival_on_a_tipping_point():
    game = Game("YYBG")
    game.me.hidden_sphere = game.rival.hidden_sphere = CLOUD
    game.solved("earthbound", "earthbound")  # with Space for its Hidden Sphere, seat 0 would be safe
    game.idea(held=[1], **tipping_point("Y", CLOUD))
    game.employ("regulation", seat=1)
    return game


@pytest.fixture
def slow_search(monkeypatch):
    monkeypatch.setattr(lookout, "SURE", lookout.Effort(1, lookout.SURE.work))


def test_a_rivals_sure_win_is_named_and_marked_until_it_is_stopped():
    host = Headless(threatened())
    alarm = host.display.alarm
    assert alarm == spectators_display(host.match).alarm
    assert alarm[:5] == (1, 82, WARNING, "Doctor can win", True)
    assert alarm.details[0] == "One way: Commercialize Robot Scientists."
    assert WARNING in announcement(host.display)
    assert WARNING in popup_text(explain(host.display, spots.Card(82)))
    host.make(*moves("hire bad-roads"))
    host.let_the_lookout_finish()
    assert host.display.alarm is None
    host.confirmed(PlayCommand.UNDO)
    assert host.display.alarm == alarm


def test_a_long_search_is_done_elsewhere_and_its_answer_is_not_taken_for_a_later_positions(slow_search):
    assert watched(threatened()).display.alarm.text == WARNING
    host = Headless(threatened())
    assert host.display.alarm is None
    host.make(*moves("hire bad-roads"))
    host.let_the_lookout_finish()
    assert host.display.alarm is None


def test_a_warning_stands_through_an_action_and_a_search_but_not_into_the_next_turn(slow_search):
    host = watched(threatened())
    host.make(*moves("fundraise"))
    assert not host.game.controller.free_to_act
    shown = [host.display, host.give(DONE), *(scene.display for scene in host.scenes)]
    assert {(display.alarm.text, display.alarm.details[0][:18]) for display in shown} == {
        (WARNING, "That was so before")
    }
    host.let_the_lookout_finish()
    assert host.display.alarm.details[0].startswith("One way")
    assert host.give(END_TURN, TableCommand.CONFIRM).alarm is None


def test_a_warning_goes_as_soon_as_the_player_takes_its_card():
    game = rival_on_a_tipping_point()
    card = game.state.lowest(FIRST).card.number
    game.state.market[0] = replace(game.state.market[0], syndications=(0, 1))
    game.me.pool -= 1
    game.employ("labor-costs")
    host = watched(Match.begin(game.state, AGAINST_A_BOT))
    assert host.display.alarm.card == card
    host.make(next(move for move in host.display.offer.moves if move.verb == "commercialize"))
    assert not any(display.alarm for display in (host.display, *(scene.display for scene in host.scenes)))


def test_at_a_shared_screen_a_win_that_rests_on_a_hidden_sphere_is_not_called_sure():
    state = rival_on_a_tipping_point().state
    assert watched(Match.begin(state, AGAINST_A_BOT)).display.alarm.sure
    host = watched(Match.begin(state))
    assert not host.display.alarm.sure
    assert "may win next turn, depending on Hidden Spheres" in host.display.alarm.text
    assert host.give(END_TURN).sheet.title == "End your turn?"


def test_hards_unseen_card_is_a_chance_that_names_no_card():
    game = Game(solo="hard")
    barriers = [space.id for space in game.state.pack.spaces if space.kind != "utility" and space.sphere != CLOUD]
    game.found(*barriers[:4], seat=1)
    for _card in range(3):
        game.exoglobal_card()
    game.exoglobal_card(company(CLOUD))
    host = watched(Match.begin(game.state))
    assert (host.display.alarm.sure, host.display.alarm.card) == (False, None)
    assert "about 25% that you lose" in host.display.alarm.text


def test_ending_a_turn_into_a_loss_that_could_be_stopped_asks_first():
    host = watched(threatened())
    before = host.match.state
    sheet = host.give(END_TURN).sheet
    assert (sheet.title, sheet.text) == (LOSE, f"{WARNING} You can still stop that in this turn.")
    assert host.give(TableCommand.CANCEL).sheet is None
    assert host.match.state is before
    host.give(END_TURN, TableCommand.CONFIRM)
    assert host.match.state.turn == 1


def test_a_spent_turn_is_asked_about_if_undo_could_save_it_even_when_turns_end_by_themselves():
    host = watched(threatened(), end_turn_automatically=True)
    for _action in range(2):
        host.make(*moves("fundraise"))
        host.give(DONE)
    assert (host.match.state.turn, host.match.state.actions) == (0, 0)
    host.give(TableCommand.CANCEL)
    host.let_the_lookout_finish()
    assert "if you undo" in host.give(END_TURN).sheet.text


def test_a_loss_that_nothing_can_stop_is_not_asked_about():
    game = rival_on_a_tipping_point()
    game.state.actions, game.state.acted = 0, True
    host = watched(Match.begin(game.state, AGAINST_A_BOT))
    assert host.display.alarm.sure
    assert host.give(END_TURN).sheet is None
    assert host.match.state.turn == 1


def test_a_turn_waits_for_the_search_and_is_then_asked_about(slow_search):
    host = Headless(threatened())
    assert host.give(END_TURN).sheet == waiting_question()
    host.let_the_lookout_finish()
    assert (host.display.sheet.title, host.match.state.turn) == (LOSE, 0)


@pytest.mark.parametrize("error", [None, RuntimeError()])
def test_a_waiting_turn_ends_once_the_search_has_found_no_loss_or_has_failed(slow_search, error):
    game = rival_on_a_tipping_point()
    game.state.actions, game.state.acted = 0, True
    host = Headless(Match.begin(game.state))
    assert host.give(END_TURN).sheet == waiting_question()
    host.thinkers[-1].finish(error)
    assert host.match.state.turn == 1


def test_a_cancelled_wait_ends_no_turn(slow_search):
    game = rival_on_a_tipping_point()
    game.state.actions, game.state.acted = 0, True
    host = Headless(Match.begin(game.state))
    host.give(END_TURN, TableCommand.CANCEL)
    host.let_the_lookout_finish()
    assert (host.match.state.turn, host.display.sheet) == (0, None)


@pytest.mark.parametrize("warn", [False, True])
@pytest.mark.parametrize("ask", [False, True])
def test_each_warning_has_its_own_switch_which_the_game_notes(warn, ask):
    host = watched(threatened(), warn_of_wins=warn, ask_before_losing=ask)
    assert (host.display.alarm is not None) == warn
    assert (host.give(END_TURN).sheet.title == LOSE) == ask
    assert warnings_of(host.match) == ["rival-wins"] * warn + ["sure-loss"] * ask


def test_a_warning_that_was_on_for_a_moment_stays_noted_and_is_saved():
    host = Headless(threatened(), warn_of_wins=False, ask_before_losing=False)
    for setting in (True, False):
        host.settings.warn_of_wins = setting
        host.game.refresh()
    assert warnings_of(host.kept[-1]) == ["rival-wins"]


def test_a_warning_names_every_card_that_must_be_turned():
    game = Game("GG")
    turned = [game.splay("BG"), game.splay("OG")]
    game.splay("GG", (1,), white=1)
    game.think_tank(seat=1, ability=TurnSplay())
    match = Match.begin(game.state, AGAINST_A_BOT)
    text = watched(match).display.alarm.text
    assert all(f"turning {match.state.pack.card[card].name}" in text for card in turned)
