"""The commands that the window carries out, whether a menu, a key or a button gave them."""

from enum import Enum


class WindowCommand(Enum):
    """Each value is its name in a lesson or a tip that points at its button."""

    # Screens
    MAIN_MENU = "start"
    NEW_GAME = "new"
    NEW_SOLO_GAME = "solo"
    NEW_COMPUTER_GAME = "computer"
    NEW_LOCAL_GAME = "local"
    LIBRARY = "library"
    LESSONS = "lessons"
    PUZZLES = "puzzles"
    REPLAY = "replay"
    REVIEW = "review"
    # Games that start at once
    CONTINUE = "continue"
    DEAL_OF_THE_DAY = "daily"
    SAME_DEAL = "same-deal"
    FIRST_LESSON = "first-lesson"
    FIRST_GAME = "first-game"
    # Files
    OPEN = "open"
    SAVE = "save"
    SAVE_AS = "save-as"
    EXPORT_PICTURE = "export-picture"
    EXPORT_LOG = "export-log"
    # Play
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    RESIGN = "resign"
    STALEMATE = "stalemate"
    # The view
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    ZOOM_TO_FIT = "zoom-fit"
    FULL_SCREEN = "full-screen"
    # Other windows
    MENU = "menu"
    RULES = "rules"
    SHORTCUTS = "shortcuts"
    SETTINGS = "settings"
    CARD_EDITOR = "cards"
    ABOUT = "about"
    QUIT = "quit"
