"""Where a move did what a newcomer would not expect, and why. The engine says whether, and this package says it."""

from collections.abc import Iterator

from ptx_desktop.analysis.rehearsal import Played, after
from ptx_desktop.analysis.stages import stages
from ptx_desktop.controller.surprises import allowances, exoglobals, losses, rewards
from ptx_desktop.controller.why import Why
from ptx_desktop.wording.names import Names


def surprises(played: Played, action: Played | None, names: Names) -> Iterator[tuple[int, Why]]:
    """Each with the number of the move's event that it belongs to. `action` began the action that the move is in."""
    count, steps = 0, list(stages(*played))
    results = [*(stage.before for stage in steps[1:]), after(*played)]
    for stage, result in zip(steps, results, strict=True):
        yield from ((count, why) for why in allowances.of_answer(stage))
        first = count if stage.events else count - 1
        for event in stage.events:
            if action:
                yield from ((count, why) for why in allowances.of_action(action, event, names))
            for find in (exoglobals.of_event, rewards.of_event, losses.of_event):
                yield from ((count, why) for why in find(stage, event, names))
            count += 1
        yield from ((first, why) for why in rewards.of_step(stage, names))
        yield from ((count - 1, why) for why in exoglobals.of_change(stage.before, result, names))
