"""Whether a pack has enough ideas for each way to play."""

from ptx_desktop.rules.setup import ideas_needed
from ptx_desktop.rules.state import Options
from ptx_desktop.wording.language import _, ngettext
from ptx_desktop.wording.names import listed


def modes_sentence(ideas: int) -> str:
    modes = {
        _("two players"): Options(2),
        _("three players"): Options(3),
        _("four players"): Options(4),
        _("hard solo"): Options(1, "hard"),
        _("easy solo"): Options(1, "easy"),
    }
    short = [
        _("{mode} ({needed})").format(mode=mode, needed=ideas_needed(options))
        for mode, options in modes.items()
        if ideas < ideas_needed(options)
    ]
    if not short:
        return ngettext("{count} idea: enough for every mode.", "{count} ideas: enough for every mode.", ideas).format(
            count=ideas
        )
    form = ngettext("{count} idea: too few for {modes}.", "{count} ideas: too few for {modes}.", ideas)
    return form.format(count=ideas, modes=listed(short))
