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
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

RELAY_PORT = 7447
BUILD_SETTINGS = {"ALKORT_RELAYS": f"ws://127.0.0.1:{RELAY_PORT}", "ALKORT_ICE_SERVERS": "[]"}

# Chromium offers a loopback address to a peer only with these, and to a page that may use the microphone.
CHROMIUM_FLAGS = ("--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns")
PERMISSIONS = ["microphone"]

_EVENTS_A_MINUTE, _SECONDS_WRONG = 60, 60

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
def relay(port: int = RELAY_PORT, proof_of_work: int = 0) -> Iterator[list[tuple[str, float]]]:
    """A real Nostr relay, as strict as public ones. The list gathers each event's author and time."""
    from nostr_sdk import LocalRelayBuilder, RateLimit, WritePolicy, WritePolicyResult, uniffi_set_event_loop

    events = []

    class Punctual(WritePolicy):  # type: ignore[misc]
        async def admit_event(self, event: Any, _address: str) -> Any:
            events.append((event.author().to_hex(), time.time()))
            if abs(event.created_at().as_secs() - time.time()) > _SECONDS_WRONG:
                return WritePolicyResult.REJECT("created_at is too far off")
            return WritePolicyResult.ACCEPT()

    # Playwright may have this thread's event loop.
    threading.Thread(target=(loop := asyncio.new_event_loop()).run_forever, daemon=True).start()
    uniffi_set_event_loop(loop)
    limit = RateLimit(max_reqs=20, notes_per_minute=_EVENTS_A_MINUTE)
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).min_pow(proof_of_work)
    server = builder.write_policy(Punctual()).build()
    asyncio.run_coroutine_threadsafe(server.run(), loop).result()
    try:
        yield events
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
