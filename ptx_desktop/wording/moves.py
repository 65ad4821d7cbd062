"""Moves as short imperatives, for previews, hints, the keyboard and screen readers."""

from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.moves import Done, Move
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.wording.forms import Say, title
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import Names
from ptx_desktop.wording.prompts import asked, seat_concerned


def move_title(state: State, move: Move, names: Names) -> str:
    """What the move does, in a few words. It need not be legal."""
    if isinstance(move, Done):
        step = engine.question(state)
        return (isinstance(step, Decision) and asked(step, state, names).decline) or _("Done")
    return title(move, Say(move, state, names, seat_concerned(state)))


def move_description(state: State, move: Move, names: Names) -> str:
    """The title, with the employee's route if there is one: no two legal moves share it."""
    text = move_title(state, move, names)
    if not isinstance(move, Research | Commercialize):
        return text
    form = (
        _("{title}, moving the employee at {source} to unemployment")
        if move.target == UNEMPLOYMENT
        else _("{title}, moving the employee at {source} to {target}")
    )
    return Say(move, state, names, state.turn)(form, title=text)
