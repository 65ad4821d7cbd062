"""The summary of the others' turns, and looking back at its moments."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import ptx_desktop as ptx
from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller import spots
from ptx_desktop.controller.alarms import waiting_question
from ptx_desktop.controller.commands import END_TURN, FUNDRAISE, Play, TableCommand
from ptx_desktop.controller.inputs import Drop
from ptx_desktop.controller.speech import announcement
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.branch import branch
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.actions.commercialize import Commercialized
from ptx_desktop.rules.actions.fundraise import DivestSyndication
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.rules.state import Options
from ptx_desktop.rules.turn import TurnEnded
from ptx_desktop.rules.view import view
from ptx_desktop.session.recap import recap
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording.names import seat_names
from tests.rules.game import Game
from tests.session.games import matches
from tests.session.headless import Headless
from tests.session.test_warnings import threatened
from tests.teaching.learners_games import AT_A_DISRUPTION

SHORT = 55  # letters


def up_to(match, cursor):
    return replace(match.snapshot(), state=match.entries[cursor].before, cursor=cursor)


def turn_starts():
    for match in matches():
        for cursor, entry in enumerate(match.played):
            if between_actions(entry.before) and not entry.before.acted and entry.before.round > 1:
                yield up_to(match, cursor)


def after_a_round(seats=()):
    """Seat 0 has passed, seat 1 has hired and syndicated, and seat 2 has passed."""
    game = Game(players=3)
    card = game.idea()
    match = Match.begin(game.state, seats)
    for text in ("end", "hire regulation", f"syndicate {card}", "end", "end"):
        match.play(parse_move(text))
    return match, card


def texts(display):
    return [line.text for line in display.recap.lines]


def test_it_names_each_move_of_the_others_and_stays_through_the_turn():
    match, card = after_a_round((Seat("Ana"), Seat("Ben"), Seat("Cy")))
    host = Headless(match)
    name = match.state.pack.card[card].name
    assert texts(host.display) == ["Ben hires at regulation.", f"Ben syndicates {name}.", "Cy passes."]
    assert [line.turn for line in host.display.recap.lines] == [1, 1, 2]
    before = host.display.recap
    host.make(parse_move(f"syndicate {card}"))
    assert host.display.recap == before
    host.confirmed(END_TURN)
    assert texts(host.display) == ["Cy passes.", f"Ana syndicates {name}."]


def test_a_move_made_twice_is_counted_and_one_taken_back_is_never_shown_alone():
    game = Game(players=3)
    card = game.idea()
    match = Match.begin(game.state, (Seat("Ana"), Seat("Ben"), Seat("Cy")))
    for text in ("end", "fundraise", "fundraise", "end", f"syndicate {card}", "fundraise"):
        match.play(parse_move(text))
    match.play(DivestSyndication(card))
    if not between_actions(match.state):
        match.play(parse_move("done"))
    match.play(parse_move("end"))
    name = match.state.pack.card[card].name
    ranked = [line.text for line in Headless(match).display.recap.ranked]
    assert ranked[:3] == [f"Cy withdraws from {name}.", "Ben fundraises ×2.", f"Cy syndicates {name}."]


def test_the_first_turn_of_a_set_position_has_nothing_before_it():
    host = Headless(Match.begin(Game().state))
    host.make(parse_move("hire regulation"))
    assert texts(host.display) == []


def test_in_any_game_it_is_short_and_misses_no_commercialization_since_the_last_turn():
    count = 0
    for match in turn_starts():
        seat = match.state.turn
        events = [
            (index, order, event)
            for index, entry in enumerate(match.played)
            for order, event in enumerate(entry.events)
        ]
        ended = max(
            place for place, (*_at, event) in enumerate(events) if event == TurnEnded(seat, getattr(event, "count", 0))
        )
        since = {(index, order): event for index, order, event in events[ended + 1 :]}
        lines = recap(match, seat_names(match), seat).lines
        shown = [(line.moment.entry, line.moment.order) for line in lines]
        assert all(len(line.text) <= SHORT for line in lines)
        great = {place for place, event in since.items() if isinstance(event, Commercialized)}
        others = [seat for seat, player in enumerate(match.state.players) if not player.resigned]
        assert len(recap(match, seat_names(match), seat).turns) == (1 if match.state.options.solo else len(others) - 1)
        assert shown == sorted(shown)
        assert great <= set(shown) <= set(since)
        count += len(great)
    assert count > 10


def test_each_moment_is_the_table_of_that_time_with_no_more_secrets_than_the_present():
    for match in list(turn_starts())[::9]:
        host = Headless(match)
        now = host.display
        for line in now.recap.lines:
            past = host.give(line.moment)
            event, then = match.entries[line.moment.entry].frames()[line.moment.order]
            if event.kind == "researched" and event.card is not None:
                assert past.state.locate(event.card) and past.changed == {spots.Card(event.card)}
            elif not (card := getattr(event, "card", None)) or then.locate(card):
                assert past.state == view(then, 0 if len(match.people) == 1 else None)
            assert len(match.people) == 1 or not any(player.hidden_sphere for player in past.state.players)
            assert (past.prompt.tone, past.recap.shown, past.offer.pieces) == ("past", line.moment, [])
            assert line.text in announcement(past)
        assert host.give(past.main_button.command) == now


def test_no_input_makes_a_move_in_the_past():
    match, card = after_a_round()
    host = Headless(match)
    cursor = match.cursor
    host.give(host.display.recap.lines[0].moment)
    inputs = (END_TURN, FUNDRAISE, Drop(spots.Cube(0), spots.Card(card)), Play(parse_move("resign")), *PlayCommand)
    for given in inputs:
        if given not in (PlayCommand.EARLIER, PlayCommand.LATER):
            assert given not in host.game.enabled()
            assert host.give(given, TableCommand.CONFIRM).prompt.tone == "past"
    assert (match.cursor, match.hints, host.kept) == (cursor, 0, [])
    assert "Back to now" in host.refusals[-1].text


def test_the_keys_step_through_the_moments_and_back_to_now():
    host = Headless(after_a_round()[0])
    first, second, third = (line.moment for line in host.display.recap.lines)
    assert [host.give(PlayCommand.EARLIER).recap.shown for _press in range(4)] == [third, second, first, first]
    assert [host.give(PlayCommand.LATER).recap.shown for _press in range(3)] == [second, third, None]
    assert host.display.offer.pieces


def test_a_bot_waits_while_the_player_looks_back():
    game = Game(players=3)
    match = Match.begin(game.state, (Seat(), Seat(bot="novice"), Seat(bot="novice")))
    for text in ("end", "hire regulation", "end"):
        match.play(parse_move(text))
    host = Headless(match)
    host.give(PlayCommand.EARLIER)
    host.let_bots_play()
    assert match.cursor == 3
    host.give(TableCommand.CANCEL)
    assert match.cursor > 3


def test_a_moment_that_an_old_save_cannot_replay_says_so():
    match = after_a_round()[0]
    match.entries = [entry._replace(before=None) for entry in match.entries]
    host = Headless(match)
    assert host.give(host.display.recap.lines[0].moment).recap.shown is None
    assert "not its table" in host.refusals[0].text


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_pressed_and_whenever_the_workers_answer_the_past_stands_still_and_play_goes_on(seed):
    chance = Random(seed)
    match = threatened() if seed % 2 else Match.new(bundled_pack(), Options(1, "hard"), seed)
    match.seats = tuple(seat._replace(bot=seat.bot and "random") for seat in match.seats)
    host, first = Headless(match, end_turn_automatically=seed > 2), len(match.entries)
    for _step in range(80):
        display, before, was_past = host.display, match.state, host.game.looking_back
        buttons = [PlayCommand.EARLIER, PlayCommand.LATER, PlayCommand.NEXT_CHECKLIST, END_TURN, TableCommand.CANCEL]
        sheet = [button.command for button in display.sheet.buttons] if display.sheet else []
        working = [thinker for thinker in host.thinkers if thinker.held]
        if working and chance.random() < 0.4:
            chance.choice(working).finish()
        else:
            host.give(chance.choice([*buttons, *sheet * 4, *map(Play, display.offer.moves[:5])]))
        assert not (was_past and host.game.looking_back) or match.state is before
        assert (host.display.prompt.tone == "past") == host.game.looking_back
        waiting = host.display.sheet == waiting_question()
        assert not waiting or host.thinkers[2].held
    assert len(match.entries) > first


def test_an_exoglobals_head_start_is_marked_as_its_own():
    match = branch(ptx.load(Path(__file__).parents[1] / "fixtures" / "saves-2" / "team-finished.ptxsave"), 3)
    lines = recap(match, ("a", "b", "Exoglobal"), 1).lines
    assert {line.turn for line in lines if line.text.startswith("Exoglobal")} == {2}


def test_a_partners_loss_is_told_as_ones_own_is():
    match = Match.new(bundled_pack(), Options(2, "hard", team=True), 851807427)
    for move in f"{AT_A_DISRUPTION}, orient gold, solve disenfranchisement, company data-privacy, end".split(", "):
        match.play(parse_move(move))
    lines = recap(match, ("Ada", "Bo", "Pink", "Red"), 1).lines
    assert {"Ada loses an employee.", "Bo loses an employee."} <= {line.text for line in lines}
