"""An idea entering the Splay."""

from ptx_desktop.rules.splay import (
    EnteredSplay,
    Orient,
    Orientation,
    SyndicationPatented,
    SyndicationUnpatented,
    ThinkTankReturned,
)
from ptx_desktop.wording.forms import LOG_LINES, Question, Say, log_line, question, title
from ptx_desktop.wording.language import N_, _, ngettext

LOG_LINES[ThinkTankReturned] = N_("{name}'s think tank, {card}, fills the gap left {in_sphere}.")
LOG_LINES[SyndicationPatented] = N_("{name}'s syndication becomes one {colour} patent.")


@title.register
def _title(move: Orient, say: Say) -> str:
    if isinstance(say.step, Orientation) and say.step.disruption:
        return say(_("Disrupt {colour}"))
    return say(_("Show {colour} in the Splay"))


@question.register
def _question(step: Orientation, say: Say) -> Question:
    if say.for_exoglobal:
        form = _("Choose for {name} which colour of {card} it disrupts.")
    elif step.disruption:
        form = _("Click a colour at the Splay's end, or drag {card} there. That colour is disrupted.")
    else:
        form = _("Which colour will {card} show? Click it at the Splay's end, or drag the card there.")
    return Question(say(form), _("First choose one of the card's two colours."))


@log_line.register
def _entered_splay(event: EnteredSplay, say: Say) -> str:
    if event.count:
        return say(
            ngettext(
                "{card} enters the Splay showing {colour}. Its heat cube becomes future shock.",
                "{card} enters the Splay showing {colour}. Its {count} heat cubes become future shock.",
                event.count,
            )
        )
    return say(_("{card} enters the Splay showing {colour}."))


@log_line.register
def _syndication_unpatented(event: SyndicationUnpatented, say: Say) -> str:
    if say.for_exoglobal:
        return say(_("{name} gets back the syndication on {card}."))
    return say(_("{name}'s syndication goes back to wealth: work from a utility earns no patents."))
