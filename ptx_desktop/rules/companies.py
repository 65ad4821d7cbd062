# TEMPORARY
from typing import Any

from ptx_desktop.rules.impacts.company import CompanySite as CompanySite


def start_company(state: Any, seat: int, impact: Any) -> None:
    impact.play(state, seat, None)
