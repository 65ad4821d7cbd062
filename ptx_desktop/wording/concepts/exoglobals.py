"""What the Exoglobals do. They follow a script (K), so each sentence gives the reason."""

from ptx_desktop.rules.catalogue import IMPACT_TYPES, example
from ptx_desktop.rules.exoglobals import (
    ColumnEmpty,
    DeckEmpty,
    ExoglobalCommercialized,
    ExoglobalDrew,
    ExoglobalDrewEarly,
    ExoglobalRepeated,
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
from ptx_desktop.wording.forms import LOG_LINES, Say, impact_forms, log_line
from ptx_desktop.wording.language import N_, _

LOG_LINES[ExoglobalDrew] = N_(
    "{name} acts, as no Exoglobal has fewer cubes in play ({count}). It draws {card}, {pair}."
)
LOG_LINES[ExoglobalDrewEarly] = N_("{name} has a head start, by a house rule. It draws {card}, {pair}.")
LOG_LINES[ExoglobalRepeated] = N_("{name} plays {card} again, by the house rule of double play.")
LOG_LINES[ExoglobalReshuffled] = N_("The Exoglobal deck has run out, so its discards are shuffled into a new one.")
LOG_LINES[ExoglobalSurged] = N_("{name} surges to {card}, as an Exoglobal takes every surge that it can.")
LOG_LINES[IdeaRemoved] = N_(
    "{name} removes {card}, the lowest idea {in_sphere}: no sphere has more companies and employees ({count})."
)
LOG_LINES[IdeaAdded] = N_("{name} puts {card} into the first gap, row {row} {in_sphere}.")
LOG_LINES[NoMatch] = N_("{name} syndicates nothing: the market has no {pair} idea that it can take.")
LOG_LINES[HoldsNothing] = N_("{name} has syndicated no idea, so it commercializes nothing.")
LOG_LINES[ColumnEmpty] = N_("The most crowded sphere is {the_sphere}, but it has no idea to remove.")
LOG_LINES[NoGap] = N_("The market has no gap, so no card is added.")
LOG_LINES[DeckEmpty] = N_("The Exoglobal deck has no card left, so nothing happens.")


@log_line.register
def _exoglobal_syndicated(event: ExoglobalSyndicated, say: Say) -> str:
    if say.state.pack.card[event.card].kind == "tipping-point":
        return say(_("{name} syndicates {card}: it has those colours, and tipping points come first."))
    return say(_("{name} syndicates {card}, the leftmost and lowest idea of those colours that it can take."))


@log_line.register
def _icon_reached(event: IconReached, say: Say) -> str:
    return say(impact_forms(example(IMPACT_TYPES[event.impact]), say.state.options.edition).when_drawn)


@log_line.register
def _exoglobal_commercialized(event: ExoglobalCommercialized, say: Say) -> str:
    if say.state.pack.card[event.card].kind == "tipping-point":
        return say(_("{name} commercializes {card}: of the ideas that it holds, tipping points come first."))
    return say(_("{name} commercializes {card}, the leftmost and lowest idea that it holds. Impacts are skipped."))
