"""Applying an ability by hand."""

from ptx_desktop.rules.by_hand import (
    ActionFreed,
    Adjustment,
    ChangePrice,
    CountedViable,
    CountViable,
    CubeMoved,
    FreeAction,
    MoveCube,
    PriceChanged,
    cards_in_words,
)
from ptx_desktop.rules.components import COLOURS, SPHERES, Pack
from ptx_desktop.rules.cube_places import Place
from ptx_desktop.rules.state import State
from ptx_desktop.wording.forms import LOG_LINES, TITLES, AbilityForms, Say, ability_forms, log_line, title
from ptx_desktop.wording.language import N_, _
from ptx_desktop.wording.names import card_name, colour_name, in_sphere, listed, space_name

TITLES[FreeAction] = N_("Make your next action a free one")
TITLES[CountViable] = N_("Count {card} as viable")
LOG_LINES[ActionFreed] = N_("By hand, {name} makes the next action a free one.")
LOG_LINES[CountedViable] = N_("By hand, {name} counts {card} as viable for the next action.")


def place_name(pack: Pack, name: str) -> str:
    """A name that is no place, as in a refused move, is given as it is."""
    kind, which = Place.named(name)
    if kind in ("syndication", "white", "black") and which.isdecimal() and len(which) < 9:
        forms = {
            "syndication": _("syndication on {card}"),
            "white": _("white square on {card}"),
            "black": _("black square on {card}"),
        }
        return forms[kind].format(card=card_name(pack, int(which)))
    if kind == "patent" and which in COLOURS:
        return _("{colour} patent").format(colour=colour_name(which))
    if kind == "unemployed" and which in SPHERES:
        return _("unemployment {in_sphere}").format(in_sphere=in_sphere(which))
    if kind == "at" and which in pack.space:
        return space_name(pack, which)
    boxes = {"capital": _("Capital"), "wealth": _("Wealth"), "debt": _("Debt"), "pool": _("Pool")}
    return boxes.get(name, name)


def caveat(seen: State) -> str:
    """For a warning or a hint: what it has left out, if anything."""
    cards = dict.fromkeys(card for seat in range(len(seen.players)) for card in cards_in_words(seen, seat))
    text = _("This takes no account of what {cards} may allow by hand.")
    return text.format(cards=listed(card_name(seen.pack, card) for card in cards)) if cards else ""


@title.register
def _change_price(move: ChangePrice, say: Say) -> str:
    lower, higher = _("Lower the next action's price by {amount}"), _("Raise the next action's price by {amount}")
    return say(lower if move.way == "down" else higher)


@title.register
def _move_cube(move: MoveCube, say: Say) -> str:
    pack = say.state.pack
    return _("Move a cube: {start} → {end}").format(start=place_name(pack, move.start), end=place_name(pack, move.end))


@log_line.register
def _price_changed(event: PriceChanged, say: Say) -> str:
    if event.way == "down":
        return say(_("By hand, {name} lowers the next action's price by {amount}."))
    return say(_("By hand, {name} raises the next action's price by {amount}."))


@log_line.register
def _cube_moved(event: CubeMoved, say: Say) -> str:
    start, _space, end = event.route.partition(" ")
    places = {"start": place_name(say.state.pack, start), "end": place_name(say.state.pack, end)}
    return say(_("By hand, {name} moves a cube: {start} → {end}."), **places)


@ability_forms.register
def _adjustment(adjusted: Adjustment) -> AbilityForms:
    parts = [
        *([_("price {change}").format(change=f"{adjusted.change:+}".replace("-", "−"))] if adjusted.change else []),
        *([_("no action")] if adjusted.free else []),
        *([_("one idea viable")] if adjusted.card is not None else []),
    ]
    label = _("Next: {adjustments}").format(adjustments=", ".join(parts))
    return AbilityForms(label, label)
