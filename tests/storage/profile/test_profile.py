import json
import shutil
from pathlib import Path

import pytest

from ptx_desktop.rules.moves import AgreeStalemate, Resign
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.profile.progress import forget, load_progress, mark_done
from ptx_desktop.storage.profile.record import load_record, record_match
from ptx_desktop.storage.profile.settings import RECENT_FILES, Settings, load_settings, save_settings
from ptx_desktop.storage.saves.file import match_from_data
from tests.match.games import FIXTURES


def test_settings_start_as_the_defaults_and_survive(home):
    assert load_settings() == Settings() and not home.exists()
    settings = Settings("es", "light", 0, 1.25, True, False, ["ñ.ptxsave"], {"players": 3}, "AdnQ")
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
    save_settings(load_settings())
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
    assert load_progress() == ({"hire", "surge"}, set(), {"heat"})
    forget("tips")
    assert load_progress() == ({"hire", "surge"}, set(), set())


def test_the_record_has_one_entry_for_each_finished_match():
    blue = {"problems": "Aging", "hidden_sphere": "first-world"}
    match = match_from_data({"players": {"blue": blue, "red": {"bot": "adept"}}})
    record_match(match)
    assert load_record() == []
    match.play(Resign())
    record_match(match)
    assert [game.won for game in load_record()] == [False]
    match.rewind(match.last_step())
    match.play(AgreeStalemate())
    record_match(match)
    record_match(match)
    (game,) = load_record()
    assert (game.id, game.levels, game.ending, game.won) == (match.id, ["adept"], "stalemate", True)
    assert (game.points, game.rewinds, game.hints) == (2, 1, 0)
