"""Solving problems."""

from ptx_desktop.rules.impacts.problems import (
    AllProblemsGone,
    AnyProblem,
    NamedProblem,
    ProblemGone,
    Solve,
    Solved,
    WildProblem,
)
from ptx_desktop.wording.forms import IMPACTS, LOG_LINES, QUESTIONS, TITLES, ImpactForms, Question
from ptx_desktop.wording.language import N_

IMPACTS[NamedProblem] = ImpactForms(
    "puzzle",
    "{problem}",
    N_("Solve {problem}, a problem {in_sphere}: take its chit if one is left."),
    N_("The Exoglobal solves {problem}, if a chit is left."),
    N_("The drawn card's problem icon tells {name} to take that chit."),
    family=N_("A named problem"),
)
IMPACTS[AnyProblem] = ImpactForms(
    "puzzle-star",
    N_("Any problem"),
    N_("Solve any one unsolved problem, in any sphere."),
    N_("The bottom card of the Exoglobal deck fills the first gap in the market."),
    N_("The drawn card's any-problem icon tells {name} to add a card to the market."),
)

TITLES[Solve] = N_("Solve {problem}")

QUESTIONS[WildProblem] = Question(
    N_("Solve any problem: drag its chit to your pile."), N_("First choose a problem to solve.")
)

LOG_LINES[Solved] = N_("{name} solves {problem}.")
LOG_LINES[ProblemGone] = N_("{problem} is already solved, so {name} takes no chit.")
LOG_LINES[AllProblemsGone] = N_("Every problem is already solved, so {name} takes no chit.")
