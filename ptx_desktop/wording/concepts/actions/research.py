"""Research and its reward."""

from typing import assert_never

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
from ptx_desktop.wording.forms import (
    Question,
    Say,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _, ngettext


@title.register
def _title(move: Research | TakePatent | ClaimThinkTank, say: Say) -> str:
    match move:
        case Research():
            return say(_("Research {the_sphere}") if move.card is None else _("Research {card} {in_sphere}"))
        case TakePatent():
            return say(_("Take an orange patent") if move.colour == "orange" else _("Take a {colour} patent"))
        case ClaimThinkTank():
            return _("Keep it as your think tank")
        case _:
            assert_never(move)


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
def _log_line(
    event: Researched | ColumnSlid | CardsDrawn | PatentTaken | ThinkTankClaimed | CardDiscarded, say: Say
) -> str | None:
    match event:
        case Researched() if event.card is None:
            return say(_("{name} researches the empty column {in_sphere} {for_price}."))
        case Researched():
            return say(_("{name} researches {card} {in_sphere} {for_price}."))
        case ColumnSlid():
            return None
        case CardsDrawn():
            return say(
                ngettext("{count} new card appears {in_sphere}.", "{count} new cards appear {in_sphere}.", event.count)
            )
        case PatentTaken():
            return say(_("{name} takes one {colour} patent from {card}."))
        case ThinkTankClaimed():
            return say(_("{name} keeps {card} as a think tank."))
        case CardDiscarded():
            return say(_("{card} is discarded."))
        case _:
            assert_never(event)
