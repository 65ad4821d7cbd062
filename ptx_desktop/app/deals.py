"""The games that begin with one press: the deal of the day, and those on the path."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Final

from PySide6.QtWidgets import QWidget

from ptx_desktop.app.files import Files
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.widgets import ask
from ptx_desktop.match.branch import SAME_DEAL_NOTE, same_deal
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.session.navigation import OpenFile, PlayGame, Request, ShowTable, TakeLesson
from ptx_desktop.storage.faults import StorageError
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.record import GameRecord
from ptx_desktop.storage.profile.seen import was_begun
from ptx_desktop.storage.profile.tallies import load_overview
from ptx_desktop.storage.saves.autosave import latest_autosave, list_autosaves
from ptx_desktop.teaching.first_game import game_for
from ptx_desktop.teaching.lessons import lesson_named
from ptx_desktop.teaching.path import DAILY, GAMES
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import ending_name
from ptx_desktop.wording.record import aid_names

DAILY_ID: Final = "daily-"  # and then the date
DAILY_NOTE: Final = "deal-of-the-day"  # in `Match.notes`, with the date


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


def daily_request(parent: QWidget, files: Files, on_table: Match | None, day: date) -> Request | None:
    """How to begin the day's deal or go on with it. Once it is over, tell how it went and offer it again."""
    match = deal_of_the_day(day)
    playing = on_table if on_table and on_table.id == match.id else None
    files.saver.flush()
    saved = latest_autosave(match.id)
    unfinished = not playing.state.result if playing else saved is not None and not saved.finished
    result, begun = None, False
    with suppress(StorageError):  # the deal can be played all the same, and its result is judged when it comes
        result = next((game for game in load_overview().latest if game.id == match.id), None)
        begun = was_begun(match)
    if result and not unfinished:
        again = ask(parent, _("Deal of the day"), _result_text(result), _("Play it again"))
        return PlayGame(same_deal(match)) if again else None
    if playing:
        return ShowTable()
    if saved:
        return OpenFile(saved.path)
    if begun:
        notice = _("You have begun today's deal before, so it counts as a repeated deal.")
        return PlayGame(deal_of_the_day(day, restarted=True), notice=notice)
    return PlayGame(match, notice=_("Today's deal: the same for everybody who plays it."))


def _result_text(game: GameRecord) -> str:
    outcome = (
        ngettext("You won today's deal with {count} point.", "You won today's deal with {count} points.", game.points)
        if game.won
        else ngettext(
            "You lost today's deal with {count} point.", "You lost today's deal with {count} points.", game.points
        )
    )
    facts = _("Ending: {ending}. Rewinds: {rewinds}. Hints: {hints}.")
    facts = facts.format(ending=ending_name(game.ending), rewinds=game.rewinds, hints=game.hints)
    return "\n\n".join(
        (
            outcome.format(count=game.points),
            " ".join([facts, *(f"{aid}." for aid in aid_names(game))]),
            _("There is a new deal tomorrow. Playing this one again does not change today's result."),
        )
    )
