"""Where the people sit, when they have not chosen that themselves."""

from ptx_desktop.match.match import Match
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import listed, player_colour_name, seat_names


def seating_text(match: Match, called: tuple[str, ...] = ()) -> str:
    """`called` are the seats' names, if people know themselves by others than those in this game."""
    names, players = seat_names(match), match.state.players
    form = _("You play {colour}") if len(match.people) == 1 else _("{name} plays {colour}")
    seats = listed(
        form.format(name=(called or names)[seat], colour=player_colour_name(players[seat].colour))
        for seat in match.people
    )
    begins = _("{name} begins.").format(name=names[0]) if match.state.options.players > 1 else ""
    return " ".join(filter(None, (seats and f"{seats}.", begins)))


def rematch_text(before: Match, match: Match) -> str:
    count = match.state.options.players
    if count == 1:
        return _("Rematch: a new deal by the same rules.")
    first, *others = seat_names(before)[:count]
    return " ".join([_("Rematch: a new deal, and everybody moves up a seat."), seating_text(match, (*others, first))])
