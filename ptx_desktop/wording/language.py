"""The language that all text for players is in."""

import gettext
import re
from collections.abc import Iterable
from typing import Final

from ptx_desktop.bundled import bundled
from ptx_desktop.rules.components import Pack

DOMAIN: Final = "ptx"
LOCALES: Final = bundled("resources") / "locale"
LANGUAGES: Final = {"en": "English", "es": "Español"}  # each by its own name

_language = "en"
_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    """Switch language. Text without a translation stays in English."""
    global _language, _catalogue
    _language = code
    if code == "en":  # it has no catalogue, and looking for one would slow the start
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)


def closest_language(locales: Iterable[str]) -> str:
    """The first language that the program has among locales such as es-MX or es_AR.UTF-8, else English."""
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in locales)
    return next((code for code in codes if code in LANGUAGES), "en")


def language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def N_(message: str) -> str:
    """Mark a text for the catalogue where it is written, to be translated with `_` when it is used."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def pack_text(pack: Pack, text: str) -> str:
    """A pack's own text, translated if the pack carries this language."""
    return pack.translations.get(_language, {}).get(text, text)
