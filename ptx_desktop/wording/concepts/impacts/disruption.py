"""Disruption."""

from typing import assert_never

from ptx_desktop.rules.impacts.disruption import (
    Disrupt,
    Disrupted,
    Disruption,
    NothingToDisrupt,
    SplayCardKilled,
    SplayKill,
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
def _impact(impact: Disruption, edition: str) -> ImpactForms:
    return ImpactForms(
        "flash",
        _("Disruption"),
        _(
            "Pick the colour that this card will show. All patents of that colour go back to their owners' "
            "wealth, and you discard a Splay card that shows it."
        ),
        _("You pick one of this card's colours. Its patents go home, and a Splay card showing it goes."),
        _("The drawn card's disruption icon tells {name} to disrupt one of its colours."),
    )


@title.register
def _title(move: Disrupt, say: Say) -> str:
    return say(_("Discard {card} from the Splay"))


@question.register
def _question(step: SplayKill, say: Say) -> Question:
    if say.for_exoglobal:
        form = _("Choose for {name}: drag a Splay card showing {colour} to the discard pile.")
    else:
        form = _("Disruption: drag a Splay card showing {colour} to the discard pile.")
    return Question(say(form), _("First choose the Splay card that the disruption removes."))


@log_line.register
def _log_line(event: Disrupted | SplayCardKilled | NothingToDisrupt, say: Say) -> str:
    match event:
        case Disrupted():
            return say(_("{name} disrupts {colour}: patents of that colour are lost."))
        case SplayCardKilled():
            return say(_("The disruption removes {card} from the Splay."))
        case NothingToDisrupt():
            return say(_("No Splay card shows {colour}, so none is removed."))
        case _:
            assert_never(event)
