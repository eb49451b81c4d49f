"""The tab's title, which is all that shows of a page in the background."""

from pyscript import document

# A node of its own, since the page translates the title's text in place.
_AHEAD = document.createTextNode("")


def put_ahead_of_title(text: str) -> bool:
    """Returns whether the words are new."""
    before, _AHEAD.data = _AHEAD.data, text and f"● {text} · "
    document.querySelector("title").prepend(_AHEAD)
    return bool(text and _AHEAD.data != before)
