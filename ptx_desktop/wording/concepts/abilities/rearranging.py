"""Abilities that turn or swap the cards in the Splay."""

from ptx_desktop.rules.abilities.rearranging import (
    SplaySwapped,
    SplayTurned,
    SwapSplay,
    SwapSplayCards,
    TurnSplay,
    TurnSplayCard,
)
from ptx_desktop.wording.forms import ABILITIES, LOG_LINES, TITLES, AbilityForms
from ptx_desktop.wording.language import N_

ABILITIES[TurnSplay] = AbilityForms(
    N_("Action: turn a Splay card"),
    N_(
        "As an action, you may turn a card in the Splay to show its other colour. "
        "This can change the regime or bring the singularity."
    ),
)
ABILITIES[SwapSplay] = AbilityForms(
    N_("Action: swap two Splay cards"),
    N_(
        "As an action, you may swap two neighbouring cards in the Splay. "
        "This can change the regime or bring the singularity."
    ),
)

TITLES[TurnSplayCard] = N_("Turn {card} to its other colour")
TITLES[SwapSplayCards] = N_("Swap {card} with the next newer card")

LOG_LINES[SplayTurned] = N_("{name} turns {card} in the Splay to show {colour}.")
LOG_LINES[SplaySwapped] = N_("{name} swaps {card} with the next newer card in the Splay.")
