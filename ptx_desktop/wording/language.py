"""The language that all text for players is in."""

import gettext

from ptx_desktop.bundled import bundled
from ptx_desktop.rules.components import Pack

DOMAIN = "ptx"

_language = "en"
_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    """Switch language. Text without a translation stays in English."""
    global _language, _catalogue
    _language = code
    _catalogue = gettext.translation(DOMAIN, bundled("resources") / "locale", [code], fallback=True)


def language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def pack_text(pack: Pack, text: str) -> str:
    """A pack's own text, translated if the pack carries this language."""
    return pack.translations.get(_language, {}).get(text, text)
