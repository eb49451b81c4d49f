"""Who sits where at a hosted table, and the match that they play. It knows nothing of messages."""

from dataclasses import replace

from alkort.match import Match
from alkort.moves import PASS, Move
from alkort.randomness import fresh_seed
from alkort.storage import settings
from alkort.storage.together import Hosted, SeatHolder, fresh_secret
from alkort.table.clock import Clock, Task
from alkort.table.pacing import Pacer, Pause
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch, bot
from alkort.table.table import Table, Think, bot_seed
from alkort.table.watched import Watched
from alkort.together.messages import READY, Presence, Seat, Update, tidy_name

HOST_SEAT = 0
_ORDER_OF_SEATING = (2, 1, 3)  # The first guest is the host's partner.
_REMOVALS_REMEMBERED = 32


def new_table(seated: SeatedMatch) -> Hosted:
    """A table with the rules, the deals and the bots of a match that the host would have played alone."""
    host, opponent, *others = seated.players
    return Hosted(
        key=fresh_secret() + fresh_secret(),
        occupants=(SeatHolder(tidy_name(host.name), token=""), *[None] * (len(seated.players) - 1)),
        seated=seated,
        opponent_level=opponent.level or "expert",
        partner_level=(others and others[0].level) or "expert",
    )


class Gathering(Watched):
    def __init__(self, hosted: Hosted, clock: Clock, choices: settings.Values, think: Think) -> None:
        self.hosted = hosted
        self._clock = clock
        self._choices = choices
        self._think = think
        self._table: Table | None = None
        self._reactions = [("", 0)] * len(hosted.occupants)
        self._stand_in_pacer = Pacer(clock, lambda: choices["pace"])
        self._stand_in_thinking: Task[Move] | None = None

    def start(self) -> None:
        self.stop()
        if self.hosted.has_begun:
            self._table = Table(self.hosted.seated, self._clock, self._think, lambda: self._choices["pace"])
            self._table.watch(self._change)
            self._table.start()

    def stop(self) -> None:
        self._call_off_stand_in()
        if self._table:
            self._table.stop()

    def hold(self, held: bool) -> None:
        if self._table:
            self._table.pacer.hold(held)

    def match_of(self, seat: int) -> SeatedMatch:
        """Whoever was away for the end of a match is shown that first."""
        occupant = self.hosted.occupants[seat]
        return (occupant and occupant.missed) or self.hosted.seated

    def update_for(self, seat: int, present: set[int]) -> Update:
        """The one place where what a seat is told comes from."""
        occupants, seated, table = self.hosted.occupants, self.match_of(seat), self._table
        seats = tuple(
            Seat(
                player._replace(remote=other != seat),
                self._presence(other, other in present),
                bool(occupant and occupant.is_ready),
                *self._reactions[other],
            )
            for other, (player, occupant) in enumerate(zip(self._players(), occupants, strict=True))
        )
        if is_missed := seated is not self.hosted.seated:
            table = Table(seated, self._clock)
            table.start()
        # The table's count of turns would tell of answers that were given in secret.
        players = tuple(taken.player for taken in seats)
        return Update(
            seat,
            seats,
            seated.match.rules,
            seated.match.target,
            seated.id,
            self._choices["pace"],
            allows_hints=self._choices["hints"] == "1",
            was_played_for=is_missed or bool((own := occupants[seat]) and own.was_played_for),
            scene=table.scene(seat)._replace(turn=0, players=players) if table else None,
        )

    def seat_of(self, token: str) -> int | None:
        occupants = enumerate(self.hosted.occupants)
        return next((seat for seat, occupant in occupants if occupant and occupant.token == token), None)

    def admit(self, token: str, name: str) -> int | None:
        """The seat that is this token's already, or else a free one, if none need ask the host for it.

        Whoever has been turned away could come back with another token, so after that everybody must ask.
        """
        hosted = self.hosted
        free = [
            seat for seat in _ORDER_OF_SEATING if seat < len(hosted.occupants) and not hosted.occupants[seat]
        ]
        if free and self.seat_of(token) is None and not (hosted.has_begun or hosted.removed):
            self.give_seat(free[0], token, name)
        return self.seat_of(token)

    def give_seat(self, seat: int, token: str, name: str) -> None:
        if self.hosted.has_begun:
            seated = self.hosted.seated
            players = (*seated.players[:seat], Player(name), *seated.players[seat + 1 :])
            self.hosted = self.hosted._replace(seated=replace(seated, players=players))
        self._seat({seat: SeatHolder(name, token, was_played_for=self.hosted.has_begun)})
        self.start()
        self.changed()

    def vacate(self, token: str) -> None:
        """Once the match has begun, a bot plays the seat."""
        if seat := self.seat_of(token):
            self._put({seat: None})

    def turn_away(self, token: str) -> None:
        self.hosted = self.hosted._replace(removed=(*self.hosted.removed, token)[-_REMOVALS_REMEMBERED:])
        self.vacate(token)
        self.changed()

    def rename(self, seat: int, name: str) -> None:
        if not self.hosted.has_begun and (occupant := self.hosted.occupants[seat]) and occupant.name != name:
            self._put({seat: occupant._replace(name=name)})

    def react(self, seat: int, reaction: str) -> None:
        self._reactions[seat] = reaction, self._reactions[seat][1] + 1
        self.changed()

    def change_sides(self, seat: int) -> None:
        """An opponent swaps with the host's partner, and the partner with an opponent, or a free seat."""
        occupants = self.hosted.occupants
        if not self.hosted.has_begun and seat != HOST_SEAT and len(occupants) == 4:
            other = 2 if seat != 2 else 3 if occupants[1] and not occupants[3] else 1
            self._put({seat: occupants[other], other: occupants[seat]})

    def set_stand_in(self, seat: int, has_stand_in: bool) -> None:
        occupant = self.hosted.occupants[seat]
        if occupant and occupant.has_stand_in != has_stand_in and not occupant.missed:
            self._put({seat: occupant._replace(has_stand_in=has_stand_in)})

    def begin(self) -> None:
        if not self.hosted.has_begun:
            self._deal(replace(self.hosted.seated, players=self._players()))

    def act(self, seat: int, move: Move) -> None:
        """Raises `IllegalMove`."""
        if not self._table or not (occupant := self.hosted.occupants[seat]):
            return
        if occupant.missed:
            self._put({seat: occupant._replace(missed=None, has_stand_in=False)})
        elif not self._table.scene(seat).over:
            self._table.move(seat, move, self._table.turn)
        elif move == READY and not occupant.is_ready:
            self._put({seat: occupant._replace(is_ready=True)})

    def _presence(self, seat: int, is_present: bool) -> Presence:
        if not (occupant := self.hosted.occupants[seat]):
            return Presence.BOT if self.hosted.has_begun else Presence.FREE
        if occupant.has_stand_in:
            return Presence.STOOD_IN_FOR
        return Presence.HERE if is_present else Presence.AWAY

    def _players(self) -> tuple[Player, ...]:
        hosted = self.hosted

        def bot_in(seat: int) -> Player:
            if hosted.has_begun and hosted.seated.players[seat].level:
                return hosted.seated.players[seat]
            is_with_a_person = any(hosted.occupants[seat % 2 :: 2])
            return bot(seat, hosted.partner_level if is_with_a_person else hosted.opponent_level)

        return tuple(Player(one.name) if one else bot_in(seat) for seat, one in enumerate(hosted.occupants))

    def _seat(self, changes: dict[int, SeatHolder | None]) -> None:
        occupants = tuple(changes.get(seat, one) for seat, one in enumerate(self.hosted.occupants))
        self.hosted = self.hosted._replace(occupants=occupants)

    def _put(self, changes: dict[int, SeatHolder | None]) -> None:
        """Change those seats, and deal if nobody is waited for any longer."""
        self._seat(changes)
        occupants, seated = self.hosted.occupants, self.hosted.seated
        if not all(one.is_ready or one.has_stand_in for one in occupants if one):
            self._change()
        elif seated.match.winner is None:
            self._deal(replace(seated, match=seated.match.next_round(), looks=0))
        else:
            absent = ((seat, one) for seat, one in enumerate(occupants) if one and not one.is_ready)
            self._seat({seat: one._replace(missed=one.missed or seated) for seat, one in absent})
            match = Match.start(seated.match.rules, seated.match.target)
            self._deal(SeatedMatch(fresh_seed(), match, self._players()))

    def _deal(self, seated: SeatedMatch) -> None:
        occupants = tuple(
            one and one._replace(is_ready=False, was_played_for=False) for one in self.hosted.occupants
        )
        self.hosted = self.hosted._replace(seated=seated, occupants=occupants, has_begun=True)
        self.start()

    def _change(self) -> None:
        self._call_off_stand_in()
        if table := self._table:
            self.hosted = self.hosted._replace(seated=table.seated)
            seat = table.awaited
            if seat is not None and (not (occupant := self.hosted.occupants[seat]) or occupant.has_stand_in):
                self._stand_in_pacer.wait(Pause.BOT_MOVE, lambda: self._stand_in(table, seat))
        self.changed()

    def _stand_in(self, table: Table, seat: int) -> None:
        """The seat stays a person's, so that they can take it back at any moment."""
        scene, match = table.scene(seat), table.seated.match

        def make(move: Move) -> None:
            if occupant := self.hosted.occupants[seat]:
                self._seat({seat: occupant._replace(was_played_for=True)})
            table.move(seat, move, scene.turn)

        if scene.phase is Phase.LOOKING:
            make(PASS)
        else:
            view, level = match.view(seat), self._players()[seat].level or self.hosted.partner_level
            self._stand_in_thinking = Task(self._clock, self._think(view, level, bot_seed(match, view)), make)

    def _call_off_stand_in(self) -> None:
        self._stand_in_pacer.cancel()
        if self._stand_in_thinking:
            self._stand_in_thinking.cancel()
