"""The record in words."""

from ptx_desktop.match.warnings import WarningKind
from ptx_desktop.storage.profile.record import Aid, GameRecord
from ptx_desktop.storage.profile.tallies import Group
from ptx_desktop.wording.changes import mode_name
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import bot_name


def aid_names(game: GameRecord) -> list[str]:
    """What besides rewinds and hints keeps a result from being unaided."""
    names: dict[Aid, str] = {
        "known-deal": _("Repeated deal"),
        "branch": _("Branch"),
        "went-back": _("Taken up from an earlier point"),
        "moved-elsewhere": _("Moves made elsewhere"),
        "set-position": _("From a set position"),
        "coach": _("Coach's plan"),
    }
    return [name for aid, name in names.items() if aid in game.all_aids]


def aids_text(game: GameRecord) -> str:
    if game.unaided:
        return _("Unaided") + "."
    counts = _("Rewinds: {rewinds}. Hints: {hints}.").format(rewinds=game.rewinds, hints=game.hints)
    return " ".join([counts, *(f"{aid}." for aid in aid_names(game))])


def level_name(game: GameRecord | Group) -> str:
    """Its mode, with any computer players."""
    name = mode_name(game.mode)
    if game.beginner:
        name = _("{mode}, beginner").format(mode=name)
    bots = ", ".join(map(bot_name, sorted(set(game.levels))))
    if bots and game.mode.startswith("team"):
        return _("{mode}, with {partner}").format(mode=name, partner=bots)
    return f"{name} ({bots})" if bots else name


def warnings_text(game: GameRecord) -> str:
    """Which of the table's warnings were on at any time. An older result does not say."""
    if game.warnings is None:
        return "–"
    names: dict[WarningKind, str] = {"rival-wins": _("Rival's win"), "sure-loss": _("Sure loss")}
    return ", ".join(name for kind, name in names.items() if kind in game.warnings) or _("Both off")
