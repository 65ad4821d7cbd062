"""A change of regime."""

from ptx_desktop.rules.regimes import RegimeChanged
from ptx_desktop.wording.forms import Say, log_line
from ptx_desktop.wording.language import _
from ptx_desktop.wording.names import regime_effect, regime_name


@log_line.register
def _log_line(event: RegimeChanged, say: Say) -> str:
    effect = regime_effect(event.regime, say.state.options.edition)
    return say(_("The regime is now {regime}. {effect}"), regime=regime_name(event.regime), effect=effect)
