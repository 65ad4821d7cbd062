"""A saved game and its pack's pictures."""

from dataclasses import replace

import pytest

from ptx_desktop.app.picture import appearance_for, missing_pictures_notice
from ptx_desktop.cli import main
from ptx_desktop.look import canvas
from ptx_desktop.look.faces.card import CARD, CardFace, card_face
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.draft import Draft
from ptx_desktop.storage.packs.folder import bundled_pack, write_pack
from ptx_desktop.storage.packs.library import copy_pack, delete_pack, packs_folder
from ptx_desktop.storage.saves.file import load_match, save_match
from tests.app.windows import main_window
from tests.look.photos import picture_bytes
from tests.storage.packs.samples import FIXTURE
from tests.table.driver import overlaid

NOTICE = "2 pictures of the pack “Mine” are not on this computer"


@pytest.fixture
def mine(tmp_path):
    """A pack with two pictured cards, and a save of it."""
    cards = bundled_pack().cards
    pictured = [replace(card, picture="dot.png") for card in cards[:2]]
    installed = copy_pack(replace(bundled_pack(), cards=(*pictured, *cards[2:]), translations={}), "Mine", FIXTURE)
    save_match(Match.new(installed.pack, Options(2), 1), tmp_path / "game.ptxsave")
    return installed


def test_a_save_keeps_its_pictures_when_the_pack_is_renamed(mine, tmp_path):
    draft = Draft(mine.folder)
    draft.rename_pack("Ours")
    draft.save()
    match = load_match(tmp_path / "game.ptxsave")
    assert appearance_for(match).pictures == dict.fromkeys((1, 2), str(mine.folder / "pictures" / "dot.png"))
    assert not missing_pictures_notice(match.state.pack)


def test_a_save_whose_pictures_are_gone_says_so(mine, tmp_path, qtbot, capsys):
    delete_pack(mine.folder)
    with main_window(qtbot) as window:
        window.open_file(tmp_path / "game.ptxsave")
        assert NOTICE in overlaid(window.game_screen.table, "refusal")[0].face.title
    assert main(["picture", str(tmp_path / "game.ptxsave"), str(tmp_path / "table.png"), "--size", "320x200"]) == 0
    assert NOTICE in capsys.readouterr().err


def test_a_shared_packs_saved_game_turns_between_photographs_and_readable_faces(tmp_path, qtbot):
    cards = tuple(replace(card, picture="dot.face.png") for card in bundled_pack().cards)
    pack, folder = replace(bundled_pack(), name="Box", cards=cards, translations={}), tmp_path / "box"
    write_pack(pack, folder)
    (folder / "pictures").mkdir()
    (folder / "pictures" / "dot.face.png").write_bytes(picture_bytes(63, 88, "PNG"))
    assert main(["pack", "export", str(tmp_path / "box.ptxpack"), "--pack", str(folder)]) == 0
    assert main(["pack", "import", str(tmp_path / "box.ptxpack"), str(folder)]) == 2
    assert main(["pack", "import", str(tmp_path / "box.ptxpack"), str(packs_folder() / "box")]) == 0
    save_match(Match.new(pack, Options(2), 1), tmp_path / "game.ptxsave")
    with main_window(qtbot) as window:
        window.open_file(tmp_path / "game.ptxsave")
        table = window.game_screen.table

        def pictured():
            return {bool(one.face.picture) for one in table.stage.arrangement.items if isinstance(one.face, CardFace)}

        for expected in (True, False, True):
            qtbot.waitUntil(lambda expected=expected: pictured() == {expected})
            qtbot.keyClick(window.game_screen.view, "v")


@pytest.mark.parametrize(("size", "has_words"), [((63, 88), True), ((88, 63), False)])
def test_only_a_landscape_photograph_takes_the_place_of_a_cards_words(qapp, tmp_path, monkeypatch, size, has_words):
    (path := tmp_path / "dot.face.png").write_bytes(picture_bytes(*size, "PNG"))
    written = []
    monkeypatch.setattr(canvas.Canvas, "write", lambda _canvas, _rect, text, *_rest: written.append(text))
    canvas.image_of(card_face(bundled_pack(), bundled_pack().cards[0], str(path)), CARD, 1)
    assert bool(written) == has_words
