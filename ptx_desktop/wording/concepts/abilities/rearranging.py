"""Abilities that turn or swap the cards in the Splay."""

from typing import assert_never

from ptx_desktop.rules.abilities.rearranging import (
    SplaySwapped,
    SplayTurned,
    SwapSplay,
    SwapSplayCards,
    TurnSplay,
    TurnSplayCard,
)
from ptx_desktop.wording.forms import (
    AbilityForms,
    Say,
    ability_forms,
    log_line,
    title,
)
from ptx_desktop.wording.language import _


@ability_forms.register
def _ability(ability: TurnSplay | SwapSplay) -> AbilityForms:
    match ability:
        case TurnSplay():
            return AbilityForms(
                _("Action: turn a Splay card"),
                _(
                    "As an action, you may turn a card in the Splay to show its other colour. "
                    "This can change the regime or bring the singularity."
                ),
            )
        case SwapSplay():
            return AbilityForms(
                _("Action: swap two Splay cards"),
                _(
                    "As an action, you may swap two neighbouring cards in the Splay. "
                    "This can change the regime or bring the singularity."
                ),
            )
        case _:
            assert_never(ability)


@title.register
def _title(move: TurnSplayCard | SwapSplayCards, say: Say) -> str:
    match move:
        case TurnSplayCard():
            return say(_("Turn {card} to its other colour"))
        case SwapSplayCards():
            return say(_("Swap {card} with the next newer card"))
        case _:
            assert_never(move)


@log_line.register
def _log_line(event: SplayTurned | SplaySwapped, say: Say) -> str:
    match event:
        case SplayTurned():
            return say(_("{name} turns {card} in the Splay to show {colour}."))
        case SplaySwapped():
            return say(_("{name} swaps {card} with the next newer card in the Splay."))
        case _:
            assert_never(event)
