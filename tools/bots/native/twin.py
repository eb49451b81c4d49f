"""`choose` for the two top levels in C: the very same moves, tens of times sooner."""

import ctypes
from functools import cache

from alkort import bots
from alkort.bots.appraisal import deals_to_try
from alkort.bots.kinds import KIND_OF
from alkort.bots.network import weights_path
from alkort.bots.playout import EFFORT
from alkort.bots.sensible import card_of_kind
from alkort.bots.stakes import stakes
from alkort.cards import PACK
from alkort.moves import Move
from alkort.rules import HAND_SIZE, REVEALS
from alkort.scoring import POINT
from alkort.steps import finish
from alkort.view import View
from tools.bots.native import library
from tools.bots.native.weights import from_file

_NUMBER = {None: -1} | {card: number for number, card in enumerate(PACK)}
_SEATS = 4
_Hand = ctypes.c_int * HAND_SIZE
_Pair = ctypes.c_int * 2
_BySeat = ctypes.c_int * _SEATS
_ByPlay = ctypes.c_int * (_SEATS * HAND_SIZE)


class _View(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("players", "reveal", "opening_seven", "leader", "seat")),
        ("shown", _BySeat),
        ("exchanged", _BySeat),
        ("laid_down", _Hand * _SEATS),
        ("held", ctypes.c_int),
        ("hand", _Hand),
        ("play_count", ctypes.c_int),
        ("seats", _ByPlay),
        ("cards", _ByPlay),
    )


def _for_c(view: View) -> _View:
    rules, plays = view.rules, view.plays
    made = _View(rules.players, REVEALS.index(rules.reveal), rules.opening_seven, rules.left_of(view.dealer))
    made.seat, made.held, made.play_count = view.seat, len(view.hand), len(plays)
    made.shown[: rules.players] = [_NUMBER[card] for card in view.shown]
    made.hand[: len(view.hand)] = [_NUMBER[card] for card in view.hand]
    made.seats[: len(plays)] = [play.seat for play in plays]
    made.cards[: len(plays)] = [_NUMBER[play.card] for play in plays]
    for exchange in view.exchanges:
        made.exchanged[exchange.seat] = True
        made.laid_down[exchange.seat][:] = [_NUMBER[card] for card in exchange.hand]
    return made


@cache
def _shipped(players: int) -> bytes:
    return from_file(weights_path(players).read_bytes(), players)


def choose(view: View, level: str, seed: int, network: bytes | None = None) -> Move:
    """As `alkort.bots.choose`. `network`, from `weights.from_file`, stands in for the shipped one."""
    if view.exchanging or level not in ("expert", "master"):
        return bots.choose(view, level, seed)
    network = network or _shipped(view.rules.players)
    seen, random = ctypes.byref(_for_c(view)), ctypes.c_uint64(seed)
    if level == "expert":
        return card_of_kind(view.hand, library().expert_choice(network, seen, random))
    worths = finish(stakes(view)).values()
    kind = library().master_choice(network, seen, (ctypes.c_int * len(worths))(*worths), EFFORT, random)
    if kind < 0:
        raise ValueError(f"the compiled search has no room for an effort of {EFFORT}")
    return card_of_kind(view.hand, kind)


def gap(view: View, better: Move, worse: Move, seed: int, effort: int) -> int:
    """By how much `appraise` puts one card above another of a different kind, when it tries just the two."""
    deals, kinds, totals = deals_to_try(view, 2, effort), _Pair(KIND_OF[better], KIND_OF[worse]), _Pair()
    seen = ctypes.byref(_for_c(view))
    library().try_pair(_shipped(view.rules.players), seen, kinds, deals, ctypes.c_uint64(seed), totals)
    return int(POINT * totals[0] // deals - POINT * totals[1] // deals)
