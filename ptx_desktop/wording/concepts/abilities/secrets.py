"""Abilities that bear on what is hidden."""

from ptx_desktop.rules.abilities.secrets import ChangeHiddenSphere, SeeDeck, SphereChanged
from ptx_desktop.wording.forms import ABILITIES, LOG_LINES, AbilityForms
from ptx_desktop.wording.language import N_

ABILITIES[SeeDeck] = AbilityForms(
    N_("See the top card of the deck"), N_("You may look at the top card of the deck at any time.")
)
ABILITIES[ChangeHiddenSphere] = AbilityForms(
    N_("Action: change Hidden Sphere"), N_("As an action, you may secretly choose any sphere as your Hidden Sphere.")
)

LOG_LINES[SphereChanged] = N_("{name} chooses a Hidden Sphere again.")
