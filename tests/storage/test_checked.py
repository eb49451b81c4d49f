from enum import IntEnum
from typing import Annotated, Any, NamedTuple

import pytest

from alkort.cards import PACK, Card
from alkort.storage.checked import checked
from alkort.words.cutting import cut


class Mark(IntEnum):
    MISSED = 0
    SOLVED = 1


class Row(NamedTuple):
    name: str
    marks: dict[str, Mark]
    pair: tuple[int, bool] | None = None


def test_json_becomes_the_type_that_it_is_meant_to_have():
    rows = checked(tuple[Row, ...], [["a", {"x": 1}, [2, True]], {"name": "b", "marks": {}, "more": 1}])
    assert rows == (Row("a", {"x": Mark.SOLVED}, (2, True)), Row("b", {}))
    assert rows[0].marks["x"] is Mark.SOLVED
    assert checked(frozenset[str], ["a", "a"]) == {"a"}
    assert checked(Annotated[Card, PACK], str(PACK[3])) is PACK[3]
    assert checked(list[Any], [1, "a"]) == [1, "a"]


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (int, True),
        (int, 1.0),
        (Mark, True),
        (Mark, 2),
        (Annotated[int, range(4)], 4),
        (Annotated[int, range(10**13)], [1]),
        (tuple[str, ...], "ab"),
        (tuple[int, int], [1]),
        (dict[str, int], []),
        (str | None, 0),
        (Row, ["a"]),
        (Row, ["a", {}, None, None]),
        (Row, {"marks": {}}),
        (Row, "ab"),
    ],
)
def test_anything_else_is_refused(kind, value):
    with pytest.raises(ValueError, match=r"expected|among|lacks|shorter"):
        checked(kind, value)


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("sign", ["🇮🇸", "👩\u200d👩\u200d👧", "👍🏽", "❤\ufe0f", "o\u0308", SCOTLAND])
def test_a_name_is_never_cut_inside_a_sign(sign):
    for limit in range(1, 3 * len(sign) + 2):
        assert cut("A" + 3 * sign, limit) == "A" + (limit - 1) // len(sign) * sign
