"""Choosing a Hidden Sphere."""

from ptx_desktop.rules.hidden_sphere import HiddenSphereChoice, HideSphere, SphereHidden
from ptx_desktop.wording.forms import LOG_LINES, TITLES, Question, Say, question
from ptx_desktop.wording.language import N_, _

TITLES[HideSphere] = N_("Make {the_sphere} your Hidden Sphere")


LOG_LINES[SphereHidden] = N_("{name} chooses a Hidden Sphere.")


@question.register
def _question(_step: HiddenSphereChoice, say: Say) -> Question:
    if say.state.options.team:
        prompt = _("Choose a Hidden Sphere from your cards' colours. Your partner may see it.")
    else:
        prompt = _("Secretly choose a Hidden Sphere from your cards' colours. What you win there scores extra.")
    return Question(prompt, _("Choose your Hidden Sphere first."))
