"""The words for the abilities (B3c)."""

from ptx_desktop.rules.abilities import DeckSeen, FreeText, Protected
from ptx_desktop.wording.forms import ABILITIES, LOG_LINES, AbilityForms, Say, log_line
from ptx_desktop.wording.language import N_, _

ABILITIES[FreeText] = AbilityForms(N_("{text} (by hand)"), N_("Its holder applies this by hand: {text}"))

LOG_LINES[DeckSeen] = N_("{card} lets {name} see the top card of the deck.")


@log_line.register
def _protected(event: Protected, say: Say) -> str:
    forms = {
        "recession": _("{card} shields {name} from the recession."),
        "disruption": _("{card} shields {name}'s patents from the disruption."),
        "nuclear-exchange": _("{card} reduces {name}'s losses in the nuclear exchange."),
    }
    return say(forms[event.cause])
