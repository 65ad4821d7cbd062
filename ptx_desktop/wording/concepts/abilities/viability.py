"""Abilities that make more ideas viable."""

from typing import assert_never

from ptx_desktop.rules.abilities.viability import IgnoreFutureShock, ViablePair, WildPatents
from ptx_desktop.wording.forms import (
    AbilityForms,
    ability_forms,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(ability: ViablePair | IgnoreFutureShock | WildPatents) -> AbilityForms:
    match ability:
        case ViablePair():
            return AbilityForms(
                _("Viable for you: {pair}"),
                _("Every {pair} idea is viable for you, whatever the Splay shows. This uses up nothing."),
            )
        case IgnoreFutureShock():
            return AbilityForms(
                _("Future shock never blocks you"),
                _("You may use any pair in the Splay for viability, even under a rival's future shock."),
            )
        case WildPatents():
            return AbilityForms(
                _("Your {colour} patents are wild"),
                _("When you give up two patents to make an idea viable, your {colour} ones count as any colour."),
            )
        case _:
            assert_never(ability)
