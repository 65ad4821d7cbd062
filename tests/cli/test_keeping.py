"""No command destroys the file that it is told to write."""

import json
import shlex
from pathlib import Path

import pytest

import ptx_desktop as ptx
from ptx_desktop.cli import main
from ptx_desktop.storage.saves.file import is_earlier_save


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("start.toml").write_text("seed = 1  # mine")


@pytest.fixture
def run(capsys):
    def notice(line):
        assert main([*shlex.split(line), "--json", "--lang", "en"]) == 0
        out, err = capsys.readouterr()
        assert json.loads(out)
        return err

    return notice


def kept():
    return sorted(Path().rglob("*.old-*"))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("move start.toml end --out out.toml", "out.toml"),
        ("picture start.toml out.png --size 200x200", "out.png"),
        ("simulate --seats random,random --games 1 --seed 1 --rounds 2 --save-dir .", "game-1.ptxsave"),
    ],
)
def test_what_is_there_is_kept_and_running_again_keeps_nothing_more(qapp, run, line, name):
    Path(name).write_text("an evening's work")
    notice = run(line)
    (old,) = kept()
    assert old.read_text() == "an evening's work" and old.name in notice
    assert (run(line), kept()) == ("", [old])


def test_a_position_that_is_played_in_place_is_kept(run):
    assert run("move start.toml end --out start.toml")
    assert Path("start.old-1.toml").read_text() == "seed = 1  # mine"


@pytest.mark.parametrize(
    ("moves", "keeps"), [("end end", False), ("end end fundraise", False), ("end", True), ("end fundraise", True)]
)
def test_only_an_earlier_save_of_the_game_is_replaced(run, moves, keeps):
    run("move start.toml fundraise done --out first.ptxsave")
    run("move first.ptxsave end end --out game.ptxsave")
    before = Path("game.ptxsave").read_bytes()
    assert bool(run(f"move first.ptxsave {moves} --out game.ptxsave")) == keeps
    assert [path.read_bytes() for path in kept()] == ([before] if keeps else [])


def test_another_game_from_the_same_deal_is_kept(run):
    run("move start.toml end --out game.ptxsave")
    assert run("move start.toml end end --out game.ptxsave")


@pytest.mark.parametrize(
    "edit",
    [
        lambda save: save["position"].update(round=7),
        lambda save: save["history"].append(save["history"][0]),
        lambda save: save["notes"].update(plan="corner the Cloud"),
        lambda save: save.update(comment="my best game"),
        lambda save: save["seats"]["blue"].update(name="Ada"),
        lambda save: save["pack"].update(name="Mine"),
        lambda save: save.update(hints=1),
        lambda save: save.update(format=3),
        lambda save: save.update(seats=[]),
    ],
)
def test_a_save_that_holds_anything_more_is_not_an_earlier_one(edit):
    game, path = ptx.load("start.toml"), Path("game.ptxsave")
    ptx.play(game, "end")
    ptx.save(game, path)
    assert is_earlier_save(path, game)
    save = json.loads(path.read_bytes())
    edit(save)
    path.write_text(json.dumps(save))
    assert not is_earlier_save(path, game)


def test_a_script_is_told_of_the_game_that_was_in_the_way(caplog):
    first = ptx.new_game(seed=1)
    assert ptx.save(first, "game.ptxsave") is None
    old = ptx.save(ptx.new_game(seed=2), "game.ptxsave")
    assert ptx.load(old) == first and old.name in caplog.text


def test_a_script_catches_save_error():
    for fail in (lambda: ptx.load("absent"), lambda: ptx.save(ptx.new_game(), "."), lambda: ptx.new_game(players=9)):
        with pytest.raises(ptx.SaveError):
            fail()
