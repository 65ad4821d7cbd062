"""The log: each event as a sentence in the present tense."""

from typing import Final, cast

from ptx_desktop.rules.components import SPHERES, UNEMPLOYMENT, Pack
from ptx_desktop.rules.events import Event, EventKind, NoEffect
from ptx_desktop.rules.state import Ending, Regime, State
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import (
    Names,
    card_name,
    colour_name,
    in_sphere,
    pair_name,
    problem_name,
    regime_effect,
    regime_name,
    space_name,
    the_sphere,
)

_HEADLINES: Final[frozenset[EventKind]] = frozenset(
    {
        "turn-began",
        "resigned",
        "fundraised",
        "syndicated",
        "hired",
        "researched",
        "placated",
        "imported",
        "commercialized",
        "splay-turned",
        "splay-swapped",
        "sphere-changed",
        "exoglobal-drew",
        "regime-changed",
        "game-ended",
    }
)


def is_headline(event: Event) -> bool:
    """An action, a turn, the regime or the end, as against the detail of one."""
    return event.kind in _HEADLINES or event.rule == "F1a"  # divestments come before their fundraiser's line


def event_text(event: Event, state: State, names: Names) -> str | None:
    """None for what the log leaves out. Any position of the same game will do for `state`."""
    form = (
        _exoglobal_form(event, state)
        or _turn_form(event)
        or _action_form(event)
        or _cube_form(event, state)
        or _impact_form(event)
    )
    return form.format(**_fields(event, state, names)) if form else None


def _fields(event: Event, state: State, names: Names) -> dict[str, object]:
    pack = state.pack
    fields: dict[str, object] = {
        "name": names[event.seat],
        "count": event.amount,
        "for_price": _("for {price}").format(price=event.amount) if event.amount else _("for free"),
    }
    if event.card is not None:
        fields |= {"card": card_name(pack, event.card), "pair": pair_name(pack.card[event.card].colours)}
    if event.other is not None:
        fields["other"] = names[event.other]
    if event.colour:
        fields["colour"] = colour_name(event.colour)
    if event.sphere:
        fields |= {"the_sphere": the_sphere(event.sphere), "in_sphere": in_sphere(event.sphere)}
    if event.source in SPHERES:
        fields |= {"source": the_sphere(event.source), "in_source": in_sphere(event.source)}
    elif event.source:
        fields["source"] = space_name(pack, event.source)
    if event.target:
        fields |= {"target": space_name(pack, event.target), "problem": problem_name(pack, event.target)}
    if event.kind in ("solved", "problem-lost") and event.what:
        fields["problem"] = problem_name(pack, event.what)
    if event.kind == "regime-changed":
        regime = cast(Regime, event.what)
        fields |= {"regime": regime_name(regime), "effect": regime_effect(regime, state.options.edition)}
    return fields


def _turn_form(event: Event) -> str | None:
    match event.kind:
        case "turn-began":
            return _("Round {count}: it is {name}'s turn.")
        case "turn-ended" if event.amount:
            return ngettext(
                "{name} ends the turn with {count} action unused.",
                "{name} ends the turn with {count} actions unused.",
                event.amount,
            )
        case "sphere-hidden":
            return _("{name} chooses a Hidden Sphere.")
        case "sphere-changed":
            return _("{name} chooses a Hidden Sphere again.")
        case "resigned":
            return _("{name} resigns.")
        case "regime-changed":
            return _("The regime is now {regime}. {effect}")
        case "game-ended":
            return {
                "tipping-point": _("The game ends at a tipping point."),
                "singularity": _("Five Splay cards in a row show one colour: the game ends in a singularity."),
                "plurality": _("The game ends in a plurality."),
                "tycoon": _("The game ends with a tycoon's fifth company."),
                "stalemate": _("The game ends in a stalemate."),
                "resignation": _("The game ends by resignation."),
            }[cast(Ending, event.what)]
    return None


def _action_form(event: Event) -> str | None:
    match event.kind:
        case "fundraised":
            return _("{name} fundraises, and now has {count} capital.")
        case "syndicated":
            return _("{name} syndicates {card} {for_price}.")
        case "surged":
            return _("{name} surges to {card}, syndicating it for free.")
        case "hired" if event.source:
            return _("{name} hires an unemployed cube at {target} {for_price}.")
        case "hired":
            return _("{name} hires at {target} {for_price}.")
        case "worked" if event.target == UNEMPLOYMENT and event.other == event.seat:
            return _("{name}'s employee at {source} does the work and becomes unemployed.")
        case "worked" if event.target == UNEMPLOYMENT:
            return _("{other}'s employee works for {name}'s company at {source} and becomes unemployed.")
        case "worked" if event.other == event.seat:
            return _("{name}'s employee at {source} does the work and moves to {target}.")
        case "worked":
            return _("{other}'s employee works for {name}'s company at {source} and moves to {target}.")
        case "researched" if event.card is None:
            return _("{name} researches the empty column {in_sphere} {for_price}.")
        case "researched":
            return _("{name} researches {card} {in_sphere} {for_price}.")
        case "cards-drawn":
            return ngettext(
                "{count} new card appears {in_sphere}.", "{count} new cards appear {in_sphere}.", event.amount
            )
        case "think-tank-claimed":
            return _("{name} keeps {card} as a think tank.")
        case "card-discarded":
            return _("{card} is discarded.")
        case "placated":
            return _("{name} placates, taking back a heat cube from {card}.")
        case "imported":
            return _("{name} imports {card} from {source} to row {count} {in_sphere}.")
        case "commercialized":
            return _("{name} commercializes {card} {for_price}.")
        case "viable":
            return {
                "splay": _("It is viable through the Splay's {pair} pair."),
                "ability": _("An ability makes {pair} ideas viable for {name}."),
                "patents": _("{name} makes it viable with two patents."),
                "think-tank": _("{name} makes it viable with a think tank."),
            }[str(event.what)]
        case "entered-splay" if event.amount:
            return ngettext(
                "{card} enters the Splay showing {colour}. Its heat cube becomes future shock.",
                "{card} enters the Splay showing {colour}. Its {count} heat cubes become future shock.",
                event.amount,
            )
        case "entered-splay":
            return _("{card} enters the Splay showing {colour}.")
        case "think-tank-returned":
            return _("{name}'s think tank, {card}, fills the gap left {in_sphere}.")
        case "splay-turned":
            return _("{name} turns {card} in the Splay to show {colour}.")
        case "splay-swapped":
            return _("{name} swaps {card} with the next newer card in the Splay.")
        case "royalty":
            return _("{card} pays {name} a royalty: one cube rises a box.")
        case "deck-seen":
            return _("{card} lets {name} see the top card of the deck.")
    return None


def _cube_form(event: Event, state: State) -> str | None:
    match event.kind:
        case "patent-sold":
            return _("To pay, {name} sells one {colour} patent for {count}.")
        case "patent-gained" if event.rule == "F3h":
            return _("{name}'s syndication becomes one {colour} patent.")
        case "patent-gained":
            return _("{name} takes one {colour} patent from {card}.")
        case "heat-placed" if event.what == "black":
            return _("{name} covers a black heat square on {card}.")
        case "heat-placed":
            return ngettext(
                "{name} must cover {count} white heat square on {card}.",
                "{name} must cover {count} white heat squares on {card}.",
                event.amount,
            )
        case "divested" if event.what == "employee" and event.source in SPHERES:
            return _("To fundraise, {name} takes back an unemployed cube {in_source}.")
        case "divested" if event.rule == "F1a" and event.what == "syndication":
            return _("To fundraise, {name} takes back the syndication on {card}.")
        case "divested" if event.rule == "F1a" and event.what == "patent":
            return _("To fundraise, {name} takes back one {colour} patent.")
        case "divested" if event.rule == "F3h" and not state.players[event.seat].exoglobal:
            return _("{name}'s syndication goes back to wealth: work from a utility earns no patents.")
        case "divested":
            return {
                "syndication": _("{name} gets back the syndication on {card}."),
                "heat": _("{name} gets back a heat cube from {card}."),
                "future-shock": _("{name} gets back a future shock cube from {card}."),
                "patent": _("{name} gives up one {colour} patent; its cube goes to wealth."),
                "employee": _("To fundraise, {name} takes back the employee at {source}."),
            }[str(event.what)]
    return None


def _impact_form(event: Event) -> str | None:
    match event.kind:
        case "grew":
            return _("Growth: {name} gains a new cube in wealth.")
        case "solved":
            return _("{name} solves {problem}.")
        case "company-started":
            return _("{name} starts a company at {target}, {in_sphere}.")
        case "company-lost":
            return {
                "brash": _("A brash company pushes {name} out of {source}."),
                "nuclear-exchange": _("{name} loses the company at {source} in the nuclear exchange."),
                "recession": _("{name} loses the company at {source} in the recession."),
                "relocation": _("{name} closes the company at {source} to use its disk again."),
            }[str(event.what)]
        case "tycoon-earned":
            return _("{name} earns a fifth company and becomes a tycoon.")
        case "tycoon-blocked":
            return _("{other} holds {card}, so {name} cannot become a tycoon and must move a company instead.")
        case "disrupted":
            return _("{name} disrupts {colour}: patents of that colour are lost.")
        case "splay-card-killed":
            return _("The disruption removes {card} from the Splay.")
        case "recession":
            return _("{name} sets off a recession.")
        case "employee-lost" if event.source in SPHERES:
            return _("{name} loses an unemployed cube {in_source} to the pool.")
        case "employee-lost":
            return _("{name} loses the employee at {source} to the pool.")
        case "defused":
            return _("{name} covers a black square on {card} with a cube from the pool.")
        case "nuclear-exchange" if event.amount:
            return ngettext(
                "A nuclear exchange strikes {in_sphere}, with {count} black square in the Splay.",
                "A nuclear exchange strikes {in_sphere}, with {count} black squares in the Splay.",
                event.amount,
            )
        case "nuclear-exchange":
            return _("A nuclear exchange {in_sphere} does no harm: the Splay has no black squares.")
        case "problem-lost":
            return _("{name} loses {problem} in the nuclear exchange. It is unsolved again.")
        case "protected":
            return {
                "recession": _("{card} shields {name} from the recession."),
                "disruption": _("{card} shields {name}'s patents from the disruption."),
                "nuclear-exchange": _("{card} reduces {name}'s losses in the nuclear exchange."),
            }[str(event.what)]
        case "no-effect":
            return _no_effect_form(event, cast(NoEffect, event.what))
    return None


def _no_effect_form(event: Event, cause: NoEffect) -> str:
    match cause:
        case "pool-empty":
            return _("{name} gains no cube: none is left in the pool.")
        case "problem-gone" if event.target:
            return _("{problem} is already solved, so {name} takes no chit.")
        case "problem-gone":
            return _("Every problem is already solved, so {name} takes no chit.")
        case "no-site":
            return _("{name} starts no company: no barrier {in_sphere} can take it.")
        case "nothing-to-calm":
            return _("Social resilience does nothing: no other card has heat or future shock.")
        case "nothing-to-disrupt":
            return _("No Splay card shows {colour}, so none is removed.")
        case "recession-averted":
            return _("There is no recession: a cube covers a black square on {card}.")
        case "no-employee":
            return _("{name} has no employee to lose.")
        case "no-black-square":
            return _("Defusal growth does nothing: no black square is empty.")
        case "no-match":
            return _("{name} syndicates nothing: the market has no {pair} idea that it can take.")
        case "holds-nothing":
            return _("{name} has syndicated no idea, so it commercializes nothing.")
        case "column-empty":
            return _("The most crowded sphere is {the_sphere}, but it has no idea to remove.")
        case "no-gap":
            return _("The market has no gap, so no card is added.")
        case "deck-empty":
            return _("The Exoglobal deck has no card left, so nothing happens.")


def _exoglobal_form(event: Event, state: State) -> str | None:
    """An Exoglobal follows a script (K), so each of its sentences gives the reason."""
    if not state.players[event.seat].exoglobal:
        return None
    match event.kind:
        case "exoglobal-drew":
            return _("{name} acts, as no Exoglobal has fewer cubes in play ({count}). It draws {card}, {pair}.")
        case "syndicated" if _is_tipping_point(state.pack, event):
            return _("{name} syndicates {card}: it has those colours, and tipping points come first.")
        case "syndicated":
            return _("{name} syndicates {card}, the leftmost and lowest idea of those colours that it can take.")
        case "surged":
            return _("{name} surges to {card}, as an Exoglobal takes every surge that it can.")
        case "commercialized" if _is_tipping_point(state.pack, event):
            return _("{name} commercializes {card}: of the ideas that it holds, tipping points come first.")
        case "commercialized":
            return _("{name} commercializes {card}, the leftmost and lowest idea that it holds. Impacts are skipped.")
        case "exoglobal-icon":
            return {
                "growth": _("The drawn card's growth icon tells {name} to commercialize."),
                "defusal": _("The drawn card's defusal icon tells {name} to commercialize."),
                "company": _("The drawn card's company icon tells {name} to start a company."),
                "problem": _("The drawn card's problem icon tells {name} to take that chit."),
                "wild-problem": _("The drawn card's any-problem icon tells {name} to add a card to the market."),
                "resilience": _("The drawn card's social resilience icon tells {name} to remove an idea."),
                "disruption": _("The drawn card's disruption icon tells {name} to disrupt one of its colours."),
                "recession": _("The drawn card's recession icon spares the Exoglobals."),
                "nuclear-exchange": _("The drawn card's nuclear icon strikes everyone."),
                "game-end": _("The drawn card's game-end icon does nothing."),
            }[str(event.what)]
        case "exoglobal-removed":
            return _(
                "{name} removes {card}, the lowest idea {in_sphere}: no sphere has more companies and employees "
                "({count})."
            )
        case "exoglobal-added":
            return _("{name} puts {card} into the first gap, row {count} {in_sphere}.")
        case "exoglobal-reshuffled":
            return _("The Exoglobal deck has run out, so its discards are shuffled into a new one.")
    return None


def _is_tipping_point(pack: Pack, event: Event) -> bool:
    return event.card is not None and pack.card[event.card].kind == "tipping-point"
