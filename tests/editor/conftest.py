from dataclasses import replace

import pytest

from ptx_desktop.rules.components import Card
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import copy_pack
from ptx_desktop.storage.packs.phrases import PackNames, parse_impact
from tests.editor.desk import Desk


@pytest.fixture
def open_editor(qtbot):
    desks = []

    def opened(folder=None):
        desks.append(Desk(qtbot, folder))
        return desks[-1]

    yield opened
    for desk in desks:
        desk.leave()


@pytest.fixture
def mine():
    """An installed pack with the bundled components and two ideas."""
    pack = bundled_pack()
    impacts = ("Famine or Slums", "thinker company in first world, brash on Regulation")
    farms = Card(
        1, "Farms", colours=("gold", "green"), impacts=tuple(parse_impact(i, PackNames.of(pack)) for i in impacts)
    )
    cards = (farms, Card(2, "Kites", colours=("blue", "blue")), *(card for card in pack.cards if card.kind != "idea"))
    return copy_pack(replace(pack, cards=cards, translations={}), "Mine")


@pytest.fixture
def desk(open_editor, mine):
    return open_editor(mine.folder)
