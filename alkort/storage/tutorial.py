"""Which lessons are done, and how far the others have got, so that the tutorial can be left and resumed."""

from alkort.moves import Move
from alkort.storage.checked import checked
from alkort.storage.store import Format, Store

TUTORIAL = Format[frozenset[str]](
    name="tutorial",
    version=1,
    encode=lambda done: {"done": sorted(done)},
    decode=lambda saved: checked(frozenset[str], saved["done"]),
    merge=frozenset.union,
)
LESSON = Format[tuple[Move, ...]](
    name="lesson",
    version=1,
    encode=lambda moves: {"moves": moves},
    decode=lambda saved: checked(tuple[Move, ...], saved["moves"]),
    merge=lambda *copies: max(copies, key=len),
)


def lessons_done(store: Store) -> frozenset[str]:
    return store.read(TUTORIAL) or frozenset()


def note_done(store: Store, lesson_id: str) -> None:
    store.write(TUTORIAL, lessons_done(store) | {lesson_id})
    store.remove(f"{LESSON.name}.{lesson_id}")


def moves_made(store: Store, lesson_id: str) -> tuple[Move, ...]:
    return store.read(LESSON, f"{LESSON.name}.{lesson_id}") or ()


def note_moves(store: Store, lesson_id: str, moves: tuple[Move, ...]) -> None:
    store.write(LESSON, moves, f"{LESSON.name}.{lesson_id}")
