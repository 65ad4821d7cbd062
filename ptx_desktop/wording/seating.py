"""Where the people sit, when they have not chosen that themselves."""

from collections.abc import Sequence

from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import PlayerColour
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import player_colour_name


def seating_text(match: Match, former: Sequence[PlayerColour]) -> str:
    """`former` is the colour that each seat's player had before, which is all that tells nameless people apart."""
    colours = [player_colour_name(player.colour) for player in match.state.players]
    sentences = []
    for seat in match.people:
        name = match.seats[seat].name
        if len(match.people) == 1:
            form = _("You play {colour}.")
        else:
            form = _("{name} plays {colour}.") if name else _("Whoever had {former} plays {colour}.")
        sentences.append(form.format(name=name, former=player_colour_name(former[seat]), colour=colours[seat]))
    if match.state.options.players > 1:
        sentences.append(_("The {colour} seat begins.").format(colour=colours[0]))
    return " ".join(sentences)


def rematch_text(match: Match) -> str:
    first, *others = (player.colour for player in match.state.players if not player.exoglobal)
    if not others:
        return _("Rematch: a new deal by the same rules.")
    return " ".join([_("Rematch: a new deal, and everybody moves up a seat."), seating_text(match, (*others, first))])
