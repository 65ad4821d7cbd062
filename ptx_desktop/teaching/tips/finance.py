"""Tips on money."""

from typing import Final

from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraise
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.money import Pay, Sell, board_money
from ptx_desktop.rules.prices import Note, patent_value
from ptx_desktop.teaching.situation import Situation, TipText
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import space_name

_DEEP_DEBT: Final = 4
_LOW_FUNDS: Final = 3  # less than a hire
_GOOD_SALE: Final = 3


def debt(now: Situation) -> TipText | None:
    player = now.state.players[now.seat]
    if player.debt < _DEEP_DEBT or player.capital >= player.debt:
        return None
    text = _(
        "Running into debt is normal. "
        "In a fundraiser each cube in capital frees one from debt, and then all that are free become capital."
    )
    return TipText(text, ("box debt",))


def low_funds(now: Situation) -> TipText | None:
    player = now.state.players[now.seat]
    is_due = now.detour == Fundraise() if now.plan else board_money(player) < _LOW_FUNDS
    if not (is_due and player.wealth):
        return None
    text = _(
        "A fundraiser lifts your wealth to capital, where each cube can raise 2. "
        "In it you may also bring cubes home from the table."
    )
    return TipText(text, ("funds",))


def subsidy(now: Situation) -> TipText | None:
    for move in now.moves:
        if isinstance(move, Research | Commercialize):
            notes: list[Note] = []
            engine.price(now.state, move, notes)
            if any(note.kind == "unsubsidized" and note.amount for note in notes):
                text = _(
                    "Work from {space} has no subsidy, so its price is doubled. "
                    "Work is subsidized if it starts from a utility or a company, and under some regimes."
                )
                return TipText(text.format(space=space_name(now.state.pack, move.source)), (f"space {move.source}",))
    return None


def sale(now: Situation) -> TipText | None:
    patents = now.state.players[now.seat].patents
    value = max((patent_value(now.state, now.seat, colour) for colour, count in patents.items() if count), default=0)
    selling = any(isinstance(move, Sell) for move in now.moves) and Pay() not in now.moves
    needed = value and board_money(now.state.players[now.seat]) < _LOW_FUNDS
    if not selling and not (now.acting and (needed or value >= _GOOD_SALE or sum(patents.values()) > 1)):
        return None
    text = _(
        "What you can raise includes your patents. "
        "While paying for an action, you can sell one by dragging it to the price, but get no change."
    )
    return TipText(text, ("funds", "patents", "price"))
