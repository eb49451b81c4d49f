"""Reads a site's `_headers` file, so that it is served here as it is in production."""

from fnmatch import fnmatchcase


def headers_for(path: str, rules: str) -> dict[str, str]:
    r"""The headers that the text of a `_headers` file gives a path.

    >>> headers_for("/assets/a.js", "/assets/*\n  Cache-Control: immutable\n/\n  Cache-Control: no-cache")
    {'Cache-Control': 'immutable'}
    """
    headers = {}
    applies = False
    for line in map(str.strip, rules.splitlines()):
        if line.startswith("/"):
            applies = fnmatchcase(path, line)
        elif applies and line and not line.startswith("#"):
            name, _, value = line.partition(":")
            headers[name] = value.strip()
    return headers
