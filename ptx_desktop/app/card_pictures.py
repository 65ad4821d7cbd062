"""Finds the pictures of a game's cards."""

from ptx_desktop.rules.components import Pack
from ptx_desktop.storage.packs.library import installed_packs, picture_path


def card_pictures(pack: Pack) -> dict[int, str]:
    """A save holds only pictures' names. They are looked up in the installed pack of the same name, if it remains."""
    pictured = [card for card in pack.cards if card.picture]
    folders = [installed.folder for installed in installed_packs() if installed.name == pack.name] if pictured else []
    return {
        card.number: str(path)
        for folder in folders
        for card in pictured
        if (path := picture_path(folder, card.picture))
    }
