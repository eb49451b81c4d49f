"""The service worker, with the list of every file that it stores."""

import base64
import hashlib

from tools.cache import digest
from tools.paths import STATIC
from tools.site.bundle import bundle
from tools.site.folder import SiteFolder


def add_service_worker(site: SiteFolder) -> None:
    """Call last: it lists the files that are there by then."""
    (worker,) = bundle(
        [STATIC / "js" / "service-worker.js"],
        modules={"alkort:precache": [_entry(site, address) for address in sorted(site.files)]},
        format="iife",
        define={"process.env.NODE_ENV": '"production"'},
    )
    site.add("sw.js", worker.content)


def _entry(site: SiteFolder, address: str) -> dict[str, object]:
    content = site.files[address]
    # Without a revision, Workbox takes the file from the browser's cache and keeps it across releases.
    entry: dict[str, object] = {"url": address, "revision": None if _is_hashed(address) else digest(content)}
    if address.endswith(".html"):
        return entry | {
            "mentions": [name for name in site.files if _is_hashed(name) and name.encode() in content]
        }
    if address.endswith(".png"):
        return entry  # Some hosts recompress pictures, and an old one does no harm.
    return entry | {"integrity": "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()}


def _is_hashed(address: str) -> bool:
    return address.startswith("assets/")
