"""What a game sends to the mixer."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ptx_desktop.app.soundtrack import AMBIENCE_SECONDS
from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Area
from ptx_desktop.controller.window_commands import PlayCommand, WindowCommand
from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.turn import EndTurn
from ptx_desktop.sound.orders import Ambience, Play, Sound, Volumes
from tests.app.windows import key, main_window, put_on_table
from tests.rules import box
from tests.rules.game import Game
from tests.table.driver import Driver
from tests.table.scripted import CUBE, sit, space


def sounds(heard):
    """Those since it was last asked."""
    played = [order.sound for order in heard if isinstance(order, Play)]
    heard.clear()
    return played


def watch(hand):
    hand.qtbot.waitUntil(lambda: not hand.table.playing, timeout=20_000)


@pytest.fixture
def window(qtbot):
    with main_window(qtbot) as window:
        yield window


@pytest.fixture
def hand(window, qtbot):
    game = Game("YY")
    for player, sphere in zip(game.players, SPHERES, strict=False):
        player.hidden_sphere = sphere
    return Driver(qtbot, put_on_table(window, Match.begin(game.state, ()), kept=False).view)


def test_each_gesture_has_its_sound(qtbot, heard):
    game = Game()
    idea = spots.Card(game.idea(row=2))
    hand = sit(qtbot, game, speed=10)
    assert heard == []
    hand.drag(CUBE, idea)
    watch(hand)
    assert sounds(heard) == [Sound.PICK_UP, Sound.PAY, Sound.PLACE]
    hand.screen.perform(PlayCommand.UNDO)
    assert sounds(heard) == [Sound.TAKE_BACK]
    hand.drag(idea, Area.SPLAY)
    assert sounds(heard) == [Sound.PICK_UP, Sound.REFUSE]
    hand.play(EndTurn())
    hand.table.skip()
    assert sounds(heard) == [Sound.YOUR_TURN]
    hand.key(Qt.Key.Key_Escape)
    assert sounds(heard) == []


@pytest.mark.parametrize(
    ("speed", "expected"), [(10, [Sound.COMMERCIALIZE, Sound.SOLVED, Sound.SPLAY, Sound.REGIME]), (0, [Sound.REGIME])]
)
def test_great_events_sound_in_turn_and_with_animation_off_only_the_greatest(qtbot, heard, speed, expected):
    game = Game("YY")
    game.employ("power-grid")
    idea = spots.Card(game.idea(held=[0], colours="YY", impacts=(box.problem("famine"),)))
    hand = sit(qtbot, game, speed=speed)
    hand.drag(idea, Area.SPLAY)
    watch(hand)
    routine = (Sound.PICK_UP, Sound.PAY, Sound.PLACE)
    assert [sound for sound in sounds(heard) if sound not in routine] == expected


def test_the_ambience_follows_play_and_leaves_with_the_player(window, hand, qtbot, heard):
    playing = Ambience("transbiology", AMBIENCE_SECONDS)
    hand.drag(CUBE, space("bioethics"))
    assert (heard[0], heard[-1]) == (Volumes(window.settings.effects_volume, window.settings.ambience_volume), playing)
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: heard[-1] == Ambience(None))
    window.activateWindow()
    qtbot.waitUntil(lambda: heard[-1] == playing)
    window.request(WindowCommand.MAIN_MENU)
    assert heard[-1] == Ambience(None)


def test_mute_silences_at_once_and_then_nothing_is_sent(window, hand, heard):
    hand.drag(CUBE, space("bioethics"))
    heard.clear()
    key(window, "M")
    assert heard == [Volumes(0, 0), Ambience(None)]
    heard.clear()
    hand.press("end")
    assert heard == []
    key(window, "M")
    assert heard[0] == Volumes(window.settings.effects_volume, window.settings.ambience_volume)


@pytest.mark.parametrize("settings", [{"muted": True}, {"effects_volume": 0, "ambience_volume": 0}])
def test_a_silent_game_never_needs_the_device(qtbot, heard, settings):
    hand = sit(qtbot, Game(), **settings)
    hand.drag(CUBE, space("bioethics"))
    hand.press("end")
    assert heard == []
