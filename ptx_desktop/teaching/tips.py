"""Tips for a game in progress. Each reads only the deciding person's view, and uses no Hidden Sphere."""

from collections.abc import Callable, Container, Iterator
from itertools import groupby
from typing import Final, NamedTuple

from ptx_desktop.rules import engine, money, viability
from ptx_desktop.rules import moves as m
from ptx_desktop.rules.actions.research import ResearchReward
from ptx_desktop.rules.components import DISKS, SPHERES, Card, Pack
from ptx_desktop.rules.losses import black_squares
from ptx_desktop.rules.prices import patent_value
from ptx_desktop.rules.state import sphere_at
from ptx_desktop.rules.turn import Turn
from ptx_desktop.teaching.checklist import fundraised, funds, workers
from ptx_desktop.teaching.situation import POINTS, Advice, Situation, has
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere, regime_name, space_name

DEEP_DEBT: Final = 4
LOW_FUNDS: Final = 3  # less than a hire
GOOD_SALE: Final = 3
NEARLY_SINGULAR: Final = 4


class Tip(NamedTuple):
    """`advice` gives the tip's words in a situation where it applies. An `urgent` tip may follow another at once."""

    id: str
    rule: str
    lesson: str | None
    advice: Callable[[Situation], Advice | None]
    urgent: bool = False


def _at(*cards: Card) -> tuple[str, ...]:
    return tuple(f"card {card.number}" for card in cards)


# In the middle of an action


def _black_heat(now: Situation) -> Advice | None:
    step = engine.question(now.state)
    covering = [move.card for move in now.moves if isinstance(move, m.Cover) and m.Done() in now.moves]
    for idea in now.ideas:
        asked = idea.card.number in covering
        bare = all(owner is None for owner in idea.heat[len(idea.card.white_heat) :])
        exposed = asked or (isinstance(step, Turn) and now.seat in idea.syndications)
        if exposed and bare and idea.card.black_heat and has(idea.card, "recession"):
            if asked:
                text = _("{idea} will cost everyone an employee in a recession. Cover its black square to stop that.")
            else:
                text = _("No cube covers a black square on {idea}. Its recession will cost everyone an employee.")
            return Advice(text.format(idea=now.name(idea.card)), _at(idea.card))
    return None


def _black_square(now: Situation) -> Advice | None:
    asked = [now.state.pack.card[move.card] for move in now.moves if isinstance(move, m.Cover)]
    text = _(
        "A black square is optional. A cube there follows the card into the Splay, "
        "where it can score as future shock and shields you in a nuclear exchange."
    )
    return Advice(text, _at(*asked)) if asked and m.Done() in now.moves else None


def _white_heat(now: Situation) -> Advice | None:
    heated = [idea.card for idea in now.ideas if now.seat in idea.heat[: len(idea.card.white_heat)]]
    text = _(
        "Each white square took an extra cube of yours, called heat. "
        "Leave it to score in the Splay as future shock, or spend an action to drag it home (placating)."
    )
    return Advice(text, _at(*heated)) if heated else None


def _surge(now: Situation) -> Advice | None:
    targets = [now.state.pack.card[move.card] for move in now.moves if isinstance(move, m.Surge)]
    text = _("You may surge: syndicate one of these higher ideas for no money and no action. It still takes a cube.")
    return Advice(text, _at(*targets)) if targets else None


def _reward(now: Situation) -> Advice | None:
    step = engine.question(now.state)
    if not isinstance(step, ResearchReward) or m.ClaimThinkTank() not in now.moves:
        return None
    if step.patents:
        text = _(
            "Drag the card to your think tank, to make one idea of its colours viable. "
            "Or drag cubes to its colours under Patents: a pair does the same, or can be sold."
        )
        return Advice(text, ("think-tank", "tray", "patents"))
    text = _(
        "Drag the card to your think tank, to make one idea of its colours viable. "
        "Work from a utility earns no other reward."
    )
    return Advice(text, ("think-tank", "tray"))


def _spoiled(now: Situation) -> Advice | None:
    step = engine.question(now.state)
    if not isinstance(step, ResearchReward) or step.rival is None or now.moves == [m.Done()]:
        return None
    text = _(
        "{name} had a cube on this card, so it cannot be your think tank. "
        "Drag cubes to its colours under Patents instead: a pair makes an idea of those colours viable."
    )
    return Advice(text.format(name=now.names[step.rival]), ("patents", "tray"))


def _brash(now: Situation) -> Advice | None:
    sites = [move.space for move in now.moves if isinstance(move, m.StartCompany)]
    taken = tuple(f"space {site}" for site in sites if site in now.state.companies)
    text = _("This company is brash, so it may replace the rival's here. It need not: any lit barrier will do.")
    return Advice(text, taken) if taken and now.state.turn == now.seat else None


def _layoff(now: Situation) -> Advice | None:
    text = _("The employee that you lose goes to your pool, not your finance board. Give up the least useful one.")
    return Advice(text, ("pool",)) if any(isinstance(move, m.LoseEmployee) for move in now.moves) else None


def _colour(now: Situation) -> Advice | None:
    text = _("The colour that you show makes a new pair, and may change which sphere scores. Point at each to compare.")
    own = now.state.turn == now.seat and any(isinstance(move, m.Orient) for move in now.moves)
    return Advice(text, ("splay",)) if own else None


# Dangers


def _four_companies(now: Situation) -> Advice | None:
    for seat, player in enumerate(now.state.players):
        if seat != now.seat and not player.resigned and len(now.state.companies_of(seat)) == DISKS:
            text = _("{name} has four companies, and a fifth wins at once. End the game or take one away if you can.")
            return Advice(text.format(name=now.names[seat]), (f"board {seat}", "standing tycoon"))
    return None


def _tipping_point(now: Situation) -> Advice | None:
    text = _(
        "{idea} is a tipping point: commercializing it ends the game. The scoreboard's first row shows the points."
    )
    return next(
        (
            Advice(text.format(idea=now.name(idea.card)), (*_at(idea.card), "standing tipping-point"))
            for idea in now.ideas
            if idea.card.kind == "tipping-point"
        ),
        None,
    )


def _plurality(now: Situation) -> Advice | None:
    last = [idea.card for idea in now.ideas if idea.card.kind == "plurality"]
    text = _("The deck's last card has been dealt. Whoever researches it ends the game.")
    return Advice(text, (*_at(*last), "standing plurality")) if last else None


def _singularity(now: Situation) -> Advice | None:
    newest = next((len(list(run)) for _colour, run in groupby(entry.colour for entry in now.state.splay[::-1])), 0)
    text = _("Four Splay cards in a row show one colour. A fifth ends the game, and then only future shock scores.")
    return Advice(text, ("splay", "standing singularity")) if newest == NEARLY_SINGULAR else None


def _nuclear(now: Situation) -> Advice | None:
    bombs = [idea.card for idea in now.ideas if has(idea.card, "nuclear-exchange")]
    exposed = any(owner != now.seat for owner in black_squares(now.state))
    at_stake = now.state.players[now.seat].problems or now.state.companies_of(now.seat)
    text = _("The Splay has a black square that you do not cover. Each one can cost you points in a nuclear exchange.")
    return Advice(text, (*_at(*bombs), "splay")) if bombs and exposed and at_stake else None


def _exoglobals(now: Situation) -> Advice | None:
    text = _("After each of your turns, one Exoglobal draws a card and acts on its icons. It never pays for anything.")
    return Advice(text, ("exoglobals",)) if now.state.options.solo else None


# Money


def _debt(now: Situation) -> Advice | None:
    player = now.state.players[now.seat]
    if player.debt < DEEP_DEBT or player.capital >= player.debt:
        return None
    if player.capital + player.wealth:
        text = _(
            "Running into debt is normal. "
            "Fundraise twice: the first lifts wealth to capital, and in the second each of those frees one from debt."
        )
    else:
        text = _(
            "Running into debt is normal. "
            "Press Fundraise and drag spare cubes home from the table, then fundraise again to lift the debt."
        )
    return Advice(text, ("box debt", "button play:fundraise"))


def _low_funds(now: Situation) -> Advice | None:
    player = now.state.players[now.seat]
    if money.board_money(player) >= LOW_FUNDS:
        return None
    if money.board_money(fundraised(now.state, now.seat).players[now.seat]) >= LOW_FUNDS:
        text = _("You are short of money. A fundraiser lifts your wealth back to capital.")
    else:
        text = _(
            "Your board has too few cubes to raise much. Press Fundraise, and drag some home from the table first."
        )
    return Advice(text, ("funds", "button play:fundraise"))


def _sale(now: Situation) -> Advice | None:
    patents = now.state.players[now.seat].patents
    value = max((patent_value(now.state, now.seat, colour) for colour, count in patents.items() if count), default=0)
    selling = any(isinstance(move, m.Sell) for move in now.moves) and m.Pay() not in now.moves
    needed = value and money.board_money(now.state.players[now.seat]) < LOW_FUNDS
    if not selling and not (now.acting and (needed or value >= GOOD_SALE or sum(patents.values()) > 1)):
        return None
    text = _(
        "The (+{amount}) on your board is what your patents would raise. "
        "To sell one, drag it to the price as you pay; you get no change."
    )
    return Advice(text.format(amount=money.patent_money(now.state, now.seat)), ("funds", "patents", "price"))


# The way to a first idea


def _ready(now: Situation) -> Advice | None:
    ready = {move.card for move in now.moves if isinstance(move, m.Commercialize)}
    text = _("{idea} has everything it needs. Drag it to the Splay to commercialize it.")
    idea = next((idea for idea in now.viable if idea.card.number in ready), None)
    return idea and Advice(text.format(idea=now.name(idea.card)), (*_at(idea.card), "splay"))


def _no_maker(now: Situation) -> Advice | None:
    held = [idea for idea in now.viable if now.holds(idea)]
    if not held or any(now.can_work(now.sphere(idea), "maker") for idea in held):
        return None
    idea, sphere = held[0].card, now.sphere(held[0])
    text = _("{idea} is viable, but you have no maker {in_sphere}. Hire one on a space with a solid arrow.")
    return Advice(text.format(idea=now.name(idea), in_sphere=in_sphere(sphere)), (*_at(idea), f"placard {sphere}"))


def _short(now: Situation) -> Advice | None:
    staffed = [idea for idea in now.viable if now.holds(idea) and now.can_work(now.sphere(idea), "maker")]
    if not staffed or any(isinstance(move, m.Commercialize) for move in now.moves):
        return None
    idea = staffed[0]
    price = workers(now.state, now.seat, now.sphere(idea), "maker")[0].price
    if funds(fundraised(now.state, now.seat), now.seat) >= price:
        text = _("All that {idea} lacks is the money for the work. Fundraise first.")
    else:
        text = _(
            "All that {idea} lacks is money. Press Fundraise, and first drag home any other cubes that you can spare."
        )
    return Advice(text.format(idea=now.name(idea.card)), (*_at(idea.card), "button play:fundraise"))


def _unsyndicated(now: Situation) -> Advice | None:
    affordable = [idea for idea in now.viable if m.Syndicate(idea.card.number) in now.moves]
    if not affordable or any(map(now.holds, now.viable)):
        return None
    idea = min(affordable, key=lambda i: (not now.can_work(now.sphere(i), "maker"), not has(i.card, *POINTS)))
    text = _("Ideas with a tick are viable for you. Syndicate one, such as {idea}, so that you can commercialize it.")
    return Advice(text.format(idea=now.name(idea.card)), _at(idea.card))


def _research(now: Situation) -> Advice | None:
    pack, wanted = now.state.pack, [now.sphere(idea) for _lowest, idea in now.leads()]
    moves = [move for move in now.moves if isinstance(move, m.Research)]
    for move in sorted(moves, key=lambda move: (move.sphere not in wanted, not _makes(pack, move.target))):
        idea = now.state.lowest(move.sphere)
        if now.viable or idea is None or idea.card.kind != "idea":
            continue
        if _makes(pack, move.target):
            text = _(
                "Research {idea}, with no need to syndicate it: drag your employee to {space}, where it can make next."
            )
            words = text.format(idea=now.name(idea.card), space=space_name(pack, move.target))
            return Advice(words, (*_at(idea.card), f"space {move.source}", f"space {move.target}"))
        text = _("Research {idea}, with no need to syndicate it: drag your employee down a dashed arrow.")
        return Advice(text.format(idea=now.name(idea.card)), (*_at(idea.card), f"space {move.source}"))
    return None


def _nothing_viable(now: Situation) -> Advice | None:
    if now.viable or any(now.can_work(sphere, "thinker") for sphere in SPHERES):
        return None
    pack = now.state.pack
    for lowest, idea in now.leads():
        # One employee who can research and then commercialize saves a second hire.
        for space in pack.spaces:
            twice = any(arrow.work == "thinker" and _makes(pack, arrow.to) for arrow in space.arrows)
            if twice and space.sphere == now.sphere(idea) and m.Hire(space.id) in now.moves:
                text = _(
                    "Nothing is viable for you yet, but researching {lowest} would unlock {idea}. "
                    "Begin by hiring a thinker: drag a cube onto {space}."
                )
                names = {"lowest": now.name(lowest.card), "idea": now.name(idea.card)}
                words = text.format(**names, space=space_name(pack, space.id))
                return Advice(words, (*_at(lowest.card, idea.card), f"space {space.id}"))
    text = _("Nothing is viable for you. Hire a thinker and research a card with the colours of an idea that you want.")
    return Advice(text, ("pairs",))


def _makes(pack: Pack, place: str) -> bool:
    return place in pack.space and any(arrow.work == "maker" for arrow in pack.space[place].arrows)


# Things that have just come up


def _paradigm_shift(now: Situation) -> Advice | None:
    text = _(
        "Three alike in the Splay make a Paradigm Shift: a tipping point now scores only future shock, the cubes "
        "in the Splay. Your problems and companies count again once another colour joins."
    )
    shifted = now.state.regime == "paradigm-shift"
    return Advice(text, ("regime", "edge", "standing tipping-point")) if shifted else None


def _regime(now: Situation) -> Advice | None:
    text = _(
        "The Splay's three newest cards set the regime, which is now {regime}. "
        "It changes a rule for everyone, and what a tipping point would score."
    )
    changed = now.state.regime not in ("globalization", "paradigm-shift")
    return Advice(text.format(regime=regime_name(now.state.regime)), ("regime", "edge")) if changed else None


def _future_shock(now: Situation) -> Advice | None:
    shocked = [entry.card for entry in now.state.splay if now.seat in entry.future_shock]
    text = _(
        "Your cube in the Splay is future shock. It scores in a singularity, or at a tipping point in a Paradigm Shift."
    )
    return Advice(text, (*_at(*shocked), "standing singularity")) if shocked else None


def _ability(now: Situation) -> Advice | None:
    cards = [idea.card for idea in now.ideas if idea.card.ability and now.seat in idea.syndications]
    text = _(
        "The purple strip on a card is an ability. It is yours while you syndicate the card or keep it as a think tank."
    )
    return Advice(text, _at(*cards)) if cards else None


def _hint(now: Situation) -> Advice | None:
    text = _("Not sure what to do? Hint, at the top, shows a good move and says why.")
    return Advice(text, ("button hint",)) if now.state.round > 1 else None


def _locked(now: Situation) -> Advice | None:
    locked = viability.locked_cards(now.state, now.seat)
    text = _("A rival's cube on a Splay card is future shock. You cannot use that card to make an idea viable.")
    return Advice(text, _at(*locked)) if locked else None


def _unemployed(now: Situation) -> Advice | None:
    idle = tuple(f"placard {sphere}" for sphere, count in now.state.players[now.seat].unemployed.items() if count)
    text = _("An employee of yours is unemployed. Drag it to a space to hire it again, or home in a fundraiser.")
    return Advice(text, idle) if idle else None


def _import(now: Situation) -> Advice | None:
    movable = {move.card for move in now.moves if isinstance(move, m.Import)}
    gaps = {sphere_at(slot) for slot in now.state.gaps()}
    for idea in now.viable:
        stranded = idea.card.number in movable and not now.can_work(now.sphere(idea), "maker")
        if stranded and any(now.can_work(sphere, "maker") for sphere in gaps):
            text = _("{idea} is viable, but far from your maker. Import it: drag it to a gap in your maker's column.")
            return Advice(text.format(idea=now.name(idea.card)), _at(idea.card))
    return None


def _between_actions(advice: Callable[[Situation], Advice | None]) -> Callable[[Situation], Advice | None]:
    return lambda now: advice(now) if now.acting else None


def _after_actions(advice: Callable[[Situation], Advice | None]) -> Callable[[Situation], Advice | None]:
    """For what an action has just done, even if it was the turn's last."""
    return lambda now: advice(now) if isinstance(engine.question(now.state), Turn) else None


# The most pressing come first.
TIPS: Final = (
    Tip("black-heat", "G6", "impacts", _black_heat),
    Tip("black-square", "F2c", "heat", _black_square),
    Tip("surge", "F2f", "heat", _surge),
    Tip("reward", "F5i", "patents", _reward),
    Tip("spoiled", "F5i", "patents", _spoiled),
    Tip("brash", "G3d", None, _brash),
    Tip("layoff", "G6", "impacts", _layoff),
    Tip("colour", "F3f", "regimes", _colour),
    Tip("paradigm-shift", "H2", "regimes", _after_actions(_paradigm_shift), urgent=True),
    Tip("heat", "F2b", "heat", _after_actions(_white_heat), urgent=True),
    Tip("four-companies", "I1d", "endings", _between_actions(_four_companies), urgent=True),
    Tip("singularity", "I1b", "endings", _between_actions(_singularity), urgent=True),
    Tip("tipping-point", "I2", "endings", _between_actions(_tipping_point), urgent=True),
    Tip("plurality", "I1c", "endings", _between_actions(_plurality), urgent=True),
    Tip("ready", "F3", None, _between_actions(_ready)),
    Tip("debt", "F1b", "money", _between_actions(_debt)),
    Tip("short", "F3c", "money", _between_actions(_short)),
    Tip("low-funds", "F1", "money", _between_actions(_low_funds)),
    Tip("exoglobals", "K5", "exoglobals", _between_actions(_exoglobals)),
    Tip("no-maker", "F3d", "work", _between_actions(_no_maker)),
    Tip("unsyndicated", "F3a", None, _between_actions(_unsyndicated)),
    Tip("research", "F5", "research", _between_actions(_research)),
    Tip("nothing-viable", "F3b", "research", _between_actions(_nothing_viable)),
    Tip("sale", "E2", "patents", _sale, urgent=True),
    Tip("future-shock", "I1b", "heat", _between_actions(_future_shock), urgent=True),
    Tip("regime", "H2", "regimes", _between_actions(_regime)),
    Tip("nuclear", "G8", "impacts", _between_actions(_nuclear)),
    Tip("locked", "F3b", "heat", _between_actions(_locked)),
    Tip("unemployed", "E5e", None, _between_actions(_unemployed)),
    Tip("ability", "F2d", "imports", _between_actions(_ability)),
    Tip("import", "F7", "imports", _between_actions(_import)),
    Tip("hint", "", None, _between_actions(_hint)),
)


def due_tips(now: Situation, seen: Container[str]) -> Iterator[tuple[Tip, Advice]]:
    """The tips that apply and have not been seen, the most pressing first."""
    for tip in TIPS:
        if tip.id not in seen and (advice := tip.advice(now)):
            yield tip, advice
