"""Builds what the table draws from a controller."""

from itertools import islice

from ptx_desktop.controller import history, sheets, spots
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Display, LogLine, Prompt, Tray
from ptx_desktop.controller.figures import figures_of
from ptx_desktop.controller.previews import price_label
from ptx_desktop.controller.spots import Spot
from ptx_desktop.controller.tray import researched_card, tray_for
from ptx_desktop.match.match import Frame
from ptx_desktop.rules import engine
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.splay import EnterSplay
from ptx_desktop.rules.state import State
from ptx_desktop.rules.view import view
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.language import _
from ptx_desktop.wording.prompts import prompt_text
from ptx_desktop.wording.results import result_headline

LOG_LINES = 22


def present(controller: Controller, log_offset: int = 0) -> Display:
    """The position at rest, with everything that can be done in it."""
    state, names = controller.state, controller.names
    viewer = controller.viewer(state)
    seen = controller.seen(state)
    step = engine.question(state)
    exoglobal = state.players[state.turn].exoglobal and not state.result
    own_move = controller.between_actions and not controller.drafting
    return Display(
        seen,
        names,
        viewer,
        figures_of(seen, viewer),
        _prompt(controller),
        tray_for(state, names, controller.lines, controller.drafting, controller.revisions),
        _log(controller, 0, log_offset),
        controller.enabled(),
        {spot: _tap_label(controller, spot) for spot in controller.taps},
        frozenset(() if own_move or controller.drafting else controller.drags),
        state.exoglobal_card if exoglobal else _active_card(state) or getattr(step, "card", None),
        history.icon_being_played(controller.match) if exoglobal else getattr(step, "line", None),
        history.changed_since_last_turn(controller.match, viewer) if own_move else frozenset(),
        _free_hires(controller) if own_move and not state.actions else frozenset(),
        controller.sheet,
        sheets.summary(state, names) if state.result and controller.summary_open else None,
    )


def present_frame(controller: Controller, frame: Frame, unseen: int) -> Display:
    """A moment on the way there, with `unseen` events still to come. The prompt tells what is happening."""
    event, state = frame
    viewer = controller.viewer(state)
    seen = controller.seen(state)
    log = _log(controller, unseen, 0)
    exoglobal = state.players[state.turn].exoglobal
    # A press while an earlier turn is still being shown must not land in the next one.
    same_turn = (state.round, state.turn) == (controller.state.round, controller.state.turn)
    return Display(
        seen,
        controller.names,
        viewer,
        figures_of(seen, viewer),
        Prompt(state.turn, event_text(event, state, controller.names) or (log[0].text if log else ""), "tell"),
        Tray(card=researched_card(state)),
        log,
        controller.enabled() if same_turn else controller.enabled() & {"undo", "redo"},
        active_card=state.exoglobal_card if exoglobal else _active_card(state),
        active_line=history.icon_being_played(controller.match, unseen) if exoglobal else None,
    )


def present_to_spectator(controller: Controller) -> Display:
    """The position with no secret, no sheet and nothing to press, for pictures and replays."""
    state, names = controller.state, controller.names
    seen, viewer = view(state, None), controller.viewer(state)
    tray = Tray(card=researched_card(state))
    return Display(seen, names, viewer, figures_of(seen, viewer), _prompt(controller), tray, _log(controller, 0, 0))


def _log(controller: Controller, unseen: int, offset: int) -> tuple[LogLine, ...]:
    return tuple(islice(history.log_backward(controller.match, controller.names, unseen), offset, offset + LOG_LINES))


def _active_card(state: State) -> int | None:
    return next((step.card for step in state.pending if isinstance(step, EnterSplay)), None)


def _free_hires(controller: Controller) -> frozenset[Spot]:
    hires = (line[0] for line in controller.lines)
    return frozenset(spots.Space(move.space) for move in hires if isinstance(move, m.Hire | m.Rehire))


def _tap_label(controller: Controller, spot: Spot) -> str:
    return price_label(controller.state, controller.taps[spot]) if controller.drafting else ""


def _prompt(controller: Controller) -> Prompt:
    state, names = controller.state, controller.names
    seat = state.to_move
    if seat is None:
        assert state.result
        return Prompt(state.result.winners[0], result_headline(state, names), "result")
    if not controller.asking:
        return Prompt(seat, _("Thinking…"), "tell")
    if controller.drafting:
        return Prompt(seat, _draft_prompt(controller))
    shared = len(controller.match.people) > 1
    out_of_turn = seat != state.turn and (shared or not state.players[state.turn].exoglobal)
    setup = state.players[seat].hidden_sphere is None
    return Prompt(seat, prompt_text(state, names), "out-of-turn" if out_of_turn and not setup else "ask")


def _draft_prompt(controller: Controller) -> str:
    first = controller.lines[0][0]
    if isinstance(first, m.TurnSplayCard):
        return _("Click the Splay card to turn to its other colour. Esc cancels.")
    if isinstance(first, m.SwapSplayCards):
        return _("Drag a Splay card onto its neighbour to swap them. Esc cancels.")
    if any(isinstance(spot, spots.Arrow) for spot in controller.taps):
        return _("Who does the work? Click a lit arrow, or drag its employee along it. Esc cancels.")
    if all(isinstance(line[0], m.Commercialize) for line in controller.lines):
        return _("Which idea? Click a lit one, or drag it to the Splay. Esc cancels.")
    return _("Click a lit idea to commercialize it, or drag one to Discard to research it. Esc cancels.")
