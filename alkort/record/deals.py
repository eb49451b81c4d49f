"""Takes matches apart into deals, and puts them together again."""

from collections.abc import Sequence
from dataclasses import replace

from alkort.cards import Card
from alkort.match import Match, seeded_deck
from alkort.moves import Move, is_play
from alkort.round import Round


def answers(played: Round) -> list[tuple[int, Move]]:
    """Each seat that was offered the exchange, with its answer."""
    moves = [move for move in played.moves if not is_play(move)]
    return list(zip(played.rewound(0).to_ask, moves, strict=False)) if moves else []


def next_round_from(match: Match, deck: Sequence[Card]) -> Match:
    """Deal the next round of a match whose decks are all fixed."""
    return replace(match, decks=(*match.decks, tuple(deck))).next_round()


def left_to_the_seed(match: Match) -> Match:
    """The match without its fixed decks, if the seed deals just the same."""
    seeded = all(deck == seeded_deck(match.seed, index) for index, deck in enumerate(match.decks))
    return replace(match, decks=()) if seeded else match


def round_alone(match: Match, index: int) -> Match:
    """One round as a match of its own. The seed stays behind, since it tells the other deals."""
    played = match.rounds[index]
    return Match(target=1, seed="", rounds=(played,), decks=(played.deck,))


def finished_part(match: Match) -> Match | None:
    """As much as can be shown without giving away a card that is still hidden or still to be dealt."""
    if match.winner is not None:
        return match
    rounds = tuple(played for played in match.rounds if played.result)
    return Match(match.target, "", rounds, tuple(played.deck for played in rounds)) if rounds else None
