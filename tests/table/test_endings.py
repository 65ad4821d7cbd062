"""Each ending, reached by dragging: the warning before it and the end screen after."""

import pytest

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area
from ptx_desktop.controller.window_commands import PlayCommand
from tests.rules import box
from tests.rules.game import Game
from tests.table.scripted import PILE, play, sit


def ready(game, **face):
    game.employ("power-grid")
    return spots.Card(game.idea(**{"held": [0], **face}))


def confirm_ending(hand, name):
    assert hand.state.result is None
    assert name in hand.table.display.sheet.text
    hand.press("confirm")


def test_tipping_point(qtbot):
    game = Game("YY")
    game.found("bioethics")
    idea = ready(game, **box.tipping_point())
    hand = sit(qtbot, game)
    hand.drag(idea, Area.SPLAY)
    confirm_ending(hand, "Tipping")
    hand.drag(spots.Chit("aging"), PILE)
    mine, theirs = hand.table.display.summary.columns
    assert (mine.points, mine.winner, [worth for _, worth in mine.items]) == (6, True, [3, 3])
    assert (theirs.points, theirs.winner, theirs.hidden_sphere) == (0, False, "developing-world")


def test_singularity_with_a_tie_break(qtbot):
    game = Game("GYYYY")
    idea = ready(game)
    hand = sit(qtbot, game)
    hand.drag(idea, Area.SPLAY)
    hand.drag(idea, spots.SplayEnd("gold"))
    confirm_ending(hand, "Singularity")
    summary = hand.table.display.summary
    assert [column.winner for column in summary.columns] == [False, True]
    assert "capital" in summary.tie_break


def test_plurality(qtbot):
    game = Game()
    idea = spots.Card(game.idea(**box.PLURALITY))
    game.employ("public-labs")
    game.solved("famine")
    hand = sit(qtbot, game)
    hand.drag(idea, Area.DISCARD)
    confirm_ending(hand, "Plurality")
    assert [column.points for column in hand.table.display.summary.columns] == [1, 0]


def test_tycoon(qtbot):
    game = Game()
    game.found("bioethics", "education", "privacy", "debris")
    idea = ready(game, impacts=(box.company("cloud"),))
    hand = sit(qtbot, game)
    hand.drag(idea, Area.SPLAY)
    confirm_ending(hand, "Tycoon")
    hand.click(spots.SplayEnd("gold"))
    assert (game.result.ending, hand.table.display.summary.columns[0].points) == ("tycoon", 5)


def test_a_declined_warning_changes_nothing(qtbot):
    game = Game("YY")
    idea = ready(game, **box.tipping_point())
    hand = sit(qtbot, game)
    hand.drag(idea, Area.SPLAY)
    hand.press("cancel")
    assert hand.match.entries == []


def test_two_idle_rounds_are_a_stalemate(qtbot):
    game = Game()
    hand = sit(qtbot, game)
    play(hand, "end", "end", "end")
    hand.press("end")
    confirm_ending(hand, "Stalemate")
    assert game.result.ending == "stalemate"


@pytest.mark.parametrize(("command", "ending"), [("resign", "resignation"), ("stalemate", "stalemate")])
def test_resigning_and_agreeing_to_stop(qtbot, command, ending):
    game = Game()
    hand = sit(qtbot, game)
    hand.screen.perform(PlayCommand(command))
    hand.press("confirm")
    assert game.result.ending == ending
