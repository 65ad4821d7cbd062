"""Beginning and ending a turn, and leaving the game."""

from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.imports import Import
from ptx_desktop.rules.actions.placate import Placate
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.moves import Done
from ptx_desktop.rules.state import State
from ptx_desktop.rules.turn import AgreeStalemate, EndTurn, Resign, Resigned, Turn, TurnBegan, TurnEnded
from ptx_desktop.wording.forms import LOG_LINES, TITLES, Question, Say, log_line, question
from ptx_desktop.wording.language import N_, _, ngettext

TITLES[EndTurn] = N_("End the turn")
TITLES[Resign] = N_("Resign")
TITLES[AgreeStalemate] = N_("Agree to a stalemate")

LOG_LINES[TurnBegan] = N_("Round {round}: it is {name}'s turn.")
LOG_LINES[Resigned] = N_("{name} resigns.")


def _prompt(state: State, step: Turn) -> str:
    """Name the most advanced action open to the player, since the simpler ones were named before it."""
    kinds = set(map(type, step.moves(state)))
    if not state.actions:
        if kinds & {Hire, Rehire}:
            return _("No actions left. You may still hire at a lit space, which takes no action, or end your turn.")
        if Research in kinds:
            return _("No actions left, but research takes none in this regime. Or end your turn.")
        if Placate in kinds:
            return _("No actions left, but an ability still lets you placate. Or end your turn.")
        if Import in kinds:
            return _("No actions left, but an ability still lets you import. Or end your turn.")
        return _("No actions left. End your turn.")
    player = state.players[step.seat]
    fundraising_pays = player.wealth or (player.capital and player.debt)
    if Commercialize in kinds:
        advice = _("You can commercialize: drag your viable idea to the Splay.")
    elif kinds & {Syndicate, Hire} and not player.cubes:
        advice = _("Your board is empty: drag a patent onto an idea or a placard, and its sale brings a cube.")
    elif Research in kinds:
        advice = _("Drag an employee along a thinker arrow to research, or play a cube.")
    elif Syndicate in kinds and Hire in kinds:
        advice = _("Drag a cube onto an idea to syndicate it, or onto a placard to hire.")
    elif Syndicate in kinds and not fundraising_pays:
        advice = _("Drag a cube onto an idea to syndicate it.")
    elif Syndicate in kinds:
        advice = _("Drag a cube onto an idea to syndicate it, or fundraise to afford more.")
    elif Hire in kinds and not fundraising_pays:
        advice = _("Drag a cube onto a placard to hire.")
    elif Hire in kinds:
        advice = _("Drag a cube onto a placard to hire, or fundraise to afford more.")
    elif fundraising_pays or Fundraiser(step.seat).moves(state) != [Done()]:
        advice = _("Fundraise to bring cubes back and turn your wealth into capital.")
    else:
        advice = _("You cannot syndicate or hire, and a fundraiser would raise nothing.")
    left = ngettext("{count} action left.", "{count} actions left.", state.actions).format(count=state.actions)
    return f"{left} {advice}"


@question.register
def _question(step: Turn, say: Say) -> Question:
    return Question(_prompt(say.state, step), _("Nothing calls for that now. Take an action or end your turn."))


@log_line.register
def _turn_ended(event: TurnEnded, say: Say) -> str | None:
    if event.count:
        return say(
            ngettext(
                "{name} ends the turn with {count} action unused.",
                "{name} ends the turn with {count} actions unused.",
                event.count,
            )
        )
    return None
