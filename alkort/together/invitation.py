"""An invitation as the fragment of an address, which a browser sends to no server.

The host's name follows it, so that a guest can be told whose table it is before anybody is contacted. The
name is in hex and ends with an x, since mail changes the case of a link and runs a sentence on after it.
"""

import re

from alkort.storage.fragment import mended_text
from alkort.together.messages import tidy_name


def fragment_of(invitation: str, host_name: str = "") -> str:
    return f"table-{invitation}" + (host_name and f"-{host_name.encode().hex()}x")


def invitation_in(text: str) -> tuple[str, str] | None:
    """With the host's name, if that is whole. None if the invitation itself is cut short.

    >>> invitation_in("Table-0123456789ABCDEF%0A0123456789abcdef-C39EC3B37261X).")
    ('0123456789abcdef0123456789abcdef', 'Þóra')
    """
    found = re.search("table-([0-9a-f]{32})(?:-((?:[0-9a-f]{2})+)x)?", mended_text(text).lower())
    return (found[1], tidy_name(bytes.fromhex(found[2] or "").decode(errors="ignore"))) if found else None
