"""Choosing a Hidden Sphere."""

from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice, HideSphere, SphereHidden
from ptx_desktop.wording.forms import (
    Question,
    Say,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: HideSphere, say: Say) -> str:
    return say(_("Make {the_sphere} your Hidden Sphere"))


@question.register
def _question(step: HiddenSphereChoice, say: Say) -> Question:
    return Question(
        _("Secretly choose a Hidden Sphere from your cards' colours. What you win there scores extra."),
        _("Choose your Hidden Sphere first."),
    )


@log_line.register
def _log_line(event: SphereHidden, say: Say) -> str:
    return say(_("{name} chooses a Hidden Sphere."))
