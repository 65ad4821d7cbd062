"""Saved and recorded games in a few words."""

import tomllib

from ptx_desktop.storage.profile.stars import TRY_PREFIX, campaign_files, game_id_prefix
from ptx_desktop.storage.saves.summary import DAILY_ID, SeatSummary, Summary
from ptx_desktop.wording import changes
from ptx_desktop.wording.language import _, language
from ptx_desktop.wording.names import board_title, bot_name, ending_name, exoglobal_name, listed


def mode_name(mode: str, beginner: bool) -> str:
    name = changes.mode_name(mode)
    return _("{mode}, beginner").format(mode=name) if beginner else name


def occasion_name(game: Summary) -> str | None:
    """A summary knows a challenge or a deal of the day only by the game's id."""
    if game.id.startswith(DAILY_ID):
        return _("Deal of the day")
    for name, path in campaign_files().items():
        if game.id.startswith(game_id_prefix(name)):
            data = tomllib.loads(path.read_text("utf-8"))  # the start screen must not wait for the engine
            return str(data["translations"].get(language(), data)["title"])
    return _("Challenge") if game.id.startswith(TRY_PREFIX) else None


def _seat_name(seat: SeatSummary) -> str:
    return seat.name or (exoglobal_name(seat.colour) if seat.exoglobal else board_title(seat.title))


def players_text(game: Summary) -> str:
    return ", ".join(
        f"{_seat_name(seat)} ({bot_name(seat.bot)})" if seat.bot else _seat_name(seat)
        for seat in game.seats
        if not seat.exoglobal
    )


def state_text(game: Summary) -> str:
    if game.ending is None:
        return _("Unfinished, in round {round}").format(round=game.round)
    winners = listed(_seat_name(seat) for seat in game.seats if seat.won)
    return _("Won by {names} · {ending}").format(names=winners, ending=ending_name(game.ending))


def game_line(game: Summary) -> str:
    """For a button or a menu that goes on with it."""
    solo = any(seat.exoglobal for seat in game.seats)
    who = mode_name(game.mode, beginner=False) if solo else ", ".join(map(_seat_name, game.seats))
    return _("{who} · round {round}").format(who=occasion_name(game) or who, round=game.round)
