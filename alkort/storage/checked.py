"""The one way to check decoded JSON: against the type that it is meant to have.

>>> from typing import NamedTuple
>>> class Score(NamedTuple):
...     side: Annotated[int, (0, 1)]
...     points: tuple[Annotated[int, range(1, 10)], ...] = ()
>>> checked(Score, [1, [5, 9]]), checked(Score | None, {"version": 1, "side": 0})
(Score(side=1, points=(5, 9)), Score(side=0, points=()))
>>> checked(Score, [True])
Traceback (most recent call last):
ValueError: True is not among (0, 1)
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, overload

Value = TypeVar("Value")
Check = Callable[[Any], Any]


@overload
def checked(kind: type[Value], value: object) -> Value: ...
@overload
def checked(kind: object, value: object) -> Any: ...
def checked(kind: object, value: object) -> Any:
    """The value as that type, or `ValueError`. A bool is no int here, and an int is no float.

    A tuple or a frozenset comes from a list, and an enum from its value. A NamedTuple or a dataclass comes
    from a list, or from an object whose other keys are ignored, and fields with defaults may be missing.
    `Annotated[Card, PACK]` is one of a sequence, and `Annotated[Round, read]` whatever that function reads.
    """
    return _check_for(kind)(value)


def as_json(value: object) -> str:
    """What `checked` reads back."""
    return json.dumps(value, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> object:
    if is_dataclass(value):
        return [getattr(value, name) for name in type(value).__annotations__]
    return value.value if isinstance(value, Enum) else sorted(value)


def among(allowed: Sequence[Value], value: object) -> Value:
    """The member that the value equals, or `ValueError`."""
    # A range would be searched from end to end for anything but an int.
    is_unlike = type(value) is not int if isinstance(allowed, range) else isinstance(value, bool | float)
    if is_unlike or value not in allowed:
        raise ValueError(f"{value!r} is not among {allowed}")
    return allowed[allowed.index(value)]


@cache
def _check_for(kind: Any) -> Check:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda value: value
    if origin is Annotated:
        return parts[1] if callable(parts[1]) else partial(among, parts[1])
    if origin in (Union, UnionType):
        return partial(_either, [_check_for(part) for part in parts])
    if origin is dict:
        check = _check_for(parts[1])
        return lambda value: {key: check(each) for key, each in _exactly(dict, value).items()}
    if origin is tuple and ... not in parts:
        return partial(_row, [_check_for(part) for part in parts])
    if origin:
        check = _check_for(parts[0])
        return lambda value: origin(map(check, _exactly(list, value)))
    if hasattr(kind, "_fields") or is_dataclass(kind):
        return partial(_named, kind, {name: _check_for(part) for name, part in kind.__annotations__.items()})
    if issubclass(kind, Enum):
        return lambda value: kind(among([member.value for member in kind], value))
    return partial(_exactly, kind)


def _exactly(kind: type[Value], value: object) -> Value:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {value!r}")
    return value


def _either(checks: Sequence[Check], value: object) -> Any:
    for check in checks[:-1]:
        with suppress(ValueError):
            return check(value)
    return checks[-1](value)


def _row(checks: Sequence[Check], value: object) -> tuple[Any, ...]:
    return tuple(check(each) for check, each in zip(checks, _exactly(list, value), strict=True))


def _named(kind: Any, checks: dict[str, Check], value: object) -> Any:
    if type(value) is kind:
        return value
    if type(value) is list and len(value) <= len(checks):
        value = dict(zip(checks, value, strict=False))
    fields = _exactly(dict, value)
    try:
        return kind(**{name: check(fields[name]) for name, check in checks.items() if name in fields})
    except TypeError as fault:
        raise ValueError(f"{kind.__name__} lacks a field") from fault
