"""Making an idea viable."""

from typing import assert_never

from ptx_desktop.rules.viability import MadeViable, UsePatents, UseSplay, UseThinkTank, Viability
from ptx_desktop.wording.forms import (
    Question,
    Say,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _


@title.register
def _title(move: UseSplay | UsePatents | UseThinkTank, say: Say) -> str:
    match move:
        case UseSplay():
            return _("Make it viable for free")
        case UsePatents() if move.first == move.second:
            return say(_("Make it viable with two {first} patents"))
        case UsePatents():
            return say(_("Make it viable with your {first} and {second} patents"))
        case UseThinkTank():
            return _("Make it viable with your think tank")
        case _:
            assert_never(move)


@question.register
def _question(step: Viability, say: Say) -> Question:
    return Question(say(_("Choose in the tray what makes {card} viable.")), _("First choose how the idea is viable."))


@log_line.register
def _log_line(event: MadeViable, say: Say) -> str:
    forms = {
        "splay": _("It is viable through the Splay's {pair} pair."),
        "ability": _("An ability makes {pair} ideas viable for {name}."),
        "patents": _("{name} makes it viable with two patents."),
        "think-tank": _("{name} makes it viable with a think tank."),
    }
    return say(forms[event.way])
