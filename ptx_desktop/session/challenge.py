"""Lays a challenge over the table: its goal during play, and its stars at the end."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ptx_desktop.analysis.rehearsal import between_actions
from ptx_desktop.controller.challenge import ChallengeSheet, Term, chapter_sheet
from ptx_desktop.controller.commands import Button, TableCommand
from ptx_desktop.controller.confirmations import confirmation
from ptx_desktop.controller.controller import Controller
from ptx_desktop.controller.display import Coach, Display, Sheet
from ptx_desktop.controller.finale import finale
from ptx_desktop.controller.gestures import Line
from ptx_desktop.controller.scenes import Cue, Scene
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.match.challenge import Challenge, Standing, forfeits, is_aided, standings
from ptx_desktop.match.match import Match
from ptx_desktop.rules.turn import Resign
from ptx_desktop.session.playing import play_line
from ptx_desktop.sound.orders import Sound
from ptx_desktop.storage.challenges.campaign import challenge_after, chapter_ended_by
from ptx_desktop.storage.profile.stars import Best, load_stars
from ptx_desktop.wording.challenges import advice_caveat, chapter_words, condition_text, stars_text, words_of
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import listed

_STAR_MS: Final = 650


def sheet_of(challenge: Challenge, match: Match) -> ChallengeSheet:
    now, words = standings(challenge, match), words_of(challenge)

    def term(standing: Standing) -> Term:
        condition, status, value = standing
        progress = f"{value}/{condition.amount}" if value is not None and condition.amount else str(value or "")
        only_so_far = condition.kind == "at-most" and status == "met" and not now.earned
        return Term(condition_text(match.state.pack, condition), "holds" if only_so_far else status, progress)

    stars = (tuple(map(term, now.goal)), *((term(star),) for star in now.stars))
    sheet = ChallengeSheet(words.title, words.story, stars, challenge.picture, now.lost, now.earned)
    if now.earned:
        verdict = _("{stars}, with hints or rewinds") if is_aided(match) else _("{stars}, unaided")
        verdict = verdict.format(stars=stars_text(now.earned))
        if chapter := chapter_ended_by(challenge.id):
            verdict = _("End of “{chapter}” · {verdict}").format(chapter=chapter_words(chapter).title, verdict=verdict)
            bests = load_stars()  # which may not have this try yet
            bests[challenge.id] = bests.get(challenge.id, Best()).with_try(now.earned, is_aided(match))
            sheet = sheet._replace(chapter=chapter_sheet(chapter, bests))
        return sheet._replace(story=words.closing, verdict=verdict)
    if not match.state.result:
        return sheet
    missed = listed(f"“{term.text}”" for term in stars[0] if term.status == "missed")
    return sheet._replace(verdict=_("The goal was missed"), story=_("Still to do: {terms}.").format(terms=missed))


def with_challenge(display: Display, challenge: Challenge, match: Match, advising: bool) -> Display:
    """Whoever is `advising` on moves weighs nothing but the win, and says so."""
    sheet, coach, summary = sheet_of(challenge, match), display.coach, display.summary
    if coach and advising:
        coach = with_caveat(coach, challenge)
    if summary:
        summary = summary._replace(buttons=_ways_on(challenge, passed=sheet.lit > 0))
    return replace(display, challenge=sheet, coach=coach, summary=summary)


def with_caveat(coach: Coach, challenge: Challenge) -> Coach:
    return coach._replace(note=f"{coach.note} {advice_caveat(challenge)}".strip())


def forfeit_question(challenge: Challenge, match: Match, controller: Controller, line: Line) -> Sheet | None:
    """What to ask before moves that miss the goal or a star. It includes whatever the table would ask anyway."""
    if isinstance(line[0], Resign) or standings(challenge, match).lost:
        return None
    tried = match.snapshot()
    play_line(tried, line)
    forfeited = forfeits(challenge, match, tried)
    if not between_actions(match.state):  # of an action under way, only what another answer would save is news
        certain = forfeits(challenge, match, match)
        forfeited = [one for one in forfeited if one not in certain]
    if not forfeited:
        return None
    is_goal = not set(forfeited).isdisjoint(challenge.goal)
    form = _("This move misses the goal: {terms}.") if is_goal else _("This move gives up a star: {terms}.")
    terms = [f"“{condition_text(match.state.pack, one)}”" for one in forfeited if (one in challenge.goal) == is_goal]
    text = form.format(terms=listed(terms))
    if usual := confirmation(controller.briefing.seen, controller.briefing.names, line):
        return usual._replace(text=f"{usual.text}\n\n{text}")
    buttons = (Button(TableCommand.CANCEL, _("Cancel")), Button(TableCommand.CONFIRM, _("Play it"), primary=True))
    return Sheet(_("Miss the goal?") if is_goal else _("Give up a star?"), text, buttons)


def _ways_on(challenge: Challenge, passed: bool) -> tuple[Button, ...]:
    """The last is the next step."""
    again, onward = Button(GameCommand.SAME_DEAL, _("Try again")), Button(WindowCommand.CAMPAIGN, _("Campaign"))
    if passed and (following := challenge_after(challenge.id)):
        label = _("Next: {title}").format(title=words_of(following).title)
        onward = onward._replace(label=_("Next chapter") if chapter_ended_by(challenge.id) else label)
    other, step = (again, onward) if passed else (onward, again)
    return (
        Button(TableCommand.CANCEL, _("Look at the table")),
        Button(GameCommand.REVIEW, _("Review")),
        Button(GameCommand.REPLAY, _("Replay")),
        other,
        step._replace(primary=True),
    )


def challenge_finale(display: Display, sheet: ChallengeSheet) -> Iterator[Scene]:
    """The usual one, after which the stars light one by one. A chapter's medals come last, with a fanfare."""
    whole, sheet = sheet, sheet._replace(chapter=None)
    scenes = list(finale(replace(display, challenge=sheet._replace(lit=0))))
    yield from scenes
    for lit in range(1, sheet.lit + 1):
        yield Scene(replace(scenes[-1].display, challenge=sheet._replace(lit=lit)), Cue(sound=Sound.POINT), _STAR_MS)
    if whole.chapter:
        yield Scene(replace(scenes[-1].display, challenge=whole), Cue(sound=Sound.WINNER), _STAR_MS)
