"""An invitation as the fragment of an address, which a browser sends to no server."""

import re

from alkort.storage.fragment import mended_text

MARK = "table-"


def link_to(site: str, invitation: str) -> str:
    return f"{site}#{MARK}{invitation}"


def invitation_in(text: str) -> str | None:
    """None if it is cut short. Mail may have broken the line, and a sentence may go on after it.

    >>> invitation_in("Table-0123456789ABCDEF%0A0123456789abcdef).")
    '0123456789abcdef0123456789abcdef'
    """
    found = re.search(f"{MARK}([0-9a-f]{{32}})", mended_text(text).lower())
    return found[1] if found else None
