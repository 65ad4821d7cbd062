"""What marks each event, how long it stays, and how it moves."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from installer.filming import Camera
from ptx_desktop.controller import spots
from ptx_desktop.controller.beats import BEATS, STEP_MS, Beat, beat_of
from ptx_desktop.controller.cues import scene_of
from ptx_desktop.controller.scenes import Motion
from ptx_desktop.controller.spots import Area, Region
from ptx_desktop.rules.actions.syndicate import Syndicated
from ptx_desktop.rules.catalogue import EVENT_TYPES
from ptx_desktop.rules.events import Event
from ptx_desktop.rules.impacts.company import CompanyStarted
from ptx_desktop.rules.impacts.disruption import Disrupted
from ptx_desktop.rules.impacts.recession import RecessionBegan
from ptx_desktop.rules.money import Paid
from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.rules.turn import TurnEnded
from ptx_desktop.sound.orders import Play, Sound
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.director import MOTIONS
from ptx_desktop.table.item import Item
from ptx_desktop.table.lights import cue_lights
from tests.rules import box
from tests.rules.game import Game
from tests.table.driver import LEFT, assert_in_step, open_table, overlaid
from tests.table.scripted import sit

EVERY_IMPACT = (box.GROWTH, box.problem("famine"), box.RECESSION, box.nuke("space"), box.DISRUPTION)


@pytest.fixture
def table(qtbot):
    game = Game()
    game.idea()
    return sit(qtbot, game).table


def commercialize(qtbot, *impacts, colours="YY", frame_ms=50, **options):
    """A driver who has just dropped an idea on the Splay, the idea, and a camera that holds the clock."""
    game = Game("YY")
    game.employ("power-grid")
    game.found("debris", seat=1)
    idea = spots.Card(game.idea(colours, held=[0], impacts=impacts))
    for row in range(6):
        game.idea(sphere="cloud", row=row)
    hand = sit(qtbot, game, speed=1, **options)
    camera = Camera(hand.view, frame_ms)
    hand.drag(idea, Area.SPLAY)
    return hand, idea, camera


def stages_of(hand, idea, camera):
    """Until the table rests: where the card is, and which of its lines is lit."""

    def now():
        where = "splay" if hand.table.display.state.locate(idea.number) is None else "market"
        raised = hand.table.arrangement.piece_of(idea).layer == Layer.RAISED
        return ("raised" if raised else where), hand.table.display.active_line

    seen = [now()]
    while hand.table.busy:
        camera.step()
        seen.append(now())
    return [stage for stage, _frames in groupby(seen)]


def test_no_event_is_forgotten_but_an_abilitys_needs_no_entry():
    forgotten = [kind for kind in EVENT_TYPES if not set(kind.__mro__) & set(BEATS)]
    assert [kind for kind in forgotten if not kind.__module__.startswith("ptx_desktop.rules.abilities")] == []

    @dataclass(frozen=True)
    class Unheard(Event):
        pass

    assert beat_of(Unheard(0)) == Beat(None, STEP_MS, None)
    assert set(MOTIONS) == set(Motion)


def test_an_event_rings_what_it_touched_and_a_great_one_has_a_banner(table):
    def marks(event):
        cue = scene_of(table.display, event, by_person=True).cue
        words = [label.text for label in (cue.banner, cue.tag) if label]
        return [*(ring.key[1] for ring in cue_lights(table.arrangement, cue)), *words]

    ((_slot, idea),) = table.display.state.ideas()
    assert marks(Syndicated(0, idea.card.number, 0)) == [spots.Card(idea.card.number)]
    assert marks(CompanyStarted(0, "debris", "space")) == [spots.Space("debris"), "A new company"]
    assert marks(Paid(0, 3)) == ["pays 3"]
    assert marks(RegimeChanged(0, "globalization")) == [Region.REGIME, "New regime: Globalization"]
    assert marks(Disrupted(0, "gold")) == [Area.SPLAY, spots.PatentSlot("gold"), "Disruption: gold"]
    assert marks(TurnEnded(0, 0)) == []


def test_a_bots_action_stays_longer_than_your_own_and_a_banner_longest(table):
    def pause(event, by_person):
        return scene_of(table.display, event, by_person).pause

    action, detail = Syndicated(0, 1, 0), Paid(0, 3)
    assert pause(action, True) == pause(detail, False) < pause(action, False) < pause(RecessionBegan(0), True)


def test_the_card_rises_fires_its_impacts_in_turn_and_slides_into_the_splay(qtbot):
    hand, idea, camera = commercialize(qtbot, box.problem("famine"), box.GROWTH)
    assert stages_of(hand, idea, camera) == [("raised", None), ("raised", 0), ("raised", 1), ("splay", None)]
    assert_in_step(hand.table)


def test_a_question_lowers_the_card_and_its_answer_raises_it_again(qtbot):
    hand, idea, camera = commercialize(qtbot, box.company("cloud"), box.GROWTH)
    assert stages_of(hand, idea, camera) == [("raised", None), ("market", None)]
    hand.click(next(iter(hand.table.display.taps)))
    assert stages_of(hand, idea, camera) == [("raised", 0), ("raised", 1), ("splay", None)]


def test_the_effects_leave_nothing_behind_and_no_timer_running(qtbot):
    hand, _idea, camera = commercialize(qtbot, *EVERY_IMPACT[:-1])
    stage, most = hand.table.stage, 0
    while hand.table.busy:
        camera.step()
        most = max(most, sum(not isinstance(item, Item) for item in stage.items()))
    assert most > 10
    assert all(isinstance(item, Item) and item.transform().isIdentity() for item in stage.items())
    assert {item.opacity() for item in stage.items()} == {1}
    hand.table.clear_refusal()  # the list of losses, which would go by itself
    assert [timer for timer in hand.table.findChildren(QTimer) if timer.isActive() and not timer.isSingleShot()] == []
    assert not hand.table.playing


@pytest.mark.parametrize("given", ["click", "right-click", "drag", Qt.Key.Key_D, Qt.Key.Key_Space, Qt.Key.Key_X])
def test_any_input_skips_the_risen_card_and_does_nothing_else(qtbot, given):
    hand, idea, camera = commercialize(qtbot, box.GROWTH)
    for _ in range(12):
        camera.step()
    made, viewport = hand.match.cursor, hand.view.viewport()
    point = hand.view.mapFromScene(hand.table.arrangement.piece_of(idea).rect.center())
    point.setX(point.x() + 60)  # over one of the Cloud's ideas
    if given == "drag":
        QTest.mousePress(viewport, LEFT, pos=point)
        assert not hand.table.busy
        hand.drop_on(Area.DISCARD)
    elif given in ("click", "right-click"):
        QTest.mouseClick(viewport, LEFT if given == "click" else Qt.MouseButton.RightButton, pos=point)
    else:
        hand.key(given)
    assert (hand.table.busy, hand.match.cursor, hand.view.hand.piece, hand.refusal) == (False, made, None, None)
    assert_in_step(hand.table)


def test_the_table_says_that_a_click_skips_and_a_double_click_chooses_no_colour_unseen(qtbot):
    game = Game("YB")
    game.employ("power-grid")
    idea = spots.Card(game.idea("YB", held=[0], impacts=[box.GROWTH]))
    hand = sit(qtbot, game, speed=1)
    camera = Camera(hand.view, 50)
    hand.drag(idea, Area.SPLAY)
    for _ in range(12):
        camera.step()
    assert "skip" in [item.key for item in overlaid(hand.table, "cue")]
    made, viewport = hand.match.cursor, hand.view.viewport()
    end = next(item.rect for item in hand.table.arrangement.items if item.key == "splay-end")
    point = hand.view.mapFromScene(end.topRight() + QPointF(-90, 15))  # over a term, beneath the notice
    QTest.mouseClick(viewport, LEFT, pos=point)
    QTest.mouseDClick(viewport, LEFT, pos=point)
    QTest.mouseRelease(viewport, LEFT, pos=point)
    assert (hand.table.busy, hand.match.cursor) == (False, made)
    QTest.mouseClick(viewport, LEFT, pos=point)
    assert hand.match.cursor > made


def test_with_reduced_motion_nothing_moves_but_the_words_and_sounds_stay(qtbot, heard):
    hand, _idea, camera = commercialize(qtbot, box.problem("famine"), reduce_motion=True)
    stage, captions = hand.table.stage, set()
    while hand.table.busy:
        for item in stage.items():
            assert item.transform().isIdentity()
            if isinstance(item, Item):
                where_dropped = item.zValue() >= Layer.HAND
                assert (where_dropped or item.area == item.placed.rect) and item.placed.layer != Layer.RAISED
            else:
                captions.add(item)
        camera.step()
    assert len(captions) == 3  # the payment, the problem and the regime
    assert Play(Sound.SOLVED) in heard


def test_the_speed_setting_shortens_every_scene(qtbot):
    def frames(speed):
        hand, _idea, camera = commercialize(qtbot, box.problem("famine"), frame_ms=20)
        hand.table.director.speed = speed
        hand.table.director.advance()
        hand.table.stage.land()
        return sum(1 for _ in iter(lambda: camera.step() or hand.table.busy, False))

    assert frames(3) == pytest.approx(frames(1) / 3, rel=0.15)


def test_nothing_flashes(qtbot):
    """No ninth of the window swings by a tenth of full brightness, and back, twice within a second (WCAG 2.3.1)."""
    _hand, _idea, camera = commercialize(qtbot, *EVERY_IMPACT[2:], size=(640, 360))
    smooth = Qt.TransformationMode.SmoothTransformation
    frames = [
        image.scaled(3, 3, mode=smooth).convertToFormat(QImage.Format.Format_Grayscale8) for image in camera.film()
    ]
    assert len(frames) > 100
    for x, y in ((x, y) for x in range(3) for y in range(3)):
        light = [frame.pixelColor(x, y).valueF() ** 2.2 for frame in frames]
        for start in range(len(light)):
            assert sum(abs(after - before) for before, after in pairwise(light[start : start + 20])) < 4 * 0.1


def test_the_last_moves_of_a_solo_game_are_staged_and_come_to_rest_on_its_ending(qtbot):
    match = load_match(Path(__file__).parents[1] / "fixtures" / "saves-1" / "solo-hard-finished.ptxsave")
    hand = open_table(qtbot, match, size=(640, 360), speed=1, warn_of_wins=False)
    camera, motions = Camera(hand.view, 700), set()
    hand.table.play(
        motions.add(scene.cue.motion) or scene for scene in hand.screen.game._scenes(match, match.cursor - 25)
    )
    while hand.table.busy:
        camera.step()
    assert {Motion.FOUND, Motion.CROWN} <= motions
    assert hand.table.display.summary.buttons
    assert_in_step(hand.table)
