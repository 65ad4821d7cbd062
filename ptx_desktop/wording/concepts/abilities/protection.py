"""Abilities that guard against harmful impacts, and against a rival's win."""

from typing import assert_never

from ptx_desktop.rules.abilities.protection import BlockTycoon, KeepPatents, NuclearShield, RecessionProof
from ptx_desktop.wording.forms import (
    AbilityForms,
    ability_forms,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(ability: NuclearShield | RecessionProof | KeepPatents | BlockTycoon) -> AbilityForms:
    match ability:
        case NuclearShield():
            return AbilityForms(
                _("Nuclear exchanges take {amount} less"),
                _("Each nuclear exchange takes {amount} less from you than it otherwise would."),
            )
        case RecessionProof():
            return AbilityForms(_("Recessions spare your employees"), _("You lose no employee in a recession."))
        case KeepPatents():
            return AbilityForms(
                _("Disruptions spare your patents"), _("You keep your patents in a disruption, even your own.")
            )
        case BlockTycoon():
            return AbilityForms(
                _("No rival can win as a tycoon"),
                _("A rival who would start a fifth company does not win, and moves one of their four there instead."),
            )
        case _:
            assert_never(ability)
