"""Explains beneath a piece of advice the first term in it that the player has not met."""

from ptx_desktop.controller.briefing import Briefing
from ptx_desktop.controller.display import Coach
from ptx_desktop.session.host import Host
from ptx_desktop.teaching.vocabulary import explanation, first_unmet, met_terms
from ptx_desktop.wording.glossary import Term, names_in_play


class Glosser:
    """A text keeps its term, though that counts as met as soon as it is shown."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._met = set(met_terms())
        self._chosen: dict[str, Term | None] = {}  # by the text that it is in

    def glossed(self, panel: Coach, briefing: Briefing) -> Coach:
        """Of a plan, only the goal and the next step are read now."""
        next_step = [step.text for step in panel.steps if not step.done][:1]
        text = " ".join((panel.move, panel.reason, panel.text, *next_step))
        if panel.dim:  # a curtain is no advice
            return panel
        if text not in self._chosen and briefing.moves:  # in another's turn it might go unread
            names = names_in_play(briefing.seen.pack, briefing.names)
            term = self._chosen[text] = first_unmet(text, self._met, names, briefing.seen.options.edition)
            if term:
                self._met.add(term.id)
                self._host.mark_done("terms", term.id)
        term = self._chosen.get(text)
        return panel._replace(gloss=explanation(term)) if term else panel
