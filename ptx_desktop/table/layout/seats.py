"""The left column: the seats, and under them the coach's place."""

from typing import Final

from ptx_desktop.rules.state import SOLO_SEAT
from ptx_desktop.table.frame import GAP
from ptx_desktop.table.layout.blocks import Block, foot_of, height_of, stack
from ptx_desktop.table.layout.board import Density, board
from ptx_desktop.table.layout.coach_panel import lay_coach_panel, lay_idle_coach, least_height
from ptx_desktop.table.layout.context import Context
from ptx_desktop.table.layout.exoglobals import exoglobal_deck

# From the roomiest. Only the first few are worth taking to keep the coach's place free while it is silent.
_COMFORTABLE: Final = (
    Density(portrait=68, box=44, rival_box=44),
    Density(portrait=60, box=38, rival_box=36),
    Density(portrait=52, box=33, rival_box=30),
    Density(portrait=46, box=29, rival_box=25),
    Density(portrait=42, box=27, rival_box=22, paired_buttons=True),
)
_TIGHTEST: Final = _COMFORTABLE[-1]._replace(rivals_in_a_row=True, whole_cards=False)
_DENSITIES: Final = (
    *_COMFORTABLE,
    _COMFORTABLE[-1]._replace(chip_rows=3),
    _COMFORTABLE[-1]._replace(chip_rows=3, rivals_in_a_row=True),
    *(_TIGHTEST._replace(chip_rows=rows) for rows in (3, 2, 1)),
    _TIGHTEST._replace(chip_rows=1, box=23, portrait=38),
)
_USUAL_COACH: Final = 230  # room for a lesson's step or a tip
_LEAST_IDLE_COACH: Final = 84
_MOST_COACH: Final = 330  # unless its text needs more


def lay_seats(context: Context) -> None:
    """The seats leave room for the coach if they comfortably can, and close up further only while it speaks."""
    column, coach = context.frame.seats, context.display.coach
    speaks = coach if coach and coach.text else None
    needed = least_height(context, speaks, column.width()) if speaks else 0
    for density in _DENSITIES:
        blocks = _blocks(context, density)
        free = column.height() - height_of(blocks, GAP) - GAP
        kept_free = _USUAL_COACH if context.live and density in _COMFORTABLE[:-1] else -GAP
        if free >= max(needed or -GAP, kept_free):
            break
    stack(blocks, column, GAP)
    if speaks:
        lay_coach_panel(context, speaks, foot_of(column, min(free, max(needed * 1.25, _MOST_COACH))))
    elif context.live and free >= _LEAST_IDLE_COACH:
        lay_idle_coach(context, foot_of(column, min(free, _MOST_COACH)))


def _blocks(context: Context, density: Density) -> list[Block]:
    blocks = []
    for seat, player in enumerate(context.state.players):
        if player.exoglobal and seat == SOLO_SEAT + 1:
            blocks.append(exoglobal_deck(context, density.whole_cards))
        blocks.append(board(context, seat, density))
    return blocks
