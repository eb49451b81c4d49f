import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alkort import Match, Rules
from alkort.app.progress.intake import why_refused
from alkort.cli.command import main
from alkort.moves import Violation
from alkort.record import Cause, RecordError, read, write
from alkort.record.deals import finished_part, round_alone
from alkort.record.reader import reading
from alkort.steps import finish
from tests.record.matches import matches, played, with_two_exchanges

FIXTURE = Path(__file__).parents[1] / "fixtures" / "record-1.txt"
RECORD = FIXTURE.read_text(encoding="utf-8")


def with_signs(signs, after=""):
    sign_of = dict(zip("SHDC", signs, strict=True))
    return re.sub(r"\b([2-9AKQJ])([SHDC])\b", lambda card: card[1] + sign_of[card[2]] + after, RECORD)


def refusal(text):
    with pytest.raises(RecordError) as raised:
        read(text)
    return raised.value


def test_a_record_of_version_1_opens_and_is_written_the_same():
    match = read(RECORD)
    assert (match.seed, match.score, match.winner) == ("Þorri", (0, 6), 1)
    assert match.rounds[0].moves[:3] == ("pass", "keep:7H", "QH")
    assert write(match) == RECORD


def test_the_example_in_the_docs_opens_and_is_written_the_same():
    page = (Path(__file__).parents[2] / "docs/reference/records.md").read_text(encoding="utf-8")
    example = page.split("```text\n")[1].partition("```")[0]
    assert write(*finish(reading(example))) == example


@given(matches())
def test_every_record_round_trips(match):
    again = read(write(match))
    assert (again.target, again.seed, again.rounds) == (match.target, match.seed, match.rounds)


@given(matches())
def test_letter_case_changes_nothing_not_even_the_seed(match):
    assert read(write(match).upper()) == read(write(match).lower()) == read(write(match))


def test_a_seeded_match_comes_back_equal():
    match = played(Match.start(Rules(), 10, "góa"), 70)
    assert read(write(match)) == match


def test_both_of_two_players_can_exchange():
    match = with_two_exchanges().after("keep:7S").after("keep:QC")
    assert "Exchange: seat 0 keeps 7S\nExchange: seat 1 keeps QC\n" in write(match)
    assert read(write(match)).round == match.round


def each_line(prefix):
    return "".join(prefix + line for line in RECORD.splitlines(keepends=True))


ONE_LINE = RECORD.replace("\n", " ")
FORGIVEN = {
    **{path.stem: path.read_bytes() for path in (FIXTURE.parent / "as-sent").glob("record-*")},
    "quoted twice": each_line(">> "),
    "quoted in HTML": each_line("&gt; ").replace("\n", "<br>\n"),
    "a bar in the margin": each_line("| "),
    "a sender on every line": each_line("25/12/2026, 15:01 - Þóra: "),
    "a nickname on every line": each_line("[15:01] <thora#12> "),
    "a code block": f"```{RECORD.rstrip()}```",
    "a fenced code block": f"```text\n{RECORD}```\n",
    "bold labels": re.sub(r"(?m)^(\w[\w ]+:)", r"**\1**", RECORD).replace(
        "Alkort record 1", "*Alkort record 1*"
    ),
    "quotation marks": f"She sent “{RECORD.rstrip()}”",
    "the heading as a subject": f"Subject: Alkort record 1\nTo: me\n\n{RECORD}",
    "a goodbye": f"{RECORD}\nRound 2 was cruel. Why KD and not 8S?\nAs ever,\nÞóra",
    "replies between the lines": each_line("> ").replace("> Round 2", "Well played!\n\n> Round 2"),
    "two messages": RECORD.replace("Trick 5: KD QC", "Þóra — Today at 15:02\nTrick 5: KD QC"),
    "quoted again under a reply": f"{RECORD}\nOn Friday, Ari wrote:\n{each_line('> ')}",
    "wrapped narrowly": "\n".join(textwrap.fill(line, 36) for line in RECORD.splitlines()),
    "reflowed": textwrap.fill(ONE_LINE, 61, initial_indent="> ", subsequent_indent="> "),
    "a label in a comment": RECORD.replace("seat 2 wins", "compare: Trick 2: AD 9D") + "# Trick 7: KD 2H",
    "suit signs": with_signs("♠♥♦♣"),
    "hollow suit signs": with_signs("♤♡♢♧"),
    "suit emoji": with_signs("♠❤♦♣", "\ufe0f"),
    "commas": with_signs("SHDC", ","),
    "semicolons": RECORD.replace(" ", ";"),
    "tabs": RECORD.replace(" ", "\t"),
    "non-breaking spaces": RECORD.replace(" ", "\u00a0"),
    "narrow non-breaking spaces": RECORD.replace(" ", "\u202f"),
    "CRLF": RECORD.replace("\n", "\r\n"),
    "CR": RECORD.replace("\n", "\r"),
    "blank lines and indents": RECORD.replace("\n", " \n\n   "),
    "no last newline": RECORD.rstrip(),
    "no comments": re.sub("#.*", "", RECORD),
    "a title": "Our game at Þórsmörk\nRound 1 was close\n\n" + RECORD,
    "a title like the heading": "Alkort record 2026\n" + RECORD,
    "a BOM in text": "\ufeff" + RECORD,
    "UTF-8 with a BOM": RECORD.encode("utf-8-sig"),
    "UTF-8 without one": with_signs("♠♥♦♣").encode(),
}


@pytest.mark.parametrize("change", FORGIVEN)
def test_reading_forgives_what_people_do_to_text(change):
    assert read(FORGIVEN[change]) == read(RECORD)


@pytest.mark.parametrize(
    ("encoding", "line"), [("utf-16", 1), ("utf-16-le", 1), ("utf-16-be", 1), ("cp1252", 41)]
)
def test_a_file_in_another_encoding_is_refused_as_that(encoding, line):
    error = refusal((RECORD + "Spilakvöld" * (line > 1)).encode(encoding))
    assert (error.cause, error.line) == (Cause.NOT_UTF8, line)
    assert "again as UTF-8" in str(error)
    assert "again as UTF-8" in why_refused(error)


FAULTS = [
    ("orri\n", "orri\nPlayer 0: person 100%\n", Cause.BAD_NAME, 7),
    ("orri\n", "orri\nPlayer 0: person\nPlayer 2: club\n", Cause.UNEXPECTED_LINE, 8),
    ("Alkort record 1", "Alkort", Cause.NO_HEADING, 1),
    ("Alkort record 1", "Alkort record 2", Cause.NEWER, 1),
    ("Players: 4", "Players: 3", Cause.BAD_VALUE, 2),
    ("Reveal: table\n", "", Cause.UNEXPECTED_LINE, 3),
    ("Target: 5", "Target: 100", Cause.BAD_VALUE, 5),
    ("%9eorri", "%zz", Cause.BAD_SEED, 6),
    ("orri", "o" * 64, Cause.BAD_SEED, 6),
    ("Round 1", "Round 1 KD", Cause.UNEXPECTED_LINE, 8),
    ("Seat 0: 8H", "Seat 0: 10H", Cause.NOT_A_CARD, 10),
    ("Seat 0: 8H", "Seat 0:", Cause.CARD_COUNT, 10),
    ("Stock: 8C 7D", "Stock: 8C KD", Cause.DEALT_TWICE, 14),
    ("seat 0 passes", "seat 2 passes", Cause.WRONG_SEAT, 15),
    ("seat 0 passes", "seat 0 sighs", Cause.BAD_VALUE, 15),
    ("Exchange: seat 1 keeps 7H\n", "", Cause.UNEXPECTED_LINE, 16),
    ("keeps 7H\n", "keeps 7H\nExchange: seat 2 passes\n", Cause.ILLEGAL_MOVE, 17),
    ("QH 8C 4C 6H", "QH 8C 4C", Cause.CARD_COUNT, 17),
    ("QH 8C 4C 6H", "QH 4C 8C 6H", Cause.ILLEGAL_MOVE, 17),
    ("Trick 8: JC 8H 7C 6S", "", Cause.UNEXPECTED_LINE, 27),
    ("Dealer: seat 0", "Dealer: seat 1", Cause.WRONG_SEAT, 28),
    ("is 0-6.\n", "is 0-6.\nRound 3\n", Cause.MATCH_OVER, 41),
    (RECORD[RECORD.index("Stock") :], "", Cause.ENDS_EARLY, 13),
    ("Trick 6: 4H", "Trik 6: 4H", Cause.UNEXPECTED_LINE, 39),
    ("Dealer: seat 0", "Deeler: seat 0", Cause.UNEXPECTED_LINE, 28),
    ("is 0-6.\n", "is 0-6.\n" + RECORD.replace("Target: 5", "Target: 6"), Cause.SEVERAL, 41),
    (RECORD, " \n\n", Cause.EMPTY, 1),
    (RECORD, RECORD + " " * 1_000_000, Cause.TOO_LARGE, 1),
    (RECORD, RECORD + "#" + "þ" * 500_000, Cause.TOO_LARGE, 1),
]


@pytest.mark.parametrize(("old", "new", "cause", "line"), FAULTS, ids=[fault[2].name for fault in FAULTS])
def test_anything_else_is_refused_with_the_line_and_the_cause(old, new, cause, line):
    error = refusal(RECORD.replace(old, new, 1).replace("\n", "\r\n"))
    assert (error.cause, error.line) == (cause, line)
    assert str(error).startswith(f"line {line}: ")
    assert "{" not in why_refused(error)


def test_every_cause_has_an_example():
    assert {fault[2] for fault in FAULTS} == set(Cause) - {Cause.NOT_TEXT, Cause.NOT_UTF8}


@pytest.mark.parametrize("wrong", [FIXTURE, None, 7, [RECORD]], ids=lambda wrong: type(wrong).__name__)
def test_reading_what_is_not_text_names_its_type(wrong):
    assert refusal(wrong).cause is Cause.NOT_TEXT
    assert str(refusal(wrong)).endswith(f"not from a value of type {type(wrong).__name__}")


def test_writing_a_round_says_how_to_make_a_match_of_it():
    played = read(RECORD).round
    with pytest.raises(ValueError, match=r"from a Match, not from a Round.*Match\(1, '', \(round,\)\)"):
        write(played)
    assert read(write(Match(1, "", (played,)))).round == played


def test_an_unfinished_record_with_a_signature_reads_as_far_as_it_goes():
    start = RECORD[: RECORD.index(" AD 6C")]
    assert read(f"{start}\n\n-- \nSent from my phone") == read(start)


def test_an_illegal_move_names_the_rule():
    error = refusal(RECORD.replace("Trick 1: QH", "Trick 1: 7S"))
    assert error.violation is Violation.OPENING_SEVEN
    assert why_refused(error).startswith("Line 17: 7S is illegal: A seven can’t open the round.")


def test_an_error_quotes_little_and_nothing_that_a_terminal_acts_on():
    error = refusal(RECORD.replace("Players", "\x1b[2J" + "x" * 500))
    assert error.found == "\ufffd[2J" + "x" * 36 + "…"


@st.composite
def mangled(draw):
    text = RECORD
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        filling = draw(st.text(st.characters(), max_size=4) | st.sampled_from([*RECORD.split(), "\n", "²"]))
        text = text[:start] + filling + text[start + draw(st.integers(0, 60)) :]
    return text


@given(mangled() | mangled().map(lambda text: text.encode("utf-8", "replace")[:-1]) | st.text() | st.binary())
def test_any_text_either_round_trips_or_raises_the_one_error(text):
    try:
        match = read(text)
    except RecordError as error:
        outcome = error.line >= 1 and bool(why_refused(error))
    else:
        outcome = read(write(match)) == match
    assert outcome


def test_a_record_cut_off_anywhere_is_refused_or_is_the_start_of_the_match():
    whole = [move for played in read(RECORD).rounds for move in played.moves]
    for end in range(len(RECORD)):
        try:
            moves = [move for played in read(RECORD[:end]).rounds for move in played.moves]
        except RecordError:
            continue
        assert moves == whole[: len(moves)]


def test_one_round_makes_a_record_of_its_own():
    match = read(RECORD)
    alone = read(write(round_alone(match, 1)))
    assert (alone.rounds, alone.winner) == (match.rounds[1:], 1)


def test_the_finished_part_of_a_match_tells_nothing_of_the_round_in_play_or_those_to_come():
    match = played(Match.start(Rules(), 99, "leyndó"), 45)
    part = finished_part(match)
    assert (part.rounds, part.seed, len(part.decks)) == (match.rounds[:1], "", 1)
    assert finished_part(Match.start(Rules())) is None


def replay(file):
    return main(["replay", str(file)])


def test_replay_names_the_players(capsys):
    assert replay(FIXTURE.with_stem("record-1-with-players")) == 0
    assert "Seat 2 is Embla.\nSeat 3 is timid.\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fixture", "length", "said"),
    [
        ("link-1.txt", None, "Seat 0 is Þóra."),
        ("link-1.txt", 90, "This link has been cut short"),
        ("export-1.json", None, "this is an export"),
        ("question-1.txt", None, "this link is a question"),
    ],
)
def test_replay_takes_a_link_or_says_what_it_was_given(fixture, length, said, tmp_path, capsys):
    text = FIXTURE.with_name(fixture).read_text("utf-8")[:length]
    (file := tmp_path / "mail.txt").write_text(f"Look: https://example.org/#{text}", "utf-8")
    assert replay(file) == (0 if said.startswith("Seat") else 1)
    assert said in "".join(capsys.readouterr())


def test_replay_tells_a_record_trick_by_trick(capsys):
    assert replay(FIXTURE) == 0
    story = capsys.readouterr().out
    assert "Seat 1 exchanges, keeping 7H, and holds 8C 7H 7D 7C 2C 3D 3C 4D KC" in story
    assert "Trick 2: seat 3 7H, seat 0 9D, seat 1 QH, seat 2 9H\n    Seat 3 takes it. A led seven" in story
    assert story.endswith("Side 1 wins the match, 0-6.\n")


def test_replay_says_where_an_unfinished_match_stands(tmp_path, capsys):
    (file := tmp_path / "cut.txt").write_text(RECORD[: RECORD.index(" AD 6C")])
    assert replay(file) == 0
    assert capsys.readouterr().out.endswith(
        "so far: seat 1 4D, seat 2 KS\n\nThe match is unfinished, at 0-1.\n"
    )


def test_replay_refuses_in_one_line(tmp_path, capsys):
    (file := tmp_path / "bad.txt").write_text(RECORD.replace("Seat 0: 8H", "Seat 0: 5H"))
    assert (replay(file), replay(tmp_path / "none.txt")) == (1, 1)
    assert capsys.readouterr().err.splitlines() == [
        f"alkort: {file}: line 10: '5H' is not a card of the 44-card pack",
        f"alkort: {tmp_path / 'none.txt'}: No such file or directory",
    ]
