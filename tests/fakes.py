"""Stand-ins for the browser's clock and storage."""

from alkort.storage.store import StorageFull, Store


class FakeClock:
    """Time passes only in `run`, and by `tick_ms` whenever it is read."""

    def __init__(self, now=1_800_000_000_000, tick_ms=0):
        self.time = now
        self.tick_ms = tick_ms
        self.pending = []

    def now(self):
        self.time += self.tick_ms
        return self.time

    def call_later(self, delay_ms, action):
        entry = (self.time + delay_ms, action, object())
        self.pending.append(entry)
        return lambda: self.pending.remove(entry) if entry in self.pending else None

    def run(self, for_ms=None):
        """Run what falls due in that time, or until nothing is left."""
        end = None if for_ms is None else self.time + for_ms
        while self.pending:
            entry = min(self.pending, key=lambda pending: pending[0])
            if end is not None and entry[0] > end:
                break
            self.pending.remove(entry)
            self.time = max(self.time, entry[0])
            entry[1]()
        self.time = max(self.time, end or 0)

    def run_until(self, is_so):
        while not is_so():
            entry = min(self.pending, key=lambda pending: pending[0])
            self.pending.remove(entry)
            self.time = max(self.time, entry[0])
            entry[1]()


class FakeStorage:
    def __init__(self, items=None):
        self.items = dict(items or {})
        self.full = False
        self.quota = None

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        if self.full or (self.quota and sum(map(len, (self.items | {key: text}).values())) > self.quota):
            raise StorageFull
        self.items[key] = text

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)


def store_on(storage):
    """A store, and the list that its troubles are reported to."""
    troubles = []
    return Store(storage, troubles.append), troubles
