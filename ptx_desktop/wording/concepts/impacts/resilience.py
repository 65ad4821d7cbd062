"""Social resilience."""

from ptx_desktop.rules.impacts.resilience import Calm, NothingToCalm, Resilience, SocialResilience
from ptx_desktop.wording.forms import (
    ImpactForms,
    Question,
    Say,
    impact_forms,
    log_line,
    question,
    title,
)
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import player_colour_name


@impact_forms.register
def _impact(impact: SocialResilience, edition: str) -> ImpactForms:
    return ImpactForms(
        "hand-heart",
        _("Social resilience"),
        _("You may send anyone's heat or future shock on another card back to its owner's wealth."),
        _("The sphere with the most companies and employees loses its lowest idea."),
        _("The drawn card's social resilience icon tells {name} to remove an idea."),
    )


@title.register
def _title(move: Calm, say: Say) -> str:
    seated = {player.colour: name for player, name in zip(say.state.players, say.names, strict=True)}
    form = (
        _("Send {name}'s cube home from a white square of {card}")
        if move.shade == "white"
        else _("Send {name}'s cube home from a black square of {card}")
    )
    return say(form, name=seated.get(move.owner, player_colour_name(move.owner)))


@question.register
def _question(step: Resilience, say: Say) -> Question:
    return Question(
        _("Social resilience: drag any heat or future shock cube to its owner's board, or skip."),
        _("First send a heat or future shock cube home, or skip that."),
        _("Send no cube home"),
    )


@log_line.register
def _log_line(event: NothingToCalm, say: Say) -> str:
    return _("Social resilience does nothing: no other card has heat or future shock.")
