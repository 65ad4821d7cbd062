"""The whole table."""

from ptx_desktop.controller.display import Display
from ptx_desktop.look.canvas import LEGIBLE, inset
from ptx_desktop.look.faces.coaching import Sepia
from ptx_desktop.table.arrangement import Arrangement, Layer
from ptx_desktop.table.frame import USUAL_FRAME, Frame
from ptx_desktop.table.layout.coach import lay_coach
from ptx_desktop.table.layout.context import Appearance, Context
from ptx_desktop.table.layout.ending import lay_summary
from ptx_desktop.table.layout.exoglobals import lay_forecast
from ptx_desktop.table.layout.market import lay_market
from ptx_desktop.table.layout.progress import lay_progress
from ptx_desktop.table.layout.seats import lay_seats
from ptx_desktop.table.layout.sheets import lay_sheet
from ptx_desktop.table.layout.top_bar import lay_top_bar


def arrange(display: Display, appearance: Appearance, frame: Frame = USUAL_FRAME) -> Arrangement:
    frame = frame.for_text(appearance.text_scale)
    context = Context(display, appearance, Arrangement(frame, display.state.regime))
    lay_top_bar(context)
    lay_seats(context)
    lay_market(context)
    lay_forecast(context)
    lay_progress(context)
    if display.prompt.tone == "past":
        context.table.put("past", inset(frame.seats.united(frame.market), -5), Sepia(), Layer.DIMMER)
    if display.sheet:
        lay_sheet(context, display.sheet)
    elif display.coach:
        lay_coach(context, display.coach)
    elif display.summary:
        lay_summary(context, display.summary)
    if (small_print := context.text_size(LEGIBLE)) > LEGIBLE:
        for placed in context.table.items:
            placed.small_print = small_print
    return context.table
