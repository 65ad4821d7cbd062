"""The motions of the ending's scene."""

import math
from collections.abc import Iterator
from typing import Final

from ptx_desktop.controller.scenes import Motion
from ptx_desktop.look.canvas import inset
from ptx_desktop.look.faces.ending import ChapterFace, Points, Portrait, SphereCard, Vista
from ptx_desktop.look.theme import colour
from ptx_desktop.table.arrangement import Arrangement, Layer, Placed
from ptx_desktop.table.effects import Effect, Pose, Sprite, Stir
from ptx_desktop.table.layout.page import is_on_page
from ptx_desktop.table.motions.flourishes import (
    eased,
    rays,
    smooth,
    sparks,
)
from ptx_desktop.table.motions.setting import Motions, Setting

_TURN_OVER_MS: Final = 440
_CHAPTER_MS: Final = 220  # between one picture of the story and the next


def _differences(table: Arrangement, other: Arrangement) -> tuple[list[Placed], list[Placed]]:
    """What the first one's page has that the other lacks, and what it has with another face."""
    faces, page = {placed.key: placed.face for placed in other.items}, list(filter(is_on_page, table.items))
    new = [placed for placed in page if placed.key not in faces]
    return new, [placed for placed in page if faces.get(placed.key, placed.face) != placed.face]


def _coming_in(things: list[Placed], duration: float, delay: float = 0, rise: float = 0) -> Stir:
    keys = tuple(placed.key for placed in things)
    return Stir(keys, lambda share: Pose(y=rise * (1 - eased(share)), opacity=smooth(share)), duration, delay)


def _curtain(setting: Setting) -> Iterator[Effect]:
    sky, *others = _differences(setting.table, setting.before)[0]
    yield _coming_in([sky], 500)
    yield _coming_in(others, 500, 350, rise=30)


def _turn_over(setting: Setting) -> Iterator[Effect]:
    def closing(share: float) -> Pose:
        return Pose(width=math.cos(share * math.pi / 2), scale=1 + 0.15 * share)

    half = _TURN_OVER_MS / 2
    for placed in _differences(setting.table, setting.before)[1]:
        yield Sprite(SphereCard(None), placed.rect, closing, half, layer=Layer.FOCUS)
        yield Stir((placed.key,), lambda share: closing(1 - share), half, half)


def _count(setting: Setting) -> Iterator[Effect]:
    new, changed = _differences(setting.table, setting.before)
    totals = tuple(placed.key for placed in changed if isinstance(placed.face, Points))
    yield Stir(totals, lambda share: Pose(scale=1 + 0.25 * (1 - eased(share))), 200)
    yield _coming_in(new, 200, rise=8)


def _crown(setting: Setting) -> Iterator[Effect]:
    gold, (new, changed) = colour("gold-light"), _differences(setting.table, setting.before)
    yield _coming_in(new, 450, rise=12)
    for placed in changed:
        if isinstance(placed.face, Portrait):
            yield rays(placed.rect.center(), 900, gold, 1900, 0, Layer.SHEET_PANEL + 0.5)
            yield Stir((placed.key,), lambda share: Pose(scale=1 + 0.16 * math.sin(math.pi * eased(share))), 900)
            for spark in sparks(inset(placed.rect, 30), 28, 380, gold, 1700, 100, fall=200):
                yield spark._replace(layer=Layer.SHEET_PANEL + 0.5)


def _tell(setting: Setting) -> Iterator[Effect]:
    """The count gives way to the page, whose story is then laid out a picture at a time."""
    for placed in _differences(setting.before, setting.table)[0]:
        yield Sprite(placed.face, placed.rect, lambda share: Pose(opacity=1 - smooth(share)), 300, 0, placed.layer)
    new = _differences(setting.table, setting.before)[0]
    pictures = [placed for placed in new if isinstance(placed.face, Vista | ChapterFace)]
    yield _coming_in([placed for placed in new if placed not in pictures], 400, 250)
    for index, placed in enumerate(pictures):
        yield _coming_in([placed], 500, 400 + _CHAPTER_MS * index, rise=24)


ENDING_MOTIONS: Final[Motions] = {
    Motion.CURTAIN: _curtain,
    Motion.TURN_OVER: _turn_over,
    Motion.COUNT: _count,
    Motion.CROWN: _crown,
    Motion.TELL: _tell,
}
