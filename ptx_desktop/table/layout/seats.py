"""The left column: the seats, and under them the coach's place unless the table is wide."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ptx_desktop.look.canvas import LEGIBLE
from ptx_desktop.table.frame import GAP
from ptx_desktop.table.layout import coach_panel
from ptx_desktop.table.layout.blocks import Block, foot_of, height_of, stack
from ptx_desktop.table.layout.board import Density, board
from ptx_desktop.table.layout.challenge import goal_panel
from ptx_desktop.table.layout.context import Context
from ptx_desktop.table.layout.exoglobals import exoglobal_deck

_LARGEST_TEXT: Final = 20
_OWN_CHIP_ROWS: Final = 4
_ROOMY_CHIP_ROWS: Final = 6  # until the other boards must be abridged
# The viewer's own board, by the least height that there is for each seat.
_OWN: Final = (
    (440, Density(portrait=60, box=36, whole_think_tank=True)),
    (300, Density(portrait=56, box=35)),
    (0, Density(portrait=46, box=29)),
)
# The other seats, from the roomiest. Only these are worth taking to keep the coach's place free while it is silent.
_COMFORTABLE: Final = (
    Density(portrait=60, box=36, whole_think_tank=True),
    Density(portrait=56, box=34),
    Density(portrait=50, box=30),
    Density(portrait=46, box=25),
    Density(portrait=46, box=25, whole_cards=1),
)
_CLOSE: Final = Density(portrait=40, box=22, whole_cards=1)
_IN_A_ROW: Final = _CLOSE._replace(portrait=38, in_a_row=True)
# These leave something to be found by pointing at it, so the coach's text goes back to its usual size first.
_ABRIDGED: Final = (
    *(_IN_A_ROW._replace(chip_rows=rows) for rows in (5, 3, 2, 1)),
    _IN_A_ROW._replace(rows=2),
    _IN_A_ROW._replace(rows=2, chip_rows=1),
    _IN_A_ROW._replace(rows=2, chip_rows=1, whole_cards=0),
    _IN_A_ROW._replace(rows=1, chip_rows=1, whole_cards=0),
)
_LEAST_IDLE_COACH: Final = 84
_MOST_COACH: Final = 420  # unless its text needs more


def lay_seats(context: Context) -> None:
    """The viewer's controls never move. The other seats close up under them as far as they and the coach need."""
    column = context.frame.seats
    shared = context.frame.coach_column == column
    density, blocks, free = _fit(context, shared)
    if density.rows and (coach := context.display.coach):  # a term's meaning gives way before the seats' holdings do
        plain = coach._replace(gloss="", beneath=coach.beneath and coach.beneath._replace(gloss=""))
        context = replace(context, display=replace(context.display, coach=plain))
        density, blocks, free = _fit(context, shared)
    wanted = coach_panel.least_height(context) if shared else 0
    stack(blocks, column, GAP)
    if wanted or (shared and context.live and free >= _LEAST_IDLE_COACH):
        coach_panel.lay_coach_panel(context, foot_of(column, min(free, max(wanted, _MOST_COACH))))


def _fit(context: Context, shared: bool) -> tuple[Density, list[Block], float]:
    """The roomiest density that leaves the coach its due, with its blocks and the height that they leave."""
    for density, room in _attempts(context, shared, coach_panel.least_height(context) if shared else 0):
        blocks = _blocks(context, density)
        free = context.frame.seats.height() - height_of(blocks, GAP) - GAP
        if free >= room:
            break
    return density, blocks, free


def _text_size(context: Context) -> int:
    return min(context.text_size(LEGIBLE), _LARGEST_TEXT)


def _attempts(context: Context, shared: bool, wanted: float) -> Iterator[tuple[Density, float]]:
    """Each density, from the roomiest, with the height that it must leave for the coach."""
    size = _text_size(context)
    usual = max(wanted, coach_panel.USUAL_HEIGHT) if wanted or (shared and context.live) else -GAP
    yield from ((density._replace(size=size), usual) for density in _COMFORTABLE)
    yield from ((_CLOSE._replace(size=smaller), wanted or -GAP) for smaller in range(size, LEGIBLE - 1, -1))
    least = coach_panel.least_height(context, LEGIBLE) if wanted else -GAP
    yield from ((density, least) for density in (_IN_A_ROW, *_ABRIDGED))


def _own_density(context: Context, others: Density) -> Density:
    """It follows from the window, the text size and the number of seats. Only its holdings ever give way."""
    panels = len(context.state.players) + (1 if context.display.challenge else 0)
    each = context.frame.seats.height() / panels
    density = next(density for least, density in _OWN if each >= least)
    rows = _OWN_CHIP_ROWS if others.in_a_row else _ROOMY_CHIP_ROWS
    return density._replace(size=_text_size(context), chip_rows=(others.rows and others.chip_rows) or rows)


def _blocks(context: Context, density: Density) -> list[Block]:
    """A person who is playing has the first place, where nothing can push it. Other players follow in turn order."""
    display, players = context.display, context.state.players
    playing = context.live and not (display.levels and display.levels[display.viewer])
    first, blocks = display.viewer if playing else 0, []
    for seat in sorted((*range(first, len(players)), *range(first)), key=lambda seat: players[seat].exoglobal):
        if seat == context.state.options.players:
            blocks.append(exoglobal_deck(context, density.whole_cards))
        blocks.append(board(context, seat, _own_density(context, density) if seat == display.viewer else density))
    if display.challenge:
        blocks.insert(1, goal_panel(context, display.challenge, density.size))
    return blocks
