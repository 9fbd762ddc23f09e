import base64
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.chance import Chance
from cards.errors import Refusal
from cards.euchre import Deal, Rules
from cards.euchre.analysis.reconstruction import account_of
from cards.euchre.analysis.transcript import Transcript
from cards.study import Study
from cards.transcript import Entry
from cardschool import egn_files
from cardschool.commands import cli
from cardschool.words import say

REAL = Path(__file__).parents[4] / "shared/data/egn"
SCORES = {"full-game": (10, 9), "lead-left-of-loner": (8, 10), "hands-listed": (0, 1), "version-1.0": (10, 3)}
TRICKS = [
    ["Jh", "Th", "Kh", "Nh"],
    ["Jd", "Qh", "Td", "Qs"],
    ["Ah", "9d", "Ts", "Jc"],
    ["Ks", "As", "Qc", "Js"],
    ["Ac", "Kd", "Ad", "9c"],
]


def record(ruleset=None, tricks=TRICKS, start=None, **bidding):
    phases = [{"type": "EUCHRE_BIDDING", "calls": ["Order"], **bidding}, {"type": "TRICK_PLAY", "tricks": tricks}]
    return {
        "fileType": "Euchre Game Notation",
        "version": "1.4",
        "metadata": {"players": ["Zoë", {"name": "B"}, "C", "D"], "initialScore": [3, 4], "ruleset": ruleset or {}},
        "deals": [{"dealNumber": 0, "initialState": {"dealer": 3, "upCard": "9h", **(start or {})}, "phases": phases}],
    }


def read(data):
    return egn_files.read(json.dumps(data).encode(), "game.egn")


def refusal(data):
    with pytest.raises(Refusal) as raised:
        egn_files.read(data, "game.egn") if isinstance(data, bytes) else read(data)
    return say(raised.value.reason)


def known(game):
    deals = [(account_of(entry), entry.comments) for entry in game.entries]
    return deals, game.names, game.about, game.target, game.starting_score


def packed(bits):
    bits = bits.replace(" ", "")
    bits += "0" * (-len(bits) % 8)
    return base64.urlsafe_b64encode(int(bits, 2).to_bytes(len(bits) // 8)).decode().rstrip("=")


def played(seed, rules, moves=99):
    deal, chance = Deal.from_seed(seed, rules=rules), Chance(seed)
    while deal.turn is not None and len(deal.moves) < moves:
        deal = deal.after(chance.pick(deal.legal_moves()[:1] * 4 * (not deal.contract) + deal.legal_moves()))
    return deal


@pytest.mark.skipif(not REAL.is_dir(), reason="needs ../shared/data")
@pytest.mark.parametrize("name", SCORES)
def test_real_games_reach_their_scores_read_back_the_same_and_can_be_graded(name, capsys):
    assert cli.main(["euchre", "replay", str(REAL / f"{name}.egn"), "--json"]) == 0
    points = [deal["points"] for deal in json.loads(capsys.readouterr().out)["deals"]]
    assert tuple(map(sum, zip(*points, strict=True))) == SCORES[name]
    game = egn_files.read((REAL / f"{name}.egn").read_bytes())
    assert known(egn_files.read(egn_files.write(game))) == known(game)
    study = Study(game, 1).finish()
    assert study.split().result == SCORES[name][1] - SCORES[name][0] and study.graded


def test_hands_are_inferred_and_an_unknown_discard_is_never_graded_or_shown():
    game = read(record())
    assert game.score(1) == (4, 4) and game.names == ("Zoë", "B", "C", "D")
    dealer = Study(game, 3)
    assert all(moment.view.discard is None for moment in dealer.moments) and dealer.caveats
    assert {dealer.moments[number].view.phase for number in dealer.finish().graded} == {"play"}


def test_the_upcard_as_the_discard_whether_it_is_said_or_not():
    tricks = [["Jh", "Th", "Kh", "Qd"], *TRICKS[1:]]
    for said in ({}, {"discard": "9h"}):
        (entry,) = read(record(tricks=tricks, **said)).entries
        assert str(entry.state.discard) == "9H" and not entry.unknown


@pytest.mark.parametrize("tricks", [[], TRICKS[:2], [TRICKS[0], ["Jd"]], [TRICKS[0], ["Jd", "Xx", "Td", "Qs"]]])
def test_an_unfinished_deal_has_no_points(tricks):
    assert read(record(tricks=tricks)).entries[0].state.points is None


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(0, 9999),
    st.builds(
        Rules,
        stick_the_dealer=st.booleans(),
        lead_left_of_loner=st.booleans(),
        canadian_loner=st.booleans(),
        lone_march_points=st.integers(3, 5),
        lone_euchre_points=st.integers(2, 4),
    ),
    st.integers(0, 40),
)
def test_what_is_written_reads_back_with_or_without_hands(seed, rules, moves):
    deal = played(seed, rules, moves)
    assert Deal.from_text(str(deal)) == deal
    game = Transcript(entries=(Entry(deal),), names=("", "Zoë", "C", "D"), target=seed % 12 or None)
    data = json.loads(egn_files.write(game))
    assert known(read(data)) == known(game)
    (written,) = data["deals"]
    del written["initialState"]["playerCards"]
    written["phases"][0].pop("discard", None)
    (entry,) = read(data).entries
    assert (entry.state.points, entry.state.plays) == (deal.points, deal.plays)
    assert all(set(hand) - entry.unknown <= set(true) for hand, true in zip(entry.state.dealt, deal.dealt, strict=True))


def test_rule_options_change_the_lead_the_calls_and_the_points():
    hands, kitty = ["9S TS 9C TC 9D", "JH JD AH KH QH", "KS QS KC QC TD", "JS JC AS AC AD"], "9H TH QD KD"
    rules = Rules(lead_left_of_loner=True, canadian_loner=True, lone_march_points=5)
    deal = Deal.from_cards(hands, kitty, 3, rules).after("pass")
    assert list(map(str, deal.legal_moves())) == ["pass", "alone H"]
    deal = deal.after("alone H")
    assert deal.turn == 2
    while deal.turn is not None:
        deal = deal.after(deal.legal_moves()[0])
    assert deal.points == (0, 5)


@pytest.mark.parametrize(
    "data, told",
    [
        *((record({name: True}), name) for name in ("partners_best", "joker", "fast_break", "next_year")),
        (record({"min_rank": 7}), "min_rank"),
        (record({"num_players": 3}), "num_players"),
        (record(calls=["Pass"] * 4 + ["n"]), "allow_no_trump"),
        (record(cardExchanges=[{"receiver": 0, "cards": ["As"]}]), "variant “cardExchanges”"),
        (record(card_exchanges=[{"receiver": 0, "cards": ["As"]}]), "variant “cardExchanges”"),
        (record(cardExchanges=[], card_exchanges=[{"receiver": 0}], calls=["x"]), "variant “cardExchanges”"),
        (record(aloneDefender=0), "defend_alone"),
        (record(alone_defender=1, aloneDefender=-1), "defend_alone"),
        (record(start={"player_cards": [["B"]]}), "joker"),
        (record(start={"dealer": "north"}), "“dealer”"),
        (record() | {"version": "2.0"}, "version 2.0"),
        *((record() | {"deals": [text]}, "Hand 1. The condensed") for text in ("", "EQ", "E", "é", "QAAA")),
        (record() | {"deals": [packed("0001 11 00001 000 0 1011")]}, "damaged"),
        (record() | {"deals": [packed("0001 11 11000 000 0 1010")]}, "damaged"),
        (record() | {"deals": [packed("0010 011 010 00 00001 000 0 1010")]}, "num_players"),
        (record() | {"deals": [packed("0010 011 011 01 00001 000 0 1010")]}, "min_rank"),
        (record() | {"deals": [packed("0010 011 011 00 00001 001 0 1 1 1 001 0 0 1010")]}, "defend_alone"),
        (record() | {"deals": [{}] * 101}, "101 hands"),
        (b"", "not a game"),
        (json.dumps(record()).encode()[:99], "cut short"),
        (b'{"a":' + b"[" * 100_000, "levels deep"),
        (b"{" + b" " * egn_files.LARGEST, "2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_cause(data, told):
    assert told in refusal(data) and "game.egn" in refusal(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_encoding_or_line_ending_reads_the_same(encoding, newline):
    text = json.dumps(record(), indent=2, ensure_ascii=False).replace("\n", newline)
    assert egn_files.read(text.encode(encoding)) == read(record())


# Two tricks and a third, each card by its place among those not yet played: five bits, and four once sixteen are left.
PLAY_BITS = "1 011  01001 00101 01111 00001  01000 01001 00101 00111  1101 0010 0010 0100  0"
ZOE = "1 00000001 00000000 00000001 0000000000000100 01011010 01101111 11000011 10101011"


@pytest.mark.parametrize(
    "bits, spelled_out",
    [
        (f"0001 11 00001 010  0 1 0 0  {PLAY_BITS} 0 1010", record(tricks=TRICKS[:3])),
        (f"0001 11 00001 010  0 1 0 0  {PLAY_BITS} 1 00000001 0110", record(tricks=TRICKS[:3])),
        (
            f"0010 011 011 00 00001 001  0 0000 00 10 1 0 {ZOE}  0 1010",
            record(tricks=[], calls=["Pass"] * 5 + ["c"], isAlone=True, callAnnotations={"0": ["Zoë"]}),
        ),
        (
            "0011 011 011 00 00001  1 0010 01001 01011 0000 0000 0001 01111  010  0 1 1 0 1 01111 0"
            "  1 001 01001 00101 00001 0  0 1010",
            record(
                tricks=[["Jh", "Th", "9h"]],
                start={"playerCards": [["Jh", "Jd"], [], [], ["Qd"]]},
                isAlone=True,
                discard="Qd",
            ),
        ),
    ],
    ids=["version 1", "with alternative lines", "version 2", "version 3"],
)
def test_a_condensed_deal_reads_as_the_same_deal_spelled_out(bits, spelled_out):
    text = packed(bits)
    for each in (text, text.replace("-", "+").replace("_", "/") + "=" * (-len(text) % 4)):
        assert read(record() | {"deals": [each]}) == read(spelled_out)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(["0001", "0010 011 011 00", "0011 011 011 00"]), st.integers(0, 2**200))
def test_any_bits_are_read_or_refused_in_words(head, rest):
    try:
        assert read(record() | {"deals": [packed(f"{head}{rest:b}")]}).entries
    except Refusal as error:
        assert "Hand 1. " in say(error.reason)


def test_the_title_and_comments_are_kept_and_bad_ones_do_not_stop_the_game():
    data = record(callAnnotations={"0": ["[!]Bold", 7], "9": ["About no call"]})
    data["deals"][0]["phases"][1]["playAnnotations"] = {"4": "Left\nbower", "x": None}
    data["metadata"] |= {"title": "Finale", "date": "last Tuesday", "description": 3}
    game = read(data)
    assert game.about == (("title", "Finale"),) and game.entries[0].comments == ((0, "[!]Bold"), (6, "Left bower"))
    bidding, play = json.loads(egn_files.write(game, {(0, 0): ["[!]Bold", "Agreed"]}))["deals"][0]["phases"]
    assert (bidding["callAnnotations"], play["playAnnotations"]) == (
        {"0": ["[!]Bold", "Agreed"], "9": ["About no call"]},
        {"4": ["Left\nbower"]},
    )
    assert known(egn_files.read(egn_files.write(game))) == known(game)


def test_the_review_command_grades_a_seat_and_annotates_the_record(tmp_path, capsys):
    game = Transcript(entries=tuple(Entry(played(seed, Rules())) for seed in range(3)), names=("A", "Bo", "C", "D"))
    (file := tmp_path / "game.egn").write_bytes(egn_files.write(game))
    assert cli.main(["euchre", "review", str(file), "--seat=bo", "--json", f"--output={tmp_path / 'noted.egn'}"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["cards"] - report["given_up"] + report["luck"] == pytest.approx(report["result"], abs=0.01)
    assert report["costliest"][0]["loss"] == max(each["loss"] for each in report["decisions"]) > 0.1
    noted = (tmp_path / "noted.egn").read_bytes()
    again = egn_files.read(noted).entries
    assert list(map(account_of, again)) == list(map(account_of, game.entries))
    assert any("] Better: " in text for entry in again for _, text in entry.comments)
    assert cli.main(["euchre", "review", str(file), f"--output={file}"]) == 2
    assert file.read_bytes() == egn_files.write(game)
    assert cli.main(["euchre", "review", str(file), "--seat=9"]) == 2
    (other := tmp_path / "names.csv").write_text("Ada")
    assert cli.main(["euchre", "review", str(file), f"--output={other}"]) == 2 and other.read_text() == "Ada"
    assert cli.main(["euchre", "review", str(file)]) == cli.main(["euchre", "replay", str(file)]) == 0
    assert "Hand 3" in capsys.readouterr().out
