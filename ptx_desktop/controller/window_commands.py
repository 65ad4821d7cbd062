"""The commands that have an action in the window, which their menu entry, key and buttons share.

Each value is its name in a lesson or a tip that points at its button.
"""

from enum import Enum


class WindowCommand(Enum):
    """These work on every screen, but for the mute and the house rules, which only the open game has."""

    # Screens
    MAIN_MENU = "start"
    NEW_GAME = "new"
    LIBRARY = "library"
    LESSONS = "lessons"
    PUZZLES = "puzzles"
    CAMPAIGN = "campaign"
    # Games that start at once
    CONTINUE = "continue"
    DEAL_OF_THE_DAY = "daily"
    NEXT_STEP = "next-step"
    OPEN = "open"
    # Other windows
    MENU = "menu"
    RULES = "rules"
    HOUSE_RULES = "house-rules"
    TERMS = "terms"
    SHORTCUTS = "shortcuts"
    SETTINGS = "settings"
    CARD_EDITOR = "cards"
    ABOUT = "about"
    FULL_SCREEN = "full-screen"
    MUTE = "mute"
    QUIT = "quit"


class GameCommand(Enum):
    """These work whenever the open game shows. On other screens their keys are free for other uses."""

    SAVE = "save"
    SAVE_AS = "save-as"
    SAVE_CHALLENGE = "save-challenge"
    EXPORT_PICTURE = "export-picture"
    EXPORT_ENDING = "export-ending"
    EXPORT_LOG = "export-log"
    REPLAY = "replay"
    REVIEW = "review"
    SAME_DEAL = "same-deal"
    REMATCH = "rematch"
    COPY_CODE = "copy-code"
    COPY_RESULT = "copy-result"
    PHOTOGRAPHS = "photographs"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    ZOOM_TO_FIT = "zoom-fit"


class PlayCommand(Enum):
    """These are steps of play, so the controller says when they work."""

    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    COACH = "coach"
    CHOOSE_GOAL = "choose-goal"
    NEXT_CHECKLIST = "next-checklist"
    EARLIER = "earlier"
    LATER = "later"
    RESIGN = "resign"
    STALEMATE = "stalemate"


MenuCommand = WindowCommand | GameCommand | PlayCommand
