"""What cards are called, and what each is good for."""

import re

from alkort.cards import KIND, Card, Kind, is_seven, is_top, strength
from alkort.words import N_, _

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_AS_TEXT = "\ufe0e"  # Phones would otherwise draw the suit as an emoji.
_LABEL = re.compile(f"(^|[.!?] )?([AKQJ2-9])([♠♥♦♣]){_AS_TEXT}?")

# Icelandic joins the two into one word: tígul + kóngur.
_SUITS = {"S": N_("of spades"), "H": N_("of hearts"), "D": N_("of diamonds"), "C": N_("of clubs")}
_RANKS = {
    "A": N_("ace"),
    "K": N_("king"),
    "Q": N_("queen"),
    "J": N_("jack"),
    "9": N_("nine"),
    "8": N_("eight"),
    "7": N_("seven"),
    "6": N_("six"),
    "4": N_("four"),
    "3": N_("three"),
    "2": N_("two"),
}
_USES = {
    Kind.OLD_MAN: N_("The strongest card. Only a led seven stops it."),
    Kind.ACE: N_("No. 7 in the ranking: under the six top cards, over jacks."),
    Kind.JACK: N_("No. 8 in the ranking: under aces, over sixes."),
    Kind.SIX: N_("No. 9 in the ranking: under jacks, over low eights."),
    Kind.LOW_EIGHT: N_("No. 10, the last in the ranking. It beats only rubbish."),
    Kind.SEVEN: N_("Unbeatable when led, worthless when it follows."),
    Kind.TWO: N_("Rubbish, but it takes a led rubbish king or queen."),
    Kind.THREE: N_("Rubbish, but it takes a led queen."),
    Kind.PLAIN: N_("Rubbish. It wins only if it is led and no ranked card follows."),
    Kind.KING: N_("Rubbish. When it is led, even a 2 takes it."),
    Kind.QUEEN: N_("Rubbish. When it is led, even a 2 or a 3 takes it."),
}


def label(card: Card) -> str:
    """The short form for a sentence, such as K♦."""
    return card[0] + SUIT_SIGNS[card[1]] + _AS_TEXT


def name(card: Card) -> str:
    """
    >>> name("KD")
    'king of diamonds'
    """
    return _("{rank} {suit}").format(rank=_(_RANKS[card[0]]), suit=_(_SUITS[card[1]]))


def spoken(sentence: str) -> str:
    """The sentence with its cards spelt out, for a screen reader.

    >>> spoken("2♥ beats A♠. K♦ has gone.")
    'Two of hearts beats ace of spades. King of diamonds has gone.'
    """

    def spelt(found: re.Match[str]) -> str:
        opening, words = found[1], name(found[2] + _SUIT_OF_SIGN[found[3]])
        return words if opening is None else opening + words.capitalize()

    return _LABEL.sub(spelt, sentence)


def name_with_strength(card: Card) -> str:
    if place := strength(card):
        return _("{card}, strength {place}").format(card=name(card), place=place)
    pattern = _("{card}, wins if led") if is_seven(card) else _("{card}, rubbish")
    return pattern.format(card=name(card))


def grade(card: Card) -> str:
    """The name by which style sheets know the four sorts of card."""
    if strength(card):
        return "top" if is_top(card) else "ranked"
    return "seven" if is_seven(card) else "rubbish"


def badge(card: Card) -> str:
    """What marks the card's strength. Rubbish has no mark."""
    return _("wins if led") if is_seven(card) else f"#{place}" if (place := strength(card)) else ""


def use(card: Card) -> str:
    """A sentence or two on what the card can win."""
    if KIND[card] in _USES:
        return _(_USES[KIND[card]])
    return _("No. {place} in the ranking, one of the six top cards.").format(place=strength(card))
