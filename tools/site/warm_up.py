"""The questions that a player can answer while Python loads. The engine gives each answer and its reason."""

import gettext
import io

from alkort import words
from alkort.cards import Card, is_seven, strength
from alkort.trick import Play, Trick
from alkort.words import LANGUAGES, _
from alkort.words.cards import grade, name, spoken
from alkort.words.play import why_won
from tools.strings import catalogues

# Each teaches one thing, and the most useful come first.
TRICKS = [
    "AS KC 2H QD",
    "7C KD AH 9H",
    "KH JD 7S 6C",
    "4C 8S 2H KD",
    "AH 9D 8S JC",
    "QH 9C 4D 3S",
    "JS AD AC 6H",
    "9S KC 4H 7D",
]


def questions() -> dict[str, list[dict[str, object]]]:
    """What scripts get from `import … from "alkort:warm-up"`: the questions in each language."""
    try:
        return {lang: _in_language(lang) for lang in LANGUAGES}
    finally:
        words.use_catalogue(gettext.NullTranslations())


def _in_language(lang: str) -> list[dict[str, object]]:
    words.use_catalogue(gettext.GNUTranslations(io.BytesIO(catalogues.compiled(lang))))
    tricks = (Trick(tuple(Play(*play) for play in enumerate(cards.split()))) for cards in TRICKS)
    return [
        {
            "cards": [_card(card) for card in trick.cards],
            "winner": trick.head.seat,
            "reason": why_won(trick),
            "spoken": spoken(why_won(trick)),
        }
        for trick in tricks
    ]


def _card(card: Card) -> dict[str, str]:
    badge = _("wins if led") if is_seven(card) else f"#{strength(card)}" if strength(card) else ""
    return {"face": card, "grade": grade(card), "name": name(card), "badge": badge}
