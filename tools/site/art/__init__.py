"""The pictures that the build draws, and the style rules that put them in place."""

from tools.site.art import drawn, knitting, rules, suits


def files() -> dict[str, str]:
    """What style sheets refer to as "art:NAME"."""
    sheets = {"cards.css": rules.cards(), "portraits.css": rules.portraits()}
    return drawn.pictures() | knitting.pictures() | suits.pictures() | sheets
