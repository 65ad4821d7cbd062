import stat
from dataclasses import replace

import pytest

from ptx_desktop.storage.packs.folder import bundled_folder, bundled_pack, read_pack, write_pack
from ptx_desktop.storage.packs.library import (
    copy_pack,
    delete_pack,
    installed_packs,
    packs_folder,
    picture_path,
    picture_paths,
    store_picture,
)
from tests.storage.packs.samples import FIXTURE, SMALL, contents, reasons, small_folder

DOT = FIXTURE / "pictures" / "dot.png"


def test_the_bundled_pack_comes_first_and_a_broken_one_has_its_error():
    assert [(each.pack, each.bundled) for each in installed_packs()] == [(bundled_pack(), True)]
    copy_pack(SMALL, "Zebra")
    (copy_pack(SMALL, "Broken").folder / "cards.toml").write_text("?")
    _, broken, zebra = installed_packs()
    assert (broken.name, broken.pack, broken.error.faults[0].reason) == ("broken", None, "bad-toml")
    assert (zebra.name, zebra.pack.cards) == ("Zebra", SMALL.cards)


@pytest.mark.parametrize(
    ("name", "folder"),
    [("../../My Box", "my-box"), ("CON", "con-pack"), ("🚀", "pack"), ("Añil", "añil"), ("a" * 100, "a" * 40)],
)
def test_any_name_gets_a_safe_folder_of_its_own(name, folder):
    first, second = copy_pack(SMALL, name), copy_pack(SMALL, name)
    assert sorted(packs_folder().iterdir()) == [first.folder, second.folder]
    assert (first.folder.name, second.folder.name) == (folder, f"{folder}-2")
    assert read_pack(first.folder).name == name


def test_a_copy_needs_a_name():
    assert reasons(copy_pack, SMALL, " ") == ["missing"]
    assert len(installed_packs()) == 1


def test_a_copy_takes_its_pictures_along():
    assert picture_path(copy_pack(SMALL, "Mine", FIXTURE).folder, "dot.png").read_bytes() == DOT.read_bytes()


def test_only_the_users_own_packs_are_deleted(tmp_path):
    delete_pack(copy_pack(SMALL, "Mine").folder)
    assert not list(packs_folder().iterdir())
    elsewhere = small_folder(tmp_path)
    for folder in (elsewhere, packs_folder(), packs_folder() / ".."):
        assert reasons(delete_pack, folder) == ["not-installed"]


def test_deleting_a_linked_pack_spares_what_it_leads_to(tmp_path, symlink):
    elsewhere = small_folder(tmp_path)
    packs_folder().mkdir(parents=True)
    symlink(packs_folder() / "link", elsewhere)
    delete_pack(packs_folder() / "link")
    assert contents(elsewhere) == contents(FIXTURE)


def test_a_pack_with_read_only_files_is_deleted():
    pictures = copy_pack(SMALL, "Mine", FIXTURE).folder / "pictures"
    (pictures / "dot.png").chmod(stat.S_IREAD)
    pictures.chmod(stat.S_IREAD | stat.S_IEXEC)
    delete_pack(pictures.parent)
    assert not list(packs_folder().iterdir())


def test_a_saved_pack_finds_its_pictures_however_often_it_is_renamed():
    mine = copy_pack(SMALL, "Mine", FIXTURE)
    saved = [replace(SMALL, name=name) for name in ("Mine", "Ours", "Theirs")]
    write_pack(saved[-1], mine.folder)
    copy_pack(bundled_pack(), "Ours")
    assert [picture_paths(pack) for pack in saved] == [{1: mine.folder / "pictures" / "dot.png"}] * 3


def test_pictures_come_from_the_pack_itself_before_a_copy_and_never_from_a_stranger():
    mine, _copy = copy_pack(SMALL, "Mine", FIXTURE), copy_pack(SMALL, "Second", FIXTURE)
    assert picture_paths(mine.pack) == {1: mine.folder / "pictures" / "dot.png"}
    assert not picture_paths(replace(SMALL, name="Other", cards=(replace(SMALL.cards[0], name="Kites"),)))


def test_a_stored_picture_never_replaces_another(tmp_path):
    folder = copy_pack(SMALL, "Mine").folder
    other = tmp_path / "Dot.jpeg"
    other.write_bytes(DOT.read_bytes() + b"other")
    assert [store_picture(folder, p.stem, ".png", p.read_bytes()) for p in (DOT, other, DOT)] == [
        "dot.png",
        "dot-2.png",
        "dot.png",
    ]
    assert picture_path(folder, "dot-2.png").read_bytes() == other.read_bytes()
    assert reasons(store_picture, bundled_folder(), "dot", ".png", b"") == ["not-installed"]


@pytest.mark.parametrize("picture", ["", "absent.png", "../pack.toml", "link.png"])
def test_a_picture_is_a_file_of_the_pack_or_nothing(tmp_path, picture, symlink):
    folder = small_folder(tmp_path)
    if picture == "link.png":
        symlink(folder / "pictures" / picture, DOT)
    assert picture_path(folder, picture) is None
