"""Research and its reward."""

from ptx_desktop.rules.actions.research import (
    CardDiscarded,
    CardsDrawn,
    ClaimThinkTank,
    ColumnSlid,
    PatentTaken,
    Research,
    Researched,
    ResearchReward,
    TakePatent,
    ThinkTankClaimed,
)
from ptx_desktop.wording.forms import LOG_LINES, TITLES, Question, Say, log_line, question, title
from ptx_desktop.wording.language import N_, _, ngettext

TITLES[ClaimThinkTank] = N_("Keep it as your think tank")

LOG_LINES[ColumnSlid] = None
LOG_LINES[PatentTaken] = N_("{name} takes one {colour} patent from {card}.")
LOG_LINES[ThinkTankClaimed] = N_("{name} keeps {card} as a think tank.")
LOG_LINES[CardDiscarded] = N_("{card} is discarded.")


@title.register
def _research(move: Research, say: Say) -> str:
    return say(_("Research {in_sphere}") if move.card is None else _("Research {card} {in_sphere}"))


@title.register
def _take_patent(move: TakePatent, say: Say) -> str:
    return say(_("Take an orange patent") if move.colour == "orange" else _("Take a {colour} patent"))


@question.register
def _question(step: ResearchReward, say: Say) -> Question:
    kinds = set(map(type, step.moves(say.state)))
    if step.taken:
        form = _("Drag a cube to the patent slot of the idea's other edge for a second patent, or stop here.")
    elif TakePatent not in kinds:
        form = _("Drag {card} to your think tank, or skip to discard it.")
    elif ClaimThinkTank not in kinds:
        form = _("Drag a cube to a patent slot in a colour of {card}, or skip.")
    else:
        form = _("Drag {card} to your think tank, or a cube to a matching patent slot.")
    decline = _("Take no more patents") if step.taken else _("Discard the idea and take nothing")
    return Question(say(form), _("First take your reward for the research, or skip it."), decline)


@log_line.register
def _researched(event: Researched, say: Say) -> str:
    if event.card is None:
        return say(_("{name} researches the empty column {in_sphere} {for_price}."))
    return say(_("{name} researches {card} {in_sphere} {for_price}."))


@log_line.register
def _cards_drawn(event: CardsDrawn, say: Say) -> str:
    return say(ngettext("{count} new card appears {in_sphere}.", "{count} new cards appear {in_sphere}.", event.count))
