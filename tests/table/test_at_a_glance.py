"""What the table shows is never mistaken for something else, at rest or in motion."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtCore import QSizeF

from ptx_desktop.bundled import icon_codes
from ptx_desktop.controller import spots
from ptx_desktop.controller.commands import TableCommand
from ptx_desktop.controller.spots import Region
from ptx_desktop.look.canvas import Canvas, image_of
from ptx_desktop.look.faces.card import CARD
from ptx_desktop.look.faces.holdings import ability_chip, problem_chip
from ptx_desktop.look.faces.plain import Glow
from ptx_desktop.match.match import Match
from ptx_desktop.rules.catalogue import ABILITY_TYPES
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.saves.file import load_match
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.frame import GAP
from ptx_desktop.table.stage import Stage
from ptx_desktop.wording.language import use_language
from tests.rules import box
from tests.rules.game import Game
from tests.session.headless import Headless
from tests.table.proofs import proof
from tests.table.test_cues import commercialize
from tests.table.test_legibility import LAPTOP, LONG_ADVICE, MAXIMIZED_ON_A_LAPTOP, fullest_displays, laid
from tests.table.test_steadiness import placed

pytestmark = pytest.mark.usefixtures("qapp")


def shown(game):
    return Headless(Match.begin(game.state, ())).give(TableCommand.CANCEL)


@pytest.mark.parametrize(("window", "scale", "pixels"), [(LAPTOP, 1.3, 12), ((1024, 768), 1, 10)])
def test_the_smallest_labels_grow_with_the_text_size_and_in_a_small_window(window, scale, pixels):
    """All but the few lines that fill their room."""
    words = proof(laid(fullest_displays()["four, turn"], window, scale), *window).words
    small = {one.text for one in words if one.pixels < pixels}
    assert len(small) < len(words) / 8
    assert small.isdisjoint({"Bioethics", "Radiation", "PATENTS", "Discard", "Full log", "Viable for you"})


def test_every_kind_of_ability_and_every_problem_has_a_sign_of_its_own():
    chips = [ability_chip(kind, [], "Words", 16) for kind in ABILITY_TYPES]
    chips += [problem_chip(problem, "Words", 16) for problem in bundled_pack().problems]
    assert all(chip.signs[0].icon in icon_codes() for chip in chips)
    assert len({bytes(image_of(chip, QSizeF(27, 23)).constBits()) for chip in chips}) == len(chips)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_unemployed_stand_astride_the_bars_two_halves(count):
    game = Game()
    game.employ(*SPHERES * count)
    table = laid(shown(game), LAPTOP)
    for sphere in SPHERES:
        middles = [item.rect.center().x() for item in table.items if item.spot == spots.Unemployed(sphere, 0)]
        division = table.rect_of(spots.Unemployment(sphere, "maker")).left()
        assert sum(middles) / count == pytest.approx(division, abs=3)


def test_what_is_printed_on_a_panel_or_lies_on_it_moves_with_it():
    display, stage = fullest_displays()["solo, turn"], Stage()
    stage.show(before := laid(display, LAPTOP))
    state = display.state.copy()
    state.players[0].problems += ("aging", "famine", "earthbound", "hate-groups")
    after = laid(replace(display, state=state, tray=display.tray._replace(price="Pay 3")), LAPTOP)
    stage.show(after, 500)
    for key in ("winners-title", spots.Card(state.exoglobal_card)):
        assert placed(before)[key].rect != placed(after)[key].rect == stage.by_key[key].area
    assert all(item.area == item.placed.rect for item in stage.by_key.values() if item.placed.layer == Layer.LABEL)


def test_no_ring_stands_empty_while_its_chit_is_on_its_way(qtbot):
    hand, _idea, camera = commercialize(qtbot, box.WILD)
    stage = hand.table.stage

    def rings():
        return [item for item in stage.items() if isinstance(getattr(item, "face", None), Glow) and item.isVisible()]

    while hand.table.playing:
        camera.step()
    assert stage.moving and not any(isinstance(ring.placed.spot, spots.Chit) for ring in rings())
    while stage.moving:
        camera.step()
    assert {ring.placed.spot for ring in rings()} >= hand.table.display.waiting != set()


@pytest.mark.parametrize("save", ["saves-1/solo-hard-finished", "saves-2/team-finished"])
def test_a_games_last_move_raises_no_new_warning_and_counts_no_hidden_sphere_early(save):
    match = load_match(Path(__file__).parents[1] / "fixtures" / f"{save}.ptxsave")
    last = match.entries[-1]
    host = Headless(Match.begin(last.before, tuple(seat._replace(bot=None) for seat in match.seats)))
    warned = host.give(TableCommand.LIFT_CURTAIN, TableCommand.CANCEL).figures.threats
    host.make(last.move)
    assert all(scene.display.figures.threats.keys() <= warned.keys() for scene in host.scenes)
    counted, *_others = (one for one in host.display.figures.outlooks if one.ending == "tipping-point")
    assert not any("+" in value for value in counted.values) and not host.display.figures.threats
    for scene in host.scenes:
        assert scene.display.figures.outlooks != host.display.figures.outlooks


@pytest.mark.parametrize(("code", "scale"), [("en", 1), ("es", 1), ("es", 1.3)])
def test_the_coach_has_all_the_spare_room_and_a_hints_move_is_on_its_first_page(code, scale):
    use_language(code)
    move = "Comercializa Criptografía cuántica con tu empleado de Red eléctrica, y muestra su lado azul."
    hint = LONG_ADVICE._replace(title="Pista", text=LONG_ADVICE.text[:300], move=move, reason=move, progress="")
    for name, display in fullest_displays().items():
        table = laid(replace(display, coach=hint), MAXIMIZED_ON_A_LAPTOP, scale)
        boards = [table.rect_of(spots.Board(seat)) for seat in range(len(display.names))]
        assert table.rect_of(Region.COACH).top() - max(board.bottom() for board in boards) <= GAP, name
        assert placed(table)["coach", "move"].face.text == move, name


@pytest.mark.parametrize("other", ["slums", "consciousness"])
def test_a_problem_that_is_gone_is_struck_out_beside_one_that_is_left(other):
    game = Game()
    idea = game.idea(impacts=((box.problem("famine"), box.problem(other)),))
    game.solved("famine", seat=1)
    struck = []
    with patch.object(
        Canvas, "write", lambda _self, _rect, text, font, *_rest: font.strikeOut() and struck.append(text)
    ):
        image_of(laid(shown(game), LAPTOP).piece_of(spots.Card(idea)).face, CARD)
    assert struck == ["famine"]
