"""Between a weights file and the C `Network`, which always has room for four players' inputs."""

from alkort.bots.features import input_count
from alkort.bots.kinds import KINDS
from alkort.bots.network import FORMAT_VERSION, HEADER, MAGIC

WIDE, NARROW = 192, 64
NETWORK_SIZE = (input_count(4) + 1) * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * KINDS


def _header(players: int) -> bytes:
    return HEADER.pack(MAGIC, FORMAT_VERSION, input_count(players), WIDE, NARROW, KINDS)


def to_file(network: bytes, players: int) -> bytes:
    return _header(players) + network[: input_count(players) * WIDE] + network[input_count(4) * WIDE :]


def from_file(data: bytes, players: int) -> bytes:
    used = HEADER.size + input_count(players) * WIDE
    network = data[HEADER.size : used].ljust(input_count(4) * WIDE, b"\0") + data[used:]
    if not data.startswith(_header(players)) or len(network) != NETWORK_SIZE:
        raise ValueError(f"these are not weights for {players} players in the shape that the C code has")
    return network
