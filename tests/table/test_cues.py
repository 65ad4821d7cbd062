"""What marks each event, and how long it stays."""

import pytest

from ptx_desktop.controller import spots
from ptx_desktop.controller.cues import scene_of
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.rules.actions.syndicate import Syndicated
from ptx_desktop.rules.impacts.company import CompanyStarted
from ptx_desktop.rules.impacts.disruption import Disrupted
from ptx_desktop.rules.impacts.growth import Grew
from ptx_desktop.rules.impacts.recession import RecessionBegan
from ptx_desktop.rules.money import Paid
from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.table.lights import cue_lights
from tests.rules.game import Game
from tests.table.scripted import sit


@pytest.fixture
def table(qtbot):
    game = Game()
    game.idea()
    return sit(qtbot, game).table


def test_an_event_rings_what_it_touched_and_a_great_one_has_a_banner(table):
    def marks(event):
        placed = cue_lights(table.arrangement, scene_of(table.display, event, by_person=True).cue)
        return [mark.face.text if mark.key in ("banner", "tag") else mark.key[1] for mark in placed]

    ((_slot, idea),) = table.display.state.ideas()
    assert marks(Syndicated(0, idea.card.number, 0)) == [spots.Card(idea.card.number)]
    assert marks(CompanyStarted(0, "debris", "space")) == [spots.Space("debris")]
    assert marks(Paid(0, 3)) == ["pays 3"]
    assert marks(RegimeChanged(0, "globalization")) == [Region.REGIME, "New regime: Globalization"]
    assert marks(Disrupted(0, "gold")) == [spots.PatentSlot("gold"), Area.SPLAY, "Disruption: gold"]
    assert marks(Grew(0)) == []


def test_a_bots_action_stays_longer_than_your_own_and_a_banner_longest(table):
    def pause(event, by_person):
        return scene_of(table.display, event, by_person).pause

    action, detail = Syndicated(0, 1, 0), Paid(0, 3)
    assert pause(action, True) == pause(detail, False) < pause(action, False) < pause(RecessionBegan(0), True)
