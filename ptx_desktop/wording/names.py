"""What things are called."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ptx_desktop.rules.components import UNEMPLOYMENT, Colour, Ending, Pack, PlayerColour, Regime, Sphere, Work
from ptx_desktop.wording.language import _, pack_text, pgettext

if TYPE_CHECKING:  # the start screen needs names, and must not wait for the engine
    from ptx_desktop.match.match import Match

Names = tuple[str, ...]  # one for each seat


def colour_name(colour: Colour) -> str:
    return {
        "gold": pgettext("card colour", "gold"),
        "green": pgettext("card colour", "green"),
        "blue": pgettext("card colour", "blue"),
        "orange": pgettext("card colour", "orange"),
    }[colour]


def pair_name(colours: Iterable[Colour]) -> str:
    """Two colours as a pair: gold–blue."""
    return "–".join(map(colour_name, colours))


def discipline_name(colour: Colour) -> str:
    return {
        "gold": _("Transbiology"),
        "green": _("Group Dynamics"),
        "blue": _("Computing"),
        "orange": _("Assembly"),
    }[colour]


def sphere_name(sphere: Sphere) -> str:
    """As a title: The Cloud."""
    return {
        "first-world": _("First World"),
        "developing-world": _("Developing World"),
        "cloud": _("The Cloud"),
        "space": pgettext("sphere as a title", "Space"),
    }[sphere]


def the_sphere(sphere: Sphere) -> str:
    """Inside a sentence: the Cloud."""
    return {
        "first-world": _("the First World"),
        "developing-world": _("the Developing World"),
        "cloud": _("the Cloud"),
        "space": pgettext("sphere inside a sentence", "Space"),
    }[sphere]


def in_sphere(sphere: Sphere) -> str:
    return {
        "first-world": _("in the First World"),
        "developing-world": _("in the Developing World"),
        "cloud": _("in the Cloud"),
        "space": _("in Space"),
    }[sphere]


def work_name(work: Work) -> str:
    return pgettext("type of work", "thinker") if work == "thinker" else pgettext("type of work", "maker")


def player_colour_name(colour: PlayerColour) -> str:
    return {
        "blue": pgettext("player colour", "blue"),
        "black": pgettext("player colour", "black"),
        "pink": pgettext("player colour", "pink"),
        "red": pgettext("player colour", "red"),
    }[colour]


def exoglobal_name(colour: PlayerColour) -> str:
    return {
        "blue": _("Blue Exoglobal"),
        "black": _("Black Exoglobal"),
        "pink": _("Pink Exoglobal"),
        "red": _("Red Exoglobal"),
    }[colour]


def regime_name(regime: Regime) -> str:
    return {
        "globalization": _("Globalization"),
        "transbiology": _("Transbiology"),
        "group-dynamics": _("Group Dynamics"),
        "computing": _("Computing"),
        "assembly": _("Assembly"),
        "paradigm-shift": _("Paradigm Shift"),
    }[regime]


def regime_effect(regime: Regime, edition: str) -> str:
    """All that a regime does (H3), in at most 85 characters."""
    if regime == "computing" and edition == "february":
        return _("Research takes no action. Blue patents are doubled. The Cloud is dominant.")
    return {
        "globalization": _("Work in the Developing World is subsidized. No sphere is dominant."),
        "transbiology": _("Ideas surge to both their colours. Gold patents doubled. First World is dominant."),
        "group-dynamics": _("Hiring costs nothing. Green patents are doubled. The Developing World is dominant."),
        "computing": _("Research costs nothing. Blue patents are doubled. The Cloud is dominant."),
        "assembly": _("Commercializing is subsidized. Orange patents are doubled. Space is dominant."),
        "paradigm-shift": _("Syndicating costs nothing. All patents doubled. Tipping points score future shock."),
    }[regime]


def ending_name(ending: Ending) -> str:
    return {
        "tipping-point": _("Tipping point"),
        "singularity": _("Singularity"),
        "plurality": _("Plurality"),
        "tycoon": _("Tycoon"),
        "stalemate": _("Stalemate"),
        "resignation": _("Resignation"),
    }[ending]


def bot_name(level: str) -> str:
    """The catalogue takes these from `bots.levels`. A level that this release does not know stays untranslated."""
    return pgettext("computer player", level.capitalize())


def board_title(title: str) -> str:
    """For lists of saves, whose summaries are read without their packs. Another pack's title stays as it is."""
    return {
        "Blogger": pgettext("finance board", "Blogger"),
        "Colonel": pgettext("finance board", "Colonel"),
        "Citizen": pgettext("finance board", "Citizen"),
        "Doctor": pgettext("finance board", "Doctor"),
    }.get(title, title)


def card_name(pack: Pack, number: int) -> str:
    """A typed move may name a card that the pack lacks."""
    card = pack.card.get(number)
    return pack_text(pack, card.name) if card else _("Card {number}").format(number=number)


def space_name(pack: Pack, space_id: str) -> str:
    if space_id == UNEMPLOYMENT:
        return _("Unemployment")
    space = pack.space.get(space_id)
    return pack_text(pack, space.name) if space else space_id


def problem_name(pack: Pack, problem_id: str) -> str:
    problem = pack.problem.get(problem_id)
    return pack_text(pack, problem.name) if problem else problem_id


def seat_names(match: "Match") -> Names:
    """Each seat's given name, else its finance board's title."""
    pack = match.state.pack
    return tuple(
        seat.name
        or (exoglobal_name(player.colour) if player.exoglobal else pack_text(pack, pack.board[player.colour].title))
        for seat, player in zip(match.seats, match.state.players, strict=True)
    )


def seat_levels(match: "Match") -> tuple[str, ...]:
    """The level of each computer player, and nothing for any other seat."""
    return tuple(bot_name(seat.bot) if seat.bot else "" for seat in match.seats)


def listed(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    before_i = pgettext("before the sound i", "{others} and {last}")
    return _joined(list(items), _("{others} and {last}"), r"h?[ií](?![aeou])", before_i)


def either(items: Iterable[str]) -> str:
    """As in "a, b or c"."""
    before_o = pgettext("before the sound o", "{others} or {last}")
    return _joined(list(items), _("{others} or {last}"), r"h?[oó]", before_o)


def _joined(items: list[str], form: str, sound: str, form_before_sound: str) -> str:
    """Spanish changes a conjunction that would run into the same sound: y to e, and o to u."""
    if len(items) < 2:
        return "".join(items)
    form = form_before_sound if re.match(sound, items[-1], re.IGNORECASE) else form
    return form.format(others=", ".join(items[:-1]), last=items[-1])
