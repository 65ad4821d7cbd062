"""Social resilience."""

from ptx_desktop.rules.impacts.resilience import Calm, NothingToCalm, Resilience, SocialResilience
from ptx_desktop.wording.forms import IMPACTS, LOG_LINES, QUESTIONS, ImpactForms, Question, Say, title
from ptx_desktop.wording.language import N_, _
from ptx_desktop.wording.names import player_colour_name

IMPACTS[SocialResilience] = ImpactForms(
    "hand-heart",
    N_("Social resilience"),
    N_("You may send anyone's heat or future shock on another card back to its owner's wealth."),
    N_("The sphere with the most companies and employees loses its lowest idea."),
    N_("The drawn card's social resilience icon tells {name} to remove an idea."),
)

QUESTIONS[Resilience] = Question(
    N_("Social resilience: drag any heat or future shock cube to its owner's board, or skip."),
    N_("First send a heat or future shock cube home, or skip that."),
    N_("Send no cube home"),
)

LOG_LINES[NothingToCalm] = N_("Social resilience does nothing: no other card has heat or future shock.")


@title.register
def _title(move: Calm, say: Say) -> str:
    seated = {player.colour: name for player, name in zip(say.state.players, say.names, strict=True)}
    form = (
        _("Send {name}'s cube home from a white square of {card}")
        if move.shade == "white"
        else _("Send {name}'s cube home from a black square of {card}")
    )
    return say(form, name=seated.get(move.owner, player_colour_name(move.owner)))
