"""Growth and defusal growth."""

from typing import assert_never

from ptx_desktop.rules.impacts.growth import Defusal, DefusalGrowth, Defused, Grew, Growth, NoBlackSquare, PoolEmpty
from ptx_desktop.wording.forms import (
    ImpactForms,
    Question,
    Say,
    impact_forms,
    log_line,
    question,
)
from ptx_desktop.wording.language import _


@impact_forms.register
def _impact(impact: Growth | DefusalGrowth, edition: str) -> ImpactForms:
    match impact:
        case Growth():
            return ImpactForms(
                "plus-box",
                _("Growth"),
                _("Gain a new cube: it goes from your pool to your wealth."),
                _("The Exoglobal commercializes an idea that it has syndicated, ignoring that idea's impacts."),
                _("The drawn card's growth icon tells {name} to commercialize."),
            )
        case DefusalGrowth():
            return ImpactForms(
                "shield-plus",
                _("Defusal growth"),
                _("Put a cube from your pool on an empty black square, in the market or the Splay."),
                _("The Exoglobal commercializes an idea that it has syndicated, ignoring that idea's impacts."),
                _("The drawn card's defusal icon tells {name} to commercialize."),
            )
        case _:
            assert_never(impact)


@question.register
def _question(step: Defusal, say: Say) -> Question:
    return Question(
        _("Defusal growth: drag the cube from the tray onto an empty black square."),
        _("First put the cube from your pool on an empty black square."),
    )


@log_line.register
def _log_line(event: Grew | Defused | PoolEmpty | NoBlackSquare, say: Say) -> str:
    match event:
        case Grew():
            return say(_("Growth: {name} gains a new cube in wealth."))
        case Defused():
            return say(_("{name} covers a black square on {card} with a cube from the pool."))
        case PoolEmpty():
            return say(_("{name} gains no cube: none is left in the pool."))
        case NoBlackSquare():
            return _("Defusal growth does nothing: no black square is empty.")
        case _:
            assert_never(event)
