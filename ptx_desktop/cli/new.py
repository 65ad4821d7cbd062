"""`ptx new`, and the options of a game as it and `ptx simulate` take them."""

from argparse import Namespace
from secrets import randbits

from ptx_desktop.bots.levels import LEVELS
from ptx_desktop.cli.output import InputError, say, say_json, say_kept
from ptx_desktop.match.match import Match, Seat
from ptx_desktop.rules.components import PLAYER_COLOURS
from ptx_desktop.rules.setup import new_game
from ptx_desktop.rules.state import TEAM, Options
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.saves.file import save_match
from ptx_desktop.storage.saves.options import options_from_data
from ptx_desktop.wording.changes import house_rule_lines, mode_name
from ptx_desktop.wording.language import _

PERSON = "person"


def run(options: Namespace) -> int:
    levels = options.seats or (PERSON,) * (1 if options.solo and not options.team else 2)
    variant = variant_of(options, levels, (PERSON, *LEVELS))
    seed = randbits(31) if options.seed is None else options.seed
    start = new_game(read_pack(options.pack) if options.pack else bundled_pack(), variant, seed)
    seats = tuple(Seat(bot=None if level == PERSON else level) for level in levels)
    say_kept(save_match(Match.begin(start, seats, seed), options.out))
    if options.json:
        say_json({"file": str(options.out), "mode": variant.mode, "seed": seed})
    else:
        say("\n".join([mode_name(variant.mode), *house_rule_lines(variant)]))
    return 0


def variant_of(options: Namespace, levels: tuple[str, ...], known: tuple[str, ...]) -> Options:
    """The game that the arguments describe, with a seat for each of `levels`."""
    for level in levels:
        if level not in known:
            cause = _("--seats: “{value}” is not one of the bots, which are: {levels}.")
            raise InputError(cause.format(value=level, levels=", ".join(known)))
    seats = len(levels)
    if options.team and seats != len(TEAM):
        raise InputError(_("--seats: a team takes two seats, not {value}.").format(value=seats))
    if options.solo and not options.team and seats != 1:
        raise InputError(_("--seats: a solo game takes one seat, not {value}.").format(value=seats))
    if not options.solo and not 2 <= seats <= len(PLAYER_COLOURS):
        cause = _("--seats: a game takes two to four seats, not {value}. For one seat, add --solo.")
        raise InputError(cause.format(value=seats))
    given = {name: getattr(options, name) for name in ("solo", "beginner", "edition", "team", "ladder")}
    return options_from_data(given | {"players": seats, "changes": dict(options.change)})
