"""Choosing a Hidden Sphere."""

from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice, HideSphere, SphereHidden
from ptx_desktop.wording.forms import LOG_LINES, QUESTIONS, TITLES, Question
from ptx_desktop.wording.language import N_

TITLES[HideSphere] = N_("Make {the_sphere} your Hidden Sphere")

QUESTIONS[HiddenSphereChoice] = Question(
    N_("Secretly choose a Hidden Sphere from your cards' colours. What you win there scores extra."),
    N_("Choose your Hidden Sphere first."),
)

LOG_LINES[SphereHidden] = N_("{name} chooses a Hidden Sphere.")
