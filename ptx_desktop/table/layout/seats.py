"""The left column: the seats, and under them the coach's place unless the table is wide."""

from collections.abc import Iterator
from itertools import cycle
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
# The viewer's own board, by the least height that there is for each panel.
_OWN: Final = (
    (440, Density(portrait=60, box=36, whole_think_tank=True)),
    (270, Density(portrait=56, box=35)),
    (160, Density(portrait=46, box=29)),
    (0, Density(portrait=42, box=26)),
)
# The other seats, from the roomiest.
_COMFORTABLE: Final = (
    Density(portrait=60, box=36, whole_think_tank=True),
    Density(portrait=56, box=34),
    Density(portrait=50, box=30),
    Density(portrait=46, box=25),
    Density(portrait=46, box=25, whole_cards=1),
)
_CLOSE: Final = Density(portrait=40, box=22, whole_cards=1)
_IN_A_ROW: Final = _CLOSE._replace(portrait=38, in_a_row=True)
_COACH_SHARE: Final = {2: 0.4, 3: 0.34, 4: 0.29, 5: 0.29, 6: 0.26, 7: 0.24}  # of the column, by its other panels
_AMPLE_COACH: Final = 440
_TEAM_COACH: Final = 80  # more, for a partner's goal, while the seats can give it by closing up
_CLOSE_GAP: Final = 5  # between panels that are in a row


def lay_seats(context: Context) -> None:
    """Nothing here depends on what the coach says. It has all that the seats leave, and they close up for its least."""
    column, coach = context.frame.seats, _coach_height(context)
    blocks, gap = _fit(context, column.height() - (coach + GAP if coach else 0))
    stack(blocks, column, gap)
    if coach:
        coach_panel.lay_coach_panel(context, foot_of(column, column.height() - height_of(blocks, gap) - gap))


def _panels(context: Context) -> int:
    """A partner counts twice, since that board is as full as a rival's but stands beside the Exoglobals' cards."""
    options = context.state.options
    return len(context.state.players) + sum(map(bool, (context.display.challenge, options.solo, options.team)))


def _coach_height(context: Context) -> int:
    if context.frame.wide or not coach_panel.has_place(context):
        return 0
    return min(_AMPLE_COACH, round(context.frame.seats.height() * _COACH_SHARE[_panels(context)]))


def _text_size(context: Context) -> int:
    return min(context.text_size(LEGIBLE), _LARGEST_TEXT)


def _densities(context: Context) -> Iterator[Density]:
    size = _text_size(context)
    yield from (density._replace(size=size) for density in _COMFORTABLE)
    yield from (_CLOSE._replace(size=smaller) for smaller in range(size, LEGIBLE - 1, -1))
    yield _IN_A_ROW._replace(portrait=46, box=30, size=size)
    yield from (_IN_A_ROW._replace(size=smaller) for smaller in range(size, LEGIBLE - 1, -1))


def _fit(context: Context, room: float) -> tuple[list[Block], float]:
    """The roomiest blocks that fit, and the gap between them."""
    spare = _TEAM_COACH if context.state.options.team and _coach_height(context) else 0
    for density in _densities(context):
        blocks, gap = _blocks(context, density, {}), _CLOSE_GAP if density.in_a_row else GAP
        if height_of(blocks, gap) <= room - spare:
            return blocks, gap
    if height_of(blocks, gap) <= room:
        return blocks, gap
    # Every seat has one row of chips, and they take turns to have what room is left.
    rows = dict.fromkeys(_order(context), 1)
    blocks = _blocks(context, density, rows)
    if height_of(blocks, gap) > room:
        density = density._replace(whole_cards=0)
        blocks = _blocks(context, density, rows)
    refused: set[int] = set()
    for seat in cycle(rows):
        if len(refused) == len(rows):
            break
        more = _blocks(context, density, rows | {seat: rows[seat] + 1}) if seat not in refused else blocks
        if height_of(blocks, gap) < height_of(more, gap) <= room:
            blocks, rows[seat] = more, rows[seat] + 1
        else:
            refused.add(seat)
    return blocks, gap


def _own_density(context: Context) -> Density:
    """It follows from the window, the text size and the kind of game, so the viewer's controls never move."""
    each = (context.frame.seats.height() - _coach_height(context)) / _panels(context)
    return next(density for least, density in _OWN if each >= least)._replace(size=_text_size(context))


def _order(context: Context) -> list[int]:
    """A person who is playing has the first place, where nothing can push it. Other players follow in turn order."""
    display, players = context.display, context.state.players
    playing = context.live and not (display.levels and display.levels[display.viewer])
    first = display.viewer if playing else 0
    return sorted((*range(first, len(players)), *range(first)), key=lambda seat: players[seat].exoglobal)


def _blocks(context: Context, density: Density, chip_rows: dict[int, int]) -> list[Block]:
    display, blocks = context.display, []
    for seat in _order(context):
        if seat == context.state.options.players:
            blocks.append(exoglobal_deck(context, density.whole_cards, listed=not density.in_a_row))
        own = _own_density(context) if seat == display.viewer else density
        blocks.append(board(context, seat, own, chip_rows.get(seat)))
    if display.challenge:
        blocks.insert(1, goal_panel(context, display.challenge, density.size))
    return blocks
