"""One match being played, with a person or a bot in each seat."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from alkort import bots
from alkort.match import Match
from alkort.moves import PASS, Move
from alkort.randomness import derive_seed
from alkort.steps import Steps, finish
from alkort.table.clock import Cancel, Clock, Task
from alkort.table.own_bot import is_own_bot
from alkort.table.pacing import Pacer, Pause
from alkort.table.scene import Phase, Scene
from alkort.table.seating import SeatedMatch
from alkort.table.watched import Watched
from alkort.view import View

Think: TypeAlias = Callable[[View, str, int], Steps[Move]]
Ask: TypeAlias = Callable[[View, int, Callable[[Move], None]], Cancel]
"""Takes a view and a seed, and calls back with the move when it has one."""


def bot_seed(match: Match, view: View) -> int:
    """A bot's seed for one decision. It is made of nothing hidden but the match's seed, which it hashes."""
    return derive_seed("bot", match.seed, len(match.rounds), view.seat, len(view.plays), len(view.exchanges))


class Table(Watched):
    """Takes each seat's moves, and makes each seat's scene. It knows nothing of who looks at which.

    `think` plays every seat that has a level. A lesson or a puzzle passes a script of its own.
    """

    def __init__(
        self,
        seated: SeatedMatch,
        clock: Clock,
        think: Think = bots.think,
        pace: Callable[[], str] = lambda: "normal",
    ) -> None:
        self.seated = seated
        self.pacer = Pacer(clock, pace)
        self.turn = 0
        """Goes up at each change."""
        self.awaited: int | None = None
        """The seat of the person that the table is waiting for."""
        self.ask_own_bot: Ask | None = None
        self._phase = Phase.DEALING
        self._clock = clock
        self._think = think
        self._stop_thinking: Cancel | None = None

    def scene(self, seat: int) -> Scene:
        match, phase = self._match, self._phase if self.awaited in (None, seat) else Phase.WAITING
        view = match.view(seat)
        if phase is Phase.DEALING or self._looker is not None:
            # Whether the cards have been shown yet would tell that somebody is still to be asked.
            view = replace(view, shown=(), to_move=view.to_move if phase is Phase.YOUR_TURN else None)
        scored = match.rounds[:-1] if phase is Phase.TRICK_SHOWN else match.rounds
        return Scene(
            phase=phase,
            turn=self.turn,
            view=view,
            players=self.seated.players,
            round_index=len(match.rounds) - 1,
            results=tuple(played.result for played in scored if played.result),
            target=match.target,
            assisted=self.seated.assisted,
        )

    def start(self) -> None:
        """Begin, or pick up where the match stands."""
        if self._match.round.moves or self.seated.looks:
            self._go_on()
        else:
            self._show(Phase.DEALING, Pause.DEAL)

    def stop(self) -> None:
        """Cancel all waiting and thinking, and take no move until the next start."""
        self.pacer.cancel()
        if self._stop_thinking:
            self._stop_thinking()
        self._stop_thinking = self.awaited = None

    def move(self, seat: int, move: Move, turn: int) -> None:
        """Make a person's move, unless it is out of turn or meant for another. Raises `IllegalMove`."""
        if (seat, turn) != (self.awaited, self.turn):
            return
        if self._phase is Phase.YOUR_TURN:
            self._make(move)
        elif move == PASS:
            self._end_look()
            self._go_on()

    def next_round(self) -> None:
        if self._phase is Phase.ROUND_OVER:
            self.seated = replace(self.seated, match=self._match.next_round(), looks=0)
            self.start()

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    def undo(self) -> None:
        """Go back to just before the person's last decision in this round."""
        if (move_count := self._last_decision()) is not None:
            match = self._match.with_round(self._match.round.rewound(move_count))
            self.seated = replace(self.seated, match=match, assisted=True)
            self._go_on()

    def play_out(self) -> None:
        """Make the round's remaining moves at once. It is for a round whose score they can't change."""
        match = self._match
        while (seat := match.round.to_move) is not None:
            match = match.after(bots.choose(match.view(seat), "club"))
        self.seated = replace(self.seated, match=match)
        self._show(Phase.TRICK_SHOWN, Pause.TRICK)

    def mark_assisted(self) -> None:
        self.seated = replace(self.seated, assisted=True)
        self.changed()

    @property
    def _match(self) -> Match:
        return self.seated.match

    @property
    def _looker(self) -> int | None:
        """Waiting for just those who may exchange would tell of their hands, so everyone takes a look."""
        current, rules = self._match.round, self._match.rules
        if rules.reveal == "table" or len(self.seated.people) == 1 or current.tricks or current.trick.plays:
            return None
        return next(iter(rules.clockwise_from(rules.left_of(current.dealer))[self.seated.looks :]), None)

    def _end_look(self) -> None:
        self.seated = replace(self.seated, looks=self.seated.looks + 1)

    def _last_decision(self) -> int | None:
        """How many moves came before it. None can be taken back in company, or once the round is scored."""
        current, people = self._match.round, self.seated.people
        if len(people) > 1 or current.result:
            return None
        plays = current.view(people[0]).plays
        answers = len(current.moves) - len(plays)
        movers = [*current.rewound(0).to_ask[:answers], *(play.seat for play in plays)]
        return max((count for count, seat in enumerate(movers) if seat in people), default=None)

    def _make(self, move: Move) -> None:
        before, match = self._match.round, self._match.after(move)
        if self._looker is not None:
            self._end_look()
        self.seated = replace(self.seated, match=match)
        if len(match.round.tricks) > len(before.tricks):
            self._show(Phase.TRICK_SHOWN, Pause.TRICK)
        elif len(match.round.exchanges) > len(before.exchanges):
            self._show(Phase.EXCHANGE_SHOWN, Pause.EXCHANGE)
        else:
            self._go_on()

    def _go_on(self) -> None:
        current, looker = self._match.round, self._looker
        seat = current.to_move if looker is None else looker
        if seat is None:
            self._show(Phase.ROUND_OVER if self._match.winner is None else Phase.MATCH_OVER)
            return
        level, only_looks = self.seated.players[seat].level, seat == looker and seat not in current.to_ask[:1]
        if level is None:
            self._show(Phase.LOOKING if only_looks else Phase.YOUR_TURN, awaited=seat)
        elif only_looks:
            self._end_look()
            self._go_on()
        elif current.exchanging and self._asker(seat):
            # It can't answer at once, but while the deal is on show nobody sees that it was asked.
            self.stop()
            self._start_thinking(seat, level, self._make)
            if self._phase is not Phase.DEALING:
                self._publish(Phase.WAITING)
        elif current.exchanging:
            # At once: a turn or a pause would give away that the bot was asked.
            self._make(finish(self._thoughts(seat, level)))
        else:
            self._turn_to_bot(seat, level)

    def _turn_to_bot(self, seat: int, level: str) -> None:
        """The bot thinks during the pause that a player expects anyway, and moves when both are over."""
        chosen: list[Move] = []
        paused, began = True, self._clock.now()

        def on_thought(move: Move) -> None:
            self.pacer.note_thought(self._clock.now() - began)
            chosen.append(move)
            if not paused:
                self._make(move)

        def on_pause_over() -> None:
            nonlocal paused
            paused = False
            if chosen:
                self._make(chosen[0])

        self.stop()
        self._start_thinking(seat, level, on_thought)
        self.pacer.wait(Pause.BOT_MOVE, on_pause_over)
        self._publish(Phase.WAITING)

    def _asker(self, seat: int) -> Ask | None:
        return self.ask_own_bot if is_own_bot(self.seated.players[seat]) else None

    def _start_thinking(self, seat: int, level: str, on_move: Callable[[Move], None]) -> None:
        if ask := self._asker(seat):
            view = self._match.view(seat)
            self._stop_thinking = ask(view, bot_seed(self._match, view), on_move)
        else:
            self._stop_thinking = Task(self._clock, self._thoughts(seat, level), on_move).cancel

    def _thoughts(self, seat: int, level: str) -> Steps[Move]:
        view = self._match.view(seat)
        return self._think(view, level, bot_seed(self._match, view))

    def _show(self, phase: Phase, pause: Pause | None = None, awaited: int | None = None) -> None:
        self.stop()
        self.awaited = awaited
        if pause:
            self.pacer.wait(pause, self._go_on)
        self._publish(phase)

    def _publish(self, phase: Phase) -> None:
        self._phase = phase
        self.turn += 1
        self.changed()
