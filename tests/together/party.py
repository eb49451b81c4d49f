"""Devices on a network that delays, drops, repeats and reorders, all by a seed."""

import hashlib
import random
from itertools import count

from alkort import Match, Rules
from alkort.storage.together import HOSTED
from alkort.table.scene import Phase
from alkort.table.seating import SeatedMatch, against_bots
from alkort.together.gathering import new_table
from alkort.together.guest import Guest
from alkort.together.host import Host
from tests.fakes import FakeClock, FakeStorage, store_on


def last_move(view, level, seed):
    yield
    return view.legal_moves()[-1]


class FakeLine:
    def __init__(self, network, invitation, listener, is_host):
        self.network, self.invitation, self.listener, self.is_host = network, invitation, listener, is_host
        self.peer = f"peer{next(network.numbers)}"
        self.is_cut = False
        self.redials = 0

    def send(self, peer, text):
        network, dice = self.network, self.network.dice
        target = network.lines[peer]
        network.on_send(self, target, text)
        for _ in range(1 + (dice.random() < network.faults)):
            if not (self.is_cut or target.is_cut or dice.random() < network.faults):
                delay = dice.randrange(3000) if dice.random() < network.faults else 10
                network.clock.call_later(
                    delay, lambda: target.is_cut or target.listener.heard(self.peer, text)
                )

    def fault(self):
        return self.network.fault

    def redial(self):
        self.redials += 1

    def close(self):
        self.is_cut = True


class FakeNetwork:
    def __init__(self, clock, seed=0, faults=0):
        self.clock, self.dice, self.faults = clock, random.Random(seed), faults
        self.lines, self.numbers, self.fault = {}, count(), ""
        self.on_send = lambda sender, target, text: None

    def host(self, key, listener):
        return self._dial(hashlib.sha256(key.encode()).hexdigest()[:32], listener, is_host=True)

    def join(self, invitation, listener):
        return self._dial(invitation, listener, is_host=False)

    def line_of(self, listener):
        return next(line for line in self.lines.values() if line.listener is listener)

    def _dial(self, invitation, listener, is_host):
        line = FakeLine(self, invitation, listener, is_host)
        self.lines[line.peer] = line

        def connect():
            listener.opened(invitation)
            for other in list(self.lines.values()):
                if (other.invitation, other.is_host) == (invitation, not is_host) and not (
                    other.is_cut or line.is_cut or self.fault
                ):
                    other.listener.met(line.peer)
                    listener.met(other.peer)

        self.clock.call_later(10, connect)
        return line


class Party:
    """A host with an open table. Each device has a storage of its own, which outlasts a reload."""

    def __init__(
        self, guests=0, *, seed=0, faults=0, target=5, decks=(), dealer=None, pace="instant", **rules
    ):
        self.clock, self.pace, self.storages = FakeClock(), pace, {}
        self.network = FakeNetwork(self.clock, seed, faults)
        match = Match.start(Rules(**rules), target, f"secret-seed-{seed}", decks=decks, dealer=dealer)
        seated = SeatedMatch("first", match, against_bots(match.rules.players, "novice"))
        self.host = self._host(FakeStorage(), new_table(seated))
        self.wait(100)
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

    def wait(self, ms=100):
        self.clock.run(ms)

    def join(self, name="", storage=None, invitation=None):
        storage = storage or FakeStorage()
        guest = Guest(
            self.network, self.clock, store_on(storage)[0], invitation or self.host.invitation, name
        )
        self.storages[guest] = storage
        self.wait()
        return guest

    def begin(self):
        self.host.begin()
        self.wait()
        return self

    def reload(self, device, *, close=True):
        """Nobody is told that the old page has gone."""
        if close:
            device.close()
        if device is self.host:
            self.host = self._host(self.storages[device], self.saved)
            return self.host
        place = self.guests.index(device)
        self.guests[place] = self.join(storage=self.storages[device])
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
        for _ in range(500):
            if is_done():
                return self
            for device in self.asked():
                if among is None or device in among:
                    self.play(device)
            self.wait()
        raise AssertionError("the table is stuck")

    def finish_round(self, among=None):
        self.play_until(lambda: self.host.scene.over, among).wait()
        return self

    def _host(self, storage, hosted):
        host = Host(self.network, self.clock, store_on(storage)[0], hosted, lambda: self.pace, last_move)
        self.storages[host] = storage
        return host
