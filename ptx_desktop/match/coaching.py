"""Which seats of a game are coached, and each one's goal. They are kept in its notes."""

from typing import Final, NamedTuple

from ptx_desktop.match.match import Match

PLAN_SEEN_NOTE: Final = "plan-seen"
_COACH: Final = "coach-{}"
_GOAL: Final = "goal-{}"
_PIN: Final = "pin-{}"
_TICKED: Final = "ticked-{}"


class Goals(NamedTuple):
    """Ideas, by their numbers."""

    coachs: int | None = None
    pinned: int | None = None


def is_coached(match: Match, seat: int) -> bool:
    return _COACH.format(seat) in match.notes


def set_coached(match: Match, seat: int, coached: bool = True) -> None:
    _note(match, _COACH.format(seat), "on" if coached else None)


def goals_of(match: Match, seat: int) -> Goals:
    """A note that names no card of the pack counts for nothing."""
    cards = {str(number): number for number in match.state.pack.card}
    return Goals(*(cards.get(match.notes.get(note.format(seat), "")) for note in (_GOAL, _PIN)))


def note_goal(match: Match, seat: int, card: int | None) -> None:
    _note(match, _GOAL.format(seat), card)


def note_pin(match: Match, seat: int, card: int | None) -> None:
    _note(match, _PIN.format(seat), card)


def ticked_steps(match: Match, seat: int) -> list[str]:
    """A word for each step of the seat's plan that is done."""
    return match.notes.get(_TICKED.format(seat), "").split()


def note_ticked(match: Match, seat: int, words: list[str]) -> None:
    _note(match, _TICKED.format(seat), " ".join(words) or None)


def count_plan(match: Match) -> bool:
    """The coach's own plan has been shown, which counts as one hint in a game. Says whether that is news."""
    if PLAN_SEEN_NOTE in match.notes:
        return False
    match.notes[PLAN_SEEN_NOTE] = "yes"
    match.count_hint()
    return True


def _note(match: Match, name: str, value: object) -> None:
    if value is None:
        match.notes.pop(name, None)
    else:
        match.notes[name] = str(value)
