"""The rows of "How this could end"."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ptx_desktop.analysis import race, scores
from ptx_desktop.controller.display import Outlook
from ptx_desktop.rules.components import DISKS, Colour, Ending
from ptx_desktop.rules.endings import SINGULARITY_RUN, longest_run
from ptx_desktop.rules.setup import DECK_IDEAS, LOWER_IDEAS
from ptx_desktop.rules.state import TEAM, State
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import Names, either, ending_name, listed

TYCOON_COMPANIES: Final = DISKS + 1
_PIPS: Final = 5  # the last is the ending itself
_MAY_APPEAR, _IN_MARKET, _SYNDICATED = 2, 3, 4  # a tipping point's pips, after two for the deck's upper layer
_PLURALITY_OUT: Final = 4
_TELLING_RUN: Final = 3  # an older run this long is worth a mention, since a disruption could join it to another


class _Nearness(NamedTuple):
    lit: int
    text: str
    colour: Colour | None = None


def outlooks(seen: State, names: Names) -> tuple[Outlook, ...]:
    """`seen` is a view, so only the Hidden Spheres that are on show are counted."""
    return (
        _outlook(seen, names, "tipping-point", _tipping_point(seen)),
        _outlook(seen, names, "singularity", _singularity(seen)),
        _outlook(seen, names, "tycoon", _tycoon(seen)),
        _outlook(seen, names, "plurality", _plurality(seen)),
    )


def points_now(seen: State, seat: int, ending: Ending) -> str:
    """A plus marks a score that an unseen Hidden Sphere could raise. Partners both have the team's."""
    points = scores.side_score(seen, seat, ending)
    return f"{points.known}+" if points.most > points.known else str(points.known)


def named_values(seen: State, names: Names, values: Sequence[str]) -> list[str]:
    """Each seat's value after its name. Partners' points are given once."""
    return [f"{listed(names[seat] for seat in side)} {values[side[0]]}" for side in seen.sides()]


def _outlook(seen: State, names: Names, ending: Ending, nearness: _Nearness) -> Outlook:
    contenders = race.contenders(seen, ending)
    values = tuple(points_now(seen, seat, ending) for seat in range(len(seen.players)))
    verdict = _verdict(seen, names, ending, contenders, values)
    if ending == "tycoon" and len(set(map(seen.options.side_of, contenders.possible))) > 1:
        contenders = race.Contenders(frozenset(), frozenset())  # a race has no ties, so level rivals have no leader
    if seen.result and seen.result.ending == ending:
        nearness = nearness._replace(lit=_PIPS, text=_("reached"))
    return Outlook(
        ending,
        ending_name(ending),
        nearness.lit,
        _PIPS,
        nearness.colour,
        nearness.text,
        values,
        contenders.possible,
        contenders.settled,
        verdict,
        contenders.sure,
    )


def _verdict(seen: State, names: Names, ending: Ending, contenders: race.Contenders, values: tuple[str, ...]) -> str:
    who = [names[seat] for seat in sorted(contenders.possible)]
    if seen.options.team and ending != "tycoon" and contenders.possible.issuperset(TEAM):
        return _("The team would win") if contenders.settled else _("Hidden Spheres decide whether the team wins")
    if ending == "tycoon":
        form = ngettext("{names} is nearest", "{names} are nearest", len(who))
        return form.format(names=listed(who)) if who else _("Nobody has a company")
    if not contenders.settled:
        return _("Hidden Spheres decide whether {names} wins").format(names=either(who))
    if _level_with_a_loser(contenders.possible, values):
        return _("The tie-break goes to {names}").format(names=listed(who))
    return ngettext("{names} would win", "{names} would tie", len(who)).format(names=listed(who))


def _level_with_a_loser(leaders: frozenset[int], values: tuple[str, ...]) -> bool:
    best = {values[seat] for seat in leaders}
    return any(value in best and value.isdigit() for seat, value in enumerate(values) if seat not in leaders)


def tie_break_note(seen: State, rows: tuple[Outlook, ...]) -> str:
    """Why a row names a winner who has no more points than another, if one does."""
    if not any(row.ending != "tycoon" and row.settled and _level_with_a_loser(row.leaders, row.values) for row in rows):
        return ""
    if seen.options.solo:
        return _("A tie goes to the Exoglobals.")
    return _("Capital is the first tie-break.") if seen.options.edition == "june" else _("Only capital breaks a tie.")


def _of(count: int, total: int) -> str:
    return _("{count} of {total}").format(count=count, total=total)


def _in_cards(count: int) -> str:
    return ngettext("in {count} card", "in {count} cards", count).format(count=count)


def _tycoon(seen: State) -> _Nearness:
    counts = race.companies(seen)
    most = max((count for count, player in zip(counts, seen.players, strict=True) if not player.resigned), default=0)
    return _Nearness(most, _of(most, TYCOON_COMPANIES))


def _singularity(seen: State) -> _Nearness:
    run = race.newest_run(seen)
    longest = longest_run(entry.colour for entry in seen.splay)
    if longest >= SINGULARITY_RUN:
        return _Nearness(_PIPS, _of(SINGULARITY_RUN, SINGULARITY_RUN))
    text = _of(run.length, SINGULARITY_RUN)
    if longest > run.length and longest >= _TELLING_RUN:
        text = _("{run} (older run: {count})").format(run=text, count=longest)
    return _Nearness(run.length, text, run.colour)


def _tipping_point(seen: State) -> _Nearness:
    tipping = race.tipping_points(seen)
    if count := len(tipping.in_market):
        lit = _SYNDICATED if any(idea.syndications for idea in tipping.in_market) else _IN_MARKET
        return _Nearness(lit, ngettext("{count} in market", "{count} in market", count).format(count=count))
    if not tipping.in_deck:
        return _Nearness(0, _("none left"))
    if not tipping.safe_draws:
        return _Nearness(_MAY_APPEAR, _("may appear"))
    text = ngettext("after {count} card", "after {count} cards", tipping.safe_draws)
    lit = _progress(tipping.safe_draws, DECK_IDEAS - LOWER_IDEAS, _MAY_APPEAR)
    return _Nearness(lit, text.format(count=tipping.safe_draws))


def _plurality(seen: State) -> _Nearness:
    card = race.plurality(seen)
    if card.beneath is not None:
        return _Nearness(_PLURALITY_OUT, _("in market"))
    if card.draws is None:
        return _Nearness(0, _("none left"))
    whole_deck = DECK_IDEAS + len(seen.pack.numbers("tipping-point")) + 1
    return _Nearness(_progress(card.draws, whole_deck, _PLURALITY_OUT), _in_cards(card.draws))


def _progress(left: int, whole: int, pips: int) -> int:
    """The pips lit by drawing all but `left` of some cards. The last lights only when none is left."""
    return max(0, whole - left) * pips // whole
