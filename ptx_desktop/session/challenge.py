"""Lays a challenge over the table: its goal during play, and its stars at the end."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ptx_desktop.controller.challenge import ChallengeSheet, Term
from ptx_desktop.controller.commands import Button, TableCommand
from ptx_desktop.controller.display import Coach, Display
from ptx_desktop.controller.finale import finale
from ptx_desktop.controller.scenes import Cue, Scene
from ptx_desktop.controller.window_commands import GameCommand, WindowCommand
from ptx_desktop.match.challenge import Challenge, Standing, is_aided, standings
from ptx_desktop.match.match import Match
from ptx_desktop.sound.orders import Sound
from ptx_desktop.storage.challenges.campaign import challenge_after
from ptx_desktop.wording.challenges import advice_caveat, condition_text, stars_text, words_of
from ptx_desktop.wording.language import _

_STAR_MS: Final = 650


def sheet_of(challenge: Challenge, match: Match) -> ChallengeSheet:
    now, words = standings(challenge, match), words_of(challenge)

    def term(standing: Standing) -> Term:
        condition, status, value = standing
        progress = "" if value is None else f"{value}/{condition.amount}" if condition.amount else str(value)
        only_so_far = condition.kind == "at-most" and status == "met" and not now.earned
        return Term(condition_text(match.state.pack, condition), "holds" if only_so_far else status, progress)

    stars = (tuple(map(term, now.goal)), *((term(star),) for star in now.stars))
    sheet = ChallengeSheet(words.title, words.story, stars, challenge.picture, now.lost, now.earned)
    if now.earned:
        verdict = _("{stars}, with hints or rewinds") if is_aided(match) else _("{stars}, unaided")
        return sheet._replace(story=words.closing, verdict=verdict.format(stars=stars_text(now.earned)))
    return sheet._replace(verdict=_("The goal was missed")) if match.state.result else sheet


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


def _ways_on(challenge: Challenge, passed: bool) -> tuple[Button, ...]:
    """The last is the next step."""
    again, onward = Button(GameCommand.SAME_DEAL, _("Try again")), Button(WindowCommand.CAMPAIGN, _("Campaign"))
    if passed and (following := challenge_after(challenge.id)):
        onward = onward._replace(label=_("Next: {title}").format(title=words_of(following).title))
    other, step = (again, onward) if passed else (onward, again)
    return (
        Button(TableCommand.CANCEL, _("Look at the table")),
        Button(GameCommand.REVIEW, _("Review")),
        Button(GameCommand.REPLAY, _("Replay")),
        other,
        step._replace(primary=True),
    )


def challenge_finale(display: Display, sheet: ChallengeSheet) -> Iterator[Scene]:
    """The usual one, after which the stars light one by one."""
    scenes = list(finale(replace(display, challenge=sheet._replace(lit=0))))
    yield from scenes
    for lit in range(1, sheet.lit + 1):
        yield Scene(replace(scenes[-1].display, challenge=sheet._replace(lit=lit)), Cue(sound=Sound.POINT), _STAR_MS)
