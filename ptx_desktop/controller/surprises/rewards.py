"""Why a move gave more or less than it usually does, or spent something besides money."""

from collections.abc import Iterator
from typing import Final

from ptx_desktop.analysis.rehearsal import lack_of_effect
from ptx_desktop.analysis.stages import Stage
from ptx_desktop.controller.surprises.allowances import by_ability, without_each_ability
from ptx_desktop.controller.why import Why
from ptx_desktop.rules import engine, money, work
from ptx_desktop.rules.abilities import Ability, Privilege
from ptx_desktop.rules.abilities.money import RoyaltyPaid
from ptx_desktop.rules.actions import research, syndicate
from ptx_desktop.rules.actions.fundraise import Fundraised
from ptx_desktop.rules.components import UNEMPLOYMENT
from ptx_desktop.rules.events import Event, NoEffect
from ptx_desktop.rules.impacts import Choose
from ptx_desktop.rules.impacts.company import CompanySite
from ptx_desktop.rules.impacts.disruption import SplayKill
from ptx_desktop.rules.impacts.growth import Defusal
from ptx_desktop.rules.impacts.problems import WildProblem
from ptx_desktop.rules.prices import Note, patent_value
from ptx_desktop.rules.regimes import CUTTING_EDGE, RegimeChanged
from ptx_desktop.rules.splay import EnteredSplay, EnterSplay, SyndicationPatented, SyndicationUnpatented
from ptx_desktop.rules.state import State
from ptx_desktop.rules.viability import MadeViable
from ptx_desktop.wording.events import event_text
from ptx_desktop.wording.forms import Say
from ptx_desktop.wording.language import N_, _, ngettext
from ptx_desktop.wording.moves import move_title
from ptx_desktop.wording.names import Names, card_name, regime_name, space_name
from ptx_desktop.wording.prices import price_lines

# Each names the part that failed, since the rest of the card may well have worked.
_WITHOUT_EFFECT: Final[dict[str | None, str]] = {
    "no-match": N_("Nothing to syndicate"),
    "holds-nothing": N_("Nothing to commercialize"),
    "column-empty": N_("No idea to remove"),
    "no-gap": N_("No card added"),
    "deck-empty": N_("No card to draw"),
    "nothing-to-disrupt": N_("No Splay card removed"),
    "nothing-to-calm": N_("No cube to send home"),
    "recession-averted": N_("No recession"),
    "no-employee": N_("No employee to lose"),
    "pool-empty": N_("No cube in the pool"),
    "no-black-square": N_("No square to cover"),
    "problem-gone": N_("Problem already taken"),
    "no-site": N_("No site for a company"),
}

_CHOICES: Final = (CompanySite, SplayKill, WildProblem, Defusal)  # a loss that is not asked about has its own cause


def of_event(stage: Stage, event: Event, names: Names) -> Iterator[Why]:
    state, seat = stage.before, event.seat
    say, player = Say(event, state, names, seat), state.players[seat]

    def why(title: str, cause: str, rule: str = event.rule) -> Why:
        return Why(seat, title, cause, rule)

    match event:
        case syndicate.Syndicated() | syndicate.Surged() if not player.exoglobal:
            yield from _excused_heat(state, seat, event.card)
        case syndicate.HeatPlaced(shade="white", count=count):
            title = ngettext("{count} more cube taken", "{count} more cubes taken", count)
            yield why(say(title), say(_("Whoever syndicates {card} must cover its empty white heat squares.")))
        case money.PatentSold():
            yield from _sale(stage, event, names)
        case MadeViable(way="patents") if not stage.move:
            yield why(_("Two patents spent"), say(_("Only two patents could make {card} viable: it needs {pair}.")))
        case MadeViable(way="think-tank"):
            cause = _(
                "It made {card} viable, which uses it up. It returns to the market, in the gap that the idea leaves."
            )
            yield why(_("Think tank goes to the market"), say(cause))
        case work.Worked():
            if event.owner != seat:
                cause = _("{name} owns the company at {source}, and may put anyone's employee there to work.")
                yield Why(event.owner, _("Employee moved by another player"), say(cause), "E5d")
                yield why(_("Another player's employee used"), say(cause), "E5d")
            if event.target == UNEMPLOYMENT:
                cause = _("That arrow from {source} ends in unemployment. The cube does no work until it is rehired.")
                yield Why(event.owner, _("Employee now unemployed"), say(cause), "E5e")
        case research.Researched(card=None):
            yield why(_("No patents"), say(_("The column {in_sphere} was empty, so research only drew cards.")), "F5h")
        case research.ThinkTankClaimed() if player.think_tank:
            cause = _("{card} lies on {old}. Only the top think tank gives its pair and its ability.")
            yield why(_("Think tank covered"), say(cause, old=card_name(state.pack, player.think_tank[-1])))
        case SyndicationUnpatented() if player.exoglobal:
            yield why(_("No patent"), say(_("An Exoglobal holds no patents, so its cube on {card} goes to its pool.")))
        case SyndicationUnpatented() if isinstance(stage.step, EnterSplay):
            yield why(_("No patent"), _from_utility(state, stage.step.source))
        case SyndicationPatented() if seat != state.turn:
            cause = _("{other} commercialized {card}, and every player's syndication on it becomes a patent.")
            yield why(_("A patent from another's idea"), say(cause, other=names[state.turn]))
        case SyndicationPatented() if isinstance(stage.step, EnterSplay):
            excuses = player.abilities.using(Privilege.PATENTS_FROM_UTILITIES)
            if excuses and state.pack.space[stage.step.source].kind == "utility":
                yield why(_("A patent from a utility"), by_ability(state, excuses[0].card))
        case EnteredSplay(count=count) if count:
            cause = _(
                "Heat stays on {card} in the Splay, where it can score. "
                "Only players with a cube there can use its pairs."
            )
            yield why(_("Heat became future shock"), say(cause), "F3g")
        case RegimeChanged():
            cause = _("The Splay changed, and the colours of its newest {edge} cards set the regime: {regime}.")
            yield why(_("A new regime"), cause.format(edge=CUTTING_EDGE, regime=regime_name(event.regime)))
        case Fundraised():
            repaid = event.capital - player.capital - player.wealth
            if repaid > player.capital:
                helper = player.abilities.using(Ability.extra_repayment)[0]
                yield why(_("More debt repaid"), by_ability(state, helper.card), "F1b")
            if repaid < player.debt:
                cause = _("Each cube already in capital repays one debt, and capital held {held}. Debt left: {left}.")
                yield why(_("Debt remains"), cause.format(held=player.capital, left=player.debt - repaid), "F1b")
        case RoyaltyPaid():
            yield why(_("A cube rose a box"), by_ability(state, event.card))
        case NoEffect() if _passed_up_the_other_side(stage):
            cause = _("{name} chose the side of an “or” that does nothing, and left the other. The rules allow that.")
            yield why(_("Nothing taken, by choice"), say(cause))
        case NoEffect() if text := event_text(event, state, names):
            yield why(_(_WITHOUT_EFFECT.get(event.detail, N_("An icon did nothing"))), text)


def _passed_up_the_other_side(stage: Stage) -> bool:
    if not isinstance(stage.move, Choose):
        return False
    return not all(lack_of_effect(stage.before, side) for side in engine.legal_moves(stage.before))


def of_step(stage: Stage, names: Names) -> Iterator[Why]:
    """What a step leaves out, of which no event tells."""
    step, state = stage.step, stage.before
    if stage.move:
        return
    match step:
        case research.Refresh(card=int(card)) if state.pack.card[card].kind != "plurality":
            if not work.earns_patents(state, step.seat, step.source):
                yield Why(step.seat, _("No patents"), _from_utility(state, step.source), "F5h")
            if (rival := state.find(card)[1].rival_of(step.seat)) is not None:
                cause = _("{card} cannot become a think tank, because {name} had a cube on it.")
                cause = cause.format(card=card_name(state.pack, card), name=names[rival])
                yield Why(step.seat, _("No think tank"), cause, "F5i")
        case research.ResearchReward(patents=True) if not state.players[step.seat].cubes:
            cause = _("A patent takes a cube from the finance board, and none was left.")
            yield Why(step.seat, _("No second patent") if step.taken else _("No patents"), cause, "F5h")
        case syndicate.SurgeChoice() if step.moves(state) and state.pack.card[step.card].surge:
            cause = _("No idea above {card} was open to its surge, which takes the right colour and enough cubes.")
            yield Why(step.seat, _("No second idea for free"), Say(step, state, names, step.seat)(cause), step.rule)
        case _ if isinstance(step, _CHOICES) and len(moves := engine.legal_moves(state)) == 1:
            cause = _("There was only one legal choice: {move}.").format(move=move_title(state, moves[0], names))
            yield Why(step.seat, _("Only one choice was open"), cause, step.rule)


def _from_utility(state: State, source: str) -> str:
    cause = _("The worker left {space}, a utility, and work from a utility earns no patents.")
    return cause.format(space=space_name(state.pack, source))


def _excused_heat(state: State, seat: int, card: int) -> Iterator[Why]:
    idea = state.find(card)[1]
    for held, supposed in without_each_ability(state, seat):
        if syndicate.white_heat_due(supposed.players[seat], idea) > syndicate.white_heat_due(state.players[seat], idea):
            yield Why(seat, _("No white heat placed"), by_ability(state, held.card), "F2b")


def _sale(stage: Stage, event: money.PatentSold, names: Names) -> Iterator[Why]:
    step, state, seat = stage.step, stage.before, event.seat
    assert isinstance(step, money.Payment)
    owed = step.price - step.raised
    if not stage.move and (refusal := step.check(state, money.Pay())):
        cause = (
            _("{needed} was still to pay, and the finance board could raise only {have}.")
            if refusal.reason == "sale-needed"
            else _("Cubes needed: {needed}. On the finance board: {have}. Selling a patent brings one home.")
        )
        cause = cause.format(needed=refusal.needed, have=refusal.have)
        yield Why(seat, _("A patent had to be sold"), cause, "E2", pressing=True)
    notes: list[Note] = []
    patent_value(state, seat, event.colour, notes)
    if event.value != notes[0].amount or not event.value:
        title = _("Patent sold for {value}").format(value=event.value)
        yield Why(seat, title, " ".join(price_lines(notes, state, names)), "E2b" if event.value else "E2a")
    if event.value > max(0, owed):
        cause = _("The patent fetched {value}, and only {owed} was still to pay. The rest is lost.")
        yield Why(seat, _("No change given"), cause.format(value=event.value, owed=max(0, owed)), "E2")
