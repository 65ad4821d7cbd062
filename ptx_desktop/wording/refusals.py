"""Why a move is illegal, in sentences that end with the rule."""

from typing import assert_never

from ptx_desktop.rules import engine
from ptx_desktop.rules.actions.hire import Hire, Rehire
from ptx_desktop.rules.actions.syndicate import Syndicate, surge_colours
from ptx_desktop.rules.components import COLOURS
from ptx_desktop.rules.impacts.nuclear import NuclearLoss
from ptx_desktop.rules.money import Pay, Sell, board_money, patent_money
from ptx_desktop.rules.moves import Move
from ptx_desktop.rules.prices import Note
from ptx_desktop.rules.refusals import Refusal
from ptx_desktop.rules.state import State
from ptx_desktop.rules.steps import Decision
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, card_name, colour_name, either, in_sphere, pair_name, space_name
from ptx_desktop.wording.prompts import asked


def refusal_text(refusal: Refusal, state: State, move: Move | None, names: Names) -> str:
    """One or two sentences to the seat that must decide in `state`, then the rule in brackets."""
    seat = state.turn if state.to_move is None else state.to_move
    if refusal.reason == "cannot-afford":
        text = _cannot_afford(refusal, state, move, names)
    elif refusal.reason == "not-now" and isinstance(step := engine.question(state), Decision):
        text = asked(step, state, names).reminder
    else:
        text = _form(refusal, state, seat, move).format(**_fields(refusal, state, seat, names))
    return _("{explanation} ({rule})").format(explanation=text, rule=refusal.rule)


def _fields(refusal: Refusal, state: State, seat: int, names: Names) -> dict[str, object]:
    pack = state.pack
    fields: dict[str, object] = {"needed": refusal.needed, "have": refusal.have, "heat": refusal.needed - 1}
    if refusal.card is not None:
        fields["card"] = card_name(pack, refusal.card)
        if card := pack.card.get(refusal.card):
            surges = surge_colours(state, seat, card)
            fields["pair"] = pair_name(card.colours)
            fields["surges"] = either(colour_name(colour) for colour in COLOURS if colour in surges)
    if refusal.seat is not None:
        fields["name"] = names[refusal.seat]
    if refusal.space:
        fields["space"] = space_name(pack, refusal.space)
        if space := pack.space.get(refusal.space):
            fields["exits"] = either(space_name(pack, target) for target in space.exits)
    if refusal.sphere:
        fields["in_sphere"] = in_sphere(refusal.sphere)
    return fields


def _cannot_afford(refusal: Refusal, state: State, move: Move | None, names: Names) -> str:
    notes: list[Note] = []
    if move is not None:
        engine.price(state, move, notes)
    by_kind = {note.kind: note for note in notes}
    barriers = by_kind["barriers"].amount if "barriers" in by_kind else 0
    rival = by_kind["rival"].seat if "rival" in by_kind else None
    if rival is not None:
        cost = _("This idea costs {needed} because {name} has syndicated it.")
    elif "unsubsidized" in by_kind:
        cost = ngettext(
            "This work costs {needed} because {barriers} barrier is uncovered and there is no subsidy.",
            "This work costs {needed} because {barriers} barriers are uncovered and there is no subsidy.",
            barriers,
        )
    elif barriers:
        cost = ngettext(
            "This work costs {needed} because {barriers} barrier is uncovered.",
            "This work costs {needed} because {barriers} barriers are uncovered.",
            barriers,
        )
    elif isinstance(move, Syndicate):
        cost = _("This idea costs {needed}.")
    elif isinstance(move, Hire | Rehire):
        cost = _("Hiring costs {needed}.")
    else:
        cost = _("This work costs {needed}.")
    funds = board_money(state.players[state.turn]) + patent_money(state, state.turn)
    means = (
        _("You can raise {have} once two patents have made it viable.")
        if refusal.have < funds
        else _("You can raise {have}.")
    )
    return f"{cost} {means}".format(
        needed=refusal.needed, have=refusal.have, barriers=barriers, name="" if rival is None else names[rival]
    )


def _not_at_risk(state: State) -> str:
    step = engine.question(state)
    if not isinstance(step, NuclearLoss):
        return _("Choose a company of the player who must close one.")
    if state.players[step.owner].exoglobal:
        form = _("Choose something of that Exoglobal's {in_sphere}. Its companies go before its problems.")
    elif state.options.edition == "february":
        form = _("Choose one of your own companies {in_sphere}.")
    else:
        form = _("Choose one of your own companies or solved problems {in_sphere}.")
    return form.format(in_sphere=in_sphere(step.sphere))


def _form(refusal: Refusal, state: State, seat: int, move: Move | None) -> str:
    own = refusal.seat == seat
    match refusal.reason:
        case "game-over":
            return _("The game is over.")
        case "not-now":
            return _("That cannot be done now.")
        case "no-actions":
            return _("You have used both of your actions, and this would take another.")
        case "price-change":
            return _("A price can be changed by 1 to {needed} in all.")
        case "no-cube-there":
            return _("You have no cube in the first of those places.")
        case "no-room-there":
            return _("The second of those places has no room for your cube.")
        case "no-ability":
            return _("That takes an ability which you do not hold.")
        case "solo-cannot-draw":
            return _("A solo game cannot end by agreement. Play on, or resign.")
        case "cannot-afford":
            return _("This costs {needed}. You can raise {have}.")
        case "too-few-cubes" if isinstance(move, Pay):
            return _(
                "Too few cubes are on your board: you need {needed} and have {have}. Sell a patent to get one back."
            )
        case "too-few-cubes" if refusal.needed > 1:
            return _("This takes {needed} cubes: one to syndicate and {heat} for white heat. You can supply {have}.")
        case "too-few-cubes":
            return _("This takes a cube, and your finance board has none. A fundraiser can bring cubes back.")
        case "sale-needed":
            return _("You still owe {needed}, and your board can raise {have}. Sell a patent first.")
        case "no-patent" if isinstance(move, Sell) and state.players[seat].patents[move.colour]:
            return _("A patent can be sold only toward a price, and there is nothing to pay.")
        case "no-patent":
            return _("You have no patent of that colour to sell.")
        case "not-yours":
            return _("A fundraiser takes back only your own syndications, employees and patents.")
        case "not-in-market":
            return _("{card} is not in the market.")
        case "already-syndicated":
            return _("You have already syndicated {card}, and once is the limit.")
        case "surge-not-above":
            return _("A surge goes only to an idea above {card}, in the same column.")
        case "surge-wrong-colour":
            return _("From {card} you can surge only to an idea that is {surges}.")
        case "no-heat":
            return _("You have no cube on that kind of heat square of {card}.")
        case "rival-had-cubes":
            return _("{card} cannot be your think tank, because {name} had a cube on it.")
        case "rival-cubes":
            return _("{card} cannot be imported while {name} has a cube on it.")
        case "not-a-gap":
            return _("An idea can be imported only into an empty place in the market.")
        case "no-such-space":
            return _("That is not a barrier or utility on any placard.")
        case "space-taken" if own:
            return _("You already have an employee at {space}, and a barrier holds only one.")
        case "space-taken":
            return _("{name} already has an employee at {space}, and a barrier holds only one.")
        case "utility-taken" if own:
            return _("You already have an employee at {space}. A utility holds one for each player.")
        case "utility-taken":
            return _("{name} already has an employee at {space}. A utility holds one for each player.")
        case "exoglobal-company":
            return _("{space} is an Exoglobal's company, so no employee may enter it.")
        case "nobody-unemployed":
            return _("You have no unemployed cube {in_sphere}, and one cannot come from another sphere.")
        case "no-worker":
            return _("No employee at {space} works for you. Use your own, or anyone's in your company.")
        case "no-arrow":
            return _("No arrow leads there from {space}. An employee goes one step, to {exits}.")
        case "needs-thinker":
            return _("Research needs a thinker arrow, and that is a maker arrow.")
        case "needs-maker":
            return _("Commercializing needs a maker arrow, and that is a thinker arrow.")
        case "wrong-sphere":
            return _("This work must be done {in_sphere}, by an employee on that placard.")
        case "not-lowest" if refusal.card is None:
            return _("That column is empty, so research there only draws new cards.")
        case "not-lowest":
            return _("Research takes the lowest idea in the column, which is {card}.")
        case "tipping-point-not-yours":
            return _("Research here would take {card}, a tipping point. You must syndicate it first.")
        case "utility-gives-no-patents":
            return _("This work came from a utility, so it earns no patents.")
        case "patent-not-on-card":
            return _("{card} is {pair}, and gives only one patent for each of its two edges.")
        case "patents-taken":
            return _("You have taken a patent from this idea, so it cannot also be your think tank.")
        case "plurality":
            return _("The plurality card cannot be commercialized. Researching it ends the game.")
        case "not-syndicated":
            return _("You must syndicate {card} before you can commercialize it.")
        case "not-viable":
            return _(
                "{card} needs {pair} to be viable. The Splay, your patents and your think tank all lack that pair."
            )
        case "pair-locked":
            return _("{card} needs {pair}. The Splay has that pair, but {name}'s future shock keeps you from it.")
        case "not-this-way":
            return _("That does not give you the {pair} pair that {card} needs. Choose another way.")
        case "not-on-your-cards":
            return _("Your Hidden Sphere must match a colour on one of your two cards.")
        case "not-its-colour":
            return _("Choose one of the card's own two colours.")
        case "not-on-card":
            return _("The card does not offer that choice.")
        case "company-not-brash-site":
            return _("An Exoglobal's brash company goes only on the barrier that its icon names.")
        case "problem-gone":
            return _("No chit of that problem is left. Choose an unsolved one.")
        case "company-wrong-sphere":
            return _("This company must start {in_sphere}, the sphere of its icon.")
        case "company-on-utility":
            return _("That is a utility. A company can start only on a barrier.")
        case "company-wrong-side" if refusal.space and state.pack.space[refusal.space].side == "thinker":
            return _("{space} is a thinker barrier, and this is a maker company.")
        case "company-wrong-side":
            return _("{space} is a maker barrier, and this is a thinker company.")
        case "company-site-taken" if own:
            return _("You already have a company at {space}.")
        case "company-site-taken":
            return _("{name} already has a company at {space}.")
        case "cannot-calm":
            return _("Choose a heat or future shock cube on a card other than the one being commercialized.")
        case "not-disruptive-colour":
            return _("The disruption removes only a Splay card that shows the disrupted colour.")
        case "not-its-black-square":
            return _("This heat can go only on an empty black square of the idea that you just syndicated.")
        case "no-black-square":
            return _("This cube needs an empty black square, in the market or the Splay.")
        case "not-at-risk":
            return _not_at_risk(state)
        case "not-your-employee":
            return _("Choose one of your own employees. An unemployed one will do.")
        case "newest-in-splay":
            return _("That is the newest card in the Splay, so no newer one can swap with it.")
        case "not-in-splay":
            return _("That card is not in the Splay.")
        case "same-colour":
            return _("Both edges of that card have the same colour, so turning it would change nothing.")
        case _:
            assert_never(refusal.reason)
