"""Recession."""

from typing import assert_never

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
from ptx_desktop.wording.forms import (
    ImpactForms,
    Question,
    Say,
    impact_forms,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _


@impact_forms.register
def _impact(impact: Recession, edition: str) -> ImpactForms:
    return ImpactForms(
        "trending-down",
        _("Recession"),
        _("Everyone, you too, loses an employee, unless a cube covers a black square on this card."),
        _("You lose an employee. The Exoglobals lose nothing."),
        _("The drawn card's recession icon spares the Exoglobals."),
    )


@title.register
def _title(move: LoseEmployee, say: Say) -> str:
    if move.place in SPHERES:
        return say(_("Lose an unemployed cube {in_sphere}"))
    return say(_("Lose your employee at {place}"))


@question.register
def _question(step: Layoff, say: Say) -> Question:
    return Question(
        _("Recession: drag one of your employees to the pool. An unemployed one will do."),
        _("First choose the employee that you lose in the recession."),
    )


@log_line.register
def _log_line(event: RecessionBegan | EmployeeLost | RecessionAverted | NoEmployee, say: Say) -> str:
    match event:
        case RecessionBegan():
            return say(_("{name} sets off a recession."))
        case EmployeeLost() if event.place in SPHERES:
            return say(_("{name} loses an unemployed cube {in_sphere} to the pool."))
        case EmployeeLost():
            return say(_("{name} loses the employee at {place} to the pool."))
        case RecessionAverted():
            return say(_("There is no recession: a cube covers a black square on {card}."))
        case NoEmployee():
            return say(_("{name} has no employee to lose."))
        case _:
            assert_never(event)
