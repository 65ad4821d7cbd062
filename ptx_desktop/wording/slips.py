"""What the test of a pack found, as sentences."""

from typing import Final

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.packs.slips import Slip, SlipKind
from ptx_desktop.wording.language import N_, _
from ptx_desktop.wording.names import card_name, problem_name

_SENTENCES: Final[dict[SlipKind, str]] = {
    "name": N_("The English rulebook calls the card with this number “{value}”."),
    "number": N_("In the rulebook, the card with this name is number {value}."),
    "colours": N_("In the rulebook, this number has the colours “{value}”."),
    "edge": N_("In the rulebook, one of this number’s colours is “{value}”."),
    "white": N_("In the rulebook, this number’s white heat is {value}."),
    "black": N_("In the rulebook, this number’s black heat is {value}."),
    "some-black": N_("In the rulebook, this number has black heat."),
    "impacts": N_("In the rulebook, this number’s impacts are “{value}”."),
    "impact": N_("In the rulebook, this number’s impacts include “{value}”."),
    "surge": N_("In the rulebook, this number has the surge “{value}”."),
    "no-surge": N_("In the rulebook, this number does not have the surge “{value}”."),
    "ability": N_("In the rulebook, this number has an ability."),
    "same-name": N_("Card {value} has the same name."),
    "same-face": N_("Card {value} is the same in all but its name."),
    "no-effect": N_("It has neither an impact nor an ability."),
    "unsolved": N_("No card names this problem, so only “any problem” can solve it."),
    "unfinished": N_(
        "Test games that could not finish: {value}. Check the cards that stay in the market, and the placards’ arrows."
    ),
}


def slip_text(slip: Slip, pack: Pack) -> str:
    if slip.card:
        place = _("Card {number}, “{name}”").format(number=slip.card, name=card_name(pack, slip.card))
    else:
        place = problem_name(pack, slip.problem) if slip.problem else _("Placards")
    return _("{place}: {cause}").format(place=place, cause=_(_SENTENCES[slip.kind]).format(value=slip.value))
