"""Hints and tips as the game goes on around them."""

from pathlib import Path

import ptx_desktop as ptx
from ptx_desktop.controller.commands import CoachCommand
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.wording.language import use_language
from tests.session.headless import Headless

FIXTURES = Path(__file__).parents[1] / "fixtures" / "tactics"


def threatened():
    return ptx.load(FIXTURES / "rival-wins-next-turn.ptxsave")


def test_a_hint_stays_while_its_action_is_carried_out():
    host = Headless(ptx.load(FIXTURES / "cover-and-win.toml"))
    host.give(PlayCommand.HINT)
    host.give(CoachCommand.SHOW_HINT)
    host.hints.finish()
    host.make(parse_move("syndicate 33"))
    assert "Neurohacking" in host.display.coach.move
    host.make(parse_move("cover 33"))
    assert host.display.coach is None
    assert host.match.hints == 1


def test_a_tip_follows_a_change_of_language():
    host = Headless(threatened(), with_tips=True, tips=True)
    english = host.display.coach
    assert english.title == "Tip"
    use_language("es")
    host.game.refresh()
    assert host.display.coach.title == "Consejo"
    assert host.display.coach.text != english.text
    assert host.display.coach.spotlight == english.spotlight
