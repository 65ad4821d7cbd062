"""What the table marks, and how it follows its window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt

from ptx_desktop.controller import spots
from ptx_desktop.controller.display import Coach
from ptx_desktop.look.faces.placard import WorkBadge
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.wording.language import use_language
from tests.rules.game import Game
from tests.table.crowded import crowded
from tests.table.driver import Clicker, Typist, assert_in_step, open_table, overlaid
from tests.table.scripted import CUBE, sit, space

RIGHT = Qt.MouseButton.RightButton
SHAPES = [(1024, 768), (1366, 768), (1720, 720)]


def placed(hand):
    return {item.key: item for item in hand.table.arrangement.items}


@pytest.mark.parametrize("size", SHAPES)
def test_the_table_leaves_no_margin_and_takes_a_drag_in_any_window(qtbot, size):
    game = Game()
    idea = game.idea(sphere="space")
    hand = sit(qtbot, game)
    hand.screen.resize(*size)
    content = hand.view.mapFromScene(hand.table.frame.content).boundingRect()
    assert max(content.left(), size[0] - content.right(), size[1] - content.bottom()) < 9
    hand.drag(CUBE, spots.Card(idea))
    assert game.holders(idea) == (0,)


def test_a_drop_where_a_card_was_before_a_resize_plays_nothing(qtbot):
    game = Game()
    idea = game.idea(sphere="space")
    hand = sit(qtbot, game)
    hand.pick_up(CUBE)
    point = hand.move_to(spots.Card(idea))
    hand.screen.resize(1720, 720)
    hand.drop_on(point)
    assert (hand.match.cursor, hand.view.hand.piece) == (0, None)
    assert_in_step(hand.table)


def test_a_resize_during_an_animation_leaves_every_piece_in_its_new_place(qtbot):
    game = Game()
    first, second = game.idea(sphere="space"), game.idea(sphere="cloud")
    hand = sit(qtbot, game, speed=1)
    hand.drag(CUBE, spots.Card(first))
    assert hand.table.busy
    hand.screen.resize(1024, 768)
    assert hand.table.arrangement.frame.height > 1300
    assert_in_step(hand.table)
    hand.drag(CUBE, spots.Card(second))
    assert (game.holders(first), game.holders(second)) == ((0,), (0,))


@pytest.mark.parametrize("driver", [Clicker, Typist])
def test_a_chosen_piece_is_still_in_hand_after_a_resize(qtbot, driver):
    game = Game()
    hand = sit(qtbot, game, driver=driver)
    hand.click(CUBE, as_piece=True)
    hand.screen.resize(1024, 768)
    assert overlaid(hand.table, "hand")[0].rect.contains(hand.view.hand.piece.rect)
    assert hand.view.hand.piece in hand.table.arrangement.items
    hand.click(space("debris"))
    assert game.state.employees == {"debris": (0,)}


def test_an_enlarged_card_shows_its_cubes_and_fits_a_laptop_without_shrinking(qtbot):
    use_language("es")
    hand = open_table(qtbot, crowded(), size=(1366, 705), text_scale=1.3)
    for _slot, idea in hand.state.ideas():
        hand.click(spots.Card(idea.card.number), mouse_button=RIGHT)
        (popup,) = overlaid(hand.table, "popup")
        colours = [player.colour for player in hand.state.players]
        assert popup.face.card.syndications == tuple(colours[seat] for seat in idea.syndications)
        assert popup.face.card.heat == tuple(seat if seat is None else colours[seat] for seat in idea.heat)
        assert hand.table.frame.table.contains(popup.rect)


def test_the_splay_links_the_neighbours_that_the_viewer_may_use(qtbot):
    game = Game("YB")
    game.splay("GG", (1,), white=1)
    items = placed(sit(qtbot, game))
    assert [items["link", index].face.open for index in (1, 2)] == [True, False]


@pytest.mark.parametrize("count", [1, 4, 8, 13, 30])
def test_the_bracket_takes_in_the_cutting_edge_and_no_other_card(qtbot, count):
    position = crowded()
    position["splay"] = position["splay"][:count]
    hand = open_table(qtbot, position)
    bracket, table = placed(hand)["edge"].rect, hand.table.arrangement
    rects = [table.rect_of(spots.SplayPosition(index)) for index in range(count)]
    assert [bracket.top() < rect.center().y() < bracket.bottom() for rect in rects] == [
        index >= count - 3 for index in range(count)
    ]


def test_a_disk_leaves_its_spaces_outline_and_kind_of_work_in_view(qtbot):
    hand = open_table(qtbot, crowded())
    table = hand.table.arrangement
    place, disk = table.rect_of(space("regulation")), table.rect_of(spots.Company("regulation", 3))
    assert place.adjusted(3, 3, -3, -3).contains(disk)
    badges = [
        item.face.work for item in table.items if isinstance(item.face, WorkBadge) and item.rect.intersects(place)
    ]
    assert badges == ["thinker", "maker"]


def test_unsolved_problems_are_named_under_their_spheres(qtbot):
    game = Match.new(bundled_pack(), Options(1, "easy"), seed=1)
    face = placed(open_table(qtbot, game))["unsolved", "space"].face
    assert (face.count, face.names) == (4, ("Exoscience Gap ×2", "Earthbound ×2"))


def test_easys_card_points_to_the_idea_that_it_will_take(qtbot):
    match = Match.new(bundled_pack(), Options(1, "easy"), seed=1)
    match.play(engine.legal_moves(match.state)[0])
    hand = open_table(qtbot, match)
    display = hand.table.display
    _slot, idea = list(display.state.ideas())[-1]
    forecast = display.figures.forecast._replace(takes=idea.card.number, marks={idea.card.number: "Black takes it"})
    hand.table.show(replace(display, figures=display.figures._replace(forecast=forecast)))
    items = placed(hand)
    source, target = items[spots.Card(forecast.card)], items[spots.Card(forecast.takes)]
    assert items["forecast", forecast.takes, 0].rect.intersects(source.rect)
    assert items["forecast", forecast.takes].rect.intersects(target.rect)
    assert target.face.mark.text == "Black takes it"


@pytest.mark.parametrize(
    "rows",
    [
        [spots.Standing(ending) for ending in ("tipping-point", "singularity", "tycoon")],
        [spots.FinanceBox(0, box) for box in ("capital", "wealth", "debt")],
        [spots.SplayPosition(index) for index in (27, 28, 29)],
    ],
)
def test_a_spotlight_on_a_row_cuts_through_neither_neighbour(qtbot, rows):
    hand = open_table(qtbot, crowded())
    above, lit, below = rows
    hand.table.show(replace(hand.table.display, coach=Coach("", "", spotlight=(lit,))))
    ring = placed(hand)["spotlight", lit].rect
    for neighbour in (above, below):
        assert not ring.intersects(QRectF(hand.table.arrangement.rect_of(neighbour)).adjusted(0, 2, 0, -2))
