"""Sentences for a screen reader: what has just happened, and the table read out on request."""

from collections.abc import Iterable, Iterator

from alkort.scoring import tricks_by_side
from alkort.table.narration.names import about, seat_name, side_name
from alkort.table.narration.status import moment, status
from alkort.table.scene import Phase, Scene
from alkort.trick import Play
from alkort.view import View
from alkort.words import _
from alkort.words.cards import label, name_with_strength


def news(before: Scene | None, scene: Scene, aids: bool) -> Iterator[str]:
    same_round = before is not None and before.round_index == scene.round_index
    heard = before.view.plays if before and same_round else scene.view.plays
    if any(scene.view.shown) and not (before and same_round and any(before.view.shown)):
        yield read_shown(scene)
    for play in scene.view.plays[len(heard) :]:
        yield play_sentence(scene, play)
    if scene.phase not in (Phase.WAITING, Phase.CURTAIN) and not scene.over:
        headline, detail = status(scene, aids)
        yield f"{headline}. {detail}".strip()
    if scene.phase is Phase.EXCHANGE_SHOWN:
        yield ", ".join(map(label, scene.view.exchanges[-1].hand)) + "."
    if big_words := moment(scene):
        yield f"{big_words.headline} {big_words.detail}."


def play_sentence(scene: Scene, play: Play) -> str:
    return about(
        scene.players, play.seat, _("You play {card}."), _("{name} plays {card}."), card=label(play.card)
    )


def plays_since_last_turn(view: View) -> tuple[Play, ...]:
    last = max((count for count, play in enumerate(view.plays) if play.seat == view.seat), default=-1)
    return view.plays[last + 1 :]


def read_sheet(scene: Scene, title: str, lines: Iterable[str], plays: Iterable[Play]) -> str:
    title = title if title.endswith(("!", "?", ".")) else f"{title}."
    return " ".join([title, *lines, *(play_sentence(scene, play) for play in plays)])


def read_trick(scene: Scene, aids: bool) -> str:
    plays = [play_sentence(scene, play) for play in scene.trick.plays] or [_("No card has been led.")]
    headline, detail = status(scene, aids)
    return " ".join([*plays, f"{headline}.", detail]).strip()


def read_hand(scene: Scene) -> str:
    if not scene.view.hand:
        return _("No hand is showing.")
    return _("Your hand: {cards}.").format(cards="; ".join(map(name_with_strength, scene.view.hand)))


def read_shown(scene: Scene) -> str:
    to_you, of_another = _("You show {card}."), _("{name} shows {card}.")
    shown = scene.view.still_shown.items()
    sentences = [about(scene.players, seat, to_you, of_another, card=label(card)) for seat, card in shown]
    return " ".join(sentences) or _("No shown card is left to play.")


def read_score(scene: Scene) -> str:
    def both(counts: tuple[int, int]) -> str:
        return ", ".join(f"{side_name(scene.players, side)} {count}" for side, count in enumerate(counts))

    return _("Tricks: {tricks}. Points: {points}, playing to {target}. Dealer: {dealer}.").format(
        tricks=both(tricks_by_side(scene.view.trick_winners)),
        points=both(scene.score),
        target=scene.target,
        dealer=seat_name(scene.players, scene.view.dealer),
    )
