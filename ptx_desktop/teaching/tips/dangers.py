"""Tips that warn of an ending or a loss."""

from typing import Final

from ptx_desktop.analysis.endings import next_card_alike_ends, next_company_wins
from ptx_desktop.analysis.harms import harms
from ptx_desktop.analysis.race import tipping_points
from ptx_desktop.analysis.scores import lead, points
from ptx_desktop.analysis.tactics.turns import rivals
from ptx_desktop.rules.components import Card
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.teaching.situation import Situation, TipText, at, has
from ptx_desktop.wording.language import _

_CLEAR_LEAD: Final = 4  # known points


def four_companies(now: Situation) -> TipText | None:
    for seat in rivals(now.state, now.seat):
        if next_company_wins(now.state, seat):
            text = _("{name} has four companies. A fifth wins at once, as a tycoon, whatever the score.")
            return TipText(text.format(name=now.names[seat]), (f"board {seat}", "standing tycoon"))
    return None


def tipping_point(now: Situation) -> TipText | None:
    cards = [idea.card for idea in now.ideas if idea.card.kind == "tipping-point"]
    text = _(
        "{idea} is a tipping point: commercializing it ends the game. The scoreboard's first row shows the points."
    )
    return TipText(text.format(idea=now.name(cards[0])), (*at(cards[0]), "standing tipping-point")) if cards else None


def leading(now: Situation) -> TipText | None:
    seen, cards = now.state, tipping_points(now.state)
    known = [points(seen, seat, "tipping-point", None) for seat in range(len(seen.players))]
    text = _(
        "You lead, but points count only when the game ends. "
        "The tipping points that end it are still in the deck, and research draws new cards."
    )
    due = lead(seen, now.seat, known) >= _CLEAR_LEAD and cards.in_deck and not cards.in_market
    return TipText(text, ("standing tipping-point",)) if due and not _has_another_ending(now) else None


def _has_another_ending(now: Situation) -> bool:
    is_planned = now.plan is not None and now.plan.finale is not None
    return is_planned or next_company_wins(now.state, now.seat) or next_card_alike_ends(now.state)


def plurality(now: Situation) -> TipText | None:
    last = [idea.card for idea in now.ideas if idea.card.kind == "plurality"]
    text = _(
        "Whoever researches the deck's last card ends the game in a plurality. "
        "Each problem then scores 1, or 2 in its owner's Hidden Sphere."
    )
    if now.state.options.edition == "february":
        text = _("The deck's last card has been dealt. Whoever researches it ends the game.")
    return TipText(text, (*at(*last), "standing plurality")) if last else None


def singularity(now: Situation) -> TipText | None:
    text = _(
        "Four Splay cards in a row show one colour. "
        "A fifth ends the game in a singularity, where only future shock scores: the cubes in the Splay."
    )
    return TipText(text, ("splay", "standing singularity")) if next_card_alike_ends(now.state) else None


def nuclear(now: Situation) -> TipText | None:
    def costs_holdings(card: Card) -> bool:
        losses = (harm.losses.get(now.seat) for harm in harms(now.state, now.seat, card))
        return any(loss and loss.holdings for loss in losses)

    bombs = [idea.card for idea in now.ideas if has(idea.card, NuclearExchange) and costs_holdings(idea.card)]
    text = _(
        "A nuclear exchange strikes the sphere that its card names. "
        "There you lose a problem or company for each black Splay square without your cube."
    )
    if now.state.options.edition == "february":
        text = _(
            "The Splay has a black square that you do not cover. Each one can cost you points in a nuclear exchange."
        )
    return TipText(text, (*at(*bombs), "splay")) if bombs else None


def exoglobals(now: Situation) -> TipText | None:
    text = _(
        "After each of your turns, the Exoglobal with the fewest cubes in play draws a card. "
        "It pays nothing, and plays every icon, even both sides of an “or”."
    )
    return TipText(text, ("exoglobals",)) if now.state.options.solo and not now.state.in_truce else None
