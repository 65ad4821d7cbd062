"""The icon that ends the game."""

from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.wording.forms import IMPACTS, ImpactForms
from ptx_desktop.wording.language import N_

IMPACTS[GameEnd] = ImpactForms(
    "flag-checkered",
    N_("The game ends"),
    N_("The game ends at once and is scored. This card does not enter the Splay."),
    N_("This icon does nothing on a card that an Exoglobal draws."),
    N_("The drawn card's game-end icon does nothing."),
)
