"""Cuts a name to its limit between the signs that a reader sees, never inside one."""

import re

_ATTACHED = "[\u0300-\u036f\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
"""Accents, a keycap, an emoji's style and skin tone, and the tags of flags such as Scotland's."""
_SIGN = f"(?s)[\U0001f1e6-\U0001f1ff]{{2}}|.(?:{_ATTACHED}|\u200d.)*"
"""A flag is two regional letters, and a family is several people with joiners between them."""


def first_sign(text: str) -> str:
    """
    >>> first_sign("🇮🇸 Ása")
    '🇮🇸'
    """
    return str(re.findall(_SIGN, text)[0])


def cut(text: str, limit: int) -> str:
    """The longest start of the text that has at most `limit` code points.

    >>> cut("Ása 🇮🇸", 5), cut("Ása 🇮🇸", 6)
    ('Ása ', 'Ása 🇮🇸')
    """
    if len(text) <= limit:
        return text
    return text[: next(sign.start() for sign in re.finditer(_SIGN, text) if sign.end() > limit)]
