"""Abilities that bear on what is hidden."""

from typing import assert_never

from ptx_desktop.rules.abilities.secrets import ChangeHiddenSphere, SeeDeck, SphereChanged
from ptx_desktop.wording.forms import (
    AbilityForms,
    Say,
    ability_forms,
    log_line,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(ability: SeeDeck | ChangeHiddenSphere) -> AbilityForms:
    match ability:
        case SeeDeck():
            return AbilityForms(
                _("See the top card of the deck"), _("You may look at the top card of the deck at any time.")
            )
        case ChangeHiddenSphere():
            return AbilityForms(
                _("Action: change Hidden Sphere"),
                _("As an action, you may secretly choose any sphere as your Hidden Sphere."),
            )
        case _:
            assert_never(ability)


@log_line.register
def _log_line(event: SphereChanged, say: Say) -> str:
    return say(_("{name} chooses a Hidden Sphere again."))
