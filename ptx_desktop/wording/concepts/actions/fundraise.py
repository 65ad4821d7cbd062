"""The fundraiser."""

from typing import assert_never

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
from ptx_desktop.wording.forms import (
    Question,
    Say,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: Fundraise | DivestSyndication | DivestEmployee | DivestPatent, say: Say) -> str:
    match move:
        case Fundraise():
            return _("Fundraise")
        case DivestSyndication():
            return say(_("Take back your syndication on {card}"))
        case DivestEmployee() if move.place in SPHERES:
            return say(_("Take back an unemployed cube {in_sphere}"))
        case DivestEmployee():
            return say(_("Take back your employee at {place}"))
        case DivestPatent() if move.colour == "orange":
            return _("Take back an orange patent")
        case DivestPatent():
            return say(_("Take back a {colour} patent"))
        case _:
            assert_never(move)


@question.register
def _question(step: Fundraiser, say: Say) -> Question:
    return Question(
        _("Drag any syndications, employees or patents back to your finance board, then confirm."),
        _("Finish your fundraiser first."),
        _("Finish the fundraiser"),
    )


@log_line.register
def _log_line(event: SyndicationWithdrawn | EmployeeWithdrawn | PatentWithdrawn | Fundraised, say: Say) -> str:
    match event:
        case SyndicationWithdrawn():
            return say(_("To fundraise, {name} takes back the syndication on {card}."))
        case EmployeeWithdrawn() if event.place in SPHERES:
            return say(_("To fundraise, {name} takes back an unemployed cube {in_sphere}."))
        case EmployeeWithdrawn():
            return say(_("To fundraise, {name} takes back the employee at {place}."))
        case PatentWithdrawn():
            return say(_("To fundraise, {name} takes back one {colour} patent."))
        case Fundraised():
            return say(_("{name} fundraises, and now has {capital} capital."))
        case _:
            assert_never(event)
