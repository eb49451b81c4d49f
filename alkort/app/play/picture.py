"""What the table shows of a scene, as values for table.html and its parts."""

from collections.abc import Iterable

from alkort.app.play.feedback import Feedback
from alkort.app.play.seats import acting_seat, looks, place_of
from alkort.app.shell.screen import Sheet, Values
from alkort.cards import Card, is_seven
from alkort.moves import PASS, keep
from alkort.rules import HAND_SIZE, side_of
from alkort.scoring import TRICKS_TO_WIN, opening_run, tricks_by_side
from alkort.table.narration.names import (
    about,
    first_name,
    first_names,
    is_good_news,
    our_side,
    seat_name,
    side_name,
)
from alkort.table.narration.status import moment, winning_cards
from alkort.table.narration.story import best_moment
from alkort.table.scene import Phase, Scene
from alkort.trick import Play, Trick
from alkort.words import _
from alkort.words.cards import use
from alkort.words.play import figures, tricks

_ROUNDS_SHOWN = 12
# Spread by two steps that never fall into line, which looks more even than chance.
_CONFETTI = [{"across": flake * 62 % 100, "lag": flake * 41 % 100} for flake in range(48)]


def hand(scene: Scene, aids: bool, feedback: Feedback) -> dict[Card, Values]:
    view, is_your_turn = scene.view, scene.phase is Phase.YOUR_TURN
    cards = () if scene.over else view.hand
    legal, winners = view.legal_moves() if is_your_turn else (), winning_cards(scene) if aids else ()

    def held(card: Card) -> Values:
        move = keep(card) if is_your_turn and view.exchanging else card
        wins, marked, lifted = card in winners, move in feedback.marked, move == feedback.lifted
        remarks = {_("keep this one"): move != card, _("beats the trick"): wins, _("suggested"): marked}
        is_barred = is_your_turn and move not in legal
        return {
            "card": card,
            "move": move,
            "is_disabled": "false" if move in legal else "true",
            "looks": looks("held", barred=is_barred, wins=wins, marked=marked, lifted=lifted),
            "remarks": ", ".join(filter(remarks.get, remarks)),
            "use": use(card) if aids else None,
            "place": cards.index(card) - (len(cards) - 1) / 2,
        }

    return {card: held(card) for card in cards}


def passing(scene: Scene, feedback: Feedback) -> Values | None:
    """The button that declines the exchange."""
    is_looking = scene.phase is Phase.LOOKING
    if not (is_looking or (scene.phase is Phase.YOUR_TURN and scene.view.exchanging)):
        return None
    label = _("Ready") if is_looking else _("Don’t exchange")
    return {"label": label, "looks": looks("pass", marked=PASS in feedback.marked)}


def trick(scene: Scene, aids: bool) -> dict[Play, Values]:
    plays, is_finished = scene.trick.plays, scene.trick_finished

    def slot(play: Play) -> Values:
        # Once the round is over, its last trick may be the loser's, and must not look like the result.
        is_head = play == scene.trick.head and (aids or is_finished) and not scene.over
        is_led = play == plays[0]
        head_tag = _("wins") if is_finished else _("winning")
        return {
            "card": play.card,
            "wasted": wasted(scene.trick, play),
            "looks": looks("slot", head=is_head, beaten=is_finished and play != scene.trick.head),
            "tag": head_tag if is_head else _("led") if is_led and not scene.over else "",
            "place": place_of(scene.view, play.seat),
            "side": side_of(play.seat),
            "name": seat_name(scene.players, play.seat),
        }

    return {play: slot(play) for play in plays}


def wasted(trick: Trick, play: Play) -> Card | None:
    return play.card if is_seven(play.card) and play != trick.plays[0] else None


def awaited(scene: Scene) -> Values | None:
    """Where the next card will fall."""
    seat = acting_seat(scene)
    if seat is None or scene.view.exchanging:
        return None
    words = "" if scene.trick.plays else _("to lead")
    return {"place": place_of(scene.view, seat), "side": side_of(seat), "words": words}


def exchanges(scene: Scene, aids: bool) -> list[Values]:
    return [
        {"title": about(scene.players, seat, _("You exchanged"), _("{name} exchanged")), "cards": cards}
        for seat, cards, _kept in (scene.view.exchanges if aids or not scene.view.tricks else ())
    ]


def sides(scene: Scene) -> list[Values]:
    """Each side's points in the match, and its tricks in the round."""
    winners = scene.view.trick_winners
    taken, gathered = (
        tricks_by_side(winners),
        tricks_by_side(winners[:-1] if scene.trick_finished else winners),
    )
    names = [first_names(scene.players, side) for side in (0, 1)]
    return [
        {
            "side": side,
            "names": "\n".join(names[side]),
            "short_name": names[side][0] if len(names[side]) == 1 else "",
            "points": scene.score[side],
            "tricks": tricks(taken[side]),
            "pile": range(gathered[side]),
        }
        for side in (0, 1)
    ]


def run(scene: Scene, aids: bool) -> Values:
    """The row of the round's tricks, in which a run builds."""
    winners = scene.view.trick_winners
    is_on = opening_run(winners) == len(winners) >= 2 and not scene.view.result
    taken = enumerate(tricks_by_side(winners))
    return {
        "winners": [*map(side_of, winners), *[None] * (HAND_SIZE - len(winners))],
        "tally": ", ".join(f"{side_name(scene.players, side)}: {tricks(count)}" for side, count in taken)
        + ".",
        "can_open": aids and bool(winners),
        "is_on": is_on,
        "tension": min(1, (len(winners) - 1) / (TRICKS_TO_WIN - 2)) if is_on else 0,
    }


def celebration(scene: Scene, keeps_score: bool, has_sheet: bool) -> Values:
    """The banner of a múkur or a stroka, and the end of a match. A lesson or a puzzle has no such end."""
    words = None if has_sheet else moment(scene)  # A lesson may end on that trick, and the banner would stay.
    is_ending = keeps_score and scene.phase is Phase.MATCH_OVER
    winner = scene.results[-1].side if is_ending else side_of(scene.trick.head.seat) if words else None
    is_happy = winner is not None and is_good_news(scene.players, winner)
    return {
        "banner": words and {"words": words, "is_against": not is_happy},
        "ending": is_ending and ("won" if is_happy else "lost"),
        "finale": _finale(scene) if is_ending else None,
        "confetti": _CONFETTI if is_happy else (),
    }


def _finale(scene: Scene) -> Values:
    ours = our_side(scene.players)
    return {
        "score": figures(scene.score),
        "best_moment": best_moment(scene.results, scene.results[-1].side if ours is None else ours),
        "rounds": [
            {
                "side": won.side,
                "turn": turn,
                "name": side_name(scene.players, won.side),
                "points": f"+{won.points}",
            }
            for turn, won in enumerate(scene.results[-_ROUNDS_SHOWN:])
        ],
    }


def cards_played(scene: Scene) -> list[Card]:
    return [play.card for play in scene.view.plays]


def named_plays(scene: Scene, plays: Iterable[Play]) -> list[Values]:
    """For play.html: each card over its player's name, and ringed if it took a trick."""
    heads = [each.head for each in scene.view.tricks]
    return [
        {
            "card": play.card,
            "name": first_name(scene.players, play.seat),
            "side": side_of(play.seat),
            "is_head": play in heads,
        }
        for play in plays
    ]


def sheet(scene: Scene, told: Sheet) -> Values:
    actions = [{"action": each, "look": None if at else "primary"} for at, each in enumerate(told.actions)]
    return told._asdict() | {"plays": named_plays(scene, told.plays), "actions": actions}
