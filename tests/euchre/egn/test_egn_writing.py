import copy
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from cards.errors import Refusal
from cards.euchre import Rules
from cards.euchre.analysis.transcript import Transcript
from cards.study import Study
from cards.transcript import Entry
from cardschool import egn_files
from cardschool.commands import cli
from cardschool.words import say
from tests.euchre.egn.test_egn import PLAY_BITS, REAL, SCORES, TRICKS, ZOE, known, packed, played, read, record

pytestmark = pytest.mark.skipif(not REAL.is_dir(), reason="needs the schema in ../shared/data")


def written(game, notes=None):
    """Every file in these tests is checked against the format's own schema."""
    data, checker = json.loads(egn_files.write(game, notes)), Draft7Validator.FORMAT_CHECKER
    assert "date-time" in checker.checkers
    Draft7Validator(json.loads((REAL / "egn-schema-v1.json").read_bytes()), format_checker=checker).validate(data)
    return data


def full():
    """A valid record that uses every kind of field."""
    hands = {"playerCards": [["Jh", "L"], ["Qh", "Xx"], [], ["Qd", "9h"]]}
    ruleset = {"std": True, "num_deals": 8, "joker": False, "min_rank": 9, "loner_lead": "LEFT_OF_DEALER"}
    comments = {"0": ["[!] Bold,\n  and right"], "9": ["About no call"]}
    data = copy.deepcopy(record(ruleset, start=hands, discard="Qd", aloneDefender=-1, callAnnotations=comments))
    data["metadata"] |= {"gameId": "g1", "title": "Finale", "description": "", "finalScore": [4, 4]}
    data["metadata"]["date"] = "2026-05-17T19:00:00.5+02:00"
    data["metadata"]["players"][1] = {"id": "p2", "name": "B", "playerIds": [{"id": "77", "source": "club"}]}
    (deal,) = data["deals"]
    deal["phases"][0]["phaseNumber"] = 1
    deal["phases"][1] |= {"phaseNumber": 2, "playAnnotations": {"4": ["Left bower"]}}
    other = {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": ["Pass", "x"], "callAnnotations": {"0": ["Or so"]}}
    deal |= {"dealNumber": 7, "alternativeLines": [{"branchIndex": 0, "phases": [other]}]}
    return data | {"version": "1.2.3"}


@pytest.mark.parametrize("name", sorted(set(SCORES) - {"version-1.0"}))
def test_a_real_game_is_written_as_it_was_read(name):
    content = (REAL / f"{name}.egn").read_bytes()
    assert written(egn_files.read(content)) == json.loads(content)


def test_a_real_game_of_version_1_0_loses_only_what_the_schema_has_dropped():
    old = json.loads((REAL / "version-1.0.egn").read_bytes())
    new = written(read(old))
    for deal in old["deals"]:
        del deal["initialState"]["kitty"], deal["phases"][1]["initialLead"]
        deal["initialState"]["playerCards"] = deal["initialState"].pop("player_cards")
    assert new == old | {"version": "1.4"}


def test_every_field_is_kept():
    assert written(read(full())) == full()


def test_version_1_0s_fields_are_kept_under_todays_names():
    text = json.dumps(full() | {"version": "1.0.0"})
    for new, old in [
        ("gameId", "matchId"),
        ("playerCards", "player_cards"),
        ("callAnnotations", "calls_annotations"),
        ("playAnnotations", "tricks_annotations"),
        ("alternativeLines", "alternative_lines"),
        ("playerIds", "player_ids"),
        ("upCard", "up_card"),
        ("num_deals", "max_deals"),
    ]:
        text = text.replace(new, old)
    assert (game := egn_files.read(text.encode())) == read(full())
    assert written(game) == full() | {"version": "1.4"}


def test_only_what_is_changed_changes():
    game, expected = read(full()), full()
    expected["metadata"]["players"][1]["name"] = "Bea"
    expected["metadata"]["ruleset"]["winning_score"] = 11
    del expected["metadata"]["ruleset"]["num_deals"]
    expected["deals"][0]["phases"][1]["playAnnotations"]["4"].append("Why?")
    assert written(replace(game, names=("Zoë", "Bea", "C", "D"), target=11), {(0, 6): ["Why?"]}) == expected
    longer = written(replace(game, entries=(Entry(played(1, Rules())), *game.entries)))
    assert longer["deals"][1:] == full()["deals"] and "finalScore" not in longer["metadata"]
    assert written(game) == full()


@pytest.mark.parametrize(
    "date, kept",
    [
        ("2026-05-17", "2026-05-17T00:00:00"),
        ("2026-05-17 19:00", "2026-05-17 19:00"),
        ("2026-05-17T19:00:00Z", "2026-05-17T19:00:00Z"),
        ("2026-05-17 19:00:00Z", "2026-05-17T19:00:00+00:00"),
        ("2026-05-17T19:00-05:00", "2026-05-17T19:00:00-05:00"),
        *((date, None) for date in ("2026-02-30", "2026-02-30T10:00:00Z", "2026-05-17T19:00:00+25:00", "May", "", 7)),
    ],
)
def test_a_date_is_written_in_a_form_that_the_schema_takes(date, kept):
    (data := record())["metadata"]["date"] = date
    made_here = replace(read(record()), about=(("date", date),), source=None)
    assert written(read(data))["metadata"].get("date") == written(made_here)["metadata"].get("date") == kept


@pytest.mark.parametrize(
    "ruleset, kept",
    [
        ({"winning_score": 7, "num_deals": 8}, {"winning_score": 7}),
        ({"winning_score": 0, "num_deals": 8}, {"num_deals": 8}),
        ({"winning_score": 0}, {"num_deals": 1}),
        ({"num_deals": -3}, {"num_deals": 1}),
        ({"loner_lead": " left_of_loner", "joker": 0, "next_year": False}, {"loner_lead": "LEFT_OF_LONER"}),
    ],
)
def test_a_ruleset_is_written_as_it_was_played(ruleset, kept):
    assert written(read(record(ruleset)))["metadata"]["ruleset"] == kept


def test_loose_words_and_long_text_are_put_right():
    data = record(tricks=[["J♥", "10h", " kh", "nH"], ["l", "?"]], calls=["order"], type="euchre_bidding", discard="")
    data["metadata"] |= {"title": "Long " * 99, "description": "Half \ud83d", "videoUrl": "game.mp4"}
    new = written(read(data))
    bidding, play = new["deals"][0]["phases"]
    assert bidding == {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": ["Order"]}
    assert play["tricks"] == [["Jh", "Th", "Kh", "Nh"], ["L", "Xx"]]
    assert (new["metadata"]["title"], new["metadata"]["description"]) == (("Long " * 99)[:128], "Half \ud83d")


def test_a_faulty_deal_is_kept_whole_unless_it_would_then_pass_for_sound():
    renege = [["Jh", "9d", "Kh", "9h"], ["Jd", "Qh"]]
    deals = [record(tricks=renege), record(calls=["Take it"]), record(), record(start={"dealer": "north"})]
    deals[2]["deals"][0]["phases"][1]["initialLead"] = 2
    new = written(read(record() | {"deals": [each["deals"][0] for each in deals]}))
    reneged, unknown, misled, illegible = new["deals"]
    assert reneged["phases"][1]["tricks"] == renege
    assert (unknown["phases"][0]["calls"], unknown["phases"][1]["tricks"]) == (["x"], TRICKS)
    assert len(misled["phases"]) == 1 and illegible == ""
    assert [entry.state.points for entry in read(new).entries] == [None] * 4


def test_a_condensed_deal_keeps_every_bit_and_takes_notes():
    def deal(comments):
        lines = "1 00000001 0000000000000000 0001 0 0 1 0 0"
        return packed(f"0001 11 00001 010  0 1 0 {comments}  {PLAY_BITS}  {lines} 1010")

    game = read(record() | {"deals": [deal("0")]})
    assert written(game)["deals"] == [deal("0")]
    assert written(game, {(0, 0): ["Zoë"]})["deals"] == [deal(ZOE)]
    again = read(written(read(record() | {"deals": [deal(ZOE)]}), {(0, 0): ["Yes"], (0, 6): ["Left"]}))
    assert again.entries[0].comments == ((0, "Zoë"), (0, "Yes"), (6, "Left"))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 9999), st.integers(0, 30), st.text(max_size=80), st.booleans())
def test_a_game_played_here_is_valid(seed, moves, text, stick):
    deal = played(seed, Rules(stick_the_dealer=stick), moves)
    about = ("title", text * 9), ("date", text), ("venue", text)
    game = Transcript(entries=(Entry(deal),), names=("", text, "C", "D"), about=about, target=seed % 12 or None)
    notes = {(0, step): [text * 20, *map(str, range(60))] for step in range(-1, 32, 4)}
    assert read(written(game, notes)).entries[0].state.plays == deal.plays


def test_the_annotated_copy_differs_from_the_record_only_by_its_notes(tmp_path):
    assert cli.main(["euchre", "review", str(REAL / "full-game.egn"), f"--output={tmp_path / 'noted.egn'}"]) == 0
    noted = json.loads((tmp_path / "noted.egn").read_bytes())
    assert written(read(noted)) == noted
    phases = [phase for deal in noted["deals"] for phase in deal["phases"]]
    notes = [phase.pop(name, None) for phase in phases for name in ("callAnnotations", "playAnnotations")]
    assert any(notes) and noted == json.loads((REAL / "full-game.egn").read_bytes())


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


WORDS = st.sampled_from(
    [
        "Jh",
        "9h",
        "As",
        "Xx",
        "R",
        "jn",
        "10♥",
        "7h",
        "Pass",
        "order",
        "s",
        "x",
        "hearts",
        "TRICK_PLAY",
        "euchre_bidding",
        "2026-05-17",
        "0",
        "",
        "long " * 300,
    ]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | st.text(max_size=4) | WORDS,
    lambda inner: st.lists(inner, max_size=12) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=8,
)
NAMES = st.sampled_from(
    ["isAlone", "initialLead", "winning_score", "card_exchanges", "cardExchanges", "discard", "kitty", "id", "date"]
)


@pytest.mark.slow
@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.randoms(), WORDS | JUNK, st.none() | NAMES), min_size=1, max_size=3))
def test_a_damaged_record_is_refused_in_words_or_written_validly(damage):
    data = full()
    data["deals"].append(packed(f"0001 11 00001 010  0 1 0 0  {PLAY_BITS} 0 1010"))
    for chance, junk, name in damage:
        parent, key = chance.choice(list(places(data)))
        if name and chance.random() < 0.3:
            del parent[key]
        else:
            parent[name if name and isinstance(parent, dict) else key] = copy.deepcopy(junk)
    try:
        game = read(data)
    except Refusal as error:
        assert say(error.reason)
        return
    assert all(map(say, (*game.faults, *Study(game, 0).caveats)))
    again = read(new := written(game))
    assert written(again) == new and known(again)[1:] == known(game)[1:]
    for before, after in zip(game.entries, again.entries, strict=True):
        assert before.state.points is None if before.fault else before == after
    assert len(written(game, {(0, step): ["Note"] for step in range(24)})["deals"]) == len(game.entries)
