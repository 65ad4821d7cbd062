"""Recession."""

from ptx_desktop.rules.components import SPHERES
from ptx_desktop.rules.impacts.recession import (
    EmployeeLost,
    Layoff,
    LoseEmployee,
    NoEmployee,
    Recession,
    RecessionAverted,
    RecessionBegan,
)
from ptx_desktop.wording.forms import IMPACTS, LOG_LINES, QUESTIONS, ImpactForms, Question, Say, log_line, title
from ptx_desktop.wording.language import N_, _

IMPACTS[Recession] = ImpactForms(
    "trending-down",
    N_("Recession"),
    N_("Everyone, you too, loses an employee, unless a cube covers a black square on this card."),
    N_("The player whose turn has just ended loses an employee. The Exoglobals lose nothing."),
    N_("The drawn card's recession icon strikes only the player whose turn has just ended."),
)

QUESTIONS[Layoff] = Question(
    N_("Recession: drag one of your employees to the pool. An unemployed one will do."),
    N_("First choose the employee that you lose in the recession."),
)

LOG_LINES[RecessionBegan] = N_("{name} sets off a recession.")
LOG_LINES[RecessionAverted] = N_("There is no recession: a cube covers a black square on {card}.")
LOG_LINES[NoEmployee] = N_("{name} has no employee to lose.")


@title.register
def _title(move: LoseEmployee, say: Say) -> str:
    if move.place in SPHERES:
        return say(_("Lose an unemployed cube {in_sphere}"))
    return say(_("Lose your employee at {place}"))


@log_line.register
def _employee_lost(event: EmployeeLost, say: Say) -> str:
    if event.place in SPHERES:
        return say(_("{name} loses an unemployed cube {in_sphere} to the pool."))
    return say(_("{name} loses the employee at {place} to the pool."))
