"""What the Exoglobals do. They follow a script (K), so each sentence gives the reason."""

from typing import assert_never

from ptx_desktop.rules.catalogue import IMPACT_TYPES, example
from ptx_desktop.rules.exoglobals import (
    ColumnEmpty,
    DeckEmpty,
    ExoglobalCommercialized,
    ExoglobalDrew,
    ExoglobalReshuffled,
    ExoglobalSurged,
    ExoglobalSyndicated,
    HoldsNothing,
    IconReached,
    IdeaAdded,
    IdeaRemoved,
    NoGap,
    NoMatch,
)
from ptx_desktop.wording.forms import (
    Say,
    impact_forms,
    log_line,
)
from ptx_desktop.wording.language import _


@log_line.register
def _log_line(
    event: ExoglobalDrew
    | ExoglobalReshuffled
    | ExoglobalSyndicated
    | ExoglobalSurged
    | IconReached
    | ExoglobalCommercialized
    | IdeaRemoved
    | IdeaAdded,
    say: Say,
) -> str:
    match event:
        case ExoglobalDrew():
            return say(_("{name} acts, as no Exoglobal has fewer cubes in play ({count}). It draws {card}, {pair}."))
        case ExoglobalReshuffled():
            return _("The Exoglobal deck has run out, so its discards are shuffled into a new one.")
        case ExoglobalSyndicated() if say.state.pack.card[event.card].kind == "tipping-point":
            return say(_("{name} syndicates {card}: it has those colours, and tipping points come first."))
        case ExoglobalSyndicated():
            return say(_("{name} syndicates {card}, the leftmost and lowest idea of those colours that it can take."))
        case ExoglobalSurged():
            return say(_("{name} surges to {card}, as an Exoglobal takes every surge that it can."))
        case IconReached():
            return say(impact_forms(example(IMPACT_TYPES[event.impact]), say.state.options.edition).when_drawn)
        case ExoglobalCommercialized() if say.state.pack.card[event.card].kind == "tipping-point":
            return say(_("{name} commercializes {card}: of the ideas that it holds, tipping points come first."))
        case ExoglobalCommercialized():
            return say(
                _("{name} commercializes {card}, the leftmost and lowest idea that it holds. Impacts are skipped.")
            )
        case IdeaRemoved():
            form = _(
                "{name} removes {card}, the lowest idea {in_sphere}: no sphere has more companies and employees "
                "({count})."
            )
            return say(form)
        case IdeaAdded():
            return say(_("{name} puts {card} into the first gap, row {row} {in_sphere}."))
        case _:
            assert_never(event)


@log_line.register
def _no_effect(event: NoMatch | HoldsNothing | ColumnEmpty | NoGap | DeckEmpty, say: Say) -> str:
    match event:
        case NoMatch():
            return say(_("{name} syndicates nothing: the market has no {pair} idea that it can take."))
        case HoldsNothing():
            return say(_("{name} has syndicated no idea, so it commercializes nothing."))
        case ColumnEmpty():
            return say(_("The most crowded sphere is {the_sphere}, but it has no idea to remove."))
        case NoGap():
            return _("The market has no gap, so no card is added.")
        case DeckEmpty():
            return _("The Exoglobal deck has no card left, so nothing happens.")
        case _:
            assert_never(event)
