"""Paying, and selling or losing patents."""

from ptx_desktop.rules.money import Paid, PatentLost, PatentSold, Pay, Payment, Sell
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.wording.forms import LOG_LINES, Question, Say, log_line, question, title
from ptx_desktop.wording.language import N_, _

LOG_LINES[Paid] = None
LOG_LINES[PatentLost] = N_("{name} gives up one {colour} patent; its cube goes to wealth.")


def _prompt(step: Payment, say: Say) -> str:
    refusal, owed = step.check(say.state, Pay()), step.price - step.raised
    if refusal is None and owed <= 0:
        return _("A patent was sold, and the price is met. Finish paying, or sell another to bring its cube home.")
    if refusal is None:
        return say(_("Pay {price} from your finance board, or drag a patent onto the price to sell it."), price=owed)
    if refusal.reason == "sale-needed":
        return say(_("Your board cannot raise {price}. Drag a patent onto the price to sell it."), price=owed)
    return _("You need another cube to place. Drag a patent onto the price: selling it brings its cube home.")


@title.register
def _sell(move: Sell, say: Say) -> str:
    orange = move.colour == "orange"
    form = _("Sell an orange patent for {value}") if orange else _("Sell a {colour} patent for {value}")
    return say(form, value=patent_value(say.state, say.state.to_move, move.colour))


@title.register
def _pay(move: Pay, say: Say) -> str:
    if isinstance(step := say.step, Payment) and step.price > step.raised:
        return say(_("Pay {price} from your finance board"), price=step.price - step.raised)
    return _("Finish paying")


@question.register
def _question(step: Payment, say: Say) -> Question:
    return Question(_prompt(step, say), _("Pay for this action first."))


@log_line.register
def _sold(event: PatentSold, say: Say) -> str:
    if event.value:
        return say(_("To pay, {name} sells one {colour} patent for {value}."))
    return say(_("{name} sells one {colour} patent for 0, to bring its cube home."))
