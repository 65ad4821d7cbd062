"""Abilities that ease what a seat does to the ideas in the market."""

from typing import assert_never

from ptx_desktop.rules.abilities.market import (
    AlwaysSurge,
    FreeImport,
    FreePlacate,
    HostileImport,
    IgnoreWhiteHeat,
    ResearchAnyRow,
)
from ptx_desktop.wording.forms import (
    AbilityForms,
    ability_forms,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(
    ability: FreePlacate | FreeImport | HostileImport | AlwaysSurge | ResearchAnyRow | IgnoreWhiteHeat,
) -> AbilityForms:
    match ability:
        case FreePlacate():
            return AbilityForms(
                _("Placate free, once a turn"), _("The first time you placate in a turn, it takes no action.")
            )
        case FreeImport():
            return AbilityForms(
                _("Import free, once a turn"), _("The first time you import in a turn, it takes no action.")
            )
        case HostileImport():
            return AbilityForms(
                _("Import despite rivals' cubes"),
                _("You may import an idea even when rivals have cubes on it. Their cubes move with it."),
            )
        case AlwaysSurge():
            return AbilityForms(
                _("You can always surge to {colour}"),
                _("Whenever you syndicate an idea, you may surge to a higher {colour} idea in its column."),
            )
        case ResearchAnyRow():
            return AbilityForms(
                _("Research an idea in any row"),
                _("When you research, you may take any idea in the column instead of the lowest."),
            )
        case IgnoreWhiteHeat():
            return AbilityForms(
                _("No white heat on {colour} ideas"),
                _("You place no white heat when you syndicate an idea that has {colour} as one of its colours."),
            )
        case _:
            assert_never(ability)
