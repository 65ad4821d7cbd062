"""The end of the game."""

from ptx_desktop.rules.endings import GameEnded
from ptx_desktop.wording.forms import Say, log_line
from ptx_desktop.wording.language import _


@log_line.register
def _log_line(event: GameEnded, say: Say) -> str:
    forms = {
        "tipping-point": _("The game ends at a tipping point."),
        "singularity": _("Five Splay cards in a row show one colour: the game ends in a singularity."),
        "plurality": _("The game ends in a plurality."),
        "tycoon": _("The game ends with a tycoon's fifth company."),
        "stalemate": _("The game ends in a stalemate."),
        "resignation": _("The game ends by resignation."),
    }
    return say(forms[event.ending])
