"""The left column: the seats, and under them the coach's place unless the table is wide."""

from typing import Final

from ptx_desktop.rules.state import SOLO_SEAT
from ptx_desktop.table.frame import GAP
from ptx_desktop.table.layout import coach_panel
from ptx_desktop.table.layout.blocks import Block, foot_of, height_of, stack
from ptx_desktop.table.layout.board import Density, board
from ptx_desktop.table.layout.context import Context
from ptx_desktop.table.layout.exoglobals import exoglobal_deck

# From the roomiest. Only the first few are worth taking to keep the coach's place free while it is silent.
_COMFORTABLE: Final = (
    Density(portrait=68, box=42, rival_box=42, whole_think_tank=True),
    Density(portrait=60, box=36, rival_box=32, whole_think_tank=True),
    Density(portrait=64, box=40, rival_box=38),
    Density(portrait=58, box=36, rival_box=34),
    Density(portrait=52, box=33, rival_box=30),
    Density(portrait=46, box=29, rival_box=25),
    Density(portrait=42, box=27, rival_box=22, paired_buttons=True),
)
_TIGHTEST: Final = _COMFORTABLE[-1]._replace(rivals_in_a_row=True, whole_cards=False)
_DENSITIES: Final = (
    *_COMFORTABLE,
    *(_COMFORTABLE[-1]._replace(rivals_in_a_row=True, chip_rows=rows) for rows in (None, 5)),
    *(_TIGHTEST._replace(chip_rows=rows) for rows in (None, 5, 3, 2, 1)),
    _TIGHTEST._replace(chip_rows=1, box=23, portrait=38),
    _TIGHTEST._replace(chip_rows=1, box=23, portrait=38, rivals_folded=True),
)
_LEAST_IDLE_COACH: Final = 84
_MOST_COACH: Final = 420  # unless its text needs more


def lay_seats(context: Context) -> None:
    """The seats leave room for the coach if they comfortably can, and close up further only while it needs more."""
    column = context.frame.seats
    shared = context.frame.coach_column == column
    needed = coach_panel.least_height(context) if shared else 0

    def free(blocks: list[Block]) -> float:
        return column.height() - height_of(blocks, GAP) - GAP

    for density in _DENSITIES:
        blocks = _blocks(context, density, density)
        keeps_room = shared and context.live and density in _COMFORTABLE[:-1]
        if free(blocks) >= (coach_panel.USUAL_HEIGHT if keeps_room else -GAP):
            break
    # The viewer's own cubes stay where they were, if closing up the seats below is enough.
    tighter = _DENSITIES[_DENSITIES.index(density) :]
    for upper, lower in (
        *((density, one) for one in tighter if one.chip_rows != 1),
        *zip(tighter, tighter, strict=True),
    ):
        if not needed or free(blocks) >= needed:
            break
        blocks = _blocks(context, upper, lower)
    stack(blocks, column, GAP)
    if needed or (shared and context.live and free(blocks) >= _LEAST_IDLE_COACH):
        coach_panel.lay_coach_panel(context, foot_of(column, min(free(blocks), max(needed, _MOST_COACH))))


def _blocks(context: Context, upper: Density, lower: Density) -> list[Block]:
    """Down to the viewer's seat they are as close as `upper`, and after it as `lower`."""
    blocks = []
    for seat, player in enumerate(context.state.players):
        density = upper if seat <= context.display.viewer else lower
        if player.exoglobal and seat == SOLO_SEAT + 1:
            blocks.append(exoglobal_deck(context, density.whole_cards))
        blocks.append(board(context, seat, density))
    return blocks
