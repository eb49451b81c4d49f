"""The script for play between devices, with the servers in `ALKORT_RELAYS` and `ALKORT_ICE_SERVERS`."""

import json
import os
import re

from tools.paths import ROOT, STATIC
from tools.site.bundle import bundle
from tools.site.folder import BuildError, SiteFolder

USUAL_ICE_SERVERS = [{"urls": "stun:stun.cloudflare.com:3478"}, {"urls": "stun:stun.l.google.com:19302"}]

_RELAY = re.compile(r"(wss?://[a-z0-9.-]+(?::\d+)?)(?:/\S*)?", re.ASCII | re.IGNORECASE)
_CONNECT_SRC = re.compile(r"connect-src 'self'([^;]*)(?=;)")


def add_together(site: SiteFolder) -> None:
    if urls := relays():
        settings = {"alkort:together": {"relays": urls, "iceServers": ice_servers()}}
        (script,) = bundle([STATIC / "js/together/main.js"], modules=settings, format="iife")
        site.add_hashed("together.js", script.content)


def with_relays(headers: str) -> str:
    """The headers, with a content policy that lets pages reach this build's relays and no others."""
    return _CONNECT_SRC.sub(" ".join(["connect-src 'self'", *map(_origin, relays())]), headers)


def relays(named: str = "") -> list[str]:
    """Empty where the feature is left out. The usual ones are those that netlify.toml's policy allows."""
    usual: list[str] = _CONNECT_SRC.findall((ROOT / "netlify.toml").read_text(encoding="utf-8"))[0].split()
    setting = named or os.environ.get("ALKORT_RELAYS", "").strip()
    if setting.lower() == "off":
        return []
    urls = setting.replace(",", " ").split() or usual
    unlisted = [url for url in urls if _origin(url) not in usual]
    # In a deploy from git, the policy in that file is applied as well as the build's.
    if unlisted and os.environ.get("NETLIFY"):
        raise BuildError(f"ALKORT_RELAYS names {unlisted[0]}. Add it to connect-src in netlify.toml too.")
    return urls


def ice_servers() -> object:
    if not (setting := os.environ.get("ALKORT_ICE_SERVERS", "").strip()):
        return USUAL_ICE_SERVERS
    try:
        servers = json.loads(setting)
    except ValueError as error:
        raise BuildError(f"ALKORT_ICE_SERVERS is not JSON: {error}.") from None
    if not (isinstance(servers, list) and all(map(_is_ice_server, servers))):
        raise BuildError(
            'ALKORT_ICE_SERVERS must be a list such as [{"urls": "stun:example.org"}]. '
            'A turn: address needs a "username" and a "credential".'
        )
    return servers


def _origin(url: str) -> str:
    if not (found := _RELAY.fullmatch(url)):
        raise BuildError(f"ALKORT_RELAYS holds {url!r}, which is not an address such as wss://example.org.")
    return found[1].lower()


def _is_ice_server(server: object) -> bool:
    if not isinstance(server, dict) or not (urls := server.get("urls")):
        return False
    schemes = "stun|turn" if server.get("username") and server.get("credential") else "stun"
    return all(re.match(f"({schemes})s?:.", str(url)) for url in (urls if isinstance(urls, list) else [urls]))
