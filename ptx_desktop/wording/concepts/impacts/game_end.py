"""The icon that ends the game."""

from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.wording.forms import (
    ImpactForms,
    impact_forms,
)
from ptx_desktop.wording.language import _


@impact_forms.register
def _impact(impact: GameEnd, edition: str) -> ImpactForms:
    return ImpactForms(
        "flag-checkered",
        _("The game ends"),
        _("The game ends at once and is scored. This card does not enter the Splay."),
        _("This icon does nothing on a card that an Exoglobal draws."),
        _("The drawn card's game-end icon does nothing."),
    )
