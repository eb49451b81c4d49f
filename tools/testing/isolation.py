"""A network namespace with nothing but loopback, where play between devices is tested and measured.

WebRTC probes every interface that it finds, so a build's own relays are not enough to keep it at home.
`python -m tools.testing.isolation COMMAND...` runs a command in one.
"""

import asyncio
import os
import shutil
import socket
import struct
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

RELAY_PORT = 7447
BUILD_SETTINGS = {"ALKORT_RELAYS": f"ws://127.0.0.1:{RELAY_PORT}", "ALKORT_ICE_SERVERS": "[]"}

# Chromium offers a loopback address to a peer only with these, and to a page that may use the microphone.
CHROMIUM_FLAGS = ("--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns")
PERMISSIONS = ["microphone"]

_UNSHARE = ("unshare", "--map-root-user", "--net")
_ONLY_LOOPBACK = [(1, "lo")]
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1


def obstacle() -> str:
    """Why no namespace can be made here, or nothing if one can."""
    if not shutil.which("unshare"):
        return "a network namespace needs Linux, and its unshare command"
    probe = (
        f"import socket, sys; sys.exit(socket.if_nameindex() != {_ONLY_LOOPBACK} and 'it has other devices')"
    )
    tried = subprocess.run([*_UNSHARE, sys.executable, "-c", probe], capture_output=True, text=True)
    return f"no bare network namespace can be made: {tried.stderr.strip()}" if tried.returncode else ""


def is_isolated() -> bool:
    return socket.if_nameindex() == _ONLY_LOOPBACK


@contextmanager
def relay() -> Iterator[None]:
    """A real Nostr relay, for the length of a `with` block."""
    from nostr_sdk import LocalRelayBuilder, RateLimit

    if not is_isolated():
        raise RuntimeError("This must run under `python -m tools.testing.isolation`.")
    limit = RateLimit(max_reqs=500, notes_per_minute=10_000)
    server = LocalRelayBuilder().addr("127.0.0.1").port(RELAY_PORT).rate_limit(limit).build()
    with ThreadPoolExecutor() as aside:  # Playwright may have this thread's event loop.
        aside.submit(asyncio.run, server.run()).result()
    try:
        yield
    finally:
        server.shutdown()


def main(command: list[str]) -> None:
    if not is_isolated():
        if why := obstacle():
            sys.exit(f"Not run: {why}.")
        os.execvp("unshare", [*_UNSHARE, sys.executable, "-m", "tools.testing.isolation", *command])
    import fcntl  # Windows has none.

    with socket.socket() as handle:
        fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
