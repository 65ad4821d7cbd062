"""The line above the table: what to drag where, for the decision in hand."""

import ptx_desktop.wording.concepts  # noqa: F401
from ptx_desktop.rules import engine
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.wording.forms import Question, Say, question
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names


def prompt_text(state: State, names: Names) -> str:
    """Addressed to the chooser, and giving away no secret. Empty while nobody is being asked."""
    if state.result:
        return _("The game is over.")
    step = engine.question(state)
    return asked(step, state, names).prompt if isinstance(step, Decision) else ""


def asked(step: Decision, state: State, names: Names) -> Question:
    return question(step, Say(step, state, names, seat_concerned(state)))


def seat_concerned(state: State) -> int:
    """The owner of the pieces being chosen, who may be an Exoglobal; else whoever's turn it is."""
    return getattr(engine.question(state), "owner", state.turn)
