"""The words for the impacts (G), and for the choice between the sides of an OR."""

from ptx_desktop.analysis.rehearsal import lack_of_effect
from ptx_desktop.rules.impacts import Choose, ImpactLine
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.wording.forms import Question, Say, impact_words, question, title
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
    in_vain = lack_of_effect(say.state, move)
    if isinstance(impact, NamedProblem):
        return say(_("Take nothing: {problem} is gone") if in_vain else _("Solve {problem}"), problem=label)
    if sphere := impact.sphere_in(pack):
        action = say(_("Choose: {impact} {in_sphere}"), impact=label, in_sphere=in_sphere(sphere))
    else:
        action = say(_("Choose: {impact}"), impact=label)
    return _("{action} (no effect)").format(action=action) if in_vain else action


@question.register
def _question(step: ImpactLine, say: Say) -> Question:
    sides = step.options(say.state)
    options = [side for option, side in enumerate(sides, 1) if not lack_of_effect(say.state, Choose(option))]
    if options and all(isinstance(impact, NamedProblem) for impact in options):
        form = _("Drag one chit to your pile to solve it: {options}.")
    else:
        form = _("Choose one impact in the tray: {options}.")
    labels = either(impact_words(say.state.pack, impact).label for impact in options or sides)
    return Question(say(form, options=labels), _("First choose one side of the card's OR."))
