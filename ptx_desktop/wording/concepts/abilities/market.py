"""Abilities that ease what a seat does to the ideas in the market."""

from ptx_desktop.rules.abilities.market import (
    AlwaysSurge,
    FreeImport,
    FreePlacate,
    HostileImport,
    IgnoreWhiteHeat,
    ResearchAnyRow,
)
from ptx_desktop.wording.forms import ABILITIES, AbilityForms
from ptx_desktop.wording.language import N_

ABILITIES[FreePlacate] = AbilityForms(
    N_("Placate free, once a turn"), N_("The first time you placate in a turn, it takes no action.")
)
ABILITIES[FreeImport] = AbilityForms(
    N_("Import free, once a turn"), N_("The first time you import in a turn, it takes no action.")
)
ABILITIES[HostileImport] = AbilityForms(
    N_("Import despite rivals' cubes"),
    N_("You may import an idea even when rivals have cubes on it. Their cubes move with it."),
)
ABILITIES[AlwaysSurge] = AbilityForms(
    N_("Can always surge to {colour}"),
    N_("Whenever you syndicate an idea, you may surge to a higher {colour} idea in its column."),
)
ABILITIES[ResearchAnyRow] = AbilityForms(
    N_("Research an idea in any row"),
    N_("When you research, you may take any idea in the column instead of the lowest."),
)
ABILITIES[IgnoreWhiteHeat] = AbilityForms(
    N_("No white heat on {colour} ideas"),
    N_("You place no white heat when you syndicate an idea that has {colour} as one of its colours."),
)
