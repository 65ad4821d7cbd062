import json
import re
import shlex
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

import ptx_desktop
from ptx_desktop.cli import main
from ptx_desktop.rules.catalogue import MOVE_TYPES, STEP_TYPES
from ptx_desktop.storage import documents
from ptx_desktop.storage.saves.file import load_match, save_match
from ptx_desktop.wording.language import use_language
from tests.match.games import FIXTURES, ROOT, data_of, played

SAVES_PAGE = (ROOT / "docs" / "saves.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("start.json").write_text('{"seed": 1}')
    yield
    use_language("en")


@pytest.fixture
def ptx(capsys):
    def run(line):
        status = main(shlex.split(line))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in line else out

    return run


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_the_worked_example_in_the_docs(ptx):
    Path("example.toml").write_text(block(SAVES_PAGE, "toml"))
    assert "Slums" in ptx(block(SAVES_PAGE, "sh").removeprefix("ptx "))
    state = load_match(Path("after.ptxsave")).state
    assert (state.players[0].problems, state.regime) == (("slums",), "transbiology")


def test_the_docs_cover_every_step_move_field_and_limit():
    for name, kind in STEP_TYPES.items():
        others = ", ".join(f"`{field.name}`" for field in fields(kind)[1:])
        assert f"| `{name}` | {others}".rstrip() + " |" in SAVES_PAGE
    for verb, kind in MOVE_TYPES.items():
        assert re.search(rf"\n\| `{verb}( \[?[A-Z]+\]?){{{len(fields(kind))}}}` \|", SAVES_PAGE), verb
    save = data_of(played())
    for name in [*save, *save["summary"], *save["position"], *save["position"]["players"]["blue"]]:
        assert f"`{name}`" in SAVES_PAGE
    for limit in (f"{documents.BYTES >> 20} MB", f"{documents.NESTING} levels", f"{documents.VALUES:,}"):
        assert limit in SAVES_PAGE
    assert f"{documents.MOVES:,}" in SAVES_PAGE


def test_the_bot_in_the_docs_plays_a_game(capsys):
    exec(block((ROOT / "docs" / "command-line.md").read_text(encoding="utf-8"), "python"), {})
    game = ptx_desktop.load("solo.ptxsave")
    assert capsys.readouterr().out == f"{game.state.result.points}\n"
    with pytest.raises(ptx_desktop.IllegalMoveError):
        ptx_desktop.play(game, "end")
    with pytest.raises(ptx_desktop.MalformedMoveError):
        ptx_desktop.play(game, "dance")


def test_show_keeps_the_secrets(ptx):
    save_match(played(moves=1), Path("game.ptxsave"))
    spectator, chosen, chooser = (ptx(f"show game.ptxsave --json {seat}") for seat in ("", "--seat 0", "--seat 1"))
    assert (spectator["to_move"], spectator["legal"], chosen["legal"]) == (1, [], [])
    assert chooser["legal"] and all(move.startswith("hide ") for move in chooser["legal"])
    known = [[bool(seat["hidden_sphere"]) for seat in view["seats"]] for view in (spectator, chosen, chooser)]
    assert known == [[False, False], [True, False], [False, False]]


@pytest.mark.parametrize("options", ["", "--json"])
def test_a_spectator_cannot_tell_games_that_differ_only_in_secrets(options, ptx):
    shown = []
    for sphere, deck in [("cloud", [1, 2]), ("space", [2, 1])]:
        Path("game.json").write_text(json.dumps({"players": {"blue": {"hidden_sphere": sphere}}, "deck_top": deck}))
        shown.append(ptx(f"show game.json {options}"))
    assert shown[0] == shown[1]


def test_show_tells_all_at_the_end(ptx):
    shown = ptx(f"show '{FIXTURES}/saves-1/solo-easy-finished.ptxsave' --json")
    assert (shown["to_move"], shown["legal"], len(shown["result"]["points"])) == (None, [], 4)
    assert all(seat["hidden_sphere"] for seat in shown["seats"])


def test_a_name_cannot_steer_the_terminal(ptx):
    Path("game.json").write_text(json.dumps({"players": {"blue": {"name": "A\x1b[2J\ud800<b>"}}}))
    shown = ptx("show game.json")
    assert "<b>" in shown and "\x1b" not in shown


def test_moves_are_played_in_place(ptx, capsys):
    Path("game.toml").write_text("players = 3")
    assert main(["move", "game.toml", "END", "--out", "game.toml"]) == 0
    assert "game.old-1.toml" in capsys.readouterr().err
    assert ptx("move game.toml end --out game.toml --json")["to_move"] == 2


def test_picture(ptx, qapp):
    from PySide6.QtGui import QImage

    ptx("picture start.json table.png --size 1366x768")
    assert QImage("table.png").size().toTuple() == (1366, 768)


def test_simulate_repeats_itself_and_saves_its_games(ptx):
    line = "simulate --seats random --solo hard --games 2 --seed 3 --check"
    first, second = ptx(f"{line} --json"), ptx(f"{line} --json --save-dir games")
    assert first | {"seconds": 0} == second | {"seconds": 0}
    assert (first["games"], first["finished"], first["violations"]) == (2, 2, 0)
    assert all(load_match(Path(f"games/game-{number}.ptxsave")).state.result for number in (1, 2))
    assert "Games: 2." in ptx(line)


def test_a_pack_goes_through_a_spreadsheet(ptx):
    bundled = ptx("pack check --json")
    assert (bundled["ideas"], bundled["tipping_points"], bundled["problems"]) == (111, 4, 19)
    ptx("pack export cards.csv")
    ptx("pack import cards.csv mine")
    assert ptx("pack check mine --json") == bundled | {"name": "mine"}


def test_every_fault_of_a_spreadsheet_is_listed(capsys):
    Path("cards.csv").write_text("name,colours\nOne,mauve gold\nTwo,teal gold\n")
    assert main(["pack", "import", "cards.csv", "mine"]) == 2
    out, err = capsys.readouterr()
    assert "mauve" in out and "teal" in out and err.count("\n") == 1
    assert not Path("mine").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("shw", "Did you mean “show”?"),
        ("gone.ptxsave", "no such file"),
        ("show", "SAVE"),
        ("show .", "not a file"),
        ("show start.json --seat 2", "no player in seat 2"),
        ("show start.json --lang xx", "--lang"),
        ("move start.json end", "--out"),
        ("move start.json end 'syndicate 999' --out out", "“syndicate 999” cannot be played"),
        ("move start.json 'fundrase' --out out", "Did you mean “fundraise”?"),
        ("move start.json end --out start.json/out", "cannot be written"),
        ("picture start.json out --size 0x5", "not a size"),
        ("simulate --seats random,genius", "“genius”"),
        ("simulate --seats random", "--solo"),
        ("simulate --seats random,random,random,random,random", "not 5"),
        ("simulate --seats random,random --solo easy", "one seat, not 2"),
        ("simulate --seats random,random --rounds -1", "--rounds must be at least 1"),
        ("simulate --seats random,random --jobs 0", "--jobs must be at least 1"),
        ("simulate --seats random,random --jobs 1000", "at most 60"),
        ("simulate --seats random,random --games 0", "--games"),
        ("simulate --seats random,random --games many", "--games"),
        ("simulate --seats random,random --pack nowhere", "no pack"),
        ("simulate --seats random,random --save-dir start.json", "start.json"),
        ("pack", "check"),
        ("pack check nowhere", "no pack"),
        ("pack import gone.csv out", "no such file"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(line, words, capsys):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert not out and words in err and err.count("\n") == 1
    assert not Path("out").exists()


def test_the_module_runs_as_the_command():
    done = subprocess.run([sys.executable, "-m", "ptx_desktop", "show", "gone"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, "ptx: gone: There is no such file.\n")


def test_new_deals_a_game_with_its_house_rules_and_seats(ptx):
    arguments = "--solo hard --team --seats person,adept --ladder 1 --change lobby=0 --change Shelter --seed 3"
    assert "Shelter: " in ptx(f"new {arguments} --out team.ptxsave")
    match = load_match(Path("team.ptxsave"))
    assert (match.seed, match.people, match.state.options.mode) == (3, [0], "team-custom")
    assert match.state.options.changes.in_force() == {"head_start": 2, "shelter": True}
    assert "House rules" in ptx("show team.ptxsave")


def test_simulate_gives_each_partner_the_teams_wins(ptx):
    arguments = "--solo easy --team --seats random,random --change goodwill=9 --games 6 --check --json"
    report = ptx(f"simulate {arguments}")
    assert report["wins"][0] == report["wins"][1] == int(report["wins"][0]) > 0
