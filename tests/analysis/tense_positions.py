"""Small random positions near every ending, thick with abilities, on which brute force is quick."""

from random import Random

from ptx_desktop.rules.abilities import FreeText
from ptx_desktop.rules.catalogue import ABILITY_TYPES, example
from ptx_desktop.rules.components import COLOURS, SPHERES, Card
from ptx_desktop.rules.state import UNSEEN, Idea
from ptx_desktop.rules.view import view
from tests.rules import box
from tests.rules.game import Game

ABILITIES = [kind for kind in ABILITY_TYPES.values() if kind is not FreeText]
GAPS = 1


def _ability(chance):
    ability = example(chance.choice(ABILITIES))
    values = {"sphere": chance.choice(SPHERES[:2]), "colour": chance.choice(COLOURS[:3])}
    return type(ability)(**{name: values.get(name, getattr(ability, name)) for name in ability.__match_args__})


def _face(chance, abilities=0.6):
    def impact():
        company = box.company(chance.choice(SPHERES), chance.choice(("thinker", "maker")))
        others = (box.GROWTH, box.RESILIENCE, box.RECESSION, box.DEFUSAL, box.problem("aging"), box.nuke(box.CLOUD))
        return chance.choice((company, company, company, box.DISRUPTION, box.DISRUPTION, *others))

    return {
        "colours": chance.choice("YYYB") + chance.choice("YYBBG"),
        "impacts": tuple(impact() for _ in range(chance.choice((0, 1, 1, 2)))),
        "white": chance.choice((0, 0, 1)),
        "black": chance.choice((0, 0, 1)),
        "surge": chance.choice((None, None, "Y")),
        "ability": _ability(chance) if chance.random() < abilities else None,
    }


def tense_position(seed):
    """Seat 0's view, on its turn. Most of the market is unseen cards, which nobody can use."""
    chance = Random(seed)
    edition, beginner = chance.choice(("june", "february")), chance.random() < 0.15
    game = Game("", f"{chance.randrange(3)}/{chance.randrange(3)}/0", edition=edition, beginner=beginner)
    for letter in chance.choice(("YG", "YYYY", "YYGYY", "BYYY", "YBB", "GYYYB", "BBGB", "YYBYY", "YGBB")):
        game.splay(letter + chance.choice("YB"), (chance.choice((None, None, 0, 1)),), black=1)
    game.me.hidden_sphere = chance.choice(SPHERES)
    sites = chance.sample(["privacy", "bandwidth", "censorship", "regulation", "health", "debris", "radiation"], 6)
    game.found(*sites[: chance.choice((0, 0, 3, 4, 4))])
    game.found(*sites[4 : chance.choice((4, 5, 6))], seat=1)
    game.solved(*chance.sample(["famine", "slums", "consciousness"], chance.randrange(3)), seat=1)
    game.employ(*chance.sample(["regulation", "labor-costs", "universities", "health"], chance.choice((0, 1, 1, 2))))
    # The rival fills most barriers, which makes work cheap and hires few.
    crowd = [
        "bioethics",
        "power-grid",
        "education",
        "bad-roads",
        "misinformation",
        "cybercrime",
        "space-law",
        "propellant",
    ]
    game.fund("1/0/0", seat=1)
    game.employ(*chance.sample(crowd, 7), seat=1)
    game.give_patents("".join(chance.choices("YB", k=chance.choice((0, 0, 0, 1, 2)))))
    for _ in range(4):
        face = _face(chance) if chance.random() < 0.85 else box.tipping_point(chance.choice("YB"), box.CLOUD)
        held = [seat for seat, often in enumerate((0.5, 0.15)) if chance.random() < often]
        game.idea(sphere=chance.choice((box.FIRST, box.FIRST, box.DEVELOPING)), held=held, **face)
    if chance.random() < 0.3:
        game.think_tank(**_face(chance))
    if chance.random() < 0.2:
        game.idea(sphere=chance.choice(SPHERES[:2]), **box.PLURALITY)
    game.state.actions, game.state.passes = chance.choice((1, 2, 2)), chance.choice((0, 0, 3))
    game.state.acted = game.state.actions == 1
    seen = view(game.state, 0)
    for slot in chance.sample(seen.gaps(), len(seen.gaps()) - GAPS):
        seen.market[slot] = Idea.bare(Card(UNSEEN, ""))
    return seen
