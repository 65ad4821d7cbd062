"""What the table lights, says and offers cannot be taken for something else."""

from dataclasses import replace

import pytest

from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import FUNDRAISE, CoachCommand
from ptx_desktop.controller.display import Coach, Drag
from ptx_desktop.controller.explain import explain
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.look.faces.pieces import Cube
from ptx_desktop.match.match import Seat
from ptx_desktop.rules.abilities.market import ResearchAnyRow
from ptx_desktop.session.tipster import _buttons
from ptx_desktop.table.popups import show_popup
from ptx_desktop.teaching.tips import Tip
from ptx_desktop.wording.recap import brief
from ptx_desktop.wording.story import future_story
from tests.rules import box
from tests.rules.game import RESEARCH, Game
from tests.table.scripted import CUBE, employee, play, sit, space
from tests.table.test_right_column import laid, words


def test_the_ideas_to_research_are_lit_and_the_coach_rings_no_other(qtbot):
    game = Game()
    low, high = spots.Card(game.idea()), spots.Card(game.idea())
    game.idea(**box.tipping_point())
    other = spots.Card(game.idea(sphere=box.CLOUD, held=[0], ability=ResearchAnyRow()))
    game.employ("universities")
    hand = sit(qtbot, game)
    hand.drag(employee("universities"), space("regulation"))
    display = hand.table.display
    assert hand.lit() == {low, high}
    assert display.prompt.text.startswith("Research which idea?")
    coach = Coach("Hint", "Look.", spotlight=(other, high), drag=Drag(CUBE, other))
    keys = [item.key for item in laid(replace(display, coach=coach)).items if isinstance(item.key, tuple)]
    assert [key for key in keys if key[0] in ("spotlight", "drag")] == [("spotlight", high)]
    hand.click(high, as_piece=True)
    assert hand.match.entries[0].move.card == high.number


def test_the_winner_column_gives_a_tie_break_as_its_explanation_does(qtbot):
    hand = sit(qtbot, Game(board="5/3/0"), seats=(Seat("Ana"), Seat("Ben", "novice")))
    assert "you would win" in explain(hand.table.display, spots.Standing("plurality")).title
    assert hand.table.stage.by_key["winner", "plurality"].face.text == "You"
    assert hand.table.stage.by_key["tie-break"].face.text == "Capital is the first tie-break."


def test_a_fundraiser_has_one_confirm_button(qtbot):
    game = Game(board="0/4/1")
    game.employ("regulation")
    hand = sit(qtbot, game)
    hand.screen.perform(FUNDRAISE)
    assert words(hand.table.arrangement).count("Confirm") == 1


def test_larger_text_reaches_every_word_of_the_top_bar(qtbot):
    display = sit(qtbot, Game()).table.display
    usual, larger = (
        [
            item.face.size
            for item in table.items
            if table.frame.bar.contains(item.rect) and getattr(item.face, "text", "")
        ]
        for table in (laid(display), laid(display, 1.3))
    )
    assert usual and all(before < after for before, after in zip(usual, larger, strict=True))


@pytest.mark.parametrize(
    ("leaders", "settled", "word"), [({1, 2, 3}, False, "Rivals"), ({0, 1, 2}, False, "?"), ({0, 1, 2}, True, "Tie")]
)
def test_winners_cubes_never_overlap_and_a_crowd_gets_a_word(qtbot, leaders, settled, word):
    display = replace(sit(qtbot, Game(players=4)).table.display, shared=False)

    def cell(leaders):
        row = display.figures.outlooks[0]._replace(leaders=frozenset(leaders), settled=settled)
        items = laid(replace(display, figures=display.figures._replace(outlooks=(row,)))).items
        key = ("winner", row.ending)
        return [item for item in items if item.key in (key, *((key, seat) for seat in leaders))]

    assert [item.face.text for item in cell(leaders)] == [word]
    first, second = (item.rect for item in cell({1, 2}) if isinstance(item.face, Cube))
    assert not first.intersects(second)


def test_only_closing_a_tip_takes_the_place_of_suggest_a_move(qtbot):
    display = sit(qtbot, Game()).table.display
    place = [zone.rect for zone in laid(display).zones if zone.spot == spots.Button(PlayCommand.HINT)]
    place = max(place, key=lambda rect: rect.y())
    tip = Tip("abilities", "F2d", "a-lesson", lambda now: None)
    zones = laid(replace(display, coach=Coach("Tip", "Look.", _buttons(tip)))).zones
    there = [zone.spot for zone in zones if isinstance(zone.spot, spots.Button) and zone.rect.intersects(place)]
    assert there == [spots.Button(CoachCommand.TIP_CLOSE)]


def test_a_summary_names_the_researched_card():
    game = Game()
    card = game.idea()
    game.employ("regulation")
    (event,) = game.play(RESEARCH).happened("researched")
    assert brief(event, game.state, ("Ana", "Ben")).text == f"Ana researches Card {card}."


def test_ones_own_surge_is_listed(qtbot):
    game = Game()
    low, high = game.idea(row=1, surge="G"), game.idea(row=4)
    game.turn(1)
    hand = sit(qtbot, game)
    play(hand, "end", f"syndicate {low}", f"surge {high}")
    assert hand.table.display.recap.lines
    assert f"surges to Card {high}" in hand.table.stage.by_key["log", 0].face.text


def test_cubes_stay_in_their_rows_when_their_board_is_pushed_down(qtbot):
    game = Game()
    stage = sit(qtbot, game).table.stage
    before = stage.arrangement.rect_of(spots.Board(1))
    game = Game()
    game.solved("slums")
    after = sit(qtbot, game).table.arrangement
    assert after.rect_of(spots.Board(1)) != before
    stage.show(after, 500)
    cubes = [item for item in stage.by_key.values() if item.placed.spot == spots.Cube(1)]
    assert {(item.area.center() - item.placed.rect.center()).manhattanLength() < 0.01 for item in cubes} == {True}


@pytest.mark.parametrize("sphere", [box.FIRST, box.DEVELOPING, box.SPACE])
def test_a_forecast_leaves_the_idea_that_it_names_in_view(qtbot, sphere):
    game = Game(solo="easy")
    idea, drawn = game.idea("BO", sphere=sphere, row=3), game.exoglobal_card(box.GROWTH)
    table = sit(qtbot, game).table
    assert idea in table.display.figures.forecast.marks
    popup, beside = explain(table.display, spots.Card(drawn)), table.arrangement.rect_of(spots.Card(drawn))
    area = show_popup(table.stage, "popup", popup, beside, table.frame.table, table.display, table.appearance)
    assert not area.intersects(table.arrangement.rect_of(spots.Card(idea)))


def test_a_story_with_nothing_solved_says_so_and_names_the_problems_that_it_pictures(qtbot):
    game = Game()
    hand = sit(qtbot, game)
    play(hand, "end", "end", "end", "end")
    text = future_story(game.state, ("Ana", "Ben"))[-2].text
    assert "were left unsolved. Answers to aging, famine, slums, disease and 4 more problems stayed" in text
