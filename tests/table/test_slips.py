"""Input that must not land where the player did not mean it, and choices that must not slip past them."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import END_TURN
from ptx_desktop.controller.spots import Area
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.abilities.secrets import SeeDeck
from tests.rules import box
from tests.rules.game import Game
from tests.session.headless import Headless
from tests.table.driver import Typist, open_table
from tests.table.scripted import CUBE, patent, play, sit, space


def test_a_turn_does_not_end_by_itself_while_a_patent_could_still_pay(qtbot):
    game = Game()
    game.give_patents("Y")
    game.state.actions = 1
    hand = sit(qtbot, game, end_turn_automatically=True)
    hand.drag(CUBE, space("bioethics"))
    assert game.state.turn == 0
    hand.drag(patent("gold"), Area.PRICE)
    assert (game.patents(), game.state.turn) == ("", 1)


def test_payment_is_asked_if_a_rival_must_decide_straight_after_it(qtbot):
    game = Game()
    game.give_patents("Y")
    game.employ("power-grid")
    game.employ("bioethics", "education", seat=1)
    idea = game.idea(held=[0], impacts=(box.RECESSION,), black=1)
    hand = sit(qtbot, game)
    hand.drag(spots.Card(idea), Area.SPLAY)
    assert game.asking == "payment"
    hand.drag(patent("gold"), Area.PRICE)
    assert (game.patents(), game.asking, game.state.to_move) == ("", "recession", 1)


def test_a_patent_can_still_pay_after_a_choice_between_problems_that_are_gone(qtbot):
    game = Game()
    game.give_patents("Y")
    game.employ("power-grid")
    idea = game.idea(held=[0], impacts=((box.problem("famine"), box.problem("aging")),))
    for problem in ("famine", "aging"):
        game.solved(*[problem] * game.state.problems[problem])
    hand = sit(qtbot, game)
    hand.drag(spots.Card(idea), Area.SPLAY)
    hand.drag(patent("gold"), Area.PRICE)
    assert (game.patents(), game.asking) == ("", "orientation")


def test_a_bots_sight_of_the_deck_is_not_offered_to_a_person(qtbot):
    game = Game()
    game.deck(3)
    game.think_tank(ability=SeeDeck())
    hand = sit(qtbot, game)
    assert hand.shows("see-deck")
    watching = Headless(Match.begin(game.state, (Seat(bot="novice"), Seat())))
    assert not watching.display.tray.buttons


def test_a_question_for_the_table_ends_a_peek(qtbot):
    game = Game()
    hand = sit(qtbot, game)
    play(hand, "end")
    for command in ("peek", "lift-curtain", "undo"):
        hand.press(command)
    assert hand.shows("confirm")
    assert [player.hidden_sphere for player in hand.table.display.state.players] == [None, None]


def test_a_key_pressed_while_the_last_turn_is_shown_only_skips(qtbot):
    game = Game(solo="hard")
    game.exoglobal_card(box.problem("famine"))
    hand = sit(qtbot, game, speed=0.01)
    play(hand, "end")
    made = hand.match.cursor
    assert hand.table.director.playing
    hand.key(Qt.Key.Key_F)
    assert (hand.table.director.playing, hand.match.cursor) == (False, made)
    for _ in range(2):
        hand.key(Qt.Key.Key_F)
    assert game.state.actions == 0


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_key_held_down_neither_chooses_a_sphere_nor_lifts_the_next_curtain(qtbot, key):
    hand = open_table(qtbot, {"choose_spheres": True})
    hand.key(key)
    for _ in range(2):
        QApplication.sendEvent(
            hand.view, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
        )
    assert (hand.match.cursor, hand.table.display.sheet.cards) == (0, hand.state.players[0].offered)


def test_enter_chooses_no_sphere_before_the_focus_shows(qtbot):
    hand = open_table(qtbot, {"choose_spheres": True})
    hand.press("lift-curtain")
    hand.key(Qt.Key.Key_Return)
    assert hand.match.cursor == 0
    hand.key(Qt.Key.Key_Return)
    assert hand.match.cursor == 1


def test_a_click_on_the_card_in_a_lit_think_tank_claims_the_new_one(qtbot):
    game = Game()
    old, new = game.think_tank("BO"), game.idea()
    game.employ("public-labs")
    hand = sit(qtbot, game)
    hand.drag(spots.Card(new), Area.DISCARD)
    hand.click(spots.Card(old), as_piece=True)
    assert game.me.think_tank == (old, new)


def test_the_focus_goes_first_to_the_highlighted_button(qtbot):
    game = Game()
    idea = game.idea()
    game.deck(3)
    game.employ("public-labs")
    game.give_patents("Y")
    typist = sit(qtbot, game, driver=Typist)
    typist.drag(spots.Card(idea), Area.DISCARD)
    assert game.asking == "payment"
    typist.key(Qt.Key.Key_Return)
    assert (game.asking, game.patents()) == ("research-reward", "Y")


def test_the_focus_does_not_stay_on_end_turn_for_the_next_turn(qtbot):
    game = Game()
    game.state.actions = 0
    typist = sit(qtbot, game, driver=Typist)
    typist.press("end")
    assert typist.state.turn == 1
    assert typist.view.keys.focus != spots.Button(END_TURN)
