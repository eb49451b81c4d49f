"""Whatever a peer sends is input."""

import json
import random
from itertools import count

import pytest

from alkort.storage.checked import as_json
from alkort.table.narration import results, speech
from alkort.table.narration.reactions import reactions
from alkort.together import messages
from alkort.together.messages import (
    Call,
    Letter,
    Obstacle,
    decode_reply,
    encode_reply,
    tidy_name,
    write_letter,
)
from tests.positions import HOPELESS, deck_for
from tests.together.party import Party

JUNK = [
    None,
    True,
    -1,
    0,
    1,
    3,
    4,
    10**30,
    1.0,
    "",
    "KD",
    "7S",
    "pass",
    "\ud800",
    "<b>",
    [],
    [[]],
    {},
    {"a": 1},
]
NOT_MESSAGES = [
    "",
    "null",
    "[]",
    "{",
    '{"version":3}',
    '{"version":"1"}',
    "[" * 4000,
    "9" * 4000,
    " " * 100_000,
]


def spoiled(value, dice):
    """With one part replaced, left out or doubled."""
    if not (isinstance(value, dict | list) and value) or dice.random() < 0.1:
        return dice.choice(JUNK)
    changed = value.copy()
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (luck := dice.random()) < 0.1:
        del changed[key]
    elif luck < 0.2 and isinstance(value, list):
        changed.append(value[key])
    else:
        changed[key] = spoiled(value[key], dice)
    return changed


def call_from(party, guest, move):
    return Call(party.saved.occupants[guest.update.seat].token, "", move, guest.update.turn)


def write_call(call, numbers=count(1000)):  # noqa: B008
    return write_letter(Letter("forged", next(numbers), 0, False, call._asdict()))


def send_as(party, guest, text):
    party.network.line_of(party.host).listener.heard(party.network.line_of(guest).name, text, False)


def test_a_stale_repeated_illegal_or_out_of_turn_move_is_dropped():
    party = Party(2, dealer=0).begin()
    waiting, leader = party.guests
    card, second = leader.scene.view.legal_moves()[:2]
    good = call_from(party, leader, card)
    for sender, call in [
        (waiting, call_from(party, waiting, waiting.scene.view.hand[0])),
        (waiting, call_from(party, waiting, card)),
        (leader, good._replace(move=waiting.scene.view.hand[0])),
        (leader, good._replace(move="ready")),
        (leader, good._replace(turn="first.0.4")),
        (leader, good._replace(token="")),  # The host's own.
        (leader, good._replace(token="0" * 32)),
    ]:
        send_as(party, sender, write_call(call))
    assert party.moves == ()
    send_as(party, leader, write_call(good))
    party.play_until(lambda: leader in party.asked() and len(party.moves) > 3, among=[party.host, waiting])
    moves = party.moves
    for call in (good, good._replace(move=second)):
        send_as(party, leader, write_call(call))
    assert (moves[0], party.moves) == (card, moves)


def test_one_tab_takes_one_seat_however_many_tokens_it_makes_up():
    party = Party(1)
    for digit in "123":
        send_as(party, party.guests[0], write_call(Call(digit * 32, "")))
    assert sum(map(bool, party.saved.occupants)) == 2


def test_spoiled_calls_break_nobodys_match():
    party, dice = Party(2).begin(), random.Random(1)
    fields = json.loads(write_call(call_from(party, party.guests[0], "KD")))
    for text in [*NOT_MESSAGES, *(json.dumps(spoiled(fields, dice)) for _ in range(300))]:
        send_as(party, party.guests[0], text)
        party.wait(50)
    party.wait(10_000)
    assert party.finish_round().guests[1].scene.over


def test_a_flood_is_dropped_and_holds_up_nobody_else():
    party, answers = Party(2, dealer=0).begin(), []
    flooder, leader = party.guests
    party.network.on_send = lambda sender, _target, text: sender.is_host and answers.append(text)
    text = write_call(call_from(party, flooder, ""))
    for _ in range(5000):
        send_as(party, flooder, text)
    assert len(answers) <= 100
    move = party.play(leader)
    party.wait(3100)
    assert party.moves == (move,)


def test_a_reply_reads_back_whole_and_a_spoiled_one_is_dropped_or_can_be_told():
    party, texts = Party(1, decks=[deck_for({2: HOPELESS})], dealer=3, target=1, reveal="partner"), []
    party.network.on_send = lambda sender, _target, text: sender.is_host and texts.append(text)
    party.begin().play_until(lambda: party.guests[0] in party.asked(), among=[party.host])
    party.play(party.guests[0], lambda moves: moves[0])
    party.finish_round()
    replies = [json.loads(text)["message"] for text in texts]
    assert json.loads(as_json([encode_reply(decode_reply(fields)) for fields in replies])) == replies
    assert party.guests[0].scene.view == party.saved.seated.match.view(2)
    dice, told = random.Random(2), 0
    for _ in range(2000):
        fields = spoiled(dice.choice(replies), dice)
        if isinstance(fields, dict) and (reply := decode_reply(fields)) and (scene := reply.content.scene):
            words = [
                *speech.news(None, scene, True),
                speech.read_trick(scene, True),
                speech.read_score(scene),
            ]
            " ".join(
                [*words, *((results.title(scene), *results.account(scene)) if scene.over else ())]
            ).encode()
            assert len(reactions(scene)) == len(scene.players)
            told += 1
    assert 0 < told < 1000


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Þóra \n Ýr ", "Þóra Ýr"),
        ("<b>{name}</b>", "<b>{name}</b>"),
        ("\u202eAnna\0\ud800", "Anna"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("x" * 19 + "🇮🇸", "x" * 19),
        ("x" * 500, "x" * 20),
    ],
)
def test_a_name_is_visible_text(typed, kept):
    assert tidy_name(typed) == kept


@pytest.mark.parametrize(
    ("newer", "hosts", "guests"),
    [("guest", Obstacle.OLD_HERE, Obstacle.OLD_HOST), ("host", None, Obstacle.OLD_HERE)],
)
def test_the_older_device_is_the_one_told_to_reload(newer, hosts, guests):
    party = Party()
    guest = party.join(invitation="0" * 32)
    ours = messages.VERSION
    party.cut(guest)
    step = 1 if newer == "guest" else -1
    send_as(party, guest, json.dumps({"version": ours + step}))
    party.network.line_of(guest).listener.heard("host", json.dumps({"version": ours - step}), False)
    assert (party.host.obstacle, guest.obstacle) == (hosts, guests)


@pytest.mark.parametrize("text", NOT_MESSAGES, ids=range(len(NOT_MESSAGES)))
def test_what_is_no_letter_is_dropped(text):
    assert messages.read_letter(text) is None
