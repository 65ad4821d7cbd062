"""Where the data that ships with the program lives."""

from pathlib import Path
from typing import Literal


def bundled(folder: Literal["resources", "cards"]) -> Path:
    """A wheel carries the data folders inside the package; a checkout has them beside it."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
