from dataclasses import replace
from random import Random

import pytest

from alkort import Match, Rules
from alkort.bots import LEVELS
from alkort.scoring import Result
from alkort.table.cast import CAST, Mood
from alkort.table.narration.reactions import reactions
from alkort.table.narration.story import best_moment
from alkort.table.scene import Phase, Scene
from alkort.table.seating import Player, against_bots, character_of
from tests.positions import dealt

PLAYERS = against_bots(4, "master")


def scene_of(current, seat=0, phase=Phase.TRICK_SHOWN, players=PLAYERS):
    return Scene(phase, 0, current.view(seat), players, 0, (), 5, False)


def test_each_level_has_opponents_of_its_own():
    faces = {character_of(against_bots(4, level)[seat], seat) for level in LEVELS for seat in (1, 3)}
    assert len(faces) == 2 * len(LEVELS)
    assert len({one.portrait for one in CAST}) == len(CAST)


def test_a_stored_bot_keeps_its_face_and_a_person_of_that_name_gets_none():
    assert character_of(Player("Hrafn", "master"), 1).portrait == "hrafn"
    assert character_of(Player("Anyone", "master"), 3) is None
    assert character_of(Player("Hrafn"), 1) is None


def test_a_captured_king_shocks_its_side_and_its_owner_groans():
    current = dealt({0: "KD 2S", 1: "2H KS", 2: "QS", 3: "QH"}).after_all(["KD", "KS", "QS", "QH"])
    assert {reaction.mood for reaction in reactions(scene_of(current))} == {Mood.CALM}

    current = dealt({0: "3S 2S", 1: "2H KS", 2: "QS QD", 3: "QH QC"})
    current = current.after_all("3S 2H QS QH KS QD QC 2S".split())
    assert reactions(scene_of(current)) == (
        (Mood.GLAD, ""),
        (Mood.SHOCKED, "Sorcery!"),
        (Mood.GLAD, ""),
        (Mood.SHOCKED, ""),
    )


def test_a_mukur_is_cheered_or_groaned_at_by_one_bot():
    current = dealt({0: "KD 2H 4C 8S 9H", 1: "QH QD QC KS KH"}, players=2)
    current = current.after_all("KD QH 2H QD 4C QC 8S KS 9H KH".split())
    assert reactions(scene_of(current, players=PLAYERS[:2]))[1] == (Mood.SHOCKED, "Sorcery!")
    bot_first = (Player("Grýla", "master"), Player())
    assert reactions(scene_of(current, players=bot_first))[0] == (Mood.GLAD, "Into my sack!")


def test_reactions_are_the_same_from_every_seat_and_with_no_card_known():
    random, moods = Random(1), set()
    for seed in range(40):
        current = Match.start(Rules(reveal="partner"), seed=str(seed)).round
        while current.to_move is not None:
            current = current.after(random.choice(current.legal_moves()))
            view = current.view(0)
            phase = Phase.TRICK_SHOWN if view.tricks and not view.trick.plays else Phase.WAITING
            blind = scene_of(current, 0, phase)._replace(view=replace(view, hand=(), shown=(None,) * 4))
            assert {reactions(scene_of(current, seat, phase)) for seat in range(4)} == {reactions(blind)}
            moods |= {reaction.mood for reaction in reactions(blind)}
    assert moods == set(Mood)


@pytest.mark.parametrize(
    ("nets", "told"),
    [
        ([-5], ""),
        ([5], "the múkur in round 1"),
        ([1, -1, 7], "the stroka of 7 tricks in round 3"),
        ([-1, -1, -1, 5], "coming back from 0–3"),
        ([-1, -1, -1, 1, -5], "winning round 4"),
        ([1, -1, 1, 1, 1, -1, 1], "3 rounds won in a row"),
    ],
)
def test_a_match_has_a_best_moment(nets, told):
    results = [Result(int(net < 0), abs(net)) for net in nets]
    assert best_moment(results, 0) == (told and f"Best moment: {told}.")
