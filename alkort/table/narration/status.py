"""The lines under the trick, which say whose turn it is, what is winning, and what is at stake."""

from typing import NamedTuple

from alkort.cards import Card, is_seven
from alkort.rules import side_of
from alkort.scoring import TRICKS_TO_WIN, opening_run
from alkort.table.narration.names import about, first_names, is_you, seat_name
from alkort.table.scene import Phase, Scene
from alkort.trick import beats
from alkort.words import _, ngettext
from alkort.words.cards import label
from alkort.words.play import why_won, win_in_words


class Status(NamedTuple):
    headline: str
    detail: str = ""


def status(scene: Scene, aids: bool) -> Status:
    view, players = scene.view, scene.players
    if scene.trick_finished:
        headline = about(players, scene.trick.head.seat, _("You take the trick"), _("{name} takes the trick"))
        return Status(headline, why_won(scene.trick) if aids else "")
    if scene.phase is Phase.DEALING:
        headline = _("Round {number}").format(number=scene.round_index + 1)
        return Status(headline, about(players, view.dealer, _("You deal."), _("{name} deals.")))
    if scene.phase is Phase.EXCHANGE_SHOWN:
        to_you = _("You had nothing that beats a low eight, so you keep one card and draw eight.")
        of_another = _(
            "{name} had nothing that beats a low eight, so keeps one card in secret and draws eight."
        )
        seat = view.exchanges[-1].seat
        headline = about(players, seat, _("You exchange"), _("{name} exchanges"))
        return Status(headline, about(players, seat, to_you, of_another))
    if scene.phase is Phase.CURTAIN:
        return Status(_("{name} is next").format(name=seat_name(players, view.seat)))
    if scene.phase is Phase.LOOKING:
        return Status(_("Look at your hand"), _("No exchange is on offer. Press Ready when you have looked."))
    if scene.phase is Phase.YOUR_TURN:
        return _your_turn(scene, aids)
    if view.to_move is None:
        return Status(_("Waiting for the others…"))
    headline = _("{name} is playing…").format(name=seat_name(players, view.to_move))
    return Status(headline, (_head(scene) if view.trick.plays else _before_lead(scene)) if aids else "")


def winning_cards(scene: Scene) -> tuple[Card, ...]:
    """The cards in hand that would take over the trick, on the player's turn."""
    trick = scene.view.trick
    if scene.phase is not Phase.YOUR_TURN or not trick.plays:
        return ()
    return tuple(card for card in scene.view.hand if beats(card, trick.head.card))


def stakes(scene: Scene) -> str:
    """What the round is being played for now."""
    winners = scene.view.trick_winners
    run = opening_run(winners)
    if result := scene.view.result:
        return win_in_words(result)
    if run < 2 or run < len(winners):
        return _("First to five tricks")
    if run < TRICKS_TO_WIN:
        side = ", ".join(first_names(scene.players, side_of(winners[0])))
        return _("{side}: {count} more in a row for múkur, 5 points").format(
            side=side, count=TRICKS_TO_WIN - run
        )
    return _("Play goes on: one more makes {count} points").format(count=run + 1)


def moment(scene: Scene) -> Status | None:
    """A few big words and what they mean, when the trick just finished made or broke a run."""
    winners = scene.view.trick_winners
    run = opening_run(winners)
    if scene.phase is not Phase.TRICK_SHOWN:
        return None
    if run == len(winners) >= TRICKS_TO_WIN:
        meaning = _("The first {count} tricks in a row: {count} points").format(count=run)
        return Status(_("Múkur!") if run == TRICKS_TO_WIN else _("Stroka!"), meaning)
    if 3 <= run == len(winners) - 1 < TRICKS_TO_WIN:
        return Status(_("The run is broken!"), _("No múkur: this round is worth 1 point"))
    return None


def _your_turn(scene: Scene, aids: bool) -> Status:
    view = scene.view
    if view.exchanging:
        return Status(
            _("You may exchange"),
            _("Nothing here beats a low eight. Pick a card to keep: you show all nine and draw eight."),
        )
    if is_you(scene.players, view.seat):
        headline = _("Your turn") if view.trick.plays else _("Your lead")
    else:
        pattern = _("Your turn, {name}") if view.trick.plays else _("Your lead, {name}")
        headline = pattern.format(name=seat_name(scene.players, view.seat))
    if not aids:
        return Status(headline)
    if not view.trick.plays:
        return Status(headline, _lead_advice(scene))
    if side_of(view.trick.head.seat) == side_of(view.seat):
        return Status(
            headline, _("Your partner is winning with {card}.").format(card=label(view.trick.head.card))
        )
    if count := len(winning_cards(scene)):
        answer = ngettext("Your raised card beats it.", "Your raised cards beat it.", count)
    elif is_seven(view.trick.head.card):
        answer = why_won(view.trick)
    else:
        answer = _("You can’t beat it, so throw a weak card.")
    return Status(headline, f"{_head(scene)} {answer}")


def _lead_advice(scene: Scene) -> str:
    view = scene.view
    if any(map(is_seven, view.legal_moves())):
        return _("A seven can’t be beaten when you lead it.")
    if any(map(is_seven, view.hand)):
        return _("Play any card but a seven. Your strongest come first.")
    return _("Play any card. Your strongest come first.")


def _head(scene: Scene) -> str:
    seat, card = scene.view.trick.head
    to_you, of_another = _("You are winning with {card}."), _("{name} is winning with {card}.")
    return about(scene.players, seat, to_you, of_another, card=label(card))


def _before_lead(scene: Scene) -> str:
    if scene.view.tricks:
        return _("Whoever takes a trick leads the next.")
    return _("Everyone has shown their highest card.") if all(scene.view.shown) else ""
