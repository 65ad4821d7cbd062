"""The icon key's pictures, painted as the table paints them."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage

from ptx_desktop.look.canvas import Canvas, image_of, inset, square
from ptx_desktop.look.faces.pieces import paint_square
from ptx_desktop.look.faces.placard import paint_barrier
from ptx_desktop.look.theme import COLOUR_ICON, WORK_ICON
from ptx_desktop.rules.catalogue import IMPACT_TYPES
from ptx_desktop.wording.cards import impact_icon

SIDE: Final = 40
_SHARPNESS: Final = 3  # pixels drawn for each one of SIDE, for dense screens


class _Glyph(NamedTuple):
    icon: str
    ink: str
    ground: str


class _KeyFace(NamedTuple):
    name: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        _paint(canvas, rect, self.name)


def key_picture(name: str) -> QImage:
    """The picture for an entry of the icon key, by its id."""
    return image_of(_KeyFace(name), QSizeF(SIDE, SIDE), _SHARPNESS)


def _paint(canvas: Canvas, rect: QRectF, name: str) -> None:
    centre = rect.center()
    glyphs: dict[str, _Glyph] = {
        **{kind: _Glyph(impact_icon(kind), "cream", "neutral-deep") for kind in IMPACT_TYPES},
        **{colour: _Glyph(icon, f"on-{colour}", colour) for colour, icon in COLOUR_ICON.items()},
        **{work: _Glyph(icon, f"{work}-light", "placard") for work, icon in WORK_ICON.items()},
        "viable": _Glyph("check-circle", "tick", "white"),
    }
    if name in glyphs:
        icon, ink, ground = glyphs[name]
        canvas.box(rect, ground, 7, "line", 1)
        canvas.icon(icon, centre, 29, ink)
        return
    canvas.box(rect, "placard", 7, "line", 1)
    match name:
        case "white-heat" | "black-heat":
            paint_square(canvas, square(centre, 25), "white" if name == "white-heat" else "black")
        case "surge":
            canvas.box(inset(rect, 2.5, 9), "blue", 6)
            canvas.icon("arrow-up-bold", centre - QPointF(8, 0), 19, "on-blue")
            canvas.icon(COLOUR_ICON["blue"], centre + QPointF(8, 0), 15, "on-blue")
        case "barrier":
            paint_barrier(canvas, centre, 16)
        case "utility":
            canvas.box(square(centre, 31), None, 5, "cream", 2)
            for player, x, y in (("blue", -1, -1), ("black", 1, -1), ("pink", -1, 1), ("red", 1, 1)):
                corner = square(centre + QPointF(x, y) * 9, 7)
                canvas.box(corner, f"player-{player}", 2, "cream-muted", 0.8)
        case "unemployment":
            bar = inset(rect, 2, 10)
            for side, (work, icon) in enumerate(WORK_ICON.items()):
                half = QRectF(bar.x() + side * bar.width() / 2, bar.y(), bar.width() / 2, bar.height())
                canvas.box(half, work, 4)
                canvas.icon(icon, half.center(), 14, "white")
