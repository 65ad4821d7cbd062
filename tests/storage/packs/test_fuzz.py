"""Damaged input gives a pack that survives every format, or faults that make sentences; nothing else."""

import random

from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.export import export_cards
from ptx_desktop.storage.packs.folder import read_pack, write_pack
from ptx_desktop.storage.packs.schema import pack_from_data, pack_to_data
from ptx_desktop.storage.packs.sheet import import_cards
from ptx_desktop.wording.faults import fault_text
from tests.storage.packs.samples import FIXTURE, SMALL, small_folder

ROUNDS = 200
PIECES = [*"\"'[]{},;+=.#/\\\n\r\t\0 -²٣ñſİ\u2028\ufeff", " or ", " and ", "x3", "99999", "brash", "text:", "none"]
VALUES = [None, True, -1, 0, 2, 10**5000, float("nan"), "", "\ud800", [], [[]], [None], {}, {1: 2}, b"x"]


def damage(rng, content):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(content) + 1)
        piece = rng.choice([rng.choice(PIECES).encode(), rng.choice(PIECES).encode(), rng.randbytes(1), b""])
        content = content[:at] + piece + content[at + rng.choice([0, 0, 0, 1, 5, 40, 5000]) :]
    return content


def slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key])


def accepted(read, *arguments):
    try:
        pack = read(*arguments)
    except StorageError as error:
        assert error.faults
        assert all(len(fault_text(fault).encode().splitlines()) == 1 for fault in error.faults)
        return None
    assert pack_from_data(pack_to_data(pack)) == pack
    return pack


def test_damaged_data(tmp_path):
    rng, sound = random.Random(1), 0
    for _ in range(ROUNDS):
        data = pack_to_data(SMALL)
        holder, key = rng.choice(list(slots(data)))
        if isinstance(holder[key], str) and rng.random() < 0.7:
            holder[key] = "".join(rng.choices([holder[key], holder[key], *rng.sample(PIECES, 3)], k=2))
        else:
            holder[key] = rng.choice(VALUES)
        if pack := accepted(pack_from_data, data):
            sound += 1
            write_pack(pack, tmp_path / "pack", back_up_all=False)
            assert read_pack(tmp_path / "pack") == pack
            export_cards(pack, tmp_path / "cards.csv")
            assert import_cards(tmp_path / "cards.csv", pack).pack == pack
    assert 0 < sound < ROUNDS


def test_damaged_files(tmp_path):
    rng, folder, sound = random.Random(2), small_folder(tmp_path), 0
    for _ in range(ROUNDS):
        path = rng.choice(sorted(folder.rglob("*.toml")))
        whole = path.read_bytes()
        path.write_bytes(damage(rng, whole))
        sound += bool(accepted(read_pack, folder))
        path.write_bytes(whole)
    assert 0 < sound < ROUNDS


def test_damaged_sheets(tmp_path):
    rng, path, sound = random.Random(3), tmp_path / "cards.csv", 0
    for _ in range(ROUNDS):
        path.write_bytes(damage(rng, (FIXTURE / "cards.csv").read_bytes()))
        sound += bool(accepted(lambda: import_cards(path, SMALL).pack))
    assert 0 < sound < ROUNDS
