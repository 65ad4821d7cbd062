"""House rules for games against the Exoglobals, and the ladder that is built from them. docs/solo.md describes both."""

from dataclasses import dataclass, fields
from typing import Final, Literal, NamedTuple

Difficulty = Literal["easy", "hard"]  # K2


@dataclass(frozen=True, slots=True)
class Changes:
    """Each is off at 0 or false, and any may be mixed."""

    head_start: int = 0  # cards that each Exoglobal plays before the first turn
    double_play: int = 0  # in every round that this divides, an Exoglobal plays its card twice
    lobby: int = 0  # extra points for each Exoglobal
    shelter: bool = False  # Exoglobals lose nothing to a recession or a nuclear exchange
    monopoly: bool = False  # there is one Exoglobal, which so plays every card
    austerity: int = 0  # capital cubes that each person begins without
    grant: int = 0  # extra capital cubes that each person begins with
    goodwill: int = 0  # extra points for each person

    def in_force(self) -> dict[str, int]:
        return {name: value for name in CHANGES if (value := getattr(self, name))}

    def doubles(self, round_number: int) -> bool:
        return self.double_play > 0 and round_number % self.double_play == 0


BY_THE_BOOK: Final = Changes()
CHANGES: Final = tuple(field.name for field in fields(Changes))
# The highest value of each change that is a number. The others are switches.
MOST: Final = {"head_start": 5, "double_play": 6, "lobby": 9, "austerity": 3, "grant": 4, "goodwill": 9}

TRUCE: Final = 3  # the rounds that a team has to build up in; in many more it could end the game unopposed
# For the two cards a round that a team faces. Easy's goodwill stands for its third Exoglobal, which has no colour left.
TEAM_AID: Final[dict[Difficulty, Changes]] = {"easy": Changes(grant=3, goodwill=1), "hard": Changes(grant=3)}


class Rung(NamedTuple):
    solo: Difficulty
    changes: Changes


# By the number of steps above Hard, or below Easy.
LADDER: Final = {
    -1: Rung("easy", Changes(grant=2, goodwill=2)),
    1: Rung("hard", Changes(head_start=2, lobby=2)),
    2: Rung("hard", Changes(head_start=2, lobby=2, double_play=4)),
    3: Rung("hard", Changes(head_start=2, lobby=2, double_play=2)),
    4: Rung("hard", Changes(head_start=2, lobby=2, double_play=2, austerity=2)),
    5: Rung("hard", Changes(head_start=3, lobby=2, double_play=2, austerity=2, shelter=True)),
}
