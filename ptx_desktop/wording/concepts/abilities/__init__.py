"""The words for the abilities (B3c)."""

from typing import assert_never

from ptx_desktop.rules.abilities import DeckSeen, FreeText, Protected
from ptx_desktop.wording.forms import (
    AbilityForms,
    Say,
    ability_forms,
    log_line,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(ability: FreeText) -> AbilityForms:
    return AbilityForms(_("Custom rule (not enforced)"), _("Not enforced by the game: {text}"))


@log_line.register
def _log_line(event: DeckSeen | Protected, say: Say) -> str:
    match event:
        case DeckSeen():
            return say(_("{card} lets {name} see the top card of the deck."))
        case Protected():
            forms = {
                "recession": _("{card} shields {name} from the recession."),
                "disruption": _("{card} shields {name}'s patents from the disruption."),
                "nuclear-exchange": _("{card} reduces {name}'s losses in the nuclear exchange."),
            }
            return say(forms[event.cause])
        case _:
            assert_never(event)
