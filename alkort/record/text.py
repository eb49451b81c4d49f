"""From bytes to text, and from any text to one plain word and back."""

from alkort.record.errors import Cause, RecordError

MAX_BYTES = 1_000_000
INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"

_PLAIN_BYTES = frozenset(b"abcdefghijklmnopqrstuvwxyz0123456789")
_HEX_DIGITS = frozenset("0123456789abcdefABCDEF")


def text_of(data: str | bytes) -> str:
    """A record's text, with one kind of line end."""
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(Cause.NOT_TEXT, found=type(data).__name__)
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(_utf8(data)) > MAX_BYTES):
        raise RecordError(Cause.TOO_LARGE)
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise RecordError(Cause.NOT_UTF8, line=error.object.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise RecordError(Cause.NOT_UTF8)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n")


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
