"""The campaign's map, beside the story and the stars of the challenge that is chosen on it."""

from functools import partial
from typing import Final, Self

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QLabel

from ptx_desktop.app.files import Files
from ptx_desktop.app.screens.campaign.chart import Chart, picture_of
from ptx_desktop.app.screens.growing import GrowingScreen
from ptx_desktop.controller.window_commands import WindowCommand
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.faces.icon import IconFace
from ptx_desktop.look.faces.stars import Scenery
from ptx_desktop.look.layouts import PAGE_MARGINS, Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import button, label
from ptx_desktop.match.challenge import standings
from ptx_desktop.match.match import Match
from ptx_desktop.session.navigation import OpenFile, PlayGame, Request, ShowTable
from ptx_desktop.storage.challenges.campaign import begin_challenge, campaign
from ptx_desktop.storage.challenges.terms import challenge_of
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.profile.stars import STARS, Best, campaign_stars, game_id_prefix, load_stars
from ptx_desktop.storage.saves.autosave import latest_autosave_among
from ptx_desktop.wording.challenges import best_text, briefing_text, rivals_text, star_texts, words_of
from ptx_desktop.wording.language import _

_SIDE_WIDTH: Final = 380


class CampaignScreen(GrowingScreen):
    """Any challenge can be taken at any time."""

    plain_size = QSize(1500, 800)

    def __init__(self, files: Files, on_table: Match | None) -> None:
        super().__init__()
        Backdrop(self, "sky")
        files.saver.flush()
        self._on_table = on_table
        stars, total = load_stars(), campaign_stars()
        self._bests = [stars.get(challenge.id, Best()) for challenge in campaign()]
        self.chart = Chart(self._bests)
        self.chart.changed.connect(self._describe)
        self._picture = Plate(Scenery(picture_of(campaign()[0])), height=104)
        self._title, self._story, self._rivals = label("", "title"), label(""), label("", "muted")
        self._stars, self._best = [label("") for _star in range(STARS)], label("", "muted")
        self.start = button("", self._start, primary=True)
        self.restart = button(_("Start again"), lambda: self.request(PlayGame(self._fresh)))
        self.chart.entered.connect(self.start.click)

        count = _("Stars: {earned} of {possible}. Unaided: {unaided}.").format(**total._asdict())
        count += " " + _("A small white star was won with help.") if total.earned > total.unaided else ""
        conditions = (_starred("star" if rank else "flag-checkered", text) for rank, text in enumerate(self._stars))
        words = column(self._picture, self._title, self._story, *conditions, self._rivals, self._best, Stretch())
        starts = row(self.restart, Stretch(self.start))
        self._side = frame(column(Stretch(scrolling(words)), starts, margins=Margins(16, 14, 16, 14)), "glass")
        self._side.setFixedWidth(_SIDE_WIDTH)
        own = button(_("Open a challenge…"), partial(self.request, WindowCommand.OPEN))
        head = row(
            self.back_button(), label(_("Campaign"), "title", False), Stretch(label(count, "muted")), own, spacing=16
        )
        self.setLayout(column(head, Stretch(row(Stretch(self.chart), self._side, spacing=10)), margins=PAGE_MARGINS))
        for each in (self.start, self.restart, own):
            each.setAutoDefault(True)
        self._go_to(self._due())

    def _due(self) -> int:
        """The challenge on the table, or the next if it has been passed, or else the first without a star."""
        names = [challenge.id for challenge in campaign()]
        if self._on_table and (playing := challenge_of(self._on_table)) and playing.id in names:
            passed = standings(playing, self._on_table).earned > 0
            return min(names.index(playing.id) + int(passed), len(names) - 1)
        return min(range(len(names)), key=lambda index: self._bests[index].stars)

    def _go_to(self, index: int) -> None:
        self.chart.choose(index)
        self.setFocusProxy(self.chart.stops[index])

    def take_over(self, previous: Self) -> None:
        self._go_to(previous.chart.chosen)

    def grow(self, growth: float) -> None:
        super().grow(growth)
        self._side.setFixedWidth(round(_SIDE_WIDTH * growth))

    def _describe(self) -> None:
        index = self.chart.chosen
        challenge = campaign()[index]
        words, self._fresh = words_of(challenge), begin_challenge(challenge.id)
        self._picture.show_face(Scenery(picture_of(challenge)))
        self._title.setText(f"{index + 1}. {words.title}")
        self._story.setText(words.story)
        self._rivals.setText(rivals_text(self._fresh))
        self._best.setText(best_text(*self._bests[index]))
        for line, text in zip(self._stars, star_texts(bundled_pack(), challenge, joint="\n"), strict=True):
            line.setText(text)
        self.chart.stops[index].setAccessibleDescription(briefing_text(challenge, self._fresh))
        begun = self._way_back() is not None
        self.start.setText(_("Continue") if begun else _("Start"))
        self.restart.setVisible(begun)

    def _way_back(self) -> Request | None:
        """To the latest try at the chosen challenge, if that is unfinished."""
        prefix, playing = game_id_prefix(campaign()[self.chart.chosen].id), self._on_table
        if playing and playing.id.startswith(prefix):
            return None if playing.state.result else ShowTable()
        saved = latest_autosave_among(prefix)
        return OpenFile(saved.path) if saved and not saved.finished else None

    def _start(self) -> None:
        self.request(self._way_back() or PlayGame(self._fresh))


def _starred(icon: str, text: QLabel) -> QHBoxLayout:
    text.setStyleSheet("font-weight: 600;")
    return row(Plate(IconFace(icon, "coach"), height=22, width=22), Stretch(text))
