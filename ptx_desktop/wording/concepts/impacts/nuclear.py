"""Nuclear exchange."""

from ptx_desktop.rules.impacts.nuclear import LoseProblem, NuclearExchange, NuclearLoss, NuclearStrike, ProblemLost
from ptx_desktop.wording.forms import LOG_LINES, ImpactForms, Question, Say, impact_forms, log_line, question, title
from ptx_desktop.wording.language import N_, _, ngettext

LOG_LINES[ProblemLost] = N_("{name} loses {problem} in the nuclear exchange. It is unsolved again.")


@impact_forms.register
def _impact(impact: NuclearExchange, edition: str) -> ImpactForms:
    if edition == "february":
        sentence = _(
            "Everyone loses a company {in_sphere} for each black square in the Splay without their cube on it."
        )
    else:
        sentence = _(
            "Everyone loses a company or solved problem {in_sphere} for each black square in the Splay "
            "without their cube on it."
        )
    return ImpactForms(
        "radioactive",
        _("Nuclear exchange"),
        sentence,
        _("A nuclear exchange strikes everyone {in_sphere}."),
        _("The drawn card's nuclear icon strikes everyone."),
    )


@title.register
def _title(move: LoseProblem, say: Say) -> str:
    return say(_("Take {problem} from {name}") if say.for_exoglobal else _("Give up {problem}"))


@question.register
def _question(step: NuclearLoss, say: Say) -> Question:
    if say.for_exoglobal:
        form = _("Choose for {name}, which loses {count} {in_sphere}: drag a lit piece to the pool.")
    elif say.state.options.edition == "february":
        form = _("Nuclear exchange: you lose {count} {in_sphere}. Drag a company to the pool.")
    else:
        form = _("Nuclear exchange: you lose {count} {in_sphere}. Drag a company or problem to the pool.")
    return Question(say(form), _("First choose what the nuclear exchange destroys."))


@log_line.register
def _nuclear_strike(event: NuclearStrike, say: Say) -> str:
    if event.count:
        return say(
            ngettext(
                "A nuclear exchange strikes {in_sphere}, with {count} black square in the Splay.",
                "A nuclear exchange strikes {in_sphere}, with {count} black squares in the Splay.",
                event.count,
            )
        )
    return say(_("A nuclear exchange {in_sphere} does no harm: the Splay has no black squares."))
