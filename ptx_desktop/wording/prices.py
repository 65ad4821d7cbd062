"""How a price, or a patent's value, was reached."""

from collections.abc import Iterable
from typing import assert_never

from ptx_desktop.rules.prices import Note
from ptx_desktop.rules.state import State
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, regime_name, space_name


def price_lines(notes: Iterable[Note], state: State, names: Names) -> list[str]:
    """One sentence for each step of the sum, in order."""
    return [
        _form(note).format(
            amount=note.amount,
            space=space_name(state.pack, note.space) if note.space else "",
            regime=regime_name(state.regime),
            name="" if note.seat is None else names[note.seat],
            card="" if note.card is None else card_name(state.pack, note.card),
        )
        for note in notes
    ]


def _form(note: Note) -> str:
    match note.kind:
        case "row":
            return _("Its row costs {amount}.")
        case "rival":
            return _("Doubled to {amount}, because {name} has syndicated it.")
        case "hire":
            return _("A hire costs {amount}.")
        case "barriers":
            return ngettext(
                "{amount} uncovered barrier costs {amount}.", "{amount} uncovered barriers cost {amount}.", note.amount
            )
        case "unsubsidized":
            return _("Doubled to {amount}: {space} is no company or utility, so there is no subsidy.")
        case "company":
            return _("Not doubled: the company at {space} subsidizes the work.")
        case "utility":
            return _("Not doubled: {space}, a utility, subsidizes the work.")
        case "regime-subsidy":
            return _("Not doubled: the {regime} regime subsidizes the work.")
        case "regime-free":
            return _("It costs nothing in the {regime} regime.")
        case "splay-cards":
            return ngettext(
                "Worth {amount}, as {amount} Splay card shows its colour.",
                "Worth {amount}, as {amount} Splay cards show its colour.",
                note.amount,
            )
        case "bubble":
            return _("Doubled to {amount} by the {regime} regime.")
        case "ability-subsidy":
            return _("Not doubled: {card} subsidizes the work.")
        case "ability-undoubled":
            return _("Not doubled by another player's syndication, thanks to {card}.")
        case "ability-lowered":
            return _("{card} lowers it to {amount}.")
        case "ability-raised":
            return _("{card} raises it to {amount}.")
        case _:
            assert_never(note.kind)
