"""The race, the recap and the tray say what is so, however little room they have."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import Qt

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import DONE, Play, ShowMoment
from ptx_desktop.controller.display import LogLine, Recap, RecapLine
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.money import Pay
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.whole import arrange
from tests.rules import box
from tests.rules.game import Game
from tests.session.headless import Headless
from tests.session.test_recap import after_a_round
from tests.session.test_warnings import threatened
from tests.table.driver import Typist, button, overlaid
from tests.table.scripted import CUBE, patent, sit


def laid(display, text_scale=1.0, window=(1366, 705)):
    return arrange(display, Appearance(text_scale), Frame.filling(*window))


def words(table, area=None):
    return [getattr(item.face, "text", "") for item in table.items if area is None or area.contains(item.rect)]


@pytest.mark.parametrize("text_scale", [1, 1.3])
@pytest.mark.parametrize("window", [(1366, 705), (960, 540), (2560, 1080)])
def test_every_rival_has_a_line_and_every_other_line_is_counted(qapp, window, text_scale):
    lines = tuple(
        RecapLine(ShowMoment(seat, order), seat, f"Rival {seat} makes a move with a long name, {order}.", seat, seat)
        for seat in (1, 2, 3)
        for order in range(7)
    )
    display = replace(Headless(Match.begin(Game(players=4).state)).display, recap=Recap("Recap", lines))
    table = laid(display, text_scale, window)
    shown = words(table, table.log)
    kept = [line for line in lines if line.text in shown]
    assert {line.turn for line in kept} == {1, 2, 3}
    assert len(kept) + sum(int(text[1:]) for text in shown if text.startswith("…")) == len(lines)
    whole = explain(display, button(lines[0].moment))
    assert [paragraph.text for paragraph in whole.paragraphs[:7]] == [line.text for line in lines[:7]]


def test_the_log_under_the_recap_has_only_what_came_after_it(qapp):
    match, card = after_a_round((Seat("Ana"), Seat("Ben"), Seat("Cy")))
    match.play(parse_move(f"syndicate {card}"))
    table = laid(Headless(match).display, window=(2560, 1080))
    shown = " ".join(words(table, table.log))
    assert (shown.count("Ben hires"), shown.count("Ana syndicates")) == (1, 1)


def test_the_race_says_plainly_whether_you_would_win(qapp):
    game = Game(solo="hard")
    level = explain(Headless(Match.begin(game.state)).display, spots.Standing("singularity"))
    assert (level.title, level.paragraphs[0].text) == ("Singularity: you would lose", "A tie goes to the Exoglobals.")
    game.solved("famine")
    display = Headless(Match.begin(game.state)).display
    assert explain(display, spots.Standing("plurality")).title == "Plurality: you would win"
    assert next(item.face.text for item in laid(display).items if item.key == ("winner", "plurality")) == "You"


def test_a_click_where_pay_has_just_been_gives_nothing_up(qtbot):
    game = Game()
    idea = game.idea()
    game.deck(3)
    game.employ("public-labs")
    game.give_patents("Y")
    hand = sit(qtbot, game)
    hand.drag(spots.Card(idea), Area.DISCARD)
    pay = [zone.rect for zone in hand.table.arrangement.zones if zone.spot == button(Play(Pay()))]
    hand.drag(patent("gold"), Area.PRICE)
    if game.asking == "payment":
        hand.press(Play(Pay()))
    skip = [zone.rect for zone in hand.table.arrangement.zones if zone.spot == button(DONE)]
    assert pay
    assert skip
    assert not any(one.intersects(other) for one in pay for other in skip)


def test_f_and_enter_fundraise_even_after_the_mouse_and_e_says_why_it_must_wait(qtbot):
    game = Game()
    game.give_patents("Y")
    hand = sit(qtbot, game)
    hand.click(Region.REGIME)
    hand.key(Qt.Key.Key_F)
    hand.key(Qt.Key.Key_E)
    assert hand.refusal.startswith("First finish this step.")
    hand.key(Qt.Key.Key_Return)
    assert (game.asking, game.state.actions) == ("turn", 1)


def test_the_focus_that_confirmed_a_fundraiser_does_not_come_back_on_skip(qtbot):
    game = Game()
    idea = game.idea()
    game.employ("public-labs")
    hand = sit(qtbot, game)
    for key in (Qt.Key.Key_F, Qt.Key.Key_Return):
        hand.key(key)
    hand.screen.perform(PlayCommand.UNDO)
    assert hand.view.keys.focus == button(DONE)
    hand.click(Region.REGIME)
    hand.key(Qt.Key.Key_Escape)
    hand.drag(spots.Card(idea), Area.DISCARD)
    hand.key(Qt.Key.Key_Return)
    assert game.asking == "research-reward"
    assert hand.view.keys.focus != button(DONE)


def test_a_piece_held_by_keyboard_names_the_keys_and_keeps_the_focus_when_put_back(qtbot):
    game = Game()
    game.give_patents("Y")
    typist = sit(qtbot, game, driver=Typist)
    typist.click(patent("gold"))
    assert any("Enter puts it there" in getattr(one.face, "text", "") for one in overlaid(typist.table, "focus"))
    typist.key(Qt.Key.Key_Escape)
    assert (typist.view.keys.focus, len(overlaid(typist.table, "focus"))) == (patent("gold"), 1)


def test_an_idea_dropped_on_the_think_tank_is_researched(qtbot):
    game = Game()
    idea = game.idea()
    game.employ("public-labs")
    hand = sit(qtbot, game)
    for _drag in range(2):
        hand.drag(spots.Card(idea), spots.ThinkTank(0))
    assert game.me.think_tank == (idea,)


def test_a_previews_heading_counts_the_cubes(qtbot):
    game = Game()
    idea = game.idea(white=2)
    hand = sit(qtbot, game)
    hand.pick_up(CUBE)
    hand.move_to(spots.Card(idea))
    assert "for 0 money and 3 cubes" in hand.popup


def test_an_exoglobals_or_is_explained():
    game = Game(solo="easy")
    game.exoglobal_card((box.problem("famine"), box.problem("aging")))
    display = Headless(Match.begin(game.state)).display
    popup = explain(display, spots.Card(display.figures.forecast.card))
    assert any("both sides of an OR" in paragraph.text for paragraph in popup.paragraphs)


def test_a_rivals_verdict_opens_an_ideas_details():
    match, card = after_a_round((Seat("Ana"), Seat("Ben"), Seat("Cy")))
    first, *_others, last = explain(Headless(match).display, spots.Card(card)).paragraphs
    assert first.text.startswith("Ben ")
    assert "press C" in last.text


def test_a_disruption_says_what_each_colour_would_strike():
    game = Game("YYB")
    game.employ("power-grid")
    idea = game.idea("YB", held=[0], impacts=(box.DISRUPTION,))
    game.give_patents("Y")
    host = Headless(Match.begin(game.state))
    host.give(Play(host.display.offer.dropped(spots.Card(idea), Area.SPLAY)[0][0]))
    assert "Gold. At stake: 1 patent, one of 2 Splay cards." in host.display.tray.notes


def test_the_last_page_says_who_resigned_and_lights_nothing_that_is_idle():
    host = Headless(Match.begin(Game(solo="hard").state))
    host.confirmed(PlayCommand.RESIGN)
    display = host.display
    assert display.summary.columns[0].lines == [("Resigned, so cannot win", 0)]
    assert display.enabled.isdisjoint({PlayCommand.HINT, display.main_button.command})


def test_a_picture_warns_only_if_asked():
    assert [spectators_display(threatened(), warn).alarm is not None for warn in (True, False)] == [True, False]


@pytest.mark.parametrize("rivals", [1, 3])
def test_a_long_recap_leaves_a_line_for_the_newest_action(qapp, rivals):
    turns = product(range(1, rivals + 1), range(30))
    lines = tuple(RecapLine(ShowMoment(seat, order), seat, f"A rival's move, {order}.", seat) for seat, order in turns)
    newest = LogLine(4, 0, "You syndicate an idea.", True, "F2", notable=True)
    display = replace(Headless(Match.begin(Game(players=4).state)).display, recap=Recap("Recap", lines), log=(newest,))
    assert all(newest.text in words(laid(display, window=(1366, height))) for height in range(705, 900, 15))
