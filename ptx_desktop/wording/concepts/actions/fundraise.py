"""The fundraiser."""

from ptx_desktop.rules.actions.fundraise import (
    DivestEmployee,
    DivestPatent,
    DivestSyndication,
    EmployeeWithdrawn,
    Fundraise,
    Fundraised,
    Fundraiser,
    PatentWithdrawn,
    SyndicationWithdrawn,
)
from ptx_desktop.rules.components import SPHERES
from ptx_desktop.wording.forms import LOG_LINES, QUESTIONS, TITLES, Question, Say, log_line, title
from ptx_desktop.wording.language import N_, _

TITLES[Fundraise] = N_("Fundraise")
TITLES[DivestSyndication] = N_("Take back your syndication on {card}")

QUESTIONS[Fundraiser] = Question(
    N_("Drag any syndications, employees or patents back to your finance board, then confirm."),
    N_("Finish your fundraiser first."),
    N_("Finish the fundraiser"),
)

LOG_LINES[SyndicationWithdrawn] = N_("To fundraise, {name} takes back the syndication on {card}.")
LOG_LINES[PatentWithdrawn] = N_("To fundraise, {name} takes back one {colour} patent.")
LOG_LINES[Fundraised] = N_("{name} fundraises, and now has {capital} capital.")


@title.register
def _divest_employee(move: DivestEmployee, say: Say) -> str:
    if move.place in SPHERES:
        return say(_("Take back an unemployed cube {in_sphere}"))
    return say(_("Take back your employee at {place}"))


@title.register
def _divest_patent(move: DivestPatent, say: Say) -> str:
    if move.colour == "orange":
        return _("Take back an orange patent")
    return say(_("Take back a {colour} patent"))


@log_line.register
def _employee_withdrawn(event: EmployeeWithdrawn, say: Say) -> str:
    if event.place in SPHERES:
        return say(_("To fundraise, {name} takes back an unemployed cube {in_sphere}."))
    return say(_("To fundraise, {name} takes back the employee at {place}."))
