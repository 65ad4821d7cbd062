"""What the people at this screen are told of a match. Here its secrets are taken out."""

from dataclasses import replace

from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.display import Display, Recent
from ptx_desktop.controller.presenter import present_still, spectators_prompt
from ptx_desktop.match.match import Match
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.rules.view import view
from ptx_desktop.session import defaults, history
from ptx_desktop.session.lookout import still_alarm
from ptx_desktop.session.recap import recap
from ptx_desktop.wording.names import seat_levels, seat_names


def viewer(match: Match, state: State) -> int:
    """Whose prices the table shows: the person deciding, or else the one whose turn comes soonest.

    A partner keeps the table through the Exoglobal's answer, until the other's turn has begun.
    """
    people = match.people
    if state.options.team and len(people) > 1:
        step = state.pending[-1] if state.pending else None
        if isinstance(step, Decision) and step.seat != state.challenger and len(step.moves(state)) > 1:
            return step.seat
        return state.challenger
    if state.to_move is not None and state.to_move in people:
        return state.to_move
    return next((seat for seat in state.seats_from_active() if seat in people), 0)


def open_view(match: Match, seat: int, state: State | None = None) -> State:
    """What may be shown to a seat without a curtain, of the present position or another."""
    return view(state or match.state, match.confidant(seat))


def brief(match: Match, practice: bool = False, muted: bool = False) -> Briefing:
    state, people = match.state, tuple(match.people)
    seat, deciding, undo = viewer(match, state), state.to_move in people, match.last_step()
    return Briefing(
        seat,
        view(state, seat if people else None),
        seat_names(match),
        moves=tuple(engine.legal_moves(state)) if deciding else (),
        revisions=tuple(defaults.revisions(match)) if deciding else (),
        people=people,
        levels=seat_levels(match),
        can_undo=undo is not None and match.allows(undo),
        can_redo=match.can_redo,
        practice=practice,
        muted=muted,
        shuffle=f"{match.id}:{seat}:{state.round}",
    )


def spectators_display(match: Match, warn: bool = True, reader: int | None = None) -> Display:
    """The match's position with nothing to press, and no secret but a `reader`'s. It may `warn` of a rival's win."""
    seen, names = view(match.state, reader), seat_names(match)
    prompt = spectators_prompt(seen, names, tuple(match.people))
    seat = viewer(match, seen)
    recent = Recent(history.log(match, names), recap=recap(match, names, seat))
    alarm = still_alarm(seen, names) if warn else None
    return replace(present_still(seen, names, seat, prompt, recent), levels=seat_levels(match), alarm=alarm)
