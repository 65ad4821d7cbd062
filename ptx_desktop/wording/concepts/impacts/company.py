"""Starting and losing companies."""

from ptx_desktop.rules.impacts.company import (
    Closure,
    Company,
    CompanyLost,
    CompanySite,
    CompanyStarted,
    LoseCompany,
    NoSite,
    StartCompany,
    TycoonBlocked,
    TycoonEarned,
)
from ptx_desktop.wording.forms import LOG_LINES, ImpactForms, Question, Say, impact_forms, log_line, question, title
from ptx_desktop.wording.language import N_, _

LOG_LINES[CompanyStarted] = N_("{name} starts a company at {space}, {in_sphere}.")
LOG_LINES[NoSite] = N_("{name} starts no company: no barrier {in_sphere} can take it.")
LOG_LINES[TycoonEarned] = N_("{name} earns a fifth company and becomes a tycoon.")


@question.register
def _site(step: CompanySite, say: Say) -> Question:
    if say.for_exoglobal:
        form = _("Choose for {name}: drag its disk onto a lit {work} barrier {in_sphere}.")
    else:
        form = _("Start a company: drag your disk onto a lit {work} barrier {in_sphere}.")
    return Question(say(form), _("First choose a barrier for the new company."))


@question.register
def _closure(step: Closure, say: Say) -> Question:
    if step.recession:
        form = _("Recession: {name} loses a company. Drag one of its disks to the pool.")
    elif say.for_exoglobal:
        form = _("{name} must move a company. Drag the disk that it gives up to the pool.")
    else:
        form = _("A rival's ability blocks your fifth company. Drag a disk to the pool to use it again.")
    return Question(say(form), _("First choose the company that closes."))


@impact_forms.register
def _impact(impact: Company, edition: str) -> ImpactForms:
    thinker = impact.work == "thinker"
    if thinker:
        label = _("Thinker company")
        sentence = _("Start a company on a thinker or dual barrier {in_sphere} that has no company yet.")
        for_exoglobal = _("The Exoglobal starts a thinker company {in_sphere}. You pick the barrier.")
    else:
        label = _("Maker company")
        sentence = _("Start a company on a maker or dual barrier {in_sphere} that has no company yet.")
        for_exoglobal = _("The Exoglobal starts a maker company {in_sphere}. You pick the barrier.")
    if impact.brash:
        label = _("Thinker · {brash}!") if thinker else _("Maker · {brash}!")
        sentence += " " + _("It is brash: it may replace a rival's company at {brash}.")
        for_exoglobal = _("The Exoglobal starts a company at {brash}, replacing anyone else's there.")
    when_drawn = _("The drawn card's company icon tells {name} to start a company.")
    return ImpactForms("domain", label, sentence, for_exoglobal, when_drawn, family=_("Company"))


@title.register
def _start_company(move: StartCompany, say: Say) -> str:
    if say.for_exoglobal:
        return say(_("Start {name}'s company at {space}"))
    return say(_("Start a company at {space}"))


@title.register
def _lose_company(move: LoseCompany, say: Say) -> str:
    if say.for_exoglobal:
        return say(_("Close {name}'s company at {space}"))
    return say(_("Close your company at {space}"))


@log_line.register
def _company_lost(event: CompanyLost, say: Say) -> str:
    forms = {
        "brash": _("A brash company pushes {name} out of {place}."),
        "nuclear-exchange": _("{name} loses the company at {place} in the nuclear exchange."),
        "recession": _("{name} loses the company at {place} in the recession."),
        "relocation": _("{name} closes the company at {place} to use its disk again."),
    }
    return say(forms[event.cause])


@log_line.register
def _tycoon_blocked(event: TycoonBlocked, say: Say) -> str:
    form = _("{other} holds {card}, so {name} cannot become a tycoon and must move a company instead.")
    return say(form, other=say.names[event.rival])
