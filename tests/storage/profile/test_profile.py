import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import pytest

from ptx_desktop.storage import files
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile import tallies
from ptx_desktop.storage.profile.progress import forget, load_progress, mark_done
from ptx_desktop.storage.profile.record import RESULTS, load_record
from ptx_desktop.storage.profile.settings import RECENT_FILES, Settings, load_settings, save_settings
from ptx_desktop.storage.profile.store import take_untold_damage
from ptx_desktop.storage.profile.tallies import add_result, load_overview, total
from ptx_desktop.wording.record import warnings_text
from tests.match.games import FIXTURES
from tests.storage.profile.results import result, write_record


def test_settings_start_as_the_defaults_and_survive(home):
    assert load_settings() == Settings() and not home.exists()
    settings = Settings(
        language="es",
        theme="light",
        animation_speed=0,
        text_scale=1.25,
        end_turn_automatically=True,
        tips=False,
        warn_of_wins=False,
        ask_before_losing=False,
        muted=True,
        effects_volume=0.25,
        ambience_volume=0,
        recent_files=["ñ.ptxsave"],
        new_game={"players": 3},
        window_geometry="AdnQ",
    )
    save_settings(settings)
    assert load_settings() == settings


def test_files_of_format_1_open(home):
    shutil.copytree(FIXTURES / "profile-1", home)
    settings = load_settings()
    assert (settings.language, settings.theme, settings.text_scale) == ("es", "light", 1.25)
    assert load_progress().lessons == {"syndicate"}
    assert [(game.mode, game.ending) for game in load_record()] == [("2-players", "stalemate")]
    assert not list(home.glob("*damaged*"))


def test_what_only_a_later_version_knows_survives(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'\xef\xbb\xbf{"format": 7,\r\n"music": [1], "tips": false}')
    settings = load_settings()
    settings.theme = "light"
    save_settings(settings)
    table = json.loads((home / "settings.json").read_text())
    assert (table["format"], table["music"], table["tips"]) == (7, [1], False)


@pytest.mark.parametrize("content", [b"", b'{"theme": "li', b"[]", b"\xff\x00\xff", b'{"a":' + b"[" * 9999])
@pytest.mark.parametrize(
    ("name", "load"), [("settings", load_settings), ("progress", load_progress), ("record", load_record)]
)
def test_a_damaged_file_is_set_aside_every_time(name, load, content, home):
    fresh = load()
    home.mkdir()
    for _ in range(2):
        (home / f"{name}.json").write_bytes(content)
        assert load() == fresh
    assert [path.read_bytes() for path in home.glob(f"{name}.damaged-*.json")] == [content] * 2


@pytest.mark.parametrize("wrong", ['"text_scale": NaN', '"theme": []', '"tips": 1', '"recent_files": [3]'])
def test_one_bad_setting_does_not_cost_the_others(wrong, home):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"language": "es", {wrong}}}')
    assert load_settings() == load_settings() == Settings(language="es")
    assert wrong in (home / "settings.damaged-1.json").read_text()


def test_a_folder_that_cannot_be_written_never_stops_the_start(home):
    home.write_text("a file where the folder should be")
    assert load_settings() == Settings()
    with pytest.raises(StorageError):
        save_settings(Settings())


def test_recent_files_are_few_and_newest_first():
    settings = Settings()
    for number in [*range(20), 15]:
        settings.remember_file(Path(str(number)))
    assert [Path(name).name for name in settings.recent_files[:3]] == ["15", "19", "18"]
    assert len(set(settings.recent_files)) == RECENT_FILES


def test_progress():
    for kind, name in [("lessons", "hire"), ("tips", "heat"), ("lessons", "surge"), ("lessons", "hire")]:
        mark_done(kind, name)
    assert load_progress() == ({"hire", "surge"}, set(), {"heat"}, set(), set())
    forget("tips")
    assert load_progress() == ({"hire", "surge"}, set(), set(), set(), set())


def test_a_record_with_aids_opens(home):
    shutil.copytree(FIXTURES / "profile-1-aids", home)
    assert [(game.won, game.all_aids) for game in load_record()] == [(False, set()), (True, {"went-back"})]
    assert not take_untold_damage()


def test_a_record_says_which_warnings_were_on_unless_it_is_from_before_they_were_noted(home):
    shutil.copytree(FIXTURES / "profile-1-warnings", home)
    assert [warnings_text(game) for game in load_record()] == ["–", "Both off", "Rival's win, Sure loss"]
    assert all(game.unaided for game in load_record())
    assert not take_untold_damage()


def test_a_record_cut_by_ten_bytes_loses_no_result_and_is_kept_and_told_once(home):
    games = write_record(20)
    cut = (home / "record.json").read_bytes()[:-10]
    (home / "record.json").write_bytes(cut)
    assert load_record() == load_record() == games
    assert [path.read_bytes() for path in take_untold_damage()] == [cut]
    assert take_untold_damage() == []


@pytest.mark.parametrize("notes", [{}, {"deal-of-the-day": "2026-03-09", "same-deal-as": "daily"}])
def test_wherever_a_record_is_cut_the_whole_results_survive_unchanged(home, notes):
    games = write_record(2, aids=["went-back"], points=12, notes=notes)
    content = (home / "record.json").read_bytes()
    for size in range(0, len(content), 7):
        (home / "record.json").write_bytes(content[:size])
        recovered = load_record()
        assert recovered == games[: len(recovered)]
        assert len(recovered) >= content[:size].count(b"}\n  }")


def test_damage_in_the_middle_of_a_record_costs_only_the_result_that_it_hits(home):
    games = write_record(5)
    content = (home / "record.json").read_bytes()
    start = content.index(games[2].id.encode()) + 40
    (home / "record.json").write_bytes(content[:start] + b"\0\xff" * 20 + content[start + 40 :])
    assert load_record() == games[:2] + games[3:]


def test_damaged_settings_and_progress_keep_what_is_whole(home):
    shutil.copytree(FIXTURES / "profile-1", home)
    settings, progress = (home / f"{name}.json" for name in ("settings", "progress"))
    settings.write_bytes(settings.read_bytes().replace(b'"light"', b"\0\0").partition(b"5,")[0])
    progress.write_bytes(progress.read_bytes().partition(b'eat"')[0])
    assert load_settings() == Settings(language="es", animation_speed=2.0)
    assert load_progress() == ({"syndicate"}, set(), set(), set(), set())


@contextmanager
def unreadable(monkeypatch):
    opened = Path.open

    def refuse(path, mode="r", **options):
        if mode == "rb":
            raise PermissionError(13, "In use")
        return opened(path, mode, **options)

    with monkeypatch.context() as patch:
        patch.setattr(files, "PAUSES", ())
        patch.setattr(Path, "open", refuse)
        yield


def test_a_file_that_is_unreadable_for_a_moment_is_left_alone(home, monkeypatch):
    shutil.copytree(FIXTURES / "profile-1", home)
    before = {path: path.read_bytes() for path in home.glob("*.json")}
    with unreadable(monkeypatch):
        settings = load_settings()
        assert (settings, load_progress().lessons) == (Settings(), set())
        settings.remember_file(Path("new.ptxsave"))
        settings.new_game["solo"] = {}
        for use in (load_record, lambda: add_result(result(1)), lambda: mark_done("tips", "surge")):
            with pytest.raises(StorageError, match="unreadable"):
                use()
        with pytest.raises(StorageError, match="unreadable"):
            save_settings(settings)
    assert {path: path.read_bytes() for path in home.glob("*.json")} == before
    save_settings(settings)
    saved = load_settings()
    assert (saved.language, saved.theme, saved.new_game) == ("es", "light", {"players": 3, "solo": {}})
    assert [Path(name).name for name in saved.recent_files] == ["new.ptxsave", "game.ptxsave"]


def test_two_copies_keep_each_others_settings():
    save_settings(Settings(recent_files=["old"]))
    first, second = load_settings(), load_settings()
    second.theme, second.new_game["solo"] = "light", {"level": "hard"}
    second.remember_file(Path("second"))
    save_settings(second)
    first.window_geometry, first.new_game["local"] = "AdnQ", {"count": 3}
    first.remember_file(Path("first"))
    first.forget_file(Path("old"))
    save_settings(first)
    saved = load_settings()
    assert (saved.theme, saved.window_geometry, set(saved.new_game)) == ("light", "AdnQ", {"solo", "local"})
    assert [Path(name).name for name in saved.recent_files] == ["first", "second"]


def test_writers_at_the_same_moment_lose_no_progress_and_no_result():
    def write(number):
        mark_done("tips", str(number))
        add_result(result(number))

    with ThreadPoolExecutor(3) as writers:
        list(writers.map(write, range(18)))
    assert (len(load_progress().tips), len(load_record())) == (18, 18)


def test_notes_may_hold_any_text():
    add_result(game := result(1, notes={"id": '{"id": "ñ \ud83d'}))
    assert load_record() == load_overview().latest == load_overview().latest == [game]


def test_the_sums_follow_the_record_and_survive_the_loss_of_their_file(home):
    write_record(3)
    assert total(load_overview().groups)[:4] == (3, 3, 3, 3)
    add_result(result(3, hints=1))
    add_result(result(4, notes={"same-deal-as": "another"}))
    overview = load_overview()
    assert total(overview.groups)[:4] == (5, 5, 5, 3)
    assert load_overview() == overview
    (home / "record-totals.json").write_text("{")
    assert load_overview() == overview


def test_a_result_is_added_without_parsing_the_others_and_leaves_what_a_full_write_would(home, monkeypatch):
    games = [*write_record(3), result(3, won=False, notes={"é": '\n "games": ['}), result(4, levels=[], points=9)]
    load_overview()
    with monkeypatch.context() as patch:
        patch.setattr(tallies, "load_record", None)
        for game in games[3:]:
            add_result(game)
        added_up = load_overview()
    whole = {"format": 1, "games": list(map(asdict, games))}
    assert RESULTS.path.read_text("utf-8") == json.dumps(whole, ensure_ascii=False, indent=1) + "\n"
    (home / "record-totals.json").unlink()
    assert load_overview() == added_up


@pytest.mark.parametrize("indent", [None, 1])
def test_a_result_joins_a_record_that_is_laid_out_another_way_and_counts_once(home, indent):
    home.mkdir()
    RESULTS.path.write_text(json.dumps({"games": [asdict(result(0))], "later": [{"a": 1}]}, indent=indent) + "\n")
    for number in (1, 0, 1):
        add_result(result(number))
    assert load_record() == [result(0), result(1)]
    assert json.loads(RESULTS.path.read_text())["later"] == [{"a": 1}]
