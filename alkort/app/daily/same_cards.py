"""Another playing's deals, from its first person's seat. An attempt lasts as long as the tab."""

from dataclasses import replace

from alkort import bots
from alkort.app.daily.series import Series
from alkort.app.share.links import refusal
from alkort.app.shell import sources
from alkort.app.shell.app import App
from alkort.app.shell.routes import Place, Source, own_match
from alkort.app.shell.screen import Screen
from alkort.match import TARGETS, Match
from alkort.moves import Move
from alkort.randomness import fresh_seed
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.storage.fragment import BadLink
from alkort.storage.link import Link, reading
from alkort.table.seating import SUBSTITUTE_LEVEL, Player, SeatedMatch, bot
from alkort.view import View
from alkort.words import _
from alkort.words.play import signed


def open_challenge(app: App, fragment: str) -> Steps[Screen | Place | None]:
    """Straight to the table, so that nothing is spoiled.

    An attempt's id begins with the challenge's, so the answer to one's own leads to the two results.
    """
    try:
        link = yield from reading(fragment)
    except BadLink as refused:
        return refusal(app, refused)
    answered, is_answer, _attempt = link.seated.id.partition(".")
    if is_answer and (yield from sources.counted(app.store, answered)):
        return "comparison", fragment, own_match(answered)
    if not net_points(link.seated):
        return None
    opened = SameCards(app, fragment, sources.as_anothers(link).seated, f"{answered}.{fresh_seed()}")
    opened.fragment = fragment  # For a chat app's "Open in browser".
    return opened


def open_same_cards(app: App, source: Source, link: Link) -> Screen | None:
    return SameCards(app, source, link.seated, fresh_seed()) if net_points(link.seated) else None


def net_points(seated: SeatedMatch) -> tuple[int, ...]:
    """For the first person's side, in each finished round."""
    return seated.match.net_points(side_of(seated.people[0]))


def rival_name(original: SeatedMatch) -> str:
    rival = original.players[original.people[0]]
    return rival.name if rival.remote else _("The original")


class SameCards(Series):
    """The others repeat their recorded moves for as long as the player does.

    So the same play gives the same result, even where the bots have changed or people sat in their seats.
    """

    def __init__(self, app: App, source: Source, original: SeatedMatch, new_id: str) -> None:
        self._source = source
        self._original = original
        self._rounds = [played for played in original.match.rounds if played.result]
        tab = app.tab.state
        is_begun = tab.same_cards[:1] == (source,)
        decks = tuple(played.deck for played in self._rounds)
        match = Match(TARGETS[-1], original.match.seed, (self._rounds[0].rewound(0),), decks)
        players = tuple(
            Player() if seat == original.people[0] else bot(seat, player.level or SUBSTITUTE_LEVEL)
            for seat, player in enumerate(original.players)
        )
        seated = SeatedMatch((is_begun and tab.attempt_id) or new_id, match, players)
        if is_begun:
            seated = replace(seated, match=match.replayed(made.split() for made in tab.same_cards[1:]))
        super().__init__(app, app.set_table(seated, self._think), len(self._rounds))

    def title(self) -> str:
        number = self.scene.round_index + 1
        return _("Same cards: deal {number} of {count}").format(number=number, count=self.deal_count)

    def tip(self) -> str:
        if self.scene.round_index or self.scene.view.tricks or not self.fragment:
            return ""
        return _("A friend has played these very cards. Can you do better?")

    def on_scene(self) -> None:
        seated = self.table.seated
        moves = (" ".join(deal.moves) for deal in seated.match.rounds)
        self.app.tab.note(same_cards=(self._source, *moves), attempt_id=seated.id)

    def against_rival(self, deal: int, points: int) -> str:
        theirs = signed(net_points(self._original)[deal])
        line = _("You: {yours}. {rival}: {theirs}.")
        return line.format(yours=signed(points), rival=rival_name(self._original), theirs=theirs)

    def show_result(self) -> None:
        self.nav.open(("comparison", self._source, sources.own(self.table.seated)))

    def _think(self, view: View, level: str, seed: int) -> Steps[Move]:
        match = self.table.seated.match
        so_far, recorded = match.round.moves, self._rounds[len(match.rounds) - 1].moves
        if recorded[: len(so_far)] == so_far:
            return recorded[len(so_far)]
        return (yield from bots.think(view, level, seed))
