"""What the table shows just after an event, while moves are played out."""

from dataclasses import replace

from ptx_desktop.analysis.needs import has_claim
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Display, Recent
from ptx_desktop.controller.outlooks import outlooks
from ptx_desktop.controller.presenter import present_event
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.session import history
from ptx_desktop.session.recap import recap
from ptx_desktop.session.seats import viewer


def _claims(state: State, seat: int, card: int) -> bool:
    found = state.locate(card)
    return found is not None and has_claim(state, seat, found[1])


def frame_display(controller: Controller, match: Match, place: history.EventPlace, state: State) -> Display:
    names, seat = controller.briefing.names, viewer(match, state)
    recent = Recent(
        history.log(match, names, place),
        exoglobal_line=history.exoglobal_line(match, place),
        recap=recap(match, names, seat, place),
    )
    seen = view(state, match.confidant(seat))
    display = present_event(controller, history.caption(match, names, place), seen, seat, recent)
    # A warning waits for the end of the move that brought the claim, since an Exoglobal may use it in the same move.
    before, threats = match.entries[place.entry].before, display.figures.threats
    claimed = {card: rival for card, rival in threats.items() if before and _claims(before, rival, card)}
    figures = display.figures._replace(threats=claimed)
    if state.result:  # the Hidden Spheres are the ending's to turn over, so the race does not count them yet
        unrevealed = state.copy()
        unrevealed.result = None
        figures = figures._replace(outlooks=outlooks(view(unrevealed, match.confidant(seat)), names))
    return replace(display, figures=figures)
