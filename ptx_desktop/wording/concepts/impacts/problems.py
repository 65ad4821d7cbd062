"""Solving problems."""

from typing import assert_never

from ptx_desktop.rules.impacts.problems import (
    AllProblemsGone,
    AnyProblem,
    NamedProblem,
    ProblemGone,
    Solve,
    Solved,
    WildProblem,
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
def _impact(impact: NamedProblem | AnyProblem, edition: str) -> ImpactForms:
    match impact:
        case NamedProblem():
            return ImpactForms(
                "puzzle",
                "{problem}",
                _("Solve {problem}, a problem {in_sphere}: take its chit if one is left."),
                _("The Exoglobal solves {problem}, if a chit is left."),
                _("The drawn card's problem icon tells {name} to take that chit."),
                family=_("A named problem"),
            )
        case AnyProblem():
            return ImpactForms(
                "puzzle-star",
                _("Any problem"),
                _("Solve any one unsolved problem, in any sphere."),
                _("The bottom card of the Exoglobal deck fills the first gap in the market."),
                _("The drawn card's any-problem icon tells {name} to add a card to the market."),
            )
        case _:
            assert_never(impact)


@title.register
def _title(move: Solve, say: Say) -> str:
    return say(_("Solve {problem}"))


@question.register
def _question(step: WildProblem, say: Say) -> Question:
    return Question(_("Solve any problem: drag its chit to your pile."), _("First choose a problem to solve."))


@log_line.register
def _log_line(event: Solved | ProblemGone | AllProblemsGone, say: Say) -> str:
    match event:
        case Solved():
            return say(_("{name} solves {problem}."))
        case ProblemGone():
            return say(_("{problem} is already solved, so {name} takes no chit."))
        case AllProblemsGone():
            return say(_("Every problem is already solved, so {name} takes no chit."))
        case _:
            assert_never(event)
