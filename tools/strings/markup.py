"""The phrases in a piece of HTML: every text and labelling attribute, unless marked translate="no".

static/js/menu/language.js follows the same rules in the browser.
"""

from collections.abc import Callable, Mapping
from html import escape
from html.parser import HTMLParser

ATTRIBUTES = ("aria-label", "title", "placeholder", "alt")
_VOID_TAGS = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}

Attributes = list[tuple[str, str | None]]


def phrases(html: str) -> list[str]:
    """
    >>> phrases('<p title="Hi">Two  words <b translate="no">Kári</b> 5</p>')
    ['Hi', 'Two words']
    """
    found: dict[str, str] = {}
    _Rewriter(lambda phrase: found.setdefault(phrase, phrase)).rewrite(html)
    return list(found)


def translated(html: str, book: Mapping[str, str]) -> str:
    return _Rewriter(lambda phrase: book.get(phrase, phrase)).rewrite(html)


class _Rewriter(HTMLParser):
    def __init__(self, look_up: Callable[[str], str]) -> None:
        super().__init__()
        self._look_up = look_up
        self._out: list[str] = []
        self._left_alone = [False]

    def rewrite(self, html: str) -> str:
        self.feed(html)
        self.close()
        return "".join(self._out)

    def handle_decl(self, decl: str) -> None:
        self._out.append(f"<!{decl}>")

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        # A <noscript> is read only where no script could translate it.
        alone = self._left_alone[-1] or ("translate", "no") in attrs or tag == "noscript"
        self._out.append(f"<{tag}")
        for name, value in attrs:
            text = self._phrase(value) if value and name in ATTRIBUTES and not alone else value
            self._out.append(f" {name}" if text is None else f' {name}="{escape(text)}"')
        self._out.append(">")
        if tag not in _VOID_TAGS:
            self._left_alone.append(alone)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID_TAGS:
            self._left_alone.pop()
            self._out.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self._out.append(escape(data if self._left_alone[-1] else self._phrase(data), quote=False))

    def _phrase(self, text: str) -> str:
        if not any(map(str.isalpha, text)):
            return text
        return text.replace(text.strip(), self._look_up(" ".join(text.split())))
