"""Each gesture, by drag, by click-then-click and by keyboard."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area
from ptx_desktop.match.match import Match
from ptx_desktop.rules.abilities.rearranging import SwapSplay, TurnSplay
from ptx_desktop.rules.abilities.secrets import ChangeHiddenSphere, SeeDeck
from ptx_desktop.rules.abilities.work import RemoteWork
from ptx_desktop.rules.notation import parse_move
from tests.rules import box
from tests.rules.game import Game
from tests.table.driver import LEFT, Clicker, Driver, Typist, open_table
from tests.table.scripted import CUBE, MAKER_BAR, PILE, THINKER_BAR, employee, patent, sit, space


@pytest.fixture(params=[Driver, Clicker, Typist])
def seat(request, qtbot):
    return lambda game: sit(qtbot, game, driver=request.param)


def launch(seat, game, *impacts, colours="YG", **face):
    """Commercialize a new idea with these impacts, by dropping it on the Splay."""
    game.launched = game.idea(colours, held=[0], impacts=impacts, **face)
    game.employ("power-grid")
    hand = seat(game)
    hand.drag(spots.Card(game.launched), Area.SPLAY)
    return hand


def test_syndicate_cover_black_heat_and_surge(seat):
    game = Game()
    low, high = game.idea(row=1, white=1, black=1, surge="G"), game.idea(row=4)
    hand = seat(game)
    hand.drag(CUBE, spots.Card(low))
    hand.drag(CUBE, spots.Card(low))
    hand.drag(CUBE, spots.Card(high))
    assert (game.holders(low), game.cubes(low), game.holders(high), game.board()) == ((0,), (0, 0), (0,), "0/4/0")


def test_hire_from_the_board_and_from_unemployment(seat):
    game = Game()
    game.employ("cloud")
    hand = seat(game)
    hand.drag(CUBE, space("universities"))
    hand.drag(spots.Unemployed("cloud", 0), space("privacy"))
    assert game.state.employees == {"universities": (0,), "privacy": (0,)}
    assert game.me.unemployed["cloud"] == 0


def test_research_along_an_arrow_then_take_patents(seat):
    game = Game()
    idea = game.idea("YB")
    game.employ("bioethics")
    hand = seat(game)
    hand.drag(employee("bioethics"), space("public-labs"))
    hand.drag(CUBE, spots.PatentSlot("blue"))
    hand.press("play:done")
    assert (game.patents(), game.state.discard, game.state.employees) == ("B", (idea,), {"public-labs": (0,)})


def test_research_by_discarding_asks_for_the_arrow_then_claim_a_think_tank(seat):
    game = Game()
    idea = game.idea()
    game.employ("regulation", "universities", "public-labs")
    hand = seat(game)
    hand.drag(spots.Card(idea), Area.DISCARD)
    assert hand.table.display.taps == {
        spots.Arrow("regulation", "unemployment"): "4",
        spots.Arrow("public-labs", "unemployment"): "2",
    }
    hand.click(spots.Arrow("public-labs", "unemployment"))
    hand.drag(spots.Card(idea), spots.ThinkTank(0))
    assert (game.me.think_tank, game.board()) == ((idea,), "2/6/0")


@pytest.mark.parametrize(("bar", "splay"), [(THINKER_BAR, "YG"), (MAKER_BAR, "YGG")])
def test_the_unemployment_bar_has_a_half_for_each_work(seat, bar, splay):
    game = Game("YG")
    idea = game.idea(held=[0])
    game.employ("regulation")
    hand = seat(game)
    hand.drag(employee("regulation"), bar)
    hand.drag(spots.Card(idea), spots.SplayEnd("green") if bar == MAKER_BAR else Area.DISCARD)
    assert (game.colours, game.column()[0]) == (splay, None)


def test_a_maker_arrow_lights_the_ideas_that_it_can_take(seat):
    game = Game()
    first, second, _not_viable = game.idea(held=[0]), game.idea(held=[0]), game.idea("BO", held=[0])
    game.employ("labor-costs")
    hand = seat(game)
    hand.drag(employee("labor-costs"), space("power-grid"))
    assert hand.lit() == {spots.Card(first), spots.Card(second)}
    hand.click(spots.Card(second))
    hand.click(spots.SplayEnd("gold"))
    assert game.state.splay[-1][:2] == (game.state.pack.card[second], "gold")


def test_a_foreign_employee_works_for_the_company(seat):
    game = Game()
    game.found("regulation")
    game.employ("regulation", seat=1)
    seat(game).drag(employee("regulation", 1), THINKER_BAR)
    assert game.rival.unemployed["first-world"] == 1


def test_import_and_placate(seat):
    game = Game()
    idea = game.idea(white=1, heat=(0,))
    hand = seat(game)
    hand.drag(spots.Card(idea), spots.Gap(14))
    hand.drag(spots.Heat(idea, 0, "white"), spots.Board(0))
    assert (game.column("cloud")[2], game.cubes(idea), game.board()) == (idea, (None,), "4/5/0")


def test_bringing_a_piece_home_begins_a_fundraiser(seat):
    game = Game(board="0/1/3")
    idea = game.idea(held=[0])
    game.employ("bioethics", "space", "privacy")
    game.give_patents("G")
    hand = seat(game)
    for piece in (spots.Syndication(idea, 0), employee("bioethics"), patent("green"), spots.Unemployed("space", 0)):
        hand.drag(piece, spots.Board(0))
    hand.press("play:done")
    assert (game.board(), game.state.employees, game.state.actions) == ("5/0/3", {"privacy": (0,)}, 1)


def test_the_board_pays_unasked_and_a_patent_may_be_sold_instead(seat):
    game = Game("YGB")
    game.give_patents("YG")
    hand = seat(game)
    hand.drag(CUBE, space("bioethics"))
    assert (game.asking, game.board()) == ("turn", "0/7/0")
    hand.drag(patent("gold"), Area.PRICE)
    assert (game.board(), game.patents()) == ("1/7/0", "G")
    hand.drag(patent("green"), Area.PRICE)
    assert (game.board(), game.patents(), game.state.actions) == ("2/7/0", "", 1)


def test_a_needed_sale_is_asked_for(seat):
    game = Game("YGB", board="0/1/3")
    game.give_patents("YG")
    hand = seat(game)
    hand.drag(CUBE, space("bioethics"))
    assert game.asking == "payment"
    hand.drag(patent("green"), Area.PRICE)
    assert (game.asking, game.patents(), game.board()) == ("turn", "Y", "0/0/4")


def test_viability_comes_from_the_splay_unless_the_tray_is_used(seat):
    game = Game()
    spent = game.think_tank()
    hand = launch(seat, game)
    assert game.asking == "orientation"
    hand.press("play:use-think-tank")
    hand.click(spots.SplayEnd("gold"))
    assert (game.me.think_tank, game.column()[0]) == ((), spent)


def test_viability_is_asked_when_the_splay_will_not_do(seat):
    game = Game("B")
    game.think_tank()
    game.give_patents("YG")
    launch(seat, game).press("play:use-patents gold green")
    assert (game.asking, game.patents()) == ("orientation", "")


def test_chits_a_disk_and_a_pool_cube_come_from_the_tray(seat):
    game = Game()
    risky = game.splay("BB", black=1)
    game.idea("BO", "cloud", black=1)
    choice = (box.problem("famine"), box.problem("slums"))
    hand = launch(seat, game, choice, box.WILD, box.company("space", "maker"), box.DEFUSAL)
    hand.drag(spots.Chit("slums"), PILE)
    hand.drag(spots.Chit("earthbound"), PILE)
    hand.drag(spots.NewDisk(0), space("debris"))
    hand.drag(spots.PoolCube(0), spots.Card(risky))
    assert (game.me.problems, game.companies(), game.cubes(risky)) == (("slums", "earthbound"), {"debris"}, (0,))


def test_a_choice_of_other_impacts_has_buttons_and_one_between_solved_problems_is_not_asked(seat):
    game = Game()
    game.solved("famine", "slums", seat=1)
    hand = launch(seat, game, (box.problem("famine"), box.problem("slums")), (box.RECESSION, box.GROWTH))
    pool = game.me.pool
    hand.press("play:choose 2")
    assert game.me.pool == pool - 1


def test_resilience_and_disruption(seat):
    game = Game("YGY")
    locked = game.splay("BB", (1,), white=1)
    hand = launch(seat, game, box.RESILIENCE, box.DISRUPTION)
    hand.drag(spots.Heat(locked, 1, "white"), spots.Board(1))
    hand.drag(spots.Card(game.launched), spots.SplayEnd("gold"))
    hand.drag(spots.Card(game.seeds[0]), Area.DISCARD)
    assert (game.board(1), game.colours) == ("4/5/0", "GYBY")


def test_losses_go_to_the_pool_and_a_choice_out_of_turn_has_a_banner(seat):
    game = Game()
    game.splay("BB", black=2)
    game.employ("privacy", "space", seat=1)
    game.found("debris", "radiation", seat=1)
    game.solved("earthbound", seat=1)
    hand = launch(seat, game, box.RECESSION, box.nuke("space"))
    assert hand.table.display.prompt[::2] == (1, "out-of-turn")
    hand.drag(spots.Unemployed("space", 1), Area.POOL)
    hand.drag(spots.Chit("earthbound", 1), Area.POOL)
    hand.drag(spots.Company("debris", 1), Area.POOL)
    assert (game.state.employees, game.rival.problems, game.companies(1)) == ({"privacy": (1,)}, (), {"radiation"})


def test_a_company_that_must_be_lost_can_be_taken_by_its_middle_from_under_an_employee(qtbot):
    game = Game()
    game.splay("BB", (None,), black=1)
    game.found("debris", "radiation")
    game.employ("debris")
    hand = launch(lambda game: sit(qtbot, game, driver=Driver), game, box.nuke("space"))
    middle = hand.point(employee("debris"), as_piece=True)
    QTest.mousePress(hand.view.viewport(), LEFT, pos=middle)
    QTest.mouseMove(hand.view.viewport(), middle + QPoint(5, 5))
    hand.drop_on(Area.POOL)
    assert game.companies(0) == {"radiation"}


def test_the_splay_abilities_have_controls(seat):
    game = Game("YG")
    mixed = game.splay("BO")
    game.think_tank(ability=TurnSplay())
    game.idea(held=[0], ability=SwapSplay())
    hand = seat(game)
    hand.press("turn-splay")
    hand.click(spots.Card(mixed))
    hand.press("swap-splay")
    hand.drag(spots.Card(mixed), spots.Card(game.seeds[1]))
    assert game.colours == "YOG"


def test_the_secret_abilities_work_behind_a_curtain(seat):
    game = Game()
    top, _next = game.deck(2)
    game.think_tank(ability=SeeDeck())
    game.idea(held=[0], ability=ChangeHiddenSphere())
    hand = seat(game)
    hand.press("see-deck")
    assert hand.table.arrangement.rect_of(spots.Card(top)) is None
    hand.press("lift-curtain")
    assert hand.table.display.sheet.cards == (top,)
    hand.press("cancel")
    for command in ("change-sphere", "lift-curtain", "play:hide space"):
        hand.press(command)
    assert (game.me.hidden_sphere, hand.table.display.state.players[0].hidden_sphere) == ("space", None)


def test_the_player_chooses_for_an_exoglobal(seat):
    game = Game("BYB", solo="hard")
    drawn = game.exoglobal_card(box.company("cloud"), box.DISRUPTION)
    hand = seat(game)
    hand.press("end")
    hand.press("confirm")
    hand.drag(spots.NewDisk(1), space("privacy"))
    hand.drag(spots.Card(drawn), spots.SplayEnd("blue"))
    hand.drag(spots.Card(game.seeds[0]), Area.DISCARD)
    assert (game.companies(1), game.colours, game.state.round) == ({"privacy"}, "YB", 2)


def test_remote_work_can_research_an_empty_column(seat):
    game = Game(board="8/0/0")
    game.think_tank(ability=RemoteWork(sphere="first-world"))
    game.employ("public-labs")
    (drawn,) = game.deck(1)
    hand = seat(game)
    hand.drag(employee("public-labs"), THINKER_BAR)
    hand.press("play:research space public-labs unemployment")
    assert game.column("space")[0] == drawn


@pytest.mark.parametrize("driver", [Driver, Clicker, Typist])
def test_with_an_empty_board_a_patent_is_dragged_in_place_of_a_cube(qtbot, driver):
    game = Game("YYG", board="0/0/0")
    card = game.idea(row=1)
    game.give_patents("Y")
    hand = open_table(qtbot, Match.begin(game.state), driver=driver)
    assert "drag a patent" in hand.table.display.prompt.text
    hand.play(parse_move(f"syndicate {card}"))
    assert hand.state.find(card)[1].syndications == (0,)


@pytest.mark.parametrize(("held", "left"), [("YG", "Y"), ("GG", "G")])
def test_the_patent_that_stands_in_for_a_cube_is_the_one_that_is_sold(seat, held, left):
    game = Game("YGG", board="0/0/0")
    card = game.idea(row=4)
    game.give_patents(held)
    hand = seat(game)
    hand.drag(patent("green"), spots.Card(card))
    assert hand.state.find(card)[1].syndications == (0,)
    assert [colour for colour, count in hand.state.players[0].patents.items() for _ in range(count)] == [
        box.COLOUR[left]
    ]
