"""Tips on money."""

from typing import Final

from ptx_desktop.analysis.needs import fundraised
from ptx_desktop.rules.money import Pay, Sell, board_money, patent_money
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.teaching.situation import Situation, TipText
from ptx_desktop.wording.language import _

_DEEP_DEBT: Final = 4
_LOW_FUNDS: Final = 3  # less than a hire
_GOOD_SALE: Final = 3


def debt(now: Situation) -> TipText | None:
    player = now.state.players[now.seat]
    if player.debt < _DEEP_DEBT or player.capital >= player.debt:
        return None
    if player.capital + player.wealth:
        text = _(
            "Running into debt is normal. "
            "Fundraise twice: the first lifts wealth to capital, and in the second each of those frees one from debt."
        )
    else:
        text = _(
            "Running into debt is normal. "
            "Press Fundraise and drag spare cubes home from the table, then fundraise again to lift the debt."
        )
    return TipText(text, ("box debt", "button play:fundraise"))


def low_funds(now: Situation) -> TipText | None:
    player = now.state.players[now.seat]
    if board_money(player) >= _LOW_FUNDS:
        return None
    if board_money(fundraised(now.state, now.seat).players[now.seat]) >= _LOW_FUNDS:
        text = _("You are short of money. A fundraiser lifts your wealth back to capital.")
    else:
        text = _(
            "Your board has too few cubes to raise much. Press Fundraise, and drag some home from the table first."
        )
    return TipText(text, ("funds", "button play:fundraise"))


def sale(now: Situation) -> TipText | None:
    patents = now.state.players[now.seat].patents
    value = max((patent_value(now.state, now.seat, colour) for colour, count in patents.items() if count), default=0)
    selling = any(isinstance(move, Sell) for move in now.moves) and Pay() not in now.moves
    needed = value and board_money(now.state.players[now.seat]) < _LOW_FUNDS
    if not selling and not (now.acting and (needed or value >= _GOOD_SALE or sum(patents.values()) > 1)):
        return None
    text = _(
        "The (+{amount}) on your board is what your patents would raise. "
        "To sell one, drag it to the price as you pay; you get no change."
    )
    return TipText(text.format(amount=patent_money(now.state, now.seat)), ("funds", "patents", "price"))
