"""Where the user's own files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def user_folder() -> Path:
    """The folder for settings, autosaves and installed packs; `PTX_HOME` moves it. It may not exist yet."""
    return Path(os.environ.get("PTX_HOME") or user_data_path("ptx-desktop", appauthor=False))
