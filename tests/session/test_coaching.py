"""The warning of a rival's win, and hints and tips as the game goes on around them."""

from pathlib import Path

import ptx_desktop as ptx
from ptx_desktop.controller.commands import CoachCommand
from ptx_desktop.controller.speech import announcement
from ptx_desktop.controller.window_commands import PlayCommand
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.notation import parse_move
from ptx_desktop.session import lookout
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.wording.language import use_language
from tests.rules.box import CLOUD, tipping_point
from tests.rules.game import Game
from tests.session.headless import Headless

FIXTURES = Path(__file__).parents[1] / "fixtures" / "tactics"
WARNING = "Doctor can win next turn with Robot Scientists (Tycoon)."


def threatened():
    return ptx.load(FIXTURES / "rival-wins-next-turn.ptxsave")


def test_a_rivals_sure_win_is_named_and_marked_until_it_is_stopped():
    host = Headless(threatened())
    assert host.display.alarm[:2] == spectators_display(host.match).alarm[:2] == (1, 82)
    assert WARNING in announcement(host.display)
    assert len(host.thinkers) == 2
    host.make(parse_move("hire bad-roads"))
    assert host.display.alarm is None
    assert WARNING not in host.display.prompt.text
    host.confirmed(PlayCommand.UNDO)
    assert host.display.prompt.text.startswith(WARNING)


def test_a_long_search_is_done_elsewhere_and_dropped_when_the_position_changes(monkeypatch):
    monkeypatch.setattr(lookout, "_GLANCE", 1)
    host = Headless(threatened())
    thinker = host.thinkers[-1]
    assert host.display.alarm is None
    thinker.finish()
    assert host.display.alarm[:2] == (1, 82)
    host = Headless(threatened())
    host.make(parse_move("fundraise"))
    assert host.thinkers[-1].held is None


def test_at_a_shared_screen_the_warning_rests_on_no_hidden_sphere():
    game = Game("YYBG")
    game.me.hidden_sphere = game.rival.hidden_sphere = CLOUD
    game.solved("earthbound", "earthbound")  # with Space for its Hidden Sphere, seat 0 would be safe
    game.idea(held=[1], **tipping_point("Y", CLOUD))
    game.employ("regulation", seat=1)
    alarms = []
    for seats in ((Seat(), Seat(bot="novice")), (Seat(), Seat())):
        host = Headless(Match.begin(game.state, seats))
        if host.thinkers[-1].held:
            host.thinkers[-1].finish()
        alarms.append(host.display.alarm is not None)
    assert alarms == [True, False]


def test_a_hint_stays_while_its_action_is_carried_out():
    host = Headless(ptx.load(FIXTURES / "cover-and-win.toml"))
    host.give(PlayCommand.HINT)
    host.give(CoachCommand.SHOW_HINT)
    host.hints.finish()
    host.make(parse_move("syndicate 33"))
    assert "Cover a black square on Neurohacking" in host.display.coach.text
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
