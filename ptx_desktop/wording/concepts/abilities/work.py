"""Abilities that get more out of employees."""

from typing import assert_never

from ptx_desktop.rules.abilities.work import EitherWork, FreeHire, RemoteWork, UtilityPatents
from ptx_desktop.wording.forms import (
    AbilityForms,
    ability_forms,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(ability: EitherWork | UtilityPatents | RemoteWork | FreeHire) -> AbilityForms:
    match ability:
        case EitherWork():
            return AbilityForms(
                _("{sphere}: any arrow works"),
                _("When you use an employee {in_sphere}, any of its arrows will do, to research or to commercialize."),
            )
        case UtilityPatents():
            return AbilityForms(
                _("Your utility work earns patents"),
                _("When you research or commercialize with work from a utility, patents are earned as usual."),
            )
        case RemoteWork():
            return AbilityForms(
                _("{sphere}: work anywhere"),
                _(
                    "You may use an employee {in_sphere} to research or commercialize in any column. "
                    "You pay that column's barrier cost."
                ),
            )
        case FreeHire():
            return AbilityForms(
                _("{sphere}: no-action hires"),
                _("Hiring {in_sphere} takes none of your actions, however often you do it. You still pay the price."),
            )
        case _:
            assert_never(ability)
