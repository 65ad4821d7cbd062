"""The screens and dialogs that load only when first asked for, so that they cost the app's start nothing."""

from collections.abc import Callable
from importlib import import_module
from typing import Final

# Each command names a module of this package and its function, which is given the main window.
FEATURES: Final = {
    "about": ("about", "show_about"),
    "lessons": ("screens.lessons", "show_lessons"),
    "first-lesson": ("screens.lessons", "start_first_lesson"),
    "puzzles": ("screens.lessons", "show_puzzles"),
    "hint": ("teaching.hint", "show_hint"),
    "rules": ("reference.window", "show_reference"),
    "review": ("screens.review.screen", "show_review"),
    "replay": ("screens.replay", "show_replay"),
    "library": ("screens.library", "show_library"),
    "daily": ("deals", "play_deal_of_the_day"),
    "same-deal": ("deals", "play_same_deal"),
    "export-picture": ("exports", "export_picture"),
    "export-log": ("exports", "export_log"),
    "settings": ("preferences", "show_preferences"),
    "shortcuts": ("shortcuts", "show_shortcuts"),
}


def feature(command: str) -> Callable[..., object]:
    module, name = FEATURES[command]
    function: Callable[..., object] = getattr(import_module(f"{__package__}.{module}"), name)
    return function
