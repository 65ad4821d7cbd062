"""The chips at the foot of a board: a partner's Hidden Sphere, live abilities and solved problems."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QRectF

from ptx_desktop.controller import spots
from ptx_desktop.look.canvas import text_width
from ptx_desktop.look.faces.holdings import ability_chip
from ptx_desktop.look.faces.plain import Chip
from ptx_desktop.rules.components import COLOUR_OF, Sphere
from ptx_desktop.table.layout.blocks import Block
from ptx_desktop.table.layout.context import Context
from ptx_desktop.wording.abilities import ability_label, ability_signs
from ptx_desktop.wording.names import sphere_name

_GAP: Final = 3
_NARROWED: Final = 0.8  # of its width, is what a chip's text may be left to save a row

_Row = dict[int, float]  # the chips in it, by their index, with their widths


def sphere_chip(sphere: Sphere, size: int) -> Chip:
    return Chip(sphere_name(sphere), COLOUR_OF[sphere], f"on-{COLOUR_OF[sphere]}", "eye-outline", size, bold=True)


def holdings(context: Context, seat: int, row: QRectF, size: int, most_rows: int | None) -> Block | None:
    """`row` has the size of one row. No name is cut short: to fit in `most_rows`, chips become signs."""
    table, player, viewer = context.table, context.state.players[seat], context.display.viewer
    held = sorted(player.abilities.held, key=lambda one: one.card)
    has_button = seat == viewer and not context.state.result
    is_told = not has_button and (seat in context.state.options.side_of(viewer) or not context.live)
    spheres = [sphere_chip(player.hidden_sphere, size)] if is_told and player.hidden_sphere else []
    abilities = [ability_chip(*ability_signs(one.ability), ability_label(one.ability), size) for one in held]
    chits = [context.chit_face(problem, size) for problem in player.problems]
    faces = (*spheres, *abilities, *chits)
    if not faces:
        return None
    rows = _rows(faces, len(spheres), len(abilities), row.width(), most_rows)

    def lay(area: QRectF) -> None:
        rects = {}
        for number, widths in enumerate(rows):
            x, y = area.x(), area.y() + number * (row.height() + _GAP)
            for index, width in widths.items():
                rects[index] = QRectF(x, y, width, row.height())
                x += width + _GAP
        places = (rects[index] for index in range(len(faces)))
        for chip in spheres:
            table.put(("hidden", seat), next(places), chip, spot=spots.HiddenSphere(seat))
        for one, chip in zip(held, abilities, strict=True):
            table.put(("ability", seat, one), next(places), chip, spot=spots.Ability(seat, one.card))
        for problem in player.problems:
            context.chit(problem, next(places), spots.Chit(problem, seat), size)

    return Block(len(rows) * (row.height() + _GAP) - _GAP, lay)


@lru_cache(maxsize=64)
def _rows(faces: tuple[Chip, ...], spheres: int, abilities: int, room: float, most_rows: int | None) -> list[_Row]:
    """Words go to a Hidden Sphere first, then to the shortest problems, and then to the shortest abilities."""
    worded = [min(room, face.width - (1 - _NARROWED) * text_width(face.text, face.size, face.bold)) for face in faces]
    least = [face.brief_width for face in faces]
    if most_rows and len(_packed(least, room)) > most_rows:
        across = -(-len(faces) // most_rows)
        return _packed([(room + _GAP) / across - _GAP - 0.01] * len(faces), room)
    wanted = least.copy()
    for index in sorted(range(len(faces)), key=lambda at: (at >= spheres, at < spheres + abilities, worded[at])):
        tried = [*least[:index], worded[index], *least[index + 1 :]]
        if most_rows is None or len(_packed(tried, room)) <= most_rows:
            least, wanted[index] = tried, faces[index].width
    return [_widened(row, wanted, room) for row in _packed(least, room)]


def _packed(widths: list[float], room: float) -> list[_Row]:
    """Each goes in the first row that has room for it."""
    rows: list[_Row] = []
    for index, width in enumerate(widths):
        row = next((row for row in rows if sum(row.values()) + _GAP * len(row) + width <= room), None)
        if row is None:
            rows.append(row := {})
        row[index] = width
    return rows


def _widened(row: _Row, wanted: list[float], room: float) -> _Row:
    spare = room - sum(row.values()) - _GAP * (len(row) - 1)
    lacking = sum(wanted[index] - width for index, width in row.items())
    share = min(1.0, spare / lacking) if lacking else 0
    return {index: width + (wanted[index] - width) * share for index, width in row.items()}
