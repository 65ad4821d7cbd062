"""The line above the table: what to drag where, for the decision in hand."""

from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.fundraise import Fundraiser
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.actions.syndicate import BlackHeat, SurgeChoice
from ptx_desktop.rules.companies import Closure, CompanySite
from ptx_desktop.rules.impacts import Defusal, ImpactLine, Resilience, WildProblem
from ptx_desktop.rules.losses import Layoff, NuclearLoss
from ptx_desktop.rules.money import Payment
from ptx_desktop.rules.setup import HiddenSphereChoice
from ptx_desktop.rules.splay import Orientation, SplayKill
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Step
from ptx_desktop.rules.turn import Turn
from ptx_desktop.rules.viability import Viability
from ptx_desktop.wording.cards import impact_label
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, colour_name, either, in_sphere, work_name


def prompt_text(state: State, names: Names) -> str:
    """Addressed to the chooser, and giving away no secret. Empty while nobody is being asked."""
    if not state.pending:
        return _("The game is over.") if state.result else ""
    step = state.pending[-1]
    return _form(state, step).format(**_fields(state, step, names))


def _fields(state: State, step: Step, names: Names) -> dict[str, object]:
    fields: dict[str, object] = {"name": names[getattr(step, "owner", state.turn)]}
    if (card := getattr(step, "card", None)) is not None:
        fields["card"] = card_name(state.pack, card)
    match step:
        case Payment():
            fields["price"] = step.price - step.raised
        case ImpactLine():
            options = state.pack.card[step.card].impacts[step.line]
            fields["options"] = either(impact_label(state.pack, impact) for impact in options)
        case CompanySite():
            fields |= {"in_sphere": in_sphere(step.sphere), "work": work_name(step.work)}
        case NuclearLoss():
            fields |= {"in_sphere": in_sphere(step.sphere), "count": step.count}
        case SplayKill():
            fields["colour"] = colour_name(step.colour)
    return fields


def _kinds(state: State, step: Turn | Payment | ResearchReward) -> set[type[m.Move]]:
    return set(map(type, step.moves(state)))


def _turn(state: State, step: Turn) -> str:
    """Name the most advanced action open to the player, since the simpler ones were named before it."""
    kinds = _kinds(state, step)
    if not state.actions:
        if kinds & {m.Hire, m.Rehire}:
            return _("No actions left. You may still hire at a lit space, which takes no action, or end your turn.")
        if m.Research in kinds:
            return _("No actions left, but research takes none in this regime. Or end your turn.")
        if m.Placate in kinds:
            return _("No actions left, but an ability still lets you placate. Or end your turn.")
        if m.Import in kinds:
            return _("No actions left, but an ability still lets you import. Or end your turn.")
        return _("No actions left. End your turn.")
    if m.Commercialize in kinds:
        advice = _("You can commercialize: drag your viable idea to the Splay.")
    elif m.Research in kinds:
        advice = _("Drag an employee along a thinker arrow to research, or play a cube.")
    elif m.Syndicate in kinds and m.Hire in kinds:
        advice = _("Drag a cube onto an idea to syndicate it, or onto a placard to hire.")
    elif m.Syndicate in kinds:
        advice = _("Drag a cube onto an idea to syndicate it, or fundraise to afford more.")
    elif m.Hire in kinds:
        advice = _("Drag a cube onto a placard to hire, or fundraise to afford more.")
    else:
        advice = _("Fundraise to bring cubes back and turn your wealth into capital.")
    left = ngettext("{count} action left.", "{count} actions left.", state.actions).format(count=state.actions)
    return f"{left} {advice}"


def _payment(state: State, step: Payment) -> str:
    if step.price <= step.raised:
        if m.Pay in _kinds(state, step):
            return _("The price is met. Finish paying, or sell another patent to bring its cube home.")
    elif m.Pay in _kinds(state, step):
        return _("Pay {price} from your finance board, or drag a patent onto the price to sell it.")
    if (refusal := step.check(state, m.Pay())) and refusal.reason == "sale-needed":
        return _("Your board cannot raise {price}. Drag a patent onto the price to sell it.")
    return _("You need another cube to place. Drag a patent onto the price: selling it brings its cube home.")


def _reward(state: State, step: ResearchReward) -> str:
    kinds = _kinds(state, step)
    if step.taken:
        return _("Drag a cube to the patent slot of the idea's other edge for a second patent, or stop here.")
    if m.TakePatent not in kinds:
        return _("Drag {card} to your think tank, or skip to discard it.")
    if m.ClaimThinkTank not in kinds:
        return _("Drag a cube to a patent slot in a colour of {card}, or skip.")
    return _("Drag {card} to your think tank, or a cube to a matching patent slot.")


def _nuclear_loss(state: State, step: NuclearLoss) -> str:
    if step.owner != step.seat:
        return _("Choose for {name}, which loses {count} {in_sphere}: drag a lit piece to the pool.")
    if state.options.edition == "february":
        return _("Nuclear exchange: you lose {count} {in_sphere}. Drag a company to the pool.")
    return _("Nuclear exchange: you lose {count} {in_sphere}. Drag a company or problem to the pool.")


def _form(state: State, step: Step) -> str:
    exoglobal_turn = state.players[state.turn].exoglobal
    match step:
        case Turn():
            return _turn(state, step)
        case HiddenSphereChoice():
            return _("Secretly choose a Hidden Sphere from your cards' colours. What you win there scores extra.")
        case Fundraiser():
            return _("Drag any syndications, employees or patents back to your finance board, then confirm.")
        case Payment():
            return _payment(state, step)
        case BlackHeat():
            return _("You may drag a cube onto a black square of {card}, or skip.")
        case SurgeChoice():
            return _("Surge: drag a cube onto a lit idea above {card} to syndicate it free, or skip.")
        case ResearchReward():
            return _reward(state, step)
        case Viability():
            return _("Choose in the tray what makes {card} viable.")
        case ImpactLine() if all(impact.problem for impact in state.pack.card[step.card].impacts[step.line]):
            return _("Drag one chit to your pile to solve it: {options}.")
        case ImpactLine():
            return _("Choose one impact in the tray: {options}.")
        case WildProblem():
            return _("Solve any problem: drag its chit to your pile.")
        case CompanySite() if step.owner != step.seat:
            return _("Choose for {name}: drag its disk onto a lit {work} barrier {in_sphere}.")
        case CompanySite():
            return _("Start a company: drag your disk onto a lit {work} barrier {in_sphere}.")
        case Closure() if step.recession:
            return _("Recession: {name} loses a company. Drag one of its disks to the pool.")
        case Closure() if step.owner != step.seat:
            return _("{name} must move a company. Drag the disk that it gives up to the pool.")
        case Closure():
            return _("A rival's ability blocks your fifth company. Drag a disk to the pool to use it again.")
        case Resilience():
            return _("Social resilience: drag any heat or future shock cube to its owner's board, or skip.")
        case Defusal():
            return _("Defusal growth: drag the cube from the tray onto an empty black square.")
        case Orientation() if exoglobal_turn:
            return _("Choose for {name} which colour of {card} it disrupts.")
        case Orientation() if step.disruption:
            return _("Click a colour at the Splay's end, or drag {card} there. That colour is disrupted.")
        case Orientation():
            return _("Which colour will {card} show? Click it at the Splay's end, or drag the card there.")
        case SplayKill() if exoglobal_turn:
            return _("Choose for {name}: drag a Splay card showing {colour} to the discard pile.")
        case SplayKill():
            return _("Disruption: drag a Splay card showing {colour} to the discard pile.")
        case Layoff():
            return _("Recession: drag one of your employees to the pool. An unemployed one will do.")
        case NuclearLoss():
            return _nuclear_loss(state, step)
    return ""
