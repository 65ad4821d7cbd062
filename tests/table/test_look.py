"""Contrast, symbols, and the fullest positions."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF

from ptx_desktop.bundled import icon_codes
from ptx_desktop.look import theme
from ptx_desktop.look.faces.board import BoardFace
from ptx_desktop.look.faces.plain import EmptySlot, Panel
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.stage import Stage
from tests.table.crowded import crowded
from tests.table.driver import assert_in_step, open_table
from tests.table.proofs import contrast

SURFACES = ("table", "bar", "panel", "raised", "popup")
TEXT_ON = [
    *((text, surface) for text in ("text", "muted") for surface in SURFACES),
    *((text, surface) for text in ("accent", "good", "warning", "danger", "ability") for surface in SURFACES[1:]),
    *((text, "paper") for text in ("ink", "faint-ink")),
    *((f"on-{fill}", fill) for fill in ("gold", "green", "blue", "orange", "neutral", "accent", "warning")),
    *((text, "placard") for text in ("cream", "cream-muted", "placard-light")),
    ("on-ability-band", "ability-band"),
]


@pytest.mark.parametrize("name", theme.THEMES)
def test_text_meets_wcag_aa(name):
    assert [pair for pair in TEXT_ON if contrast(*(theme.THEMES[name][role] for role in pair)) < 4.5] == []


def test_every_colour_has_a_symbol_of_its_own():
    symbols = [*theme.COLOUR_ICON.values(), *theme.PLAYER_ICON.values(), *theme.WORK_ICON.values()]
    assert len(set(symbols)) == 10
    assert set(symbols) <= set(icon_codes())


@pytest.mark.parametrize("step", [None, "wild-problem"])
def test_the_fullest_table_fits_and_every_piece_can_be_reached(qtbot, step):
    position = crowded()
    if step:
        for player in position["players"].values():
            player.pop("problems", None)
        position["pending"] = [{"step": step}]
    table = open_table(qtbot, position).table
    assert_in_step(table)
    items = [item for item in table.arrangement.items if not item.hidden]
    assert [item.key for item in items if not table.frame.table.contains(item.rect)] == []
    panels = [item for item in items if item.layer == Layer.PANEL and isinstance(item.face, Panel)]
    panels += [item for item in items if isinstance(item.face, BoardFace)]
    cards = [item for item in items if item.layer == Layer.CARD]
    for group in (panels, cards):
        assert [(a.key, b.key) for a, b in combinations(group, 2) if a.rect.intersects(b.rect)] == []
    reached = {
        piece.spot
        for item in table.arrangement.pieces()
        for point in (item.rect.center(), item.rect.adjusted(3, 3, 0, 0).topLeft())
        if (piece := table.arrangement.piece_at(point))
    }
    assert reached == {item.spot for item in table.arrangement.pieces()}


def test_a_new_regimes_light_waits_for_the_old_to_fade_over_it_unless_nothing_moves(qapp):
    stage = Stage()

    def light():
        return stage.backgroundBrush().textureImage()

    def show(regime, duration):
        table = Arrangement(regime=regime)
        table.put("anything", table.frame.bar, Panel())
        stage.show(table, duration)

    show("computing", 0)
    old = light()
    show("assembly", 300)
    assert light() == old
    stage.land()
    assert light() != old and not stage.moving
    show("computing", 0)
    assert light() == old


def test_a_lifted_card_leaves_a_hollow_until_it_is_put_down(qapp):
    stage, table, place = Stage(), Arrangement(), QRectF(300, 300, 200, 100)
    table.put("card", place, Panel(), Layer.CARD)
    stage.show(table)

    def hollows():
        return [item.area for item in stage.items() if isinstance(item.face, EmptySlot)]

    stage.lift("card", place.center())
    stage.carry(QPointF(900, 900))
    assert hollows() == [place]
    stage.put_down(0)
    assert hollows() == []


def test_the_backdrop_is_as_smooth_when_a_large_window_keeps_it(qtbot):
    view = open_table(qtbot, crowded()).view
    middle, pictures = view.mapFromScene(view.table.frame.slot(8)).boundingRect(), []
    for mode in (view.CacheModeFlag.CacheNone, view.CacheModeFlag.CacheBackground):
        view.setCacheMode(mode)
        pictures.append(view.viewport().grab().toImage().copy(middle))
    assert pictures[0] == pictures[1]
