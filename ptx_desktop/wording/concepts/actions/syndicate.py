"""Syndicating, with its heat and surges."""

from ptx_desktop.rules.actions.syndicate import BlackHeat, HeatPlaced, Surge, SurgeChoice, Surged, Syndicate, Syndicated
from ptx_desktop.wording.forms import LOG_LINES, QUESTIONS, TITLES, Question, Say, log_line
from ptx_desktop.wording.language import N_, _, ngettext

TITLES[Syndicate] = N_("Syndicate {card}")
TITLES[Surge] = N_("Surge to {card}")

QUESTIONS[BlackHeat] = Question(
    N_("You may drag a cube onto a black square of {card}, or skip."),
    N_("First cover a black square on the idea that you syndicated, or skip that."),
    N_("Leave the black heat uncovered"),
)
QUESTIONS[SurgeChoice] = Question(
    N_("Surge: drag a cube onto a lit idea above {card} to syndicate it free, or skip."),
    N_("First surge to a higher idea, or skip the surge."),
    N_("Do not surge"),
)

LOG_LINES[Syndicated] = N_("{name} syndicates {card} {for_price}.")
LOG_LINES[Surged] = N_("{name} surges to {card}, syndicating it for free.")


@log_line.register
def _heat_placed(event: HeatPlaced, say: Say) -> str:
    if event.shade == "black":
        return say(_("{name} covers a black heat square on {card}."))
    return say(
        ngettext(
            "{name} must cover {count} white heat square on {card}.",
            "{name} must cover {count} white heat squares on {card}.",
            event.count,
        )
    )
