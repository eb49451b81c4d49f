"""Two devices play, look, export and import in any order, and end with the same, true figures."""

from dataclasses import replace
from itertools import groupby
from unittest.mock import patch

from hypothesis import example, given, settings
from hypothesis import strategies as st

from alkort import Match, Rules
from alkort.scoring import Result
from alkort.steps import finish
from alkort.storage import backup, figures, statistics, tally
from alkort.storage.saves import Saves
from alkort.storage.statistics import STATISTICS
from alkort.storage.tally import Tally
from tests.fakes import FakeClock, FakeStorage, store_on
from tests.record.matches import played, seated_of


class World:
    """The devices, the files that they have exported, and a log of what really happened."""

    def __init__(self):
        self.clock = FakeClock(tick_ms=1000)
        self.storages = [FakeStorage(), FakeStorage()]
        self.stores = [store_on(storage)[0] for storage in self.storages]
        self.files = []
        self.log = []
        self.scored = []

    def begin(self, device, number):
        """The match that was unfinished stays saved."""
        now = self.clock.now()
        seated = seated_of(Match.start(Rules(2), 1 + number % 3, str(number)), id=str(now))
        Saves(self.stores[device], self.clock).take_up(seated)
        self.play(device, number)

    def play(self, device, number):
        store = self.stores[device]
        saves = Saves(store, self.clock)
        if (seated := saves.unfinished()) is None:
            self.begin(device, number)
            return
        match = seated.match.next_round() if seated.match.round.result else seated.match
        while not match.round.result:
            match = played(match, 1, seed=number + len(match.round.moves))
        saves.take_up(seated := replace(seated, match=match))
        statistics.note_round(store, seated, lambda: self.clock.now() / 1000)
        if match.winner is not None:
            saves.discard(seated)
        self.log.append(seated)

    def score(self, device, number):
        kept = tally.load(self.stores[device])
        current = (
            kept[number % len(kept)] if kept and number % 5 else Tally(str(self.clock.now()), 0, ("", ""), 99)
        )
        entry = None if current.results and number % 4 == 0 else Result(number % 2, 1)
        tally.save(self.stores[device], changed := current.entering(entry, self.clock.now()))
        self.scored.append((changed.id, changed.entries))

    def look(self, device, _number):
        store = self.stores[device]
        store.held(STATISTICS)
        for kept in tally.load(store):
            tally.save(store, kept)

    def fill_or_free(self, device, _number):
        self.storages[device].full ^= True

    def export(self, device, _number):
        self.files.append(backup.export(self.stores[device]))

    def take_in(self, device, number):
        if self.files:
            finish(backup.importing(self.stores[device], self.files[number % len(self.files)]))

    def send(self, device, _number):
        self.export(device, 0)
        self.take_in(1 - device, -1)

    def settled(self):
        """Each device's store after they have swapped files, had room to save, and reloaded."""
        for device in (0, 1):
            self.storages[device].full = False
            self.send(device, 0)
        for store in self.stores:
            store.flush()
        return [store_on(storage)[0] for storage in self.storages]

    def true_matches(self):
        """Each match as it was first finished, or else as far as it got, in the order that they ended."""
        matches = {}
        for seated in self.log:
            match, known = seated.match, matches.get(seated.id)
            if not known or (
                known.winner is None and (match.winner is not None or len(match.rounds) > len(known.rounds))
            ):
                matches.pop(seated.id, None)
                matches[seated.id] = match
        return matches

    def true_tallies(self):
        def is_behind(one, other):
            return one != other and one == (other[0], other[1][: len(one[1])])

        return {one for one in self.scored if not any(is_behind(one, other) for other in self.scored)}


ACTS = ["begin", "play", "play", "score", "look", "fill_or_free", "export", "take_in", "send"]
STORIES = st.lists(
    st.tuples(st.sampled_from(ACTS), st.integers(0, 1), st.integers(0, 99)), min_size=10, max_size=30
)
PLAYED_ON_BOTH = [
    ("begin", 0, 2),
    ("send", 0, 0),
    *[("play", device, 7 + device) for device in [0] * 9 + [1] * 9],
]


def lived(story):
    world = World()
    for act, device, number in story:
        getattr(world, act)(device, number)
    return world, world.settled()


def check_totals(kept, matches):
    totals = kept.against_bots()
    winners = [match.winner for match in matches.values() if match.winner is not None]
    assert (totals.matches, totals.matches_won) == (len(winners), winners.count(0))
    assert totals.rounds == sum(len(match.rounds) for match in matches.values())
    assert totals.points_for == sum(match.score[0] for match in matches.values())
    assert totals.points_against == sum(match.score[1] for match in matches.values())


@settings(max_examples=60)
@example(PLAYED_ON_BOTH)
@given(STORIES)
def test_both_devices_end_with_the_same_true_figures(story):
    world, stores = lived(story)
    matches = world.true_matches()
    winners = [match.winner for match in matches.values() if match.winner is not None]
    runs = [len(list(run)) * (winner == 0) for winner, run in groupby(winners)] or [0]
    for store in stores:
        check_totals(kept := store.held(STATISTICS), matches)
        assert (kept.streak.current, kept.streak.best) == (runs[-1], max(runs))
        assert [(row.id, row.ours, row.theirs) for row in reversed(kept.recent)] == [
            (match_id, *match.score) for match_id, match in matches.items()
        ]
        assert set(statistics.saved_ids(store)) == {id for id in matches if matches[id].winner is None}
        assert {(kept.id, kept.entries) for kept in tally.load(store)} == world.true_tallies()
    assert tally.load(stores[0]) == tally.load(stores[1])


@settings(max_examples=40)
@example(PLAYED_ON_BOTH)
@given(STORIES)
def test_the_totals_stay_true_after_matches_have_left_the_list(story):
    with patch.object(figures, "RECENT_MATCHES", 2):
        world, stores = lived(story)
    for store in stores:
        check_totals(store.held(STATISTICS), world.true_matches())
    assert stores[0].held(STATISTICS).streak == stores[1].held(STATISTICS).streak
