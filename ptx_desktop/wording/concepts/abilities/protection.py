"""Abilities that guard against harmful impacts, and against a rival's win."""

from ptx_desktop.rules.abilities.protection import BlockTycoon, KeepPatents, NuclearShield, RecessionProof
from ptx_desktop.wording.forms import ABILITIES, AbilityForms
from ptx_desktop.wording.language import N_

ABILITIES[NuclearShield] = AbilityForms(
    N_("Nuclear exchanges take {amount} less"),
    N_("Each nuclear exchange takes {amount} less from you than it otherwise would."),
)
ABILITIES[RecessionProof] = AbilityForms(
    N_("Employees safe from recessions"), N_("You lose no employee in a recession.")
)
ABILITIES[KeepPatents] = AbilityForms(
    N_("Patents safe from disruptions"), N_("You keep your patents in a disruption, even your own.")
)
ABILITIES[BlockTycoon] = AbilityForms(
    N_("No rival can win as a tycoon"),
    N_("A rival who would start a fifth company does not win, and moves one of their four there instead."),
)
