"""What the top bar says while a piece is held without being dragged."""

from ptx_desktop.controller import spots
from ptx_desktop.controller.spots import Region, Spot
from ptx_desktop.look.canvas import LEFT, inset
from ptx_desktop.look.faces.plain import Panel, Text
from ptx_desktop.table.arrangement import Layer, Placed
from ptx_desktop.table.table import Table
from ptx_desktop.wording.language import _


def held_prompt(table: Table, piece: Spot | None, by_keys: bool) -> list[Placed]:
    """It lies over the prompt, which speaks of dragging."""
    area = table.arrangement.rect_of(Region.PROMPT)
    if area is None or piece is None or not table.display.offer.lit(piece):
        return []
    what = _("You hold an idea.") if isinstance(piece, spots.Card) else _("You hold a piece.")
    how = (
        _("Tab picks a lit place, Enter puts it there, Esc puts it back.")
        if by_keys
        else _("Click a lit place to put it there. Esc puts it back.")
    )
    ground, ink = (Layer.FOCUS, Layer.POPUP) if by_keys else (Layer.COACH, Layer.COACH_PRINT)
    return [
        Placed("held", inset(area, -6, 1), Panel("popup", "accent", 10), ground),
        Placed("held-words", inset(area, 6, 1), Text(f"{what} {how}", 19, align=LEFT), ink),
    ]
