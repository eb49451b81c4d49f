"""One match being played, with a person or a bot in each seat."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import TypeAlias

from alkort import bots
from alkort.match import Match
from alkort.moves import PASS, Move, is_play
from alkort.randomness import derive_seed
from alkort.table.clock import Clock, Task
from alkort.table.pacing import Pacer, Pause
from alkort.table.scene import Phase, Scene, for_onlookers
from alkort.table.seating import SeatedMatch
from alkort.view import View

Think: TypeAlias = Callable[[View, str, int], Generator[None, None, Move]]


def bot_seed(match: Match, view: View) -> int:
    """A bot's seed for one decision. It is made of nothing hidden but the match's seed, which it hashes."""
    return derive_seed("bot", match.seed, len(match.rounds), view.seat, len(view.plays), len(view.exchanges))


class Table:
    """Presses come in through the public methods, and each change goes out to the watchers as a `Scene`.

    `think` plays every seat that has a level. A lesson or a puzzle passes a script of its own.
    """

    scene: Scene

    def __init__(
        self, seated: SeatedMatch, clock: Clock, pace: str = "normal", think: Think | None = None
    ) -> None:
        self.seated = seated
        self.pacer = Pacer(clock, pace)
        self._clock = clock
        self._think = think or bots.think
        self._watchers: list[Callable[[Scene], None]] = []
        self._thinking: Task[Move] | None = None
        self._turn = 0
        self._anchor = seated.people[0]
        self._hand_open = False
        self._to_look: list[int] = []

    def watch(self, watcher: Callable[[Scene], None]) -> None:
        self._watchers.append(watcher)

    def start(self) -> None:
        """Begin, or pick up where the match stands."""
        current = self._match.round
        alone = len(self.seated.people) == 1
        self._hand_open = alone
        unplayed = not any(map(is_play, current.moves))
        # A curtain for just those who may exchange would tell of their hands, so everyone gets one.
        secret = unplayed and not alone and current.rules.reveal != "table"
        self._to_look = (
            list(current.rules.clockwise_from(current.rules.left_of(current.dealer))) if secret else []
        )
        if current.moves:
            self._go_on()
        else:
            self._show(Phase.DEALING, Pause.DEAL)

    def stop(self) -> None:
        """Cancel all waiting and thinking, and drop the watchers."""
        self._interrupt()
        self._turn += 1
        self._watchers.clear()

    def press(self, move: Move, turn: int) -> None:
        """Make a person's move, unless it was meant for another turn. Raises `IllegalMove`."""
        if turn != self._turn:
            return
        if self.scene.phase is Phase.YOUR_TURN:
            self._make(move)
        elif self.scene.phase is Phase.LOOKING and move == PASS:
            del self._to_look[0]
            self._go_on()

    def lift_curtain(self) -> None:
        if self.scene.phase is Phase.CURTAIN:
            self._hand_open = True
            self._go_on()

    def next_round(self) -> None:
        if self.scene.phase is Phase.ROUND_OVER:
            self._set(self._match.next_round())
            self.start()

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    def undo(self) -> None:
        """Go back to just before the person's last decision in this round."""
        if (move_count := self._last_decision()) is not None:
            self.mark_assisted()
            self._set(self._match.with_round(self._match.round.rewound(move_count)))
            self._go_on()

    def mark_assisted(self) -> None:
        self.seated = replace(self.seated, assisted=True)

    @property
    def _match(self) -> Match:
        return self.seated.match

    def _set(self, match: Match) -> None:
        self.seated = replace(self.seated, match=match)

    def _last_decision(self) -> int | None:
        """How many moves came before it. None can be taken back in company, or once the round is scored."""
        current = self._match.round
        if len(self.seated.people) > 1 or current.result:
            return None
        plays = current.view(self._anchor).plays
        answers = len(current.moves) - len(plays)
        movers = [*current.rewound(0).to_ask[:answers], *(play.seat for play in plays)]
        return max((count for count, seat in enumerate(movers) if seat == self._anchor), default=None)

    def _make(self, move: Move) -> None:
        before = self._match.round
        self._set(self._match.after(move))
        current = self._match.round
        if self._to_look:
            del self._to_look[0]
        if len(current.tricks) > len(before.tricks):
            self._show(Phase.TRICK_SHOWN, Pause.TRICK)
        elif len(current.exchanges) > len(before.exchanges):
            self._show(Phase.EXCHANGE_SHOWN, Pause.EXCHANGE)
        else:
            self._go_on()

    def _go_on(self) -> None:
        current = self._match.round
        seat = self._to_look[0] if self._to_look else current.to_move
        if seat is None:
            self._show(Phase.ROUND_OVER if self._match.winner is None else Phase.MATCH_OVER)
            return
        level = self.seated.players[seat].level
        if self._to_look and seat not in current.to_ask[:1] and level:
            del self._to_look[0]
            self._go_on()
        elif level is None:
            self._turn_to_person(seat)
        elif current.exchanging:
            # At once: a turn or a pause would give away that the bot was asked.
            self._make(bots.finish(self._thoughts(seat, level)))
        else:
            self._turn_to_bot(seat, level)

    def _turn_to_person(self, seat: int) -> None:
        if seat != self._anchor or not self._hand_open:
            self._anchor, self._hand_open = seat, False
            self._show(Phase.CURTAIN)
        elif self._to_look and seat not in self._match.round.to_ask[:1]:
            self._show(Phase.LOOKING)
        else:
            self._show(Phase.YOUR_TURN)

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

        self._interrupt()
        self._thinking = Task(self._clock, self._thoughts(seat, level), on_thought)
        self.pacer.wait(Pause.BOT_MOVE, on_pause_over)
        self._publish(Phase.BOT_TURN)

    def _thoughts(self, seat: int, level: str) -> Generator[None, None, Move]:
        view = self._match.view(seat)
        return self._think(view, level, bot_seed(self._match, view))

    def _interrupt(self) -> None:
        self.pacer.cancel()
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def _show(self, phase: Phase, pause: Pause | None = None) -> None:
        self._interrupt()
        if pause:
            self.pacer.wait(pause, self._go_on)
        self._publish(phase)

    def _publish(self, phase: Phase) -> None:
        match = self._match
        view = match.view(self._anchor)
        if not self._hand_open:
            view = for_onlookers(view)
        if phase is Phase.DEALING or self._to_look:
            # Whether the cards have been shown yet would tell that somebody is still to be asked.
            view = replace(view, shown=(), to_move=view.to_move if phase is Phase.YOUR_TURN else None)
        scored = match.rounds[:-1] if phase is Phase.TRICK_SHOWN else match.rounds
        self._turn += 1
        self.scene = Scene(
            phase=phase,
            turn=self._turn,
            view=view,
            players=self.seated.players,
            round_index=len(match.rounds) - 1,
            results=tuple(played.result for played in scored if played.result),
            target=match.target,
            assisted=self.seated.assisted,
        )
        for watcher in tuple(self._watchers):
            if watcher in self._watchers:  # An earlier one may have stopped the table.
                watcher(self.scene)
