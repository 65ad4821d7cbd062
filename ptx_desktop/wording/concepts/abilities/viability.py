"""Abilities that make more ideas viable."""

from ptx_desktop.rules.abilities.viability import IgnoreFutureShock, ViablePair, WildPatents
from ptx_desktop.wording.forms import ABILITIES, AbilityForms
from ptx_desktop.wording.language import N_

ABILITIES[ViablePair] = AbilityForms(
    N_("Makes {pair} viable"),
    N_("Every {pair} idea is viable for you, whatever the Splay shows. This uses up nothing."),
)
ABILITIES[IgnoreFutureShock] = AbilityForms(
    N_("Ignores future shock"),
    N_("You may use any pair in the Splay for viability, even under a rival's future shock."),
)
ABILITIES[WildPatents] = AbilityForms(
    N_("Own {colour} patents are wild"),
    N_("When you give up two patents to make an idea viable, your {colour} ones count as any colour."),
)
