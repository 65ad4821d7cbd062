"""Results and codes as they are passed to a friend."""

from ptx_desktop.storage.deal_code import CodeError
from ptx_desktop.storage.profile.daily import Par, day_of
from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.storage.profile.tallies import is_contest
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.record import level_name


def code_error_text(error: CodeError) -> str:
    return {
        "shape": _("That is not a whole code. One has three parts, such as {example}.").format(example="KAK75-2-47QHK"),
        "mistyped": _("That code has a mistake in it. Check it letter by letter."),
        "later-version": _("That code has options that this version does not know."),
        "other-pack": _("That code is for other cards. Install the same pack as its sender, under Cards."),
    }[error.reason]


def outcome_text(won: bool, points: int) -> str:
    if won:
        return ngettext("Won with {count} point", "Won with {count} points", points).format(count=points)
    return ngettext("Lost with {count} point", "Lost with {count} points", points).format(count=points)


def par_text(par: Par) -> str:
    if par.won:
        text = ngettext("Par: Champion won with {count} point.", "Par: Champion won with {count} points.", par.points)
    else:
        text = ngettext("Par: Champion lost with {count} point.", "Par: Champion lost with {count} points.", par.points)
    return text.format(count=par.points)


def result_line(game: GameRecord, code: str | None, par: Par | None = None) -> str:
    """It names no card, sphere or ending, and not how long the game took. The code comes last, where it is read."""
    day = day_of(game.id)
    parts = [
        "Pax Transhumanity",
        day and _("Deal of {date}").format(date=day),
        level_name(game),
        outcome_text(game.won, game.points) if is_contest(game) else _("Best score: {count}").format(count=game.points),
        _("Unaided") if game.unaided else _("With help"),
        par and _("Par {count}").format(count=par.points),
        code,
    ]
    return " · ".join(part for part in parts if part)
