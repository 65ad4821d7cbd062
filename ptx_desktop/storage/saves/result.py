"""A finished game's result as data."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from ptx_desktop.rules.components import Ending
from ptx_desktop.rules.state import Result, ScoreItem
from ptx_desktop.storage.faults import Fault, StorageError
from ptx_desktop.storage.saves.references import References
from ptx_desktop.storage.saves.shapes import Keyed, Many, Number, SeatIndex, Shape, Stored, Text, Word
from ptx_desktop.storage.validation import validated


class _Score(Shape):
    kind: Literal["company", "problem", "future-shock", "fifth-company", "house-rule"]
    what: Text = ""
    points: Number
    dominant: bool = False
    hidden: bool = False


def _score_item(names: References, score: _Score) -> ScoreItem:
    return ScoreItem(**dict(score))._replace(what=_subject(names, score))


def _subject(names: References, score: _Score) -> str:
    match score.kind:
        case "company":
            return names.space(score.what)
        case "problem":
            return names.problem(score.what)
        case "future-shock":
            return str(names.card(score.what).number)
        case "fifth-company":
            return ""
        case "house-rule":
            return str(validated(Literal["lobby", "goodwill"], score.what))
        case _:
            assert_never(score.kind)


_ScoreItem = Annotated[ScoreItem, Stored(_Score, _score_item, lambda _names, item: _Score.of(item))]


class _Scoresheet(Shape):
    ending: Annotated[Ending, Word]
    winners: Many[SeatIndex]
    items: Keyed[SeatIndex, Many[_ScoreItem]] = Field(default_factory=dict)
    tie_break: Literal["capital", "wealth", "shared", "exoglobal"] | None = None


def _result(names: References, sheet: _Scoresheet) -> Result:
    if not sheet.winners:
        raise StorageError(Fault("missing", field="winners"))
    items = tuple(sheet.items.get(seat, ()) for seat in range(len(names.colours)))
    return Result(sheet.ending, tuple(sorted(set(sheet.winners))), items, sheet.tie_break)


def _scoresheet(_names: References, result: Result) -> _Scoresheet:
    return _Scoresheet.of(result, items=dict(enumerate(result.items)))


SavedResult = Annotated[Result, Stored(_Scoresheet, _result, _scoresheet)]
