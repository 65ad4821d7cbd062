"""The pictures of a game's cards."""

from ptx_desktop.match.match import Match
from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.packs.library import picture_paths
from ptx_desktop.table.layout.context import Look
from ptx_desktop.wording.language import ngettext


def look_for(match: Match, text_scale: float = 1.0) -> Look:
    """With each picture that is on this machine."""
    return Look(text_scale, {number: str(path) for number, path in picture_paths(match.state.pack).items()})


def missing_pictures_notice(pack: Pack) -> str:
    """What to say on opening a game whose pictures are not all on this machine; nothing if they are."""
    found = picture_paths(pack)
    count = len([card for card in pack.cards if card.picture and card.number not in found])
    if not count:
        return ""
    return ngettext(
        "{count} picture of the pack “{name}” is not on this computer, so its card shows an emblem.",
        "{count} pictures of the pack “{name}” are not on this computer, so their cards show emblems.",
        count,
    ).format(count=count, name=pack.name)
