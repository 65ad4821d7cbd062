"""The games that begin with one press: the deal of the day, and those on the path."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from ptx_desktop.app.files import Files
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.match.branch import SAME_DEAL_NOTE, same_deal
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.session.navigation import OpenFile, PlayGame, Request, ShowTable, TakeLesson
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.daily import DAILY_NOTE
from ptx_desktop.storage.profile.seen import was_begun
from ptx_desktop.storage.saves.autosave import latest_autosave, list_autosaves
from ptx_desktop.storage.saves.summary import DAILY_ID
from ptx_desktop.teaching.first_game import game_for
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.path import DAILY, GAMES
from ptx_desktop.wording.language import _


def step_request(step: str, files: Files, on_table: Match | None) -> Request:
    """How to begin a step of the path, or go on with it."""
    if step not in GAMES:
        return TakeLesson(lesson_named(step))
    if step == DAILY:
        return WindowCommand.DEAL_OF_THE_DAY
    if on_table and on_table.id.startswith(f"{step}-") and not on_table.state.result:
        return ShowTable()
    files.saver.flush()
    saved = next((game for game in list_autosaves(unfinished=True) if game.id.startswith(f"{step}-")), None)
    return OpenFile(saved.path) if saved else PlayGame(game_for(step))


def deal_of_the_day(day: date, *, restarted: bool = False) -> Match:
    """An Easy solo game with the bundled cards, whose seed is the date's digits. It is one game however often made."""
    game_id = f"{DAILY_ID}{day}"
    notes = {DAILY_NOTE: str(day), SAME_DEAL_NOTE: game_id} if restarted else {DAILY_NOTE: str(day)}
    return replace(Match.new(bundled_pack(), Options(1, "easy"), int(f"{day:%Y%m%d}")), id=game_id, notes=notes)


def is_under_way(files: Files, on_table: Match | None, game_id: str) -> bool:
    if on_table and on_table.id == game_id:
        return not on_table.state.result
    files.saver.flush()
    saved = latest_autosave(game_id)
    return saved is not None and not saved.finished


def daily_request(files: Files, on_table: Match | None, day: date, has_result: bool = False) -> Request:
    """How to begin a day's deal or go on with it. Once it has a result, it is played again as another game."""
    match = deal_of_the_day(day)
    if has_result and not is_under_way(files, on_table, match.id):
        return PlayGame(same_deal(match))
    if on_table and on_table.id == match.id:
        return ShowTable()
    files.saver.flush()
    if saved := latest_autosave(match.id):
        return OpenFile(saved.path)
    with suppress(StorageError):  # the deal can be played all the same, and its result is judged when it comes
        if was_begun(match):
            notice = _("You have begun this deal before, so it counts as a repeated deal.")
            return PlayGame(deal_of_the_day(day, restarted=True), notice=notice)
    return PlayGame(match)
