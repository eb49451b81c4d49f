"""The `_headers` file, from the rules in netlify.toml."""

import tomllib

from tools.paths import ROOT


def headers_file() -> str:
    lines = []
    for rule in tomllib.loads((ROOT / "netlify.toml").read_text(encoding="utf-8"))["headers"]:
        lines += [rule["for"], *(f"  {name}: {value}" for name, value in rule["values"].items())]
    return "\n".join(lines) + "\n"
