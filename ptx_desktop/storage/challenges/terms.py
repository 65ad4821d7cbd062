"""All of a challenge but its position. A match carries these in its notes, so that its saves need no other file."""

from contextlib import suppress
from typing import Annotated, Any, Final

from pydantic import Field, StringConstraints

from ptx_desktop.match.branch import CHALLENGE_NOTE
from ptx_desktop.match.challenge import Challenge, Condition, Words
from ptx_desktop.match.match import Match
from ptx_desktop.storage import documents
from ptx_desktop.storage.challenges.phrases import phrase_of, read_condition
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.profile.stars import STARS
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import CardNumber, Keyed, Listed, Shape, Stored, Text
from ptx_desktop.storage.validation import validated

TITLE_LENGTH: Final = 40
STORY_LENGTH: Final = 600
GOAL_CONDITIONS: Final = 3  # winning among them

_Title = Annotated[str, StringConstraints(strip_whitespace=True, max_length=TITLE_LENGTH)]
_Story = Annotated[str, StringConstraints(strip_whitespace=True, max_length=STORY_LENGTH)]
_Condition = Annotated[Condition, Stored(Text, read_condition)]
_Conditions = Annotated[tuple[_Condition, ...], Field(max_length=GOAL_CONDITIONS), Listed]


class _WordsShape(Shape):
    title: _Title
    story: _Story = ""
    closing: _Story = ""

    def words(self) -> Words:
        """A text may be wrapped in the file wherever its writer likes."""
        return Words(*(" ".join(text.split()) for text in (self.title, self.story, self.closing)))


class _TermsShape(_WordsShape):
    picture: CardNumber | None = None
    goal: _Conditions = ()
    stars: _Conditions
    translations: Keyed[Text, _WordsShape] = Field(default_factory=dict)


def read_terms(challenge_id: str, data: dict[str, Any], names: References) -> Challenge:
    """Or a `StorageError`. Every goal includes winning, whether or not it says so."""
    terms = validated(_TermsShape, data, names)
    if not terms.title:
        raise StorageError(Fault("missing", field="title"))
    if len(terms.stars) != STARS - 1:
        raise StorageError(Fault("star-count", field="stars"))
    wins = [one for one in terms.goal if one.kind == "win"] or [Condition("win")]
    goal = (*wins, *(one for one in terms.goal if one.kind != "win"))
    if len(wins) > 1 or len(goal) > GOAL_CONDITIONS:
        raise StorageError(Fault("long-goal", field="goal", limit=GOAL_CONDITIONS - 1))
    conditions = (*goal, *terms.stars)
    if twice := next((one for one in conditions if conditions.count(one) > 1), None):
        raise StorageError(Fault("repeated", phrase_of(twice)))
    translations = {code: words.words() for code, words in terms.translations.items()}
    return Challenge(challenge_id, terms.words(), goal, terms.stars, terms.picture, translations)


def terms_to_data(challenge: Challenge) -> dict[str, Any]:
    data = challenge.words._asdict() | {
        "picture": challenge.picture,
        "goal": list(map(phrase_of, challenge.goal)),
        "stars": list(map(phrase_of, challenge.stars)),
        "translations": {code: words._asdict() for code, words in challenge.translations.items()},
    }
    return {key: value for key, value in data.items() if value or key == "title"}


def note_challenge(match: Match, challenge: Challenge) -> None:
    match.notes[CHALLENGE_NOTE] = documents.encode({"id": challenge.id} | terms_to_data(challenge)).decode()


def challenge_of(match: Match) -> Challenge | None:
    """Notes may hold any text, so one that is no challenge's terms counts for nothing."""
    if CHALLENGE_NOTE in match.notes and len(match.people) == 1:
        with suppress(StorageError):
            data = documents.parse_table(match.notes[CHALLENGE_NOTE].encode(errors="replace"))
            return read_terms(str(data.pop("id", "")), data, References(match.state.pack, match.state.options))
    return None
