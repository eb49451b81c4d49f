"""The licences of everything in the site, in one file."""

import json
from collections.abc import Iterable, Iterator

from tools.node import npm_version
from tools.paths import NODE_MODULES, ROOT, STATIC

# Packages of which only their own files are shipped, and those shipped with what they depend on.
ART = {
    "@fontsource/fraunces": "The Fraunces typeface: ",
    "simpledotcss": "The sample post's style sheet: ",
}
CODE = ("@pyscript/core", "nostr-tools", "uqr", "workbox-precaching")

# Without it, a browser guesses the encoding wherever the host names none.
BYTE_ORDER_MARK = "\ufeff"


def licenses_file() -> str:
    pyodide = (
        f"Pyodide {npm_version('pyodide')} (MPL-2.0; its source is at https://github.com/pyodide/pyodide)\n"
        "It is trimmed and split by the scripts in tools/runtime, in Alkort's source."
    )
    texts = [
        ("Alkort (MIT)", ROOT / "LICENSE"),
        (pyodide, STATIC / "licenses/MPL-2.0.txt"),
        ("Python (PSF-2.0), with its standard library compiled and trimmed", STATIC / "licenses/Python.txt"),
        ("Libraries within Pyodide", STATIC / "licenses/compiled-in.txt"),
    ]
    sections = [(title, file.read_text(encoding="utf-8")) for title, file in texts]
    sections += (_npm_section(package, credit) for package, credit in ART.items())
    sections += map(_npm_section, sorted(set(_with_dependencies(CODE))))
    rule = "=" * 80
    return BYTE_ORDER_MARK + "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections
    )


def _with_dependencies(packages: Iterable[str]) -> Iterator[str]:
    for package in packages:
        yield package
        yield from _with_dependencies(_description(package).get("dependencies", ()))


def _npm_section(package: str, credit: str = "") -> tuple[str, str]:
    about = _description(package)
    file = min((NODE_MODULES / package).glob("LICENSE*"), default=None)
    text = file.read_text(encoding="utf-8") if file else f"By {about['author']}. It has no licence file."
    return f"{credit}{package} {about['version']} ({about['license']})", text


def _description(package: str) -> dict[str, str]:
    return dict(json.loads((NODE_MODULES / package / "package.json").read_bytes()))
