"""Making an idea viable."""

from ptx_desktop.rules.viability import MadeViable, UsePatents, UseSplay, UseThinkTank, Viability
from ptx_desktop.wording.forms import QUESTIONS, TITLES, Question, Say, log_line, title
from ptx_desktop.wording.language import N_, _

TITLES[UseSplay] = N_("Make it viable for free")
TITLES[UseThinkTank] = N_("Make it viable with your think tank")

QUESTIONS[Viability] = Question(
    N_("Choose in the tray what makes {card} viable."), N_("First choose how the idea is viable.")
)


@title.register
def _use_patents(move: UsePatents, say: Say) -> str:
    if move.first == move.second:
        return say(_("Make it viable with two {first} patents"))
    return say(_("Make it viable with your {first} and {second} patents"))


@log_line.register
def _log_line(event: MadeViable, say: Say) -> str:
    forms = {
        "splay": _("It is viable through the Splay's {pair} pair."),
        "ability": _("An ability makes {pair} ideas viable for {name}."),
        "patents": _("{name} makes it viable with two patents."),
        "think-tank": _("{name} makes it viable with a think tank."),
    }
    return say(forms[event.way])
