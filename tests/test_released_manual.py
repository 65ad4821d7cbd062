"""What the first release's manual promised still works, whatever today's manual says."""

import json
import shlex
import tomllib
from pathlib import Path

import pytest

import ptx_desktop as ptx
from ptx_desktop.cli import main

MANUAL = tomllib.loads((Path(__file__).parent / "fixtures" / "manual-1.toml").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in MANUAL["files"].items():
        Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("script", MANUAL["script"], ids=lambda script: script["page"])
def test_a_script_prints_what_it_did(script, capsys):
    exec(script["code"], {})
    assert capsys.readouterr().out == script["prints"]


def test_the_commands_run_in_order_and_keep_their_keys(qapp, capsys):
    for command in MANUAL["command"]:
        assert main([*shlex.split(command["line"])[1:], "--json"]) == 0, command["line"]
        assert set(command["keys"]) <= set(json.loads(capsys.readouterr().out)), command["line"]


def test_the_exported_names_are_still_there():
    functions = {"new_game", "view", "legal_moves", "play", "save", "load"}
    errors = {"IllegalMoveError", "MalformedMoveError", "SaveError"}
    assert all(callable(getattr(ptx, name)) for name in functions)
    assert all(issubclass(getattr(ptx, name), ValueError) for name in errors)


def test_every_event_has_the_same_attributes():
    game = ptx.load("example.toml")
    moves = ("syndicate 3", "pay", "commercialize 3 port-authority bad-roads", "pay", "orient gold")
    events = {event.kind: event for move in moves for event in ptx.play(game, move)}
    syndicated, worked, entered = events["syndicated"], events["worked"], events["entered-splay"]
    assert (syndicated.rule, syndicated.seat, syndicated.card, syndicated.amount) == ("F2", 0, 3, 1)
    assert (worked.what, worked.source, worked.target, worked.other) == ("maker", "port-authority", "bad-roads", 0)
    assert (entered.colour, events["commercialized"].sphere) == ("gold", "developing-world")
    assert (worked.card, worked.amount, worked.colour) == (None, 0, None)
