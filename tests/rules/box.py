"""The rule tests' own components, so that tuning the bundled pack cannot break them."""

from ptx_desktop.rules.components import (
    COLOURS,
    PLAYER_COLOURS,
    SPHERES,
    UNEMPLOYMENT,
    Arrow,
    Card,
    FinanceBoard,
    Pack,
    Problem,
    Space,
)
from ptx_desktop.rules.impacts.company import Company
from ptx_desktop.rules.impacts.disruption import Disruption
from ptx_desktop.rules.impacts.game_end import GameEnd
from ptx_desktop.rules.impacts.growth import DefusalGrowth, Growth
from ptx_desktop.rules.impacts.nuclear import NuclearExchange
from ptx_desktop.rules.impacts.problems import AnyProblem, NamedProblem
from ptx_desktop.rules.impacts.recession import Recession
from ptx_desktop.rules.impacts.resilience import SocialResilience

FIRST, DEVELOPING, CLOUD, SPACE = SPHERES
COLOUR = dict(zip("YGBO", COLOURS, strict=True))
LETTER = dict(zip(COLOURS, "YGBO", strict=True))

GROWTH = Growth()
WILD = AnyProblem()
RESILIENCE = SocialResilience()
DISRUPTION = Disruption()
RECESSION = Recession()
DEFUSAL = DefusalGrowth()
GAME_END = GameEnd()


def problem(name):
    return NamedProblem(name)


def company(sphere, work="thinker", brash=None):
    return Company(sphere, work, brash)


def nuke(sphere):
    return NuclearExchange(sphere)


def tipping_point(letter="Y", sphere=FIRST):
    """The arguments that make a card a tipping point."""
    return {"colours": letter * 2, "kind": "tipping-point", "impacts": (nuke(sphere), WILD, GAME_END)}


PLURALITY = {"colours": "", "kind": "plurality", "impacts": (*map(nuke, SPHERES), GAME_END)}


def make_card(number, colours="YG", *, impacts=(), white=0, black=0, surge=None, ability=None, kind="idea"):
    """Colours are letters: Y gold, G green, B blue, O orange. A tuple among the impacts is an OR."""
    return Card(
        number,
        f"Card {number}",
        kind,
        tuple(COLOUR[letter] for letter in colours),
        COLOUR.get(surge),
        ("",) * white,
        ("",) * black,
        tuple(line if isinstance(line, tuple) else (line,) for line in impacts),
        ability,
    )


# Name, kind, side, then the arrows: T for thinker work and M for maker work, to unemployment unless a space is named.
_PLACARDS = {
    FIRST: (
        "bioethics barrier thinker T:public-labs T:regulation",
        "universities utility thinker T:regulation",
        "labor-costs barrier maker M:regulation M:power-grid",
        "public-labs utility thinker T:",
        "regulation barrier dual T: M:",
        "power-grid utility maker M:",
    ),
    DEVELOPING: (
        "education barrier thinker T:aid-agency T:health",
        "protectionism barrier dual T:aid-agency M:bad-roads",
        "aid-agency utility thinker T:",
        "health barrier dual T: M:",
        "bad-roads barrier maker M:",
    ),
    CLOUD: (
        "privacy barrier thinker T:open-source T:misinformation",
        "bandwidth barrier dual T:censorship M:cybercrime",
        "open-source utility thinker T:",
        "misinformation barrier thinker T:",
        "censorship barrier dual T: M:",
        "cybercrime barrier maker M:",
    ),
    SPACE: (
        "propellant barrier thinker T:space-law T:radiation",
        "space-law barrier thinker T:",
        "radiation barrier dual T: M:",
        "debris barrier maker M:",
    ),
}


def _space(sphere, line):
    name, kind, side, *arrows = line.split()
    tier = "top" if arrows[0][2:] else "middle"
    made = tuple(Arrow("thinker" if arrow[0] == "T" else "maker", arrow[2:] or UNEMPLOYMENT) for arrow in arrows)
    return Space(name, sphere, tier, kind, side, made)


EMPTY_BOX = Pack(
    "Rule tests",
    cards=(),
    spaces=tuple(_space(sphere, line) for sphere, lines in _PLACARDS.items() for line in lines),
    problems=(
        Problem("aging", FIRST, 2),
        *(Problem(name, DEVELOPING) for name in ("famine", "slums", "disease", "global-warming")),
        Problem("consciousness", CLOUD, 2),
        Problem("exoscience-gap", SPACE, 2),
        Problem("earthbound", SPACE, 2),
    ),
    boards=tuple(FinanceBoard(seat, seat, 4, 3, 1, c) for seat, c in zip(PLAYER_COLOURS, COLOURS, strict=True)),
)


def full_box():
    """As many cards as the printed game has, for tests of the setup."""
    pairs = [left + right for left in "YGBO" for right in "YGBO"]
    cards = [make_card(number, pairs[number % len(pairs)], impacts=(GROWTH,), black=1) for number in range(1, 112)]
    cards += [make_card(112 + index, **tipping_point("YGBO"[index], SPHERES[index])) for index in range(4)]
    cards.append(make_card(116, **PLURALITY))
    return Pack("Full box", tuple(cards), EMPTY_BOX.spaces, EMPTY_BOX.problems, EMPTY_BOX.boards)
