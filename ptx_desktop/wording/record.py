"""The record in words."""

from ptx_desktop.storage.profile.record import Aid, GameRecord
from ptx_desktop.wording.language import _


def aid_names(game: GameRecord) -> list[str]:
    """What besides rewinds and hints keeps a result from being unaided."""
    names: dict[Aid, str] = {
        "known-deal": _("Repeated deal"),
        "branch": _("Branch"),
        "went-back": _("Taken up from an earlier point"),
        "moved-elsewhere": _("Moves made elsewhere"),
        "set-position": _("From a set position"),
    }
    return [name for aid, name in names.items() if aid in game.all_aids]
