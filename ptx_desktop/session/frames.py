"""What the table shows just after an event, while moves are played out."""

from dataclasses import replace

from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Display, Recent
from ptx_desktop.controller.figures import threats_to
from ptx_desktop.controller.outlooks import outlooks
from ptx_desktop.controller.presenter import present_event
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.session import history
from ptx_desktop.session.recap import recap
from ptx_desktop.session.seats import viewer


def frame_display(controller: Controller, match: Match, place: history.EventPlace, state: State) -> Display:
    names, seat = controller.briefing.names, viewer(match, state)
    recent = Recent(
        history.log(match, names, place),
        exoglobal_line=history.exoglobal_line(match, place),
        recap=recap(match, names, seat, place),
    )
    seen = view(state, match.confidant(seat))
    display = present_event(controller, history.caption(match, names, place), seen, seat, recent)
    figures = display.figures
    # A new threat waits until the move is over, since the same move may carry it out.
    if figures.threats and (start := match.entries[place.entry].before):
        before = threats_to(view(start, match.confidant(seat)), seat)
        figures = figures._replace(threats=dict(figures.threats.items() & before.items()))
    if state.result:  # the Hidden Spheres are the ending's to turn over, so the race does not count them yet
        unrevealed = state.copy()
        unrevealed.result = None
        figures = figures._replace(outlooks=outlooks(view(unrevealed, match.confidant(seat)), names))
    return replace(display, figures=figures)
