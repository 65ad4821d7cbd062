"""Syndicating, with its heat and surges."""

from typing import assert_never

from ptx_desktop.rules.actions.syndicate import BlackHeat, HeatPlaced, Surge, SurgeChoice, Surged, Syndicate, Syndicated
from ptx_desktop.wording.forms import (
    Question,
    Say,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _, ngettext


@title.register
def _title(move: Syndicate | Surge, say: Say) -> str:
    match move:
        case Syndicate():
            return say(_("Syndicate {card}"))
        case Surge():
            return say(_("Surge to {card}"))
        case _:
            assert_never(move)


@question.register
def _question(step: BlackHeat | SurgeChoice, say: Say) -> Question:
    match step:
        case BlackHeat():
            return Question(
                say(_("You may drag a cube onto a black square of {card}, or skip.")),
                _("First cover a black square on the idea that you syndicated, or skip that."),
                _("Leave the black heat uncovered"),
            )
        case SurgeChoice():
            return Question(
                say(_("Surge: drag a cube onto a lit idea above {card} to syndicate it free, or skip.")),
                _("First surge to a higher idea, or skip the surge."),
                _("Do not surge"),
            )
        case _:
            assert_never(step)


@log_line.register
def _log_line(event: Syndicated | Surged | HeatPlaced, say: Say) -> str:
    match event:
        case Syndicated():
            return say(_("{name} syndicates {card} {for_price}."))
        case Surged():
            return say(_("{name} surges to {card}, syndicating it for free."))
        case HeatPlaced() if event.shade == "black":
            return say(_("{name} covers a black heat square on {card}."))
        case HeatPlaced():
            return say(
                ngettext(
                    "{name} must cover {count} white heat square on {card}.",
                    "{name} must cover {count} white heat squares on {card}.",
                    event.count,
                )
            )
        case _:
            assert_never(event)
