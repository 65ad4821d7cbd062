"""Games whose deal is not left to chance: the day's, and another game's over again."""

from datetime import date
from typing import Final

from PySide6.QtWidgets import QWidget

from ptx_desktop.app.files import Files
from ptx_desktop.app.navigation import OpenFile, PlayGame, Request, ShowTable
from ptx_desktop.look.widgets import ask
from ptx_desktop.match.match import Match
from ptx_desktop.rules.state import Options
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.record import GameRecord, load_record
from ptx_desktop.storage.saves.autosave import list_autosaves
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import ending_name

DAILY_ID: Final = "daily-"  # and then the date
# Keys of `Match.notes`.
DAILY_NOTE: Final = "deal-of-the-day"  # with the date
SAME_DEAL_NOTE: Final = "same-deal-as"  # with the other game's id
_SEARCHED: Final = 200  # of the newest autosaves, for today's


def deal_of_the_day(day: date) -> Match:
    """An Easy solo game with the bundled cards, whose seed is the date's digits. It is one game however often made."""
    match = Match.new(bundled_pack(), Options(1, "easy"), int(f"{day:%Y%m%d}"))
    match.id, match.notes = f"{DAILY_ID}{day}", {DAILY_NOTE: str(day)}
    return match


def same_deal(match: Match) -> Match:
    """A new game from the same start, with the same seats."""
    again = Match.begin(match.start, match.seats, match.seed, match.strict)
    again.notes[SAME_DEAL_NOTE] = match.id
    return again


def daily_request(parent: QWidget, files: Files, on_table: Match | None, day: date) -> Request | None:
    """How to begin the day's deal or go on with it. Once it is over, tell how it went and offer it again."""
    match = deal_of_the_day(day)
    playing = on_table if on_table and on_table.id == match.id else None
    files.saver.flush()
    saved = next((game for game in list_autosaves(_SEARCHED) if game.id == match.id), None)
    unfinished = not playing.state.result if playing else saved is not None and not saved.finished
    result = next((game for game in load_record() if game.id == match.id), None)
    if result and not unfinished:
        again = ask(parent, _("Deal of the day"), _result_text(result), _("Play it again"))
        return PlayGame(same_deal(match)) if again else None
    if playing:
        return ShowTable()
    if saved:
        return OpenFile(saved.path)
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
    return "\n\n".join(
        (
            outcome.format(count=game.points),
            facts.format(ending=ending_name(game.ending), rewinds=game.rewinds, hints=game.hints),
            _("There is a new deal tomorrow. Playing this one again does not change today's result."),
        )
    )
