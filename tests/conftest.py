import os

import pytest

from ptx_desktop.wording.language import use_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real user's settings, saves, packs and language."""
    folder = tmp_path / "ptx-home"
    monkeypatch.setenv("PTX_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    yield folder
    use_language("en")
