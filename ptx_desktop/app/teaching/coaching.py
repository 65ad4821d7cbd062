"""Opens a game with its tips and hints."""

from ptx_desktop.app.accessibility import expose
from ptx_desktop.app.navigation import PlayGame
from ptx_desktop.app.session import Session
from ptx_desktop.app.teaching.tips import Tipster
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.storage.saver import Saver


def game_session(game: PlayGame, settings: Settings, saver: Saver | None) -> Session:
    session = Session(game.match, settings, saver if game.kept else None, game.path)
    session.hint_wanted.connect(lambda: _show_hint(session))
    expose(session)
    if saver and game.kept and game.is_copy:
        saver.autosave(game.match)
    if game.kept:
        Tipster(session, settings)
    return session


def _show_hint(session: Session) -> None:
    from ptx_desktop.app.teaching.hint import Adviser  # loaded only once it is needed

    (session.findChild(Adviser) or Adviser(session)).ask()
