"""Every move a seat can make. A move's text is its verb followed by its fields (see `notation`)."""

from dataclasses import dataclass
from typing import ClassVar

from ptx_desktop.rules.components import Colour, PlayerColour, Shade, Sphere


@dataclass(frozen=True, slots=True)
class HideSphere:
    """Choose a Hidden Sphere (C7), or change it with an ability."""

    verb: ClassVar[str] = "hide"
    sphere: Sphere


@dataclass(frozen=True, slots=True)
class Fundraise:
    """Begin a fundraiser (F1). Divestments follow, then `Done`."""

    verb: ClassVar[str] = "fundraise"


@dataclass(frozen=True, slots=True)
class Syndicate:
    """Syndicate an idea (F2)."""

    verb: ClassVar[str] = "syndicate"
    card: int


@dataclass(frozen=True, slots=True)
class Commercialize:
    """Commercialize an idea with the work of the employee going from `source` to `target` (F3)."""

    verb: ClassVar[str] = "commercialize"
    card: int
    source: str
    target: str


@dataclass(frozen=True, slots=True)
class Hire:
    """Hire from the finance board (F4)."""

    verb: ClassVar[str] = "hire"
    space: str


@dataclass(frozen=True, slots=True)
class Rehire:
    """Hire from the sphere's unemployed (F4)."""

    verb: ClassVar[str] = "rehire"
    space: str


@dataclass(frozen=True, slots=True)
class Research:
    """Research a sphere (F5). `card` is given only where an ability reaches past the lowest idea."""

    verb: ClassVar[str] = "research"
    sphere: Sphere
    source: str
    target: str
    card: int | None = None


@dataclass(frozen=True, slots=True)
class Placate:
    """Take back one heat (F6)."""

    verb: ClassVar[str] = "placate"
    card: int
    shade: Shade


@dataclass(frozen=True, slots=True)
class Import:
    """Move an idea to a gap (F7)."""

    verb: ClassVar[str] = "import"
    card: int
    sphere: Sphere
    row: int


@dataclass(frozen=True, slots=True)
class TurnSplayCard:
    """Show a Splay card's other colour, with an ability."""

    verb: ClassVar[str] = "turn"
    card: int


@dataclass(frozen=True, slots=True)
class SwapSplayCards:
    """Swap a Splay card with the next newer one, with an ability."""

    verb: ClassVar[str] = "swap"
    card: int


@dataclass(frozen=True, slots=True)
class EndTurn:
    """End the turn."""

    verb: ClassVar[str] = "end"


@dataclass(frozen=True, slots=True)
class Done:
    """Finish a fundraiser, or decline whatever is optional."""

    verb: ClassVar[str] = "done"


@dataclass(frozen=True, slots=True)
class DivestSyndication:
    """Take back a syndication in a fundraiser (F1a)."""

    verb: ClassVar[str] = "divest-syndication"
    card: int


@dataclass(frozen=True, slots=True)
class DivestEmployee:
    """Take back an employee in a fundraiser (F1a), from a space or from a sphere's unemployed."""

    verb: ClassVar[str] = "divest-employee"
    place: str


@dataclass(frozen=True, slots=True)
class DivestPatent:
    """Take back a patent in a fundraiser (F1a)."""

    verb: ClassVar[str] = "divest-patent"
    colour: Colour


@dataclass(frozen=True, slots=True)
class Sell:
    """Sell a patent toward the price being paid (E2)."""

    verb: ClassVar[str] = "sell"
    colour: Colour


@dataclass(frozen=True, slots=True)
class Pay:
    """Pay the rest of the price from the finance board (E1)."""

    verb: ClassVar[str] = "pay"


@dataclass(frozen=True, slots=True)
class UseSplay:
    """Take viability from a pair in the Splay, or from one that an ability grants (F3b)."""

    verb: ClassVar[str] = "use-splay"


@dataclass(frozen=True, slots=True)
class UsePatents:
    """Take viability from two patents, named in the order gold, green, blue, orange (F3b)."""

    verb: ClassVar[str] = "use-patents"
    first: Colour
    second: Colour


@dataclass(frozen=True, slots=True)
class UseThinkTank:
    """Take viability from the think tank (F3b)."""

    verb: ClassVar[str] = "use-think-tank"


@dataclass(frozen=True, slots=True)
class Cover:
    """Put a cube on a black square: optional heat (F2c) or defusal growth (G7)."""

    verb: ClassVar[str] = "cover"
    card: int


@dataclass(frozen=True, slots=True)
class Surge:
    """Surge to a higher idea (F2f)."""

    verb: ClassVar[str] = "surge"
    card: int


@dataclass(frozen=True, slots=True)
class TakePatent:
    """Take a patent from research (F5h)."""

    verb: ClassVar[str] = "patent"
    colour: Colour


@dataclass(frozen=True, slots=True)
class ClaimThinkTank:
    """Claim the researched idea as a think tank (F5i)."""

    verb: ClassVar[str] = "think-tank"


@dataclass(frozen=True, slots=True)
class Choose:
    """Pick one side of an OR, counting from 1 (G)."""

    verb: ClassVar[str] = "choose"
    option: int


@dataclass(frozen=True, slots=True)
class Solve:
    """Pick a wild problem (G2a)."""

    verb: ClassVar[str] = "solve"
    problem: str


@dataclass(frozen=True, slots=True)
class StartCompany:
    """Pick the barrier for a new company (G3)."""

    verb: ClassVar[str] = "company"
    space: str


@dataclass(frozen=True, slots=True)
class Calm:
    """Send a heat or future shock home by social resilience (G4)."""

    verb: ClassVar[str] = "calm"
    card: int
    shade: Shade
    owner: PlayerColour


@dataclass(frozen=True, slots=True)
class Orient:
    """Pick the colour that shows in the Splay (F3f), which is also the disruptive one (G5)."""

    verb: ClassVar[str] = "orient"
    colour: Colour


@dataclass(frozen=True, slots=True)
class Disrupt:
    """Pick the Splay card that a disruption discards (G5b)."""

    verb: ClassVar[str] = "disrupt"
    card: int


@dataclass(frozen=True, slots=True)
class LoseEmployee:
    """Pick the employee lost in a recession (G6), from a space or from a sphere's unemployed."""

    verb: ClassVar[str] = "lose-employee"
    place: str


@dataclass(frozen=True, slots=True)
class LoseCompany:
    """Pick a company to give up."""

    verb: ClassVar[str] = "lose-company"
    space: str


@dataclass(frozen=True, slots=True)
class LoseProblem:
    """Pick a problem lost in a nuclear exchange (G8)."""

    verb: ClassVar[str] = "lose-problem"
    problem: str


@dataclass(frozen=True, slots=True)
class Resign:
    """Leave the game. Allowed on your own turn, but never listed among the legal moves."""

    verb: ClassVar[str] = "resign"


@dataclass(frozen=True, slots=True)
class AgreeStalemate:
    """End the game by everyone's consent. Allowed between actions, but never listed among the legal moves."""

    verb: ClassVar[str] = "stalemate"


Move = (
    HideSphere
    | Fundraise
    | Syndicate
    | Commercialize
    | Hire
    | Rehire
    | Research
    | Placate
    | Import
    | TurnSplayCard
    | SwapSplayCards
    | EndTurn
    | Done
    | DivestSyndication
    | DivestEmployee
    | DivestPatent
    | Sell
    | Pay
    | UseSplay
    | UsePatents
    | UseThinkTank
    | Cover
    | Surge
    | TakePatent
    | ClaimThinkTank
    | Choose
    | Solve
    | StartCompany
    | Calm
    | Orient
    | Disrupt
    | LoseEmployee
    | LoseCompany
    | LoseProblem
    | Resign
    | AgreeStalemate
)
