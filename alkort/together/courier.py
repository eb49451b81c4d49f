"""Keeps each peer told of the latest message for it: directly where that works, and else through the relays.

The direct way is free, so a message is repeated on it at every beat. Relays belong to other people and
refuse a device that posts too often, so events are rationed, and each carries the messages for all peers.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from alkort.storage.together import fresh_secret
from alkort.table.clock import Cancel, Clock
from alkort.table.watched import Watched
from alkort.together.messages import Fields, Letter, Obstacle, OtherVersion, read_letter, write_letter
from alkort.together.network import TableNetwork

BEAT_MS = 2000
"""Silence is counted in beats, so that a phone which has slept does not take its own for a peer's."""
BEATS_TO_CONNECT = 4
_BEATS_UNTIL_INDIRECT = 3
_BEATS_UNTIL_AWAY, _BEATS_UNTIL_AWAY_BY_RELAY = 8, 12
_BEATS_UNTIL_FAULT = 2
_LETTERS_PER_BEAT = 100  # From one peer. The rest of a flood is dropped unread.

_HEARTBEAT_MS = 8000
_GATHERING_MS = 30  # Changes that come together share an event.
_EVENTS_A_MINUTE = 28
_LONGEST_WAIT_MS = 3000


class Ration:
    """Spaces events so that no minute has too many, yet none ever has to wait for more than a few seconds."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_EVENTS_A_MINUTE)

    def spend(self, now: float) -> None:
        self._times.appendleft(now)

    def wait_ms(self, now: float) -> int:
        """Until there is room for this event, and for one after each longest wait from then on."""
        due = (
            at + 60_000 - (_EVENTS_A_MINUTE - since) * _LONGEST_WAIT_MS
            for since, at in enumerate(self._times, start=1)
            if at <= now  # Or the clock has been set back.
        )
        return round(max([now, *due]) - now)


@dataclass(slots=True)
class _Contact:
    message: Fields | None = None
    number: int = 0
    urgent_number: int = 0
    """Of the latest message that could not wait."""
    sitting: str = ""
    heard: int = 0
    letters_this_beat: int = 0
    beats_until_away: int = 0
    beats_until_indirect: int = 0
    is_trusted: bool = False


class Courier(Watched):
    """It has `changed` when what it can tell of the line and the peers may have.

    `read` is given each message once at most, and never after a later one.
    """

    def __init__(
        self,
        network: TableNetwork,
        clock: Clock,
        key: str,
        invitation: str,
        read: Callable[[str, Fields | OtherVersion], None],
        on_beat: Callable[[], None],
    ) -> None:
        self.invitation = invitation
        self._clock = clock
        self._read = read
        self._on_beat = on_beat
        self._is_host = bool(key)
        self._sitting = fresh_secret()
        self._numbers = count(1)
        self._contacts: dict[str, _Contact] = {}
        self._ration = Ration()
        self._posted_at = clock.now()
        self._faulty_beats = _BEATS_UNTIL_FAULT - BEATS_TO_CONNECT
        self._cancel_post: Cancel | None = None
        self._cancel_beat = clock.call_later(BEAT_MS, self._beat)
        self._line = network.open(key, invitation, self)

    @property
    def is_behind(self) -> bool:
        """Whether news is waiting for its turn on the relays."""
        return self._cancel_post is not None

    @property
    def obstacle(self) -> Obstacle | None:
        """What is wrong at this device's own end. Peers that are in direct touch need no relay."""
        fault = self._line.fault() if self._faulty_beats >= _BEATS_UNTIL_FAULT else ""
        return Obstacle(fault) if fault else None

    def is_present(self, peer: str) -> bool:
        return peer in self._contacts and self._contacts[peer].beats_until_away > 0

    def tell(self, peer: str, message: Fields, *, is_trusted: bool, can_wait: bool = False) -> None:
        """Only a trusted peer gets a direct way. What can wait is not worth an event of its own."""
        contact = self._contacts.setdefault(peer, _Contact())
        if message != contact.message:
            contact.message, contact.number = message, next(self._numbers)
            contact.urgent_number = contact.urgent_number if can_wait else contact.number
            self._send(peer, or_post=not can_wait)
        if is_trusted != contact.is_trusted:
            contact.is_trusted = is_trusted
            (self._line.connect if is_trusted else self._line.disconnect)(peer)

    def say_goodbye(self) -> None:
        """The latest messages go at once, by both ways, with word that no more will come."""
        texts = {peer: self._letter(one, is_last=True) for peer, one in self._contacts.items() if one.message}
        for peer, text in texts.items():
            self._line.send(peer, text)
        self._line.post(texts)

    def close(self) -> None:
        self._cancel_beat()
        if self._cancel_post:
            self._cancel_post()
        self._line.close()

    def opened(self, invitation: str) -> None:
        self.invitation = invitation
        self.changed()

    def stirred(self, peer: str) -> None:
        if peer not in self._contacts:
            self._post_soon()
        for each in self._contacts if not peer else self._contacts.keys() & {peer}:
            self._send(each)

    def heard(self, peer: str, text: str, is_direct: bool) -> None:
        contact = self._contacts.setdefault(peer, _Contact())
        contact.letters_this_beat += 1
        if contact.letters_this_beat > _LETTERS_PER_BEAT or not (letter := read_letter(text)):
            return
        if isinstance(letter, OtherVersion):
            contact.beats_until_away = _BEATS_UNTIL_AWAY_BY_RELAY
            self._read(peer, letter)
        elif letter.sitting != contact.sitting or letter.number >= contact.heard:
            self._take_in(peer, contact, letter, is_direct)

    def _take_in(self, peer: str, contact: _Contact, letter: Letter, is_direct: bool) -> None:
        is_new = (letter.sitting, letter.number) != (contact.sitting, contact.heard)
        was_present, has_missed_news = self.is_present(peer), letter.heard < contact.urgent_number
        if contact.sitting not in ("", letter.sitting):  # The peer has reloaded, and has no direct way.
            contact.beats_until_indirect, contact.is_trusted = 0, False
            self._line.disconnect(peer)
        contact.sitting, contact.heard = letter.sitting, letter.number
        patience = _BEATS_UNTIL_AWAY if is_direct else _BEATS_UNTIL_AWAY_BY_RELAY
        contact.beats_until_away = 0 if letter.is_last else patience
        if is_direct:
            contact.beats_until_indirect = _BEATS_UNTIL_INDIRECT
        if is_new:
            self._read(peer, letter.message)
        elif was_present != self.is_present(peer):
            self.changed()
        if self.is_present(peer) and has_missed_news:
            self._send(peer)
        self._post_if_quiet()  # A hidden tab's timers may run only once a minute, but it still hears.

    def _beat(self) -> None:
        self._cancel_beat = self._clock.call_later(BEAT_MS, self._beat)
        for peer, contact in list(self._contacts.items()):
            was_direct = contact.beats_until_indirect > 0
            contact.letters_this_beat = 0
            contact.beats_until_away = max(0, contact.beats_until_away - 1)
            contact.beats_until_indirect = max(0, contact.beats_until_indirect - 1)
            if self._is_host and not contact.beats_until_away:  # It is for a guest to call again.
                del self._contacts[peer]
                self._line.disconnect(peer)
                continue
            # When a peer is overdue, an event shows whether the fault is at this end before it is blamed.
            self._send(
                peer, or_post=was_direct or contact.beats_until_away == _BEATS_UNTIL_AWAY_BY_RELAY // 2
            )
            if contact.is_trusted and contact.beats_until_away and not contact.beats_until_indirect:
                self._line.connect(peer)
        is_direct = any(contact.beats_until_indirect for contact in self._contacts.values())
        self._faulty_beats = self._faulty_beats + 1 if self._line.fault() and not is_direct else 0
        self._post_if_quiet()
        self._on_beat()

    def _letter(self, contact: _Contact, is_last: bool = False) -> str:
        assert contact.message is not None
        return write_letter(Letter(self._sitting, contact.number, contact.heard, is_last, contact.message))

    def _send(self, peer: str, or_post: bool = True) -> None:
        contact = self._contacts[peer]
        if contact.message is None:
            return
        if not self._line.send(peer, self._letter(contact)) and contact.beats_until_indirect:
            # The way has been closed, most likely with the peer's tab.
            contact.beats_until_indirect = 0
            contact.beats_until_away = min(contact.beats_until_away, BEATS_TO_CONNECT)
        if or_post and not contact.beats_until_indirect:
            self._post_soon()

    def _post_if_quiet(self) -> None:
        if abs(self._clock.now() - self._posted_at) >= _HEARTBEAT_MS:
            self._post_soon()

    def _post_soon(self) -> None:
        if not self._cancel_post:
            wait = max(_GATHERING_MS, self._ration.wait_ms(self._clock.now()))
            self._cancel_post = self._clock.call_later(wait, self._post)

    def _post(self) -> None:
        self._cancel_post, self._posted_at = None, self._clock.now()
        texts = {
            peer: self._letter(contact)
            for peer, contact in self._contacts.items()
            if contact.message is not None and not contact.beats_until_indirect
        }
        # A host must stay within reach of newcomers, and only posting shows whether it is.
        if texts or self._is_host:
            self._ration.spend(self._posted_at)
            self._line.post(texts)
        self.changed()
