"""A game with no window: scenes are collected, and thinking is done only when the test says so."""

from ptx_desktop.controller.commands import Play, TableCommand
from ptx_desktop.session.game import LiveGame
from ptx_desktop.storage.profile.settings import Settings


class HeldThinker:
    """Keeps its job until it is told to finish. `jobs` are all that it was given."""

    def __init__(self):
        self.jobs, self.held = [], None

    def think(self, job, answered, failed):
        self.jobs.append(job)
        self.held = job, answered, failed

    def cancel(self):
        self.held = None

    def finish(self, error=None):
        (job, answered, failed), self.held = self.held, None
        if error:
            failed(error)
        else:
            answered(job())


class Headless:
    def __init__(self, match, tutor=None, tipster=None, **settings):
        self.thinkers, self.scenes, self.refusals, self.notices, self.kept = [], [], [], [], []
        self.game = LiveGame(match, Settings(**settings), self, tutor, tipster)
        self.bots, self.hints = self.thinkers
        self.show()

    @property
    def match(self):
        return self.game.match

    def show(self, scenes=()):
        self.scenes += scenes
        self.display = self.game.rest()
        self.game.resume()

    def keep(self):
        self.kept.append(self.match.snapshot())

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

    def play(self, *moves):
        for move in moves:
            self.confirmed(Play(move))

    def let_bots_play(self):
        while self.bots.held:
            self.bots.finish()
