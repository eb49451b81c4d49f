"""Undoes what editors, mail and spreadsheets do to text, so that the readers see only words."""

from collections.abc import Iterator
from typing import NamedTuple

from alkort.record.errors import Cause, RecordError

MAX_BYTES = 1_000_000

_PLAIN_BYTES = frozenset(b"abcdefghijklmnopqrstuvwxyz0123456789")
_HEX_DIGITS = frozenset("0123456789abcdefABCDEF")
_LITTLE_ENDIAN, _BIG_ENDIAN = b"\xff\xfe", b"\xfe\xff"
_SUIT_SIGNS = dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True))
_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060\u00ad"
_SEPARATORS = ',;:"'
_TIDY = str.maketrans({**_SUIT_SIGNS, **dict.fromkeys(_INVISIBLE), **dict.fromkeys(_SEPARATORS, " ")})


class Line(NamedTuple):
    number: int
    words: list[str]
    """In lower case, without the comment."""
    text: str
    """As it was written, to quote in an error."""


def decoded(data: str | bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or a Western code page."""
    if isinstance(data, str):
        return data
    if data.startswith((_LITTLE_ENDIAN, _BIG_ENDIAN)):
        return data.decode("utf-16", "replace")
    even_zeros, odd_zeros = data[::2].count(0), data[1::2].count(0)
    if even_zeros + odd_zeros > len(data) // 4:
        return ((_BIG_ENDIAN if even_zeros > odd_zeros else _LITTLE_ENDIAN) + data).decode(
            "utf-16", "replace"
        )
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def lines_of(data: str | bytes) -> Iterator[Line]:
    """Every line, the blank ones too."""
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(_utf8(data)) > MAX_BYTES):
        raise RecordError(Cause.TOO_LARGE)
    texts = decoded(data).replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n").split("\n")
    for number, text in enumerate(texts, 1):
        yield Line(number, text.partition("#")[0].lower().translate(_TIDY).split(), text.strip())


def escaped(text: str, mark: str) -> str:
    """Any text as one word of small letters and digits, with `mark` and two hex digits for other bytes.

    >>> escaped("Þór 1", "%"), unescaped("%c3%9e%c3%b3r%201", "%")
    ('%c3%9e%c3%b3r%201', 'Þór 1')
    """
    return "".join(chr(byte) if byte in _PLAIN_BYTES else f"{mark}{byte:02x}" for byte in _utf8(text))


def unescaped(word: str, mark: str) -> str:
    """Raises `ValueError`."""
    first, *marked = word.split(mark)
    if any(len(part) < 2 or not _HEX_DIGITS.issuperset(part[:2]) for part in marked):
        raise ValueError(f"{mark} must be followed by two hex digits")
    parts = (bytes.fromhex(part[:2]) + _utf8(part[2:]) for part in marked)
    return (_utf8(first) + b"".join(parts)).decode("utf-8", "surrogatepass")


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")
