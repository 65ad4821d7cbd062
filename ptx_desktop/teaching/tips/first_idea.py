"""Tips that lead to a first commercialization."""

from ptx_desktop.analysis.needs import fundraised, funds, workers
from ptx_desktop.rules.actions.commercialize import Commercialize
from ptx_desktop.rules.actions.hire import Hire
from ptx_desktop.rules.actions.research import Research
from ptx_desktop.rules.actions.syndicate import Syndicate
from ptx_desktop.rules.components import SPHERES, Pack
from ptx_desktop.teaching.situation import Situation, TipText, at
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import in_sphere, space_name


def ready(now: Situation) -> TipText | None:
    ready = {move.card for move in now.moves if isinstance(move, Commercialize)}
    text = _("{idea} has everything it needs. Drag it to the Splay to commercialize it.")
    idea = next((idea for idea in now.viable if idea.card.number in ready), None)
    return TipText(text.format(idea=now.name(idea.card)), (*at(idea.card), "splay")) if idea else None


def no_maker(now: Situation) -> TipText | None:
    held = [idea for idea in now.viable if now.holds(idea)]
    if not held or any(now.can_work(now.sphere(idea), "maker") for idea in held):
        return None
    idea, sphere = held[0].card, now.sphere(held[0])
    text = _("{idea} is viable, but you have no maker {in_sphere}. Hire one on a space with a solid arrow.")
    return TipText(text.format(idea=now.name(idea), in_sphere=in_sphere(sphere)), (*at(idea), f"placard {sphere}"))


def short(now: Situation) -> TipText | None:
    staffed = [idea for idea in now.viable if now.holds(idea) and now.can_work(now.sphere(idea), "maker")]
    if not staffed or any(isinstance(move, Commercialize) for move in now.moves):
        return None
    idea = staffed[0]
    price = workers(now.state, now.seat, now.sphere(idea), "maker")[0].price
    if funds(fundraised(now.state, now.seat), now.seat) >= price:
        text = _("All that {idea} lacks is the money for the work. Fundraise first.")
    else:
        text = _(
            "All that {idea} lacks is money. Press Fundraise, and first drag home any other cubes that you can spare."
        )
    return TipText(text.format(idea=now.name(idea.card)), (*at(idea.card), "button play:fundraise"))


def unsyndicated(now: Situation) -> TipText | None:
    affordable = [idea for idea in now.viable if Syndicate(idea.card.number) in now.moves]
    if not affordable or any(map(now.holds, now.viable)):
        return None
    idea = max(affordable, key=lambda idea: (now.can_work(now.sphere(idea), "maker"), now.scores(idea)))
    text = _("Ideas with a tick are viable for you. Syndicate one, such as {idea}, so that you can commercialize it.")
    return TipText(text.format(idea=now.name(idea.card)), at(idea.card))


def research(now: Situation) -> TipText | None:
    pack, wanted = now.state.pack, [now.sphere(idea) for _lowest, idea in now.leads]
    moves = [move for move in now.moves if isinstance(move, Research)]
    for move in sorted(moves, key=lambda move: (move.sphere in wanted, _makes(pack, move.target)), reverse=True):
        idea = now.state.lowest(move.sphere)
        if now.viable or idea is None or idea.card.kind != "idea":
            continue
        if _makes(pack, move.target):
            text = _(
                "Research {idea}, with no need to syndicate it: drag your employee to {space}, where it is a maker."
            )
            words = text.format(idea=now.name(idea.card), space=space_name(pack, move.target))
            return TipText(words, (*at(idea.card), f"space {move.source}", f"space {move.target}"))
        text = _("Research {idea}, with no need to syndicate it: drag your employee down a dashed arrow.")
        return TipText(text.format(idea=now.name(idea.card)), (*at(idea.card), f"space {move.source}"))
    return None


def nothing_viable(now: Situation) -> TipText | None:
    if now.viable or any(now.can_work(sphere, "thinker") for sphere in SPHERES):
        return None
    pack = now.state.pack
    for lowest, idea in now.leads:
        # One employee who can research and then commercialize saves a second hire.
        for space in pack.spaces:
            twice = any(_makes(pack, place) for place in space.targets["thinker"])
            if twice and space.sphere == now.sphere(idea) and Hire(space.id) in now.moves:
                text = _(
                    "Nothing is viable for you yet, but researching {lowest} would unlock {idea}. "
                    "Begin by hiring a thinker: drag a cube onto {space}."
                )
                names = {"lowest": now.name(lowest.card), "idea": now.name(idea.card)}
                words = text.format(**names, space=space_name(pack, space.id))
                return TipText(words, (*at(lowest.card, idea.card), f"space {space.id}"))
    text = _("Nothing is viable for you. Hire a thinker and research a card with the colours of an idea that you want.")
    return TipText(text, ("pairs",))


def _makes(pack: Pack, place: str) -> bool:
    return place in pack.space and bool(pack.space[place].targets["maker"])
