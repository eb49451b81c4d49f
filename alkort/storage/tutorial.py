"""Which lessons are done, so that the tutorial can be left and resumed."""

from alkort.storage.store import Format, Store, expect

TUTORIAL = Format[frozenset[str]](
    name="tutorial",
    version=1,
    encode=lambda done: {"done": sorted(done)},
    decode=lambda saved: frozenset(expect(lesson_id, str) for lesson_id in expect(saved["done"], list)),
    merge=frozenset.union,
)


def lessons_done(store: Store) -> frozenset[str]:
    return store.read(TUTORIAL) or frozenset()


def note_done(store: Store, lesson_id: str) -> None:
    store.write(TUTORIAL, lessons_done(store) | {lesson_id})
