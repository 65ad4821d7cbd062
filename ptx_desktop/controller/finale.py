"""The ending as a row of scenes, each of which reveals more of its page."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import Final

from ptx_desktop.controller.display import Display
from ptx_desktop.controller.final_score import Revealed, final_score
from ptx_desktop.controller.scenes import Cue, Motion, Scene
from ptx_desktop.sound.orders import Sound

_CURTAIN_MS: Final = 1400
_SPHERE_MS: Final = 560
_POINT_MS: Final = 230
_SUSPENSE_MS: Final = 650  # after the last point
_WINNER_MS: Final = 2000
_FUTURE_MS: Final = 2000
_MOST_COUNTS: Final = 14  # a higher score is counted in larger steps


def finale(display: Display) -> Iterator[Scene]:
    """The page has no buttons until the table rests, so the press that skips it presses none."""
    page = final_score(display.state, display.names, practice=False)._replace(buttons=())
    seats, most = page.revealed.spheres, page.revealed.points

    def scene(revealed: Revealed, motion: Motion, pause: int, sound: Sound | None = None) -> Scene:
        return Scene(replace(display, summary=page._replace(revealed=revealed)), Cue(motion=motion, sound=sound), pause)

    yield scene(Revealed(0, 0), Motion.CURTAIN, _CURTAIN_MS)
    for column in page.columns:
        if column.hidden_sphere:
            yield scene(Revealed(column.seat + 1, 0), Motion.TURN_OVER, _SPHERE_MS, Sound.CARD)
    step = max(1, ceil(most / _MOST_COUNTS))
    for points in range(step, most + step, step):
        yield scene(Revealed(seats, points), Motion.COUNT, _POINT_MS if points < most else _SUSPENSE_MS, Sound.POINT)
    yield scene(Revealed(seats, most, winner=True), Motion.CROWN, _WINNER_MS, Sound.WINNER)
    yield scene(page.revealed, Motion.TELL, _FUTURE_MS)
