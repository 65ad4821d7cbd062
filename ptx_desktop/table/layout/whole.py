"""The whole table."""

from ptx_desktop.controller.display import Display
from ptx_desktop.table.arrangement import Arrangement
from ptx_desktop.table.layout.coach import lay_coach
from ptx_desktop.table.layout.context import Appearance, Context
from ptx_desktop.table.layout.ending import lay_summary
from ptx_desktop.table.layout.market import lay_market
from ptx_desktop.table.layout.progress import lay_progress
from ptx_desktop.table.layout.seats import lay_seats
from ptx_desktop.table.layout.sheets import lay_sheet
from ptx_desktop.table.layout.top_bar import lay_top_bar
from ptx_desktop.table.layout.tray import lay_tray


def arrange(display: Display, appearance: Appearance) -> Arrangement:
    context = Context(display, appearance)
    lay_top_bar(context)
    lay_seats(context)
    lay_market(context)
    lay_tray(context, lay_progress(context))
    if display.coach:
        lay_coach(context, display.coach)
    elif display.sheet:
        lay_sheet(context, display.sheet)
    elif display.summary:
        lay_summary(context, display.summary)
    return context.table
