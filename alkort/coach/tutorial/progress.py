"""Which lessons are done, so that the tutorial can be left and resumed."""

from alkort.table.shelf import Format, Shelf, expect

TUTORIAL = Format[frozenset[str]](
    name="tutorial",
    version=1,
    encode=lambda done: {"done": sorted(done)},
    decode=lambda saved: frozenset(expect(lesson_id, str) for lesson_id in expect(saved["done"], list)),
    merge=frozenset.union,
)


def lessons_done(shelf: Shelf) -> frozenset[str]:
    return shelf.read(TUTORIAL) or frozenset()


def note_done(shelf: Shelf, lesson_id: str) -> None:
    shelf.write(TUTORIAL, lessons_done(shelf) | {lesson_id})
