"""Lights, previews, refusals, undo and what stays secret."""

import pytest
from PySide6.QtCore import QPoint, Qt

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.rules import engine
from ptx_desktop.rules.abilities.money import SyndicateDiscount
from ptx_desktop.rules.hidden_sphere import HideSphere
from ptx_desktop.session.navigation import ReadRule
from tests.rules import box
from tests.rules.game import Game
from tests.table.driver import assert_in_step, button, open_table, overlaid
from tests.table.scripted import CUBE, MAKER_BAR, THINKER_BAR, employee, patent, play, sit, space

ESCAPE = Qt.Key.Key_Escape


def test_a_lifted_cube_lights_only_its_legal_targets_and_previews_the_price(qtbot):
    game = Game(board="1/1/0")
    cheap, dear = game.idea(row=2, held=[]), game.idea(row=4)
    game.think_tank(ability=SyndicateDiscount(amount=1))
    game.employ("bioethics", seat=1)
    hand = sit(qtbot, game)
    hand.pick_up(CUBE)
    assert {spots.Card(cheap), spots.Card(dear), space("universities")} <= hand.lit()
    assert space("bioethics") not in hand.lit()
    hand.move_to(spots.Card(cheap))
    assert f"Syndicate Card {cheap} for 1" in hand.popup
    assert f"Card {game.me.think_tank[0]}" in hand.popup
    assert "Capital 1\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}0, wealth 1, debt 0." in hand.popup


def test_each_splay_slot_previews_its_regime_pairs_and_ending(qtbot):
    game = Game("GYYYY")
    idea = game.idea(held=[0])
    game.employ("power-grid")
    hand = sit(qtbot, game)
    hand.drag(spots.Card(idea), Area.SPLAY)
    hand.pick_up(spots.Card(idea))
    hand.move_to(spots.SplayEnd("gold"))
    assert "This ends the game: Singularity." in hand.popup
    hand.move_to(spots.SplayEnd("green"))
    assert "The regime becomes Transbiology." in hand.popup
    assert "ends the game" not in hand.popup


def refusal_position():
    game = Game(board="2/1/0")
    game.taken, game.mine = game.idea(row=3, held=[1]), game.idea("BO", row=4, held=[0])
    game.ready = game.idea(sphere="cloud", held=[0])
    game.employ("labor-costs", "bioethics")
    game.employ("regulation", seat=1)
    game.give_patents("Y", seat=1)
    return game


@pytest.mark.parametrize(
    ("drop", "words"),
    [
        (lambda game: (CUBE, spots.Card(game.taken)), ("costs 6", "raise 5", "(F2a)")),
        (lambda game: (CUBE, spots.Card(game.mine)), ("(F2e)",)),
        (lambda game: (CUBE, space("regulation")), ("(E5c)",)),
        (lambda game: (CUBE, Area.DISCARD), ("syndicate", "hire")),
        (lambda game: (spots.Card(game.taken), Area.SPLAY), ("(F3a)",)),
        (lambda game: (spots.Card(game.mine), Area.SPLAY), ("(F3b)",)),
        (lambda game: (spots.Card(game.ready), Area.SPLAY), ("no employee", "in the Cloud", "(F3d)")),
        (lambda game: (spots.Card(game.ready), Area.DISCARD), ("no employee", "(F5c)")),
        (lambda game: (spots.Card(game.mine), Area.DISCARD), ("(F5e)",)),
        (lambda game: (spots.Card(game.taken), spots.Gap(20)), ("(F7a)",)),
        (lambda game: (employee("bioethics"), space("regulation")), ("(E5c)",)),
        (lambda game: (employee("bioethics"), THINKER_BAR), ("arrow", "(E5)")),
        (lambda game: (employee("labor-costs"), space("power-grid")), ("(F3b)",)),
        (lambda game: (employee("regulation", 1), MAKER_BAR), ("red's",)),
        (lambda game: (patent("gold", 1), Area.PRICE), ("red's",)),
    ],
)
def test_an_illegal_drop_slides_home_and_says_why(qtbot, drop, words):
    game = refusal_position()
    hand = sit(qtbot, game, speed=1)
    hand.drag(*drop(game))
    assert hand.table.stage.moving
    assert all(word in hand.refusal for word in words), hand.refusal
    assert hand.match.entries == []
    assert_in_step(hand.table)


def test_a_piece_put_back_or_dropped_outside_the_window_changes_nothing(qtbot):
    hand = sit(qtbot, Game())
    hand.drag(CUBE, spots.Board(0))
    assert not hand.refusal
    hand.drag(CUBE, QPoint(-300, 5000))
    assert hand.match.entries == []
    assert_in_step(hand.table)


def test_a_refusal_links_to_its_rule(qtbot):
    game = refusal_position()
    hand = sit(qtbot, game)
    hand.drag(CUBE, spots.Card(game.taken))
    with qtbot.waitSignal(hand.screen.requested) as wanted:
        qtbot.mouseClick(
            hand.view.viewport(), Qt.MouseButton.LeftButton, pos=hand.view.mapFromScene(hand.table.refusal[1].center())
        )
    assert wanted.args == [ReadRule("F2a")]


def test_right_click_and_hover_enlarge_a_card(qtbot):
    game = Game()
    idea = game.idea(impacts=(box.GROWTH,))
    hand = sit(qtbot, game)
    hand.move_to(spots.Card(idea))
    qtbot.waitUntil(lambda: "pool" in hand.popup)
    hand.move_to(Area.SPLAY)
    assert hand.popup == ""
    hand.click(spots.Card(idea), mouse_button=Qt.MouseButton.RightButton)
    assert "pool" in hand.popup


def test_escape_puts_back_a_piece_then_abandons_the_action(qtbot):
    game = Game()
    idea = game.idea(row=2, black=1)
    hand = sit(qtbot, game)
    hand.drag(CUBE, spots.Card(idea))
    hand.pick_up(CUBE)
    hand.key(ESCAPE)
    hand.drop_on(spots.Card(idea))
    assert game.asking == "black-heat"
    hand.key(ESCAPE)
    assert (game.holders(idea), game.board(), game.state.actions) == ((), "4/4/0", 2)
    assert_in_step(hand.table)


def researching(qtbot, strict=False):
    game = Game()
    game.idea()
    game.deck(3)
    game.employ("public-labs")
    game.give_patents("Y")
    hand = sit(qtbot, game, strict)
    hand.drag(employee("public-labs"), THINKER_BAR)
    assert (game.asking, len(game.state.deck)) == ("payment", 3)
    hand.press("play:pay")
    return game, hand


def test_going_back_past_a_revealed_card_asks_first(qtbot):
    game, hand = researching(qtbot)
    hand.key(ESCAPE)
    hand.press("cancel")
    assert game.asking == "research-reward"
    hand.press("undo")
    hand.press("confirm")
    assert (game.asking, hand.match.rewinds, len(game.state.deck)) == ("payment", 1, 3)
    hand.press("redo")
    assert game.asking == "research-reward"


def test_a_strict_game_never_goes_back_past_a_revealed_card(qtbot):
    game, hand = researching(qtbot, strict=True)
    assert not hand.shows("undo")
    hand.key(ESCAPE)
    assert (game.asking, bool(hand.refusal)) == ("research-reward", True)


def test_ending_a_turn_warns_of_unused_actions_and_undoing_it_asks(qtbot):
    game = Game()
    hand = sit(qtbot, game)
    hand.press("end")
    assert (game.state.turn, hand.table.display.sheet.text) == (0, "You still have 2 actions.")
    hand.press("confirm")
    hand.press("undo")
    assert "blue" in hand.table.display.sheet.text
    hand.press("confirm")
    assert game.state.turn == 0


def test_a_setting_ends_a_turn_with_nothing_left_and_undo_takes_that_along(qtbot):
    game = Game()
    hand = sit(qtbot, game, end_turn_automatically=True)
    play(hand, "fundraise", "fundraise")
    assert game.state.turn == 1
    hand.press("undo")
    hand.press("confirm")
    assert (game.state.turn, game.state.actions) == (0, 1)


def test_what_others_changed_is_marked_until_you_act(qtbot):
    game = Game()
    idea = game.idea()
    hand = sit(qtbot, game)
    play(hand, f"syndicate {idea}", "hire bioethics", "end")
    assert hand.lit() == {spots.Card(idea), space("bioethics")}
    play(hand, "fundraise")
    assert hand.lit() == set()


def test_an_exoglobal_plays_a_step_at_a_time_and_a_press_during_it_is_not_lost(qtbot):
    game = Game(solo="hard")
    match = game.idea("BO")
    drawn = game.exoglobal_card(box.problem("famine"), box.RECESSION)
    hand = sit(qtbot, game, speed=10)
    told = []
    hand.table.redrawn.connect(lambda: told.append((hand.table.display.prompt.text, hand.table.display.active_line)))
    play(hand, "end")
    qtbot.waitUntil(lambda: not hand.table.director.playing)
    order = [
        next(i for i, (text, _) in enumerate(told) if word in text)
        for word in (f"Card {drawn}", f"Card {match}", "famine")
    ]
    assert order == sorted(set(order))
    assert {0, 1} <= {line for _, line in told}

    hand.table.director.speed = 0.01
    start, end = hand.point(CUBE, as_piece=True), hand.point(space("bioethics"))
    play(hand, "end")
    assert hand.table.director.playing
    qtbot.mousePress(hand.view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    hand.drop_on(end)
    assert game.state.employees == {"bioethics": (0,)}


def faces(hand):
    hand.table.skip()
    return [placed.face for placed in hand.table.arrangement.items]


def test_a_shared_screen_looks_the_same_whatever_the_hidden_spheres(qtbot):
    def table_after(pick):
        position = {
            "players": {"blue": {"problems": ["Aging", "Famine", "Earthbound"]}, "red": {}},
            "choose_spheres": True,
        }
        hand = open_table(qtbot, position)
        seen, chosen = [], []
        for _ in range(2):
            seen.append(faces(hand))
            assert not hand.table.display.sheet.cards
            chosen.append(engine.legal_moves(hand.state)[pick])
            hand.play(HideSphere(chosen[-1].sphere))
        return [*seen, faces(hand)], chosen

    (one, first), (other, last) = table_after(0), table_after(-1)
    assert first != last
    assert one == other


def test_a_peek_counts_your_hidden_sphere_only_while_you_look(qtbot):
    game = Game()
    game.solved("aging")
    hand = sit(qtbot, game)
    scores = []
    for command in ("peek", "lift-curtain", "cancel"):
        hand.press(command)
        scores.append(hand.table.display.figures.outlooks[0].values[0])
    assert scores == ["0+", "1", "0+"]


@pytest.mark.parametrize("zoom", [1, 1.7, 3])
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160), (1280, 1024)])
def test_the_dragged_piece_stays_under_the_pointer(qtbot, size, zoom):
    game = Game()
    idea = game.idea(sphere="space")
    hand = sit(qtbot, game, size=size)
    hand.view.set_zoom(zoom)
    hand.pick_up(CUBE)
    point = hand.move_to(spots.Card(idea))
    carried = hand.table.stage.carried
    assert (hand.view.mapFromScene(carried.center()) - point).manhattanLength() <= 3
    hand.drop_on(point)
    assert game.holders(idea) == (0,)


def test_a_preview_warns_of_harm_and_the_losses_are_listed_afterwards(qtbot):
    game = Game()
    game.splay("BB", black=1)
    game.found("debris", seat=1)
    game.employ("power-grid")
    idea = game.idea(held=[0], impacts=(box.nuke("space"), box.RECESSION), black=1)
    hand = sit(qtbot, game, speed=1)
    hand.pick_up(spots.Card(idea))
    hand.move_to(Area.SPLAY)
    assert all(words in hand.popup for words in ("earns no patent", "exchange in Space: red 1.", "causes a recession"))
    hand.drop_on(Area.SPLAY)
    hand.table.skip()
    (recap,) = overlaid(hand.table, "refusal")
    assert [line.text.split()[0] for line in recap.face.paragraphs] == ["red", "blue"]


def test_the_table_marks_every_viable_pair_locked_cards_and_a_rivals_open_tipping_point(qtbot):
    game = Game("YY")
    locked = game.splay("GG", (1,), white=1)
    game.think_tank("BO")
    game.give_patents("GB")
    end = game.idea(held=[1], **box.tipping_point())
    figures = sit(qtbot, game).table.display.figures
    assert dict(figures.pairs) == {
        ("gold", "gold"): None,
        ("green", "blue"): "patents",
        ("blue", "orange"): "think-tank",
    }
    assert (figures.locked, figures.threats) == ({locked}, {end: 1})


def test_the_payment_for_research_cannot_be_changed_once_the_new_cards_are_seen(qtbot):
    game, hand = researching(qtbot)
    hand.drag(patent("gold"), Area.PRICE)
    assert (game.patents(), game.asking, bool(hand.refusal)) == ("Y", "research-reward", True)


def test_one_skip_declines_every_resilience_and_a_wrong_click_is_explained(qtbot):
    game = Game()
    game.idea(sphere="cloud", white=1, heat=(1,))
    other = game.idea(sphere="space")
    game.employ("power-grid")
    idea = game.idea(held=[0], impacts=(box.RESILIENCE,) * 3)
    hand = sit(qtbot, game)
    hand.drag(spots.Card(idea), Area.SPLAY)
    hand.click(spots.Card(other))
    assert "First finish this step" in hand.refusal
    hand.press("play:done")
    assert game.asking == "orientation"


def test_the_top_bar_stays_in_reach_while_zoomed(qtbot):
    hand = sit(qtbot, Game())
    hand.view.set_zoom(2.5)
    bar = hand.view.bar
    point = bar.mapFromScene(hand.table.arrangement.rect_of(button("end")).center())
    assert bar.isVisible()
    assert bar.rect().contains(point)
    qtbot.mouseClick(bar.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert hand.view.visible().contains(hand.table.arrangement.rect_of(Region.SHEET).center())
    hand.view.set_zoom(1)
    assert not bar.isVisible()


def test_a_forced_sale_that_wastes_money_asks_first_and_free_hires_are_lit(qtbot):
    game = Game("YYYY", board="0/0/3")
    game.give_patents("Y")
    game.found("education")
    game.state.actions = 0
    hand = sit(qtbot, game)
    assert hand.lit() == {space("education")}
    hand.drag(CUBE, space("education"))
    assert "To pay 3 you must sell patents worth 8" in hand.table.display.sheet.text
    hand.press("confirm")
    assert (game.patents(), game.state.employees) == ("", {"education": (0,)})


@pytest.mark.parametrize(("box_name", "count"), [("capital", 0), ("wealth", 1)])
def test_dragging_a_cube_from_a_lower_box_is_explained_once(qtbot, box_name, count):
    game = Game(board="4/2/0")
    cards = game.idea(row=0), game.idea(row=1)
    hand, notices = sit(qtbot, game), []
    hand.table.noticed.connect(notices.append)
    for card in cards:
        arrangement = hand.table.arrangement
        row = arrangement.rect_of(spots.FinanceBox(0, box_name))
        cube = next(item for item in arrangement.pieces() if item.spot == CUBE and row.contains(item.rect.center()))
        qtbot.mouseClick(
            hand.view.viewport(), Qt.MouseButton.LeftButton, pos=hand.view.mapFromScene(cube.rect.center())
        )
        hand.click(spots.Card(card))
    assert hand.state.actions == 0
    assert len(notices) == count
