"""A cue's words. They only fade, so they stay when motion is reduced."""

from collections.abc import Iterator
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.controller.scenes import Motion
from ptx_desktop.look.art.regimes import regime_illustration
from ptx_desktop.look.canvas import Face
from ptx_desktop.look.faces.effects import Panorama, Ribbon
from ptx_desktop.look.faces.plain import Chip
from ptx_desktop.table.arrangement import Layer
from ptx_desktop.table.effects import Pose, Sprite
from ptx_desktop.table.motions.flourishes import (
    fading,
)
from ptx_desktop.table.motions.setting import Setting
from ptx_desktop.table.raised import ideas_area, raised_rect

_CAPTION_FADE_MS: Final = 160
_TAG_MS: Final = 900


def captions(setting: Setting) -> Iterator[Sprite]:
    cue, frame = setting.scene.cue, setting.table.frame
    if banner := cue.banner:
        area, lasts = ideas_area(frame), setting.scene.pause + _CAPTION_FADE_MS
        face: Face = Ribbon(*banner)
        rect = QRectF(0, 0, area.width(), 124 if banner.detail else 96)
        if cue.motion is Motion.DAWN:
            face = Panorama(banner.text, banner.detail, regime_illustration(setting.table.regime))
            rect = QRectF(0, 0, area.width() - 120, 250)
        rect.moveCenter(area.center())
        if (card := setting.card) and card.layer == Layer.RAISED:
            rect.moveTop((raised_rect(frame).bottom() + area.bottom() - rect.height()) / 2 + 50)
        edge = _CAPTION_FADE_MS / lasts
        yield Sprite(face, rect, lambda share: Pose(opacity=fading(share, edge, edge)), lasts, layer=Layer.POPUP)
    if cue.tag and (board := setting.table.rect_of(spots.Board(cue.tag.seat))):
        chip = Chip(cue.tag.text, "warning", "on-warning", "cash", size=20, bold=True)
        rect = QRectF(board.right() + 6, board.y() + 44, chip.width + 8, 36)
        yield Sprite(chip, rect, lambda share: Pose(opacity=fading(share, 0.08, 0.3)), _TAG_MS, layer=Layer.POPUP)
