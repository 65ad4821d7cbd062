import errno
import os
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from ptx_desktop.rules.abilities.money import SyndicateDiscount
from ptx_desktop.rules.components import Arrow, Card, FinanceBoard, Problem
from ptx_desktop.rules.impacts.growth import Growth
from ptx_desktop.rules.impacts.problems import NamedProblem
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs import limits
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack, write_pack
from tests.storage.packs.samples import SMALL, contents, faults_of, reasons, small_folder

CHANGED = replace(
    SMALL, name="Changed", cards=SMALL.cards[1:], spaces=SMALL.spaces[::-1], translations={"fr": {"a": "b"}}
)


def test_format_1_reads_as_it_always_has():
    assert SMALL.name == "Pequeña caja"
    assert SMALL.cards[0] == Card(
        number=1,
        name="Café Robots",
        colours=("gold", "blue"),
        surge="blue",
        white_heat=("Baristas", ""),
        black_heat=("Scalding, twice",),
        impacts=((NamedProblem("famine"), NamedProblem("slums")), (Growth(),)),
        ability=SyndicateDiscount(2, sphere="space"),
        story="They know your order; they know why, too.",
        emblem=("head-cog", "lightning-bolt"),
        picture="dot.png",
    )
    assert SMALL.space["education"].arrows == (Arrow("thinker", "aid-agency"), Arrow("thinker", "womens-health"))
    assert SMALL.problem["famine"] == Problem("Famine", "developing-world", 2)
    assert SMALL.board["black"] == FinanceBoard("black", "Colonel", 4, 2, 2, "orange")
    assert SMALL.translations["es"]["Famine"] == "Hambruna"


def test_a_written_pack_is_tidy_and_reads_back(tmp_path):
    write_pack(bundled_pack(), tmp_path / "big")
    assert read_pack(tmp_path / "big") == bundled_pack()
    write_pack(SMALL, tmp_path / "new")
    files = contents(tmp_path / "new")
    assert set(files) == {"pack.toml", "placards.toml", "cards.toml", "translations/es.toml"}
    assert (
        files["cards.toml"]
        .decode()
        .startswith('[[card]]\nnumber = 1\nname = "Café Robots"\ncolours = ["gold", "blue"]\n')
    )


def test_files_that_an_editor_has_saved_again(tmp_path):
    folder = small_folder(tmp_path)
    for path in folder.rglob("*.toml"):
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert read_pack(folder) == SMALL


@pytest.mark.parametrize(
    ("content", "reason", "row"),
    [
        (b"[[card]]\nname = oops\n", "bad-toml", 2),
        (b"a = " + b"9" * 5000, "bad-toml", None),
        (b"\n\n# caf\xe9", "not-utf8", 3),
        (b"a = " + b"[" * 100_000, "too-deep", None),
        (b"a." * 100_000 + b"a = 1", "too-deep", None),
        (b"a = {" + b'"b".' * 100_000 + b"c = 1}", "too-deep", None),
        (b"#" * (limits.TEXT_BYTES + 1), "too-large", None),
        (b"[[cards]]", "unknown-field", None),
        (b"", "missing", None),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, reason, row):
    folder = small_folder(tmp_path)
    (folder / "cards.toml").write_bytes(content)
    (fault,) = faults_of(read_pack, folder)
    assert (fault.reason, fault.file, fault.row) == (reason, str(folder / "cards.toml"), row)


def test_brackets_and_dots_in_text_are_not_nesting(tmp_path):
    card = replace(SMALL.cards[0], story='"' + "[{." * 50 + "\n'''\\")
    write_pack(replace(SMALL, cards=(card, *SMALL.cards[1:])), tmp_path)
    assert read_pack(tmp_path).cards[0] == card


def test_missing_and_newer_packs(tmp_path):
    assert reasons(read_pack, tmp_path / "nowhere") == ["no-pack"]
    folder = small_folder(tmp_path)
    (folder / "cards.toml").unlink()
    assert reasons(read_pack, folder) == ["missing-file"]
    (folder / "pack.toml").write_text("format = 3\nnovelty = 1")
    assert reasons(read_pack, folder) == ["newer-format"]


@pytest.mark.parametrize("name", ["cards.toml", "translations"])
def test_a_link_cannot_lead_out_of_the_folder(tmp_path, name, symlink):
    folder = small_folder(tmp_path)
    symlink(folder / name, (folder / name).rename(tmp_path / name))
    before = contents(tmp_path)
    assert reasons(read_pack, folder) == ["outside-folder"]
    assert reasons(write_pack, CHANGED, folder) == ["outside-folder"]
    assert contents(tmp_path) == before


def test_writing_over_a_pack_loses_nothing(tmp_path):
    folder = small_folder(tmp_path)
    before = contents(folder)
    write_pack(CHANGED, folder)
    after = contents(folder)
    assert read_pack(folder) == CHANGED
    assert "translations/es.toml" not in after
    assert all(old in (after.get(name), after.get(f"backups/1/{name}")) for name, old in before.items())


def test_an_unchanged_file_keeps_its_comments(tmp_path):
    folder = small_folder(tmp_path)
    before = contents(folder)
    write_pack(replace(SMALL, cards=SMALL.cards[1:]), folder, back_up_all=False)
    assert [name for name, new in contents(folder).items() if new != before.get(name)] == ["cards.toml"]


def test_a_faulty_pack_is_not_written(tmp_path):
    assert reasons(write_pack, replace(SMALL, cards=SMALL.cards[:-1]), tmp_path / "new") == ["plurality-count"]
    assert not (tmp_path / "new").exists()


def test_a_write_that_fails_at_any_step_leaves_the_old_pack_or_the_new(tmp_path, monkeypatch):
    outcomes = []
    for failing_step in count():
        folder, steps = small_folder(tmp_path / str(failing_step)), count()

        def flaky(real, steps=steps, failing_step=failing_step):
            def call(*arguments):
                if next(steps) >= failing_step:
                    raise OSError(errno.ENOSPC, "No space left on device")
                return real(*arguments)

            return call

        with monkeypatch.context() as patch:
            for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "rename")):
                patch.setattr(owner, name, flaky(getattr(owner, name)))
            try:
                write_pack(CHANGED, folder)
                break
            except StorageError as error:
                assert error.faults[0].value == "No space left on device"
        outcomes.append([SMALL, CHANGED].index(read_pack(folder)))
        write_pack(SMALL, folder)
        assert read_pack(folder) == SMALL
    assert set(outcomes) == {0, 1}
