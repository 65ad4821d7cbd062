"""A whole pack as one file."""

import random
import stat
import struct
from dataclasses import replace
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.files import MEGABYTE
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.archive import export_archive, import_archive
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack, write_pack
from tests.storage.packs.samples import reasons

WHOLE = bundled_pack()
CARDS = (replace(WHOLE.cards[0], picture="a.face.jpg"), *(card for card in WHOLE.cards if card.kind != "idea"))
PACK = replace(WHOLE, name="Box", cards=CARDS, translations={"es": {"Famine": "Hambruna"}})


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("box")
    (folder / "pictures").mkdir()
    (folder / "pictures" / "a.face.jpg").write_bytes(b"the picture")
    (folder / "pictures" / "unused.jpg").write_bytes(b"private")
    export_archive(PACK, folder, folder / "box.ptxpack")
    return (folder / "box.ptxpack").read_bytes()


@pytest.fixture
def box(exported, tmp_path):
    (tmp_path / "share").mkdir()
    (tmp_path / "share" / "box.ptxpack").write_bytes(exported)
    return tmp_path / "share" / "box.ptxpack"


def add(box, name, content=b"x", method=ZIP_DEFLATED, mode=0):
    entry = ZipInfo()
    entry.filename, entry.external_attr = name, mode << 16
    with ZipFile(box, "a") as archive:
        archive.writestr(entry, content, method)


def refusal(box):
    found = reasons(import_archive, box, box.parent / "deep" / "pack")
    assert list(box.parent.iterdir()) == [box]
    return found


@pytest.mark.parametrize("exists", [False, True])
def test_a_pack_arrives_with_its_translations_and_only_its_cards_pictures(box, tmp_path, exists):
    add(box, "__MACOSX/._pack.toml")
    if exists:
        (tmp_path / "new").mkdir()
    assert import_archive(box, tmp_path / "new") == read_pack(tmp_path / "new") == PACK
    assert [path.read_bytes() for path in (tmp_path / "new" / "pictures").iterdir()] == [b"the picture"]


def test_a_filled_pack_carries_only_its_own_cards(tmp_path):
    write_pack(replace(PACK, cards=CARDS[:1], fill=True), tmp_path / "few")
    export_archive(sent := read_pack(tmp_path / "few"), None, tmp_path / "few.ptxpack")
    assert import_archive(tmp_path / "few.ptxpack", tmp_path / "new") == sent
    assert len(sent.borrowed) == len(sent.cards) - 1


def test_a_folder_in_use_is_left_alone(box):
    assert reasons(import_archive, box, box.parent) == ["folder-in-use"]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        *(({"name": name}, "entry-outside") for name in ("../a", "pictures/../../a", "/a", "pictures\\a", "C:a")),
        ({"name": "pictures/b.jpg", "mode": stat.S_IFLNK}, "entry-is-link"),
        ({"name": "pictures/A.face.JPG"}, "entry-twice"),
        ({"name": "pictures/nul.jpg"}, "bad-file-name"),
        ({"name": "pictures/b.jpg", "method": ZIP_BZIP2}, "entry-unreadable"),
        ({"name": "translations/fr.toml", "content": b"["}, "bad-toml"),
    ],
)
def test_a_bad_entry_is_refused(box, entry, reason):
    add(box, **entry)
    assert refusal(box) == [reason]


@pytest.mark.parametrize("honest", [True, False])
@pytest.mark.parametrize(
    ("limit", "reason"), [("ARCHIVE_BYTES", "archive-too-large"), ("PICTURE_BYTES", "entry-too-large")]
)
def test_size_is_limited_whatever_the_headers_claim(box, monkeypatch, honest, limit, reason):
    monkeypatch.setattr(limits, limit, MEGABYTE)
    add(box, "pictures/b.jpg", bytes(3 * MEGABYTE))
    if not honest:
        box.write_bytes(box.read_bytes().replace(struct.pack("<I", 3 * MEGABYTE), struct.pack("<I", 10)))
    assert refusal(box) == [reason]


@pytest.mark.parametrize("most", [1, 4])
def test_entries_are_limited(box, monkeypatch, most):
    monkeypatch.setattr(limits, "ARCHIVE_ENTRIES", most)
    assert refusal(box) == ["too-many-entries"]


def test_a_file_that_is_cut_short_or_holds_no_pack(box, exported):
    box.write_bytes(exported[:-30])
    assert refusal(box) == ["damaged-archive"]
    box.unlink()
    add(box, "notes.txt")
    assert refusal(box) == ["no-pack-in-archive"]


def test_damage_is_never_a_crash(box, exported, tmp_path):
    chance, refused = random.Random(1), 0
    for attempt in range(60):
        content = bytearray(exported)
        for _byte in range(6):
            content[chance.randrange(-400, 60)] = chance.randrange(256)
        box.write_bytes(content)
        try:
            import_archive(box, tmp_path / str(attempt))
        except StorageError:
            refused += 1
            assert not (tmp_path / str(attempt)).exists()
    assert refused > 50
