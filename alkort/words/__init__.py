"""The game in words. Every string that a player reads goes through these functions when it is shown."""

from gettext import NullTranslations

LANGUAGES = {"en": "English", "is": "Íslenska"}

_catalogue = NullTranslations()


def page_name(name: str, lang: str) -> str:
    """The file of one of the site's static pages."""
    return f"{name}.html" if lang == "en" else f"{name}-{lang}.html"


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a string in a table or in data for extraction. Pass it to `_` when it is shown."""
    return message
