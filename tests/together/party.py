"""Devices on a network that delays, drops, repeats and reorders, all by a seed."""

import hashlib
import random
from itertools import count

from alkort import Match, Rules
from alkort.storage.together import HOSTED, TICKETS
from alkort.table.scene import Phase
from alkort.table.seating import SeatedMatch, against_bots
from alkort.together.gathering import new_table
from alkort.together.guest import Guest
from alkort.together.host import Host
from alkort.together.network import HOST
from tests.fakes import FakeClock, FakeStorage, store_on


def last_move(view, level, seed):
    yield
    return view.legal_moves()[-1]


class FakeLine:
    """As static/js/together/line.js behaves. There is a direct way once both ends have asked for one."""

    def __init__(self, network, invitation, listener, is_host):
        self.network, self.invitation, self.listener, self.is_host = network, invitation, listener, is_host
        self.name = HOST if is_host else f"guest{next(network.numbers)}"
        self.is_cut = self.is_closed = False
        self.own_fault = ""
        self.connected, self.hosts_heard, self.posted_at = {}, set(), []

    @property
    def device(self):
        return self.listener._read.__self__

    def post(self, texts):
        self.posted_at.append(self.network.clock.time)
        for other in [] if self.fault() else self._others():
            if not other.fault():
                text = texts.get(other.name) if self.is_host or self.hosts_heard else None
                self.network.carry(self, other, text, is_direct=False)

    def send(self, peer, text):
        other = self.connected.get(peer)
        if not (other and other.connected.get(self.name) is self and self.network.has_direct_ways):
            return False
        self.network.carry(self, other, text, is_direct=True)
        return True

    def receive(self, sender, text, is_direct):
        is_new = self.is_host or sender not in self.hosts_heard
        self.hosts_heard.add(sender)
        if text:
            self.listener.heard(sender.name, text, is_direct)
        elif is_new:
            self.listener.stirred(sender.name)

    def connect(self, peer):
        self.connected[peer] = next((one for one in reversed(self._others()) if one.name == peer), None)

    def disconnect(self, peer):
        self.connected.pop(peer, None)

    def fault(self):
        return self.own_fault or self.network.fault

    def close(self):
        self.is_closed = True

    def _others(self):
        lines = (line for line in self.network.lines if line.invitation == self.invitation)
        return [line for line in lines if line.is_host != self.is_host and not line.is_closed]


class FakeNetwork:
    def __init__(self, clock, seed=0, faults=0, has_direct_ways=True):
        self.clock, self.dice, self.faults = clock, random.Random(seed), faults
        self.lines, self.numbers, self.fault = [], count(), ""
        self.has_direct_ways, self.is_kept_awake = has_direct_ways, False
        self.on_send = lambda sender, target, text: None

    def open(self, key, invitation, listener):
        invitation = invitation or hashlib.sha256(key.encode()).hexdigest()[:32]
        self.lines.append(line := FakeLine(self, invitation, listener, bool(key)))
        self.clock.call_later(
            1, lambda: line.is_closed or (listener.opened(invitation), listener.stirred(""))
        )
        return line

    def keep_awake(self):
        self.is_kept_awake = True

    def line_of(self, device):
        return next(line for line in self.lines if line.device is device)

    def carry(self, sender, target, text, is_direct):
        def arrive():
            if not (target.is_cut or target.is_closed):
                target.receive(sender, text, is_direct)

        if text:
            self.on_send(sender, target, text)
        for _ in range(1 + (self.dice.random() < self.faults)):
            if not (sender.is_cut or target.is_cut or self.dice.random() < self.faults):
                is_late = self.dice.random() < self.faults
                self.clock.call_later(self.dice.randrange(3000) if is_late else 10, arrive)


class Party:
    """A host with an open table. Each device has a storage and choices of its own, which outlast a reload."""

    def __init__(
        self,
        guests=0,
        *,
        seed=0,
        faults=0,
        direct=True,
        target=5,
        decks=(),
        dealer=None,
        pace="instant",
        **rules,
    ):
        self.clock, self.storages, self.choices = FakeClock(), {}, {}
        self.network = FakeNetwork(self.clock, seed, faults, direct)
        match = Match.start(Rules(**rules), target, f"secret-seed-{seed}", decks=decks, dealer=dealer)
        seated = SeatedMatch("first", match, against_bots(match.rules.players, "novice"))
        self.host = self._host(FakeStorage(), new_table(seated), {"name0": "", "pace": pace, "hints": "0"})
        self.wait()
        self.guests = [self.join(name) for name in ("Anna", "Björn", "Dóra")[:guests]]

    @property
    def devices(self):
        return [self.host, *self.guests]

    @property
    def saved(self):
        return self.store_of(self.host).read(HOSTED)

    @property
    def moves(self):
        return self.saved.seated.match.round.moves

    def store_of(self, device):
        return store_on(self.storages[device])[0]

    def token_of(self, guest):
        return self.store_of(guest).held(TICKETS)[guest.invitation]

    def wait(self, ms=100):
        self.clock.run(ms)

    def join(self, name="", storage=None, invitation=None):
        """Long enough for the relays, however much of its ration the host has spent."""
        storage, choices = storage or FakeStorage(), {"name0": name}
        guest = Guest(
            self.network, self.clock, store_on(storage)[0], invitation or self.host.invitation, choices
        )
        self.storages[guest], self.choices[guest] = storage, choices
        for _ in range(65):
            self.wait()
            if guest.update or guest.obstacle:
                break
        return guest

    def begin(self):
        self.host.begin()
        self.wait(100 if self.network.has_direct_ways and len(self.guests) < 2 else 3100)
        return self

    def vanish(self, device):
        """Its page goes, and nobody is told."""
        self.cut(device)
        device.close()

    def reload(self, device, *, close=True):
        if close:
            self.vanish(device)
        if device is self.host:
            self.host = self._host(self.storages[device], self.saved, self.choices[device])
            self.wait(1)
            return self.host
        place = self.guests.index(device)
        self.guests[place] = self.join(
            self.choices[device]["name0"], self.storages[device], device.invitation
        )
        return self.guests[place]

    def cut(self, device, is_cut=True):
        self.network.line_of(device).is_cut = is_cut

    def asked(self):
        """The devices that show their player a turn."""
        shown = [device for device in self.devices if device.update and device.update.scene]
        return [device for device in shown if device.scene.phase in (Phase.YOUR_TURN, Phase.LOOKING)]

    def play(self, device, choose=lambda moves: moves[-1]):
        move = choose(device.scene.view.legal_moves() or ("pass",))
        device.move(move, device.scene.turn)
        return move

    def play_until(self, is_done, among=None):
        for _ in range(2000):
            if is_done():
                return self
            for device in self.asked():
                if among is None or device in among:
                    self.play(device)
            self.wait()
        raise AssertionError("the table is stuck")

    def finish_round(self, among=None):
        self.play_until(lambda: self.host.scene.over, among).wait(3100)
        return self

    def _host(self, storage, hosted, choices):
        host = Host(self.network, self.clock, store_on(storage)[0], hosted, choices, last_move)
        self.storages[host], self.choices[host] = storage, choices
        return host
