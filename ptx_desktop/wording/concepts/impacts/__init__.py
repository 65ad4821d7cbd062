"""The words for the impacts (G), and for the choice between the sides of an OR."""

from ptx_desktop.rules.impacts import Choose, ImpactLine
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.wording.forms import (
    Question,
    Say,
    impact_words,
    question,
    title,
)
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import either, in_sphere


@title.register
def _title(move: Choose, say: Say) -> str:
    pack = say.state.pack
    options = say.step.options(say.state) if isinstance(say.step, ImpactLine) else ()
    if not 1 <= move.option <= len(options):
        return say(_("Choose option {option}"))
    impact = options[move.option - 1]
    label = impact_words(pack, impact).label
    if isinstance(impact, NamedProblem):
        return say(_("Solve {problem}"), problem=label)
    if sphere := impact.sphere_in(pack):
        return say(_("Choose: {impact} {in_sphere}"), impact=label, in_sphere=in_sphere(sphere))
    return say(_("Choose: {impact}"), impact=label)


@question.register
def _question(step: ImpactLine, say: Say) -> Question:
    options = step.options(say.state)
    if all(isinstance(impact, NamedProblem) for impact in options):
        form = _("Drag one chit to your pile to solve it: {options}.")
    else:
        form = _("Choose one impact in the tray: {options}.")
    labels = either(impact_words(say.state.pack, impact).label for impact in options)
    return Question(say(form, options=labels), _("First choose one side of the card's OR."))
