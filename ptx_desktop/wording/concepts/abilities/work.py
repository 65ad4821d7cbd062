"""Abilities that get more out of employees."""

from ptx_desktop.rules.abilities.work import EitherWork, FreeHire, RemoteWork, UtilityPatents
from ptx_desktop.wording.forms import ABILITIES, AbilityForms
from ptx_desktop.wording.language import N_

ABILITIES[EitherWork] = AbilityForms(
    N_("{sphere}: any arrow works"),
    N_("When you use an employee {in_sphere}, any of its arrows will do, to research or to commercialize."),
)
ABILITIES[UtilityPatents] = AbilityForms(
    N_("Utility work earns patents"),
    N_("When you research or commercialize with work from a utility, patents are earned as usual."),
)
ABILITIES[RemoteWork] = AbilityForms(
    N_("{sphere}: work anywhere"),
    N_(
        "You may use an employee {in_sphere} to research or commercialize in any column. "
        "You pay that column's barrier cost."
    ),
)
ABILITIES[FreeHire] = AbilityForms(
    N_("{sphere}: no-action hires"),
    N_("Hiring {in_sphere} takes none of your actions, however often you do it. You still pay the price."),
)
