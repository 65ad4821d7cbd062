"""The pictures of a game's cards."""

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.packs.library import picture_paths
from ptx_desktop.wording.language import ngettext


def card_pictures(pack: Pack) -> dict[int, str]:
    """The path of each picture that is on this machine, by its card's number."""
    return {number: str(path) for number, path in picture_paths(pack).items()}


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
