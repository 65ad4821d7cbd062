"""Each ending, reached by dragging: any warning before it and the end screen after."""

from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, groupby
from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from installer.filming import Camera
from ptx_desktop.bundled import icon_codes
from ptx_desktop.controller import spots
from ptx_desktop.controller.final_score import final_score
from ptx_desktop.controller.speech import spoken_prompt
from ptx_desktop.controller.spots import Area
from ptx_desktop.controller.window_commands import GameCommand, PlayCommand, WindowCommand
from ptx_desktop.look import canvas
from ptx_desktop.look.faces.ending import Points, Portrait, ScoreLine, SphereCard, Vista
from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.scoring import result_of
from ptx_desktop.rules.turn import AgreeStalemate
from ptx_desktop.session.seats import spectators_display
from ptx_desktop.storage.saves.file import match_from_data
from ptx_desktop.table.frame import Frame
from ptx_desktop.table.layout.context import Appearance
from ptx_desktop.table.layout.page import is_on_page
from ptx_desktop.table.layout.whole import arrange
from ptx_desktop.wording.futures import ENDINGS, future_of
from ptx_desktop.wording.language import LANGUAGES, use_language
from tests.app.windows import main_window, put_on_table
from tests.rules import box
from tests.rules.game import Game
from tests.table.crowded import crowded
from tests.table.driver import LEFT, Driver, Typist, button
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
    assert [column.points for column in hand.table.display.summary.columns] == [1, 0]


def test_tycoon(qtbot):
    game = Game()
    game.found("bioethics", "education", "privacy", "debris")
    idea = ready(game, impacts=(box.company("cloud"),))
    hand = sit(qtbot, game)
    hand.drag(idea, Area.SPLAY)
    assert (game.result.ending, hand.table.display.summary.columns[0].points) == ("tycoon", 5)


def test_a_declined_warning_changes_nothing(qtbot):
    game = Game("YY")
    game.solved("aging", "aging", seat=1)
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


def stop(qtbot, **options):
    """Four players, of whom the second scores 3 and the third 1. The last scenes have not been shown."""
    game = Game("GYY", players=4)
    game.solved("famine", "aging", seat=1)
    game.solved("aging", seat=2)
    hand = sit(qtbot, game, **options)
    camera = Camera(hand.view, 50)
    hand.screen.perform(PlayCommand.STALEMATE)
    hand.press("confirm")
    return hand, camera


def on_page(hand, kind):
    return [placed.face for placed in hand.table.arrangement.items if is_on_page(placed) and type(placed.face) is kind]


def test_spheres_turn_over_then_points_count_up_then_the_winner_and_the_future_are_shown(qtbot):
    hand, camera = stop(qtbot, speed=1)
    seen = []
    while hand.table.busy:
        camera.step()
        if hand.table.display.summary:
            spheres = sum(card.sphere is not None for card in on_page(hand, SphereCard))
            crowned = {portrait.player for portrait in on_page(hand, Portrait) if portrait.crowned}
            future = [vista.name for vista in on_page(hand, Vista)]
            seen.append((spheres, [points.count for points in on_page(hand, Points)], crowned, future))
    assert [step for step, _frames in groupby(seen)] == [
        *((spheres, [0, 0, 0, 0], set(), []) for spheres in range(5)),
        *((4, [0, points, 1, 0], set(), []) for points in (1, 2, 3)),
        (4, [0, 3, 1, 0], {"black"}, []),
        (0, [0, 3, 1, 0], {"black"}, ["The Long-Lived Republic"]),
    ]
    assert hand.shows("rematch")


@pytest.mark.parametrize("by_key", [False, True])
def test_the_press_that_skips_the_ending_presses_no_button(qtbot, by_key):
    where = stop(qtbot)[0].point(button("next-step"))
    hand, camera = stop(qtbot, speed=1)
    while not hand.table.display.summary:
        camera.step()
    asked = []
    hand.screen.requested.connect(asked.append)
    press = (
        partial(hand.key, Qt.Key.Key_Return)
        if by_key
        else partial(QTest.mouseClick, hand.view.viewport(), LEFT, pos=where)
    )
    press()
    assert (hand.table.busy, asked, bool(hand.table.display.summary.buttons)) == (False, [], True)
    press()
    assert asked == [WindowCommand.NEXT_STEP]


def test_the_keyboard_reaches_every_button_and_the_page_is_read_aloud(qtbot):
    hand, _camera = stop(qtbot, driver=Typist)
    summary = hand.table.display.summary
    for way_on in summary.buttons:
        hand.focus(button(way_on.command))
    spoken = spoken_prompt(hand.table.display)
    told = (summary.headline, summary.title, summary.future.name, *(chapter.text for chapter in summary.chapters))
    assert all(text in spoken for text in told)
    assert all(text in spoken for column in summary.columns for text, _worth in column.items)


def test_every_cutting_edge_and_every_ending_has_a_future_of_its_own():
    def future(splay, ending):
        state = Game(splay).state
        state.result = result_of(state, ending)
        return future_of(state)

    edges = [*("".join(edge) for edge in combinations_with_replacement("YGBO", 3)), "Y"]
    futures = [future(edge, "plurality") for edge in edges]
    futures += [future(letter * 5 + "YG", "singularity") for letter in "YGBO"]
    assert len({one.name for one in futures}) == len({one.text for one in futures}) == 25
    assert all(one.emblem in icon_codes() for one in (*futures, *ENDINGS.values()))
    assert future("OYGB", "plurality").name == future("BYG", "plurality").name
    assert len({future("YGB", ending).text for ending in get_args(Ending)}) == len(get_args(Ending))


def test_the_page_is_saved_as_a_picture(qtbot, tmp_path, monkeypatch):
    with main_window(qtbot) as window:
        hand = Driver(qtbot, put_on_table(window, stop(qtbot)[0].match, kept=False).view)
        monkeypatch.setattr(window.files, "pick", lambda *_arguments: tmp_path / "ending.png")
        hand.press(GameCommand.EXPORT_ENDING)
        window.files.saver.flush()
    picture = QImage(str(tmp_path / "ending.png"))
    assert picture.size().toTuple() == (2560, 1440)
    assert len({picture.pixel(x, y) for x in range(0, 2560, 40) for y in range(0, 1440, 40)}) > 200


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_fullest_page_fits_the_smallest_window_with_every_word_legible(qapp, monkeypatch, code):
    """One player has every problem, in an edition and ending where each of them scores."""
    use_language(code)
    position = crowded()
    players = position["players"]
    players["blue"]["problems"] += players["black"].pop("problems") + players["red"].pop("problems")
    match = match_from_data(position)
    match.play(AgreeStalemate())
    display, frame = spectators_display(match), Frame.filling(1366, 768)
    summary = final_score(display.state, display.names, practice=False)
    cut, sizes = [], set()
    monkeypatch.setattr(canvas, "cut_short", lambda text, *_measures: cut.append(text) or text)
    monkeypatch.setattr(canvas.Canvas, "write", lambda _canvas, _rect, _text, font, *_rest: sizes.add(font.pixelSize()))
    for revealed in (summary.revealed._replace(future=False), summary.revealed):
        table = arrange(replace(display, summary=summary._replace(revealed=revealed)), Appearance(), frame)
        page = [placed for placed in table.items if is_on_page(placed)]
        assert all(frame.table.contains(placed.rect) for placed in page)
        for placed in page:
            canvas.image_of(placed.face, placed.rect.size(), 0.05)
    lines = [placed for placed in page if isinstance(placed.face, ScoreLine)]
    assert sum(line.face.worth for line in lines) == sum(match.state.result.points) > 18
    assert all(line.rect.height() >= line.face.size for line in lines)
    assert cut == []
    assert min(sizes) * 1366 / frame.width >= 11
