"""Disruption."""

from ptx_desktop.rules.impacts.disruption import (
    Disrupt,
    Disrupted,
    Disruption,
    NothingToDisrupt,
    SplayCardKilled,
    SplayKill,
)
from ptx_desktop.wording.forms import IMPACTS, LOG_LINES, TITLES, ImpactForms, Question, Say, question
from ptx_desktop.wording.language import N_, _

IMPACTS[Disruption] = ImpactForms(
    "flash",
    N_("Disruption"),
    N_(
        "Pick the colour that this card will show. All patents of that colour go back to their owners' "
        "wealth, and you discard a Splay card that shows it."
    ),
    N_("You pick one of this card's colours. Its patents go home, and a Splay card showing it goes."),
    N_("The drawn card's disruption icon tells {name} to disrupt one of its colours."),
)

TITLES[Disrupt] = N_("Discard {card} from the Splay")

LOG_LINES[Disrupted] = N_("{name} disrupts {colour}: patents of that colour are lost.")
LOG_LINES[SplayCardKilled] = N_("The disruption removes {card} from the Splay.")
LOG_LINES[NothingToDisrupt] = N_("No Splay card shows {colour}, so none is removed.")


@question.register
def _question(step: SplayKill, say: Say) -> Question:
    if say.for_exoglobal:
        form = _("Choose for {name}: drag a Splay card showing {colour} to the discard pile.")
    else:
        form = _("Disruption: drag a Splay card showing {colour} to the discard pile.")
    return Question(say(form), _("First choose the Splay card that the disruption removes."))
