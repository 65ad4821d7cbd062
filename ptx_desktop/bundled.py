"""Where the data that ships with the program lives."""

import json
from functools import cache
from pathlib import Path
from typing import Literal


def bundled(folder: Literal["resources", "cards"]) -> Path:
    """A wheel carries the data folders inside the package; a checkout has them beside it."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


@cache
def icon_codes() -> dict[str, int]:
    """The icons that can be drawn, and so those that an emblem may be made of."""
    codes: dict[str, int] = json.loads((bundled("resources") / "icons" / "material-design-icons.json").read_bytes())
    return codes
