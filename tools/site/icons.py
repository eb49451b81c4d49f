"""What makes the site installable: the manifest, and the icons drawn from static/icon.svg."""

import base64
import json
from pathlib import Path

from tools.cache import cached
from tools.node import npm_version, run_node
from tools.paths import STATIC
from tools.site.folder import SiteFolder


def add_manifest(site: SiteFolder) -> None:
    manifest = json.loads((STATIC / "manifest.json").read_bytes())
    icon = (STATIC / "icon.svg").read_text(encoding="utf-8")
    padded = _padded(icon, manifest["background_color"])
    site.add_hashed("icon.svg", icon.encode())
    site.add_hashed("apple-touch-icon.png", _png(padded, 180))
    manifest["icons"] = [
        {
            "src": site.add_hashed(f"icon-{purpose}-{size}.png", _png(svg, size)),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose, svg, size in [("any", icon, 192), ("any", icon, 512), ("maskable", padded, 512)]
    ]
    site.add("manifest.webmanifest", json.dumps(manifest, ensure_ascii=False))


def _padded(icon: str, colour: str) -> str:
    """The icon on a full square, small enough to survive a launcher that cuts it to a circle."""
    source = "data:image/svg+xml;base64," + base64.b64encode(icon.encode()).decode()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{colour}"/>'
        f'<image x="14" y="14" width="72" height="72" href="{source}"/></svg>'
    )


def _png(svg: str, size: int) -> bytes:
    def draw() -> bytes:
        return run_node(Path(__file__).with_suffix(".mjs"), {"svg": svg, "size": size})

    return cached("icon.png", npm_version("@resvg/resvg-wasm"), svg, str(size), make=draw).read_bytes()
