"""A game with no window: scenes are collected, and thinking is done only when the test says so."""

from ptx_desktop.controller.commands import Play, TableCommand
from ptx_desktop.session.game import LiveGame
from ptx_desktop.session.navigation import TakeLesson
from ptx_desktop.session.puzzle_tutor import tutor_for
from ptx_desktop.session.tipster import Tipster
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.teaching.lessons import Lesson


class HeldThinker:
    """Keeps each job until it is told to finish one. `jobs` are all that it was given."""

    def __init__(self):
        self.jobs, self.held = [], []

    def submit(self, job, answered, failed):
        self.jobs.append(job)
        self.held.append((job, answered, failed))

    def cancel(self):
        self.held = []

    def finish(self, error=None):
        job, answered, failed = self.held.pop(0)
        if error:
            failed(error)
        else:
            answered(job())


class Headless:
    def __init__(self, game, with_tips=False, **settings):
        """`game` is a match or a lesson."""
        self.thinkers, self.scenes, self.refusals, self.notices, self.kept = [], [], [], [], []
        self.done = []
        tutor = tutor_for(TakeLesson(game), self) if isinstance(game, Lesson) else None
        self.settings = chosen = Settings(**settings)
        tipster = Tipster(chosen, self, way_back=None) if with_tips else None
        self.game = LiveGame(tutor.attempt.match if tutor else game, chosen, self, tutor, tipster)
        self.bots, self.hints = self.thinkers
        self.play()

    @property
    def match(self):
        return self.game.match

    def play(self, scenes=()):
        self.scenes += scenes
        self.display = self.game.rest()
        self.game.resume()

    def redraw(self):
        self.play()

    def keep(self):
        self.kept.append(self.match.snapshot())

    def mark_done(self, kind, name):
        self.done.append((kind, name))

    def refuse(self, objection):
        self.refusals.append(objection)

    def notify(self, text):
        self.notices.append(text)

    def thinker(self):
        self.thinkers.append(HeldThinker())
        return self.thinkers[-1]

    def give(self, *inputs):
        for given in inputs:
            self.game.receive(given)
        return self.display

    def confirmed(self, given):
        self.give(given)
        if self.game.controller.question:
            self.give(TableCommand.CONFIRM)

    def make(self, *moves):
        for move in moves:
            self.confirmed(Play(move))

    def let_the_lookout_finish(self):
        while self.thinkers[2:] and self.thinkers[2].held:
            self.thinkers[2].finish()

    def let_the_coach_finish(self):
        while busy := [thinker for thinker in self.thinkers[1:] if thinker.held]:
            busy[0].finish()
        return self.display.coach

    def let_bots_play(self):
        while self.bots.held:
            self.bots.finish()
