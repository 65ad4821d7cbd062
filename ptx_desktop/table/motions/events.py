"""The motions of commercializing, and of the other great events."""

import math
from collections.abc import Iterator
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor

from ptx_desktop.controller import spots
from ptx_desktop.controller.scenes import Motion
from ptx_desktop.look.art.regimes import regime_glow
from ptx_desktop.look.canvas import inset, square
from ptx_desktop.look.faces.card import CardFace, line_rect
from ptx_desktop.look.faces.effects import Fill, Sheen, TableLight
from ptx_desktop.look.theme import colour
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.effects import Effect, Pose, Sprite, Stir
from ptx_desktop.table.layout.page import page_rect
from ptx_desktop.table.motions.flourishes import (
    SHOT_MS,
    eased,
    emblem,
    fading,
    glow,
    line,
    lying_in,
    rays,
    shake,
    shot,
    shown,
    smooth,
    sparks,
    wake,
    wave,
)
from ptx_desktop.table.motions.setting import Motions, Setting
from ptx_desktop.table.raised import tint_of

GREAT_TRAVEL_MS: Final = 520  # a card's rise, and its slide into the Splay
_BEHIND_WORDS: Final = Layer.DIMMER + 0.5
_MARKET_FALL: Final = (0.12, 0.3, 0.2, 0.52, 0.4, 0.74, 0.64, 0.97)  # a chart's heights, from the top
_CRACK: Final = (0.6, 0.38, 0.62, 0.34, 0.56, 0.42)  # how far across each bend of it lies


# Commercializing


def _rise(setting: Setting) -> Iterator[Effect]:
    display, card = setting.scene.display, setting.card
    if card and display.active_card is not None:
        tint = tint_of(display.state.pack.card[display.active_card])
        yield rays(card.rect.center(), card.rect.width() * 1.9, tint, 1500, 150, _BEHIND_WORDS)
        for spark in sparks(card.rect, 26, 220, tint, 1000, GREAT_TRAVEL_MS * 0.6, fall=-40):
            yield spark._replace(layer=_BEHIND_WORDS)


def _fire(setting: Setting, icon: str = "") -> Iterator[Effect]:
    """The card's line throws its icon at what it acts on."""
    card, index = setting.card, setting.scene.display.active_line
    if card and isinstance(card.face, CardFace) and index is not None:
        row = line_rect(card.face, card.rect, index) or card.rect
        icon = icon or next(printed.icon for printed in card.face.lines if index in printed.lines)
        yield from shot(
            QPointF(row.x() + row.height() / 2, row.center().y()), setting.target.center(), icon, setting.tint
        )


def _impact(setting: Setting) -> Iterator[Effect]:
    yield from _fire(setting)
    yield wave(setting.target.center(), 300, setting.tint, 600, SHOT_MS - 60)


def _slide(setting: Setting) -> Iterator[Effect]:
    state, end = setting.scene.display.state, setting.target
    tint, lands = colour(f"{state.splay[-1].colour}-light"), GREAT_TRAVEL_MS - 80
    if start := setting.before.piece_of(spots.Card(state.splay[-1].card.number)):
        yield from wake(start.rect.center(), end.center(), tint, GREAT_TRAVEL_MS)
        if start.layer != Layer.RAISED:  # it waited in its slot for an answer, so it swoops up on its way
            yield Stir((start.key,), lambda share: Pose(scale=1 + math.sin(math.pi * eased(share))), GREAT_TRAVEL_MS)
    yield wave(end.center(), end.width() * 1.5, tint, 700, lands, 0.7)
    yield from sparks(end, 14, 70, tint, 750, lands)


# Great events


def _found(setting: Setting) -> Iterator[Effect]:
    """Rays open over the site, and a building rises from it."""
    site, tint = setting.target.center(), setting.tint
    yield from _fire(setting, "domain")
    yield rays(site, 460, tint, 1100, SHOT_MS - 100, Layer.DISK - 0.5)
    yield from (wave(site, side, tint, 700, SHOT_MS + delay) for side, delay in ((260, -60), (180, 160)))
    yield emblem(site, 150, "domain", tint, 900, SHOT_MS - 40, rise=64)


def _solve(setting: Setting) -> Iterator[Effect]:
    """The piece reaches its solver, and bursts into stars."""
    board, tint = setting.target.center(), setting.tint
    yield from _fire(setting, "puzzle")
    yield glow(board, 480, tint, 900, SHOT_MS - 80, 0.5)
    yield from sparks(square(board, 50), 20, 190, tint, 950, SHOT_MS - 60, fall=60)
    yield emblem(board, 190, "puzzle-check", tint, 900, SHOT_MS - 40, rise=0)


def _quake(setting: Setting) -> Iterator[Effect]:
    """A crack runs down the Splay, and shakes it."""
    splay, bends = setting.target, len(_CRACK) - 1
    crack = [splay.topLeft() + QPointF(splay.width() * x, splay.height() * y / bends) for y, x in enumerate(_CRACK)]
    yield from _fire(setting, "flash")
    yield from line(crack, setting.tint, 180, 900, SHOT_MS - 80)
    yield shake(lying_in(setting.table, splay), 9, 650, SHOT_MS)
    yield from sparks(square(splay.center(), 40), 10, 150, setting.tint, 700, SHOT_MS, fall=140)


def _slump(setting: Setting) -> Iterator[Effect]:
    """The colour drains, a chart falls across the market, and the columns sag under it."""
    frame, bends = setting.table.frame, len(_MARKET_FALL) - 1
    area = inset(frame.market, 40, 60)
    yield shown(Fill(QBrush(QColor("#2a2f3a"))), page_rect(frame), 1600, 0.55, Layer.DIMMER - 0.5)
    chart = [area.topLeft() + QPointF(area.width() * x / bends, area.height() * y) for x, y in enumerate(_MARKET_FALL)]
    yield from line(chart, setting.tint, 800, 1500)
    for index, sphere in enumerate(SPHERES):
        keys = lying_in(setting.table, frame.column(sphere))
        yield Stir(keys, lambda share: Pose(y=16 * math.sin(math.pi * share) ** 2), 850, 190 * index)


def _blast(setting: Setting) -> Iterator[Effect]:
    """A slow fireball on the placard, a wave across the whole table, and ash."""
    frame, place, fire = setting.table.frame, setting.target, QColor("#ff7a2e")
    yield from _fire(setting, "radioactive")
    yield shown(Fill(QBrush(QColor("#260704"))), page_rect(frame), 2100, 0.55, Layer.DIMMER - 0.5)
    yield glow(place.center(), 900, fire, 1700, SHOT_MS - 100, 0.85)
    yield glow(place.center(), 380, colour("gold-light"), 1300, SHOT_MS - 100, 0.85)
    yield wave(place.center(), 2 * frame.market.width(), fire, 1400, SHOT_MS, 0.45)
    yield shake(lying_in(setting.table, place), 10, 800, SHOT_MS)
    yield emblem(place.center(), 240, "radioactive", fire, 1400, SHOT_MS, rise=20)
    yield from sparks(square(place.center(), 80), 18, 280, fire, 1500, SHOT_MS, fall=200)


def _dawn(setting: Setting) -> Iterator[Effect]:
    """The new light spreads from the regime's banner and sweeps the table, as the old one fades."""
    table, tint = setting.table.frame.table, regime_glow(setting.table.regime)
    old = TableLight(setting.before.regime)
    yield Sprite(old, table, lambda share: Pose(opacity=1 - smooth(share)), 1400, layer=Layer.PANEL - 1)
    band = QRectF(table.right() - table.width() / 3, 0, table.width() * 2 / 3, table.height())

    def sweep(share: float) -> Pose:
        return Pose(x=-table.width() * share, opacity=0.42 * fading(share, 0.2, 0.3))

    yield Sprite(Sheen(tint), band, sweep, 1700)
    yield wave(setting.target.center(), 800, tint, 900)


def _crumble(setting: Setting) -> Iterator[Effect]:
    place, tint = setting.target.center(), colour("barrier-light")
    yield from sparks(square(place, 30), 8, 50, tint, 700, fall=90)


EVENT_MOTIONS: Final[Motions] = {
    Motion.RISE: _rise,
    Motion.IMPACT: _impact,
    Motion.SLIDE: _slide,
    Motion.FOUND: _found,
    Motion.SOLVE: _solve,
    Motion.QUAKE: _quake,
    Motion.SLUMP: _slump,
    Motion.BLAST: _blast,
    Motion.DAWN: _dawn,
    Motion.CRUMBLE: _crumble,
}
