"""What the table shows just after an event, while moves are played out."""

from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Display, Recent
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
    return present_event(controller, history.caption(match, names, place), seen, seat, recent)
