import json

import pytest

from cards.study import Study
from cardschool.commands import cli
from cardschool.words import say
from tests.euchre.egn.test_egn import REAL, TRICKS, read, record

RENEGE = [["Jh", "9d", "Kh", "9h"], ["Jd", "Qh"]]


def between_sound_deals(faulty):
    return record() | {"deals": [*record()["deals"], *faulty["deals"], *record()["deals"]]}


@pytest.mark.parametrize(
    "faulty, told, moves",
    [
        (record(calls=["Pass"] * 4 + ["x"]), "Call 5: The file does not say which suit was called", 4),
        (record(calls=["Pass", "Take it"]), "Call 2: “Take it” is not a call", 1),
        (record(calls=["Pass"] * 8, tricks=[]), "Call 8: The dealer is not allowed to pass", 7),
        (record(tricks=RENEGE), "Trick 1, 9♦: The J♥ was led, so seat 1 had to follow suit. That player held Q♥", 3),
        (record(tricks=[TRICKS[0], ["Jh"]]), "Trick 2, J♥: The J♥ has already been played", 6),
        (record(tricks=[["9h"]]), "Trick 1, 9♥: The player in seat 0 can’t have", 1),
        (record(discard="Qs"), "Trick 2, Q♠", 9),
        (record(tricks=[["Jh", "Th"], ["Jd"]]), "Trick 1 should have 4 cards", 1),
        (record(tricks=[TRICKS[0], ["Zz"]]), "“Zz” is not a Euchre card", 6),
        (record(tricks=[*TRICKS, ["Qd"]]), "Trick 6, Q♦", 21),
        (record(start={"playerCards": [["Th"], [], [], []]}), "Trick 1, 10♥", 3),
        (record(start={"playerCards": [["Th"], ["Th"]]}), "10♥", 0),
        (record(start={"upCard": "Xx"}), "“upCard” is missing", 0),
        (record(start={"dealer": "north"}), "“dealer”", 0),
        ({"deals": ["EQ"]}, "condensed", 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_in_its_deal_and_the_others_are_read(faulty, told, moves):
    game = read(between_sound_deals(faulty))
    (fault,) = map(say, game.faults)
    assert fault.startswith("Hand 2. ") and told in fault
    assert [entry.state.points for entry in game.entries] == [(1, 0), None, (1, 0)]
    assert len(game.entries[1].state.moves) == moves
    assert {moment.deal for moment in game.moments(0) if moment.is_choice} == {0, 2}


@pytest.mark.parametrize("unscored", [record(tricks=RENEGE), record(tricks=TRICKS[:2]), {"deals": ["EQ"]}])
def test_no_chance_of_winning_rests_on_a_score_that_is_not_known(unscored):
    study = Study(game := read(between_sound_deals(unscored)), 0).finish()
    assert game.race(1)[0] == (4, 4) and game.race(2)[0] is None
    assert 0 < max(time for time, _, _ in study.prospects()) < 2 and study.split().result == 2
    told = " ".join(map(say, study.caveats))
    assert "The points for hand 2 are not known" in told and "After hand 2, the true score is not known" in told
    last = study.choices[-1]
    assert "score" not in say(game.exercise(study.moments[last], study.graded[last].advice).question)


def test_the_commands_name_the_fault_and_go_on(tmp_path, capsys):
    (file := tmp_path / "game.egn").write_text(json.dumps(between_sound_deals(record(calls=["x"]))))

    def run(command, *flags):
        assert cli.main(["euchre", command, str(file), *flags]) == 0
        return json.loads(capsys.readouterr().out) if flags else capsys.readouterr().out

    fault, replay = "Call 1: The file does not say which suit was called.", run("replay", "--json")
    assert [(deal["points"], deal["score"], deal["score_is_complete"], deal["fault"]) for deal in replay["deals"]] == [
        ([1, 0], [4, 4], True, None),
        (None, [4, 4], False, fault),
        ([1, 0], [5, 4], False, None),
    ]
    assert "at least 5–4" in (text := run("replay")) and f"Hand 2. {fault}" in text and "no call" not in text
    review = run("review", "--json")
    assert review["faults"] == [{"deal": 2, "fault": fault}]
    assert {(each["deal"], each["win_chance"] is None) for each in review["decisions"]} == {(1, False), (3, True)}
    assert f"Hand 2. {fault}" in (text := run("review")) and "graded by the points that they earn" in text


@pytest.mark.skipif(not REAL.is_dir(), reason="needs ../shared/data")
def test_any_two_cards_swapped_in_a_real_deal_leave_the_next_deal_as_it_was():
    data = json.loads((REAL / "full-game.egn").read_bytes())
    data["deals"] = data["deals"][:2]
    sound, tricks, faults = read(data), data["deals"][0]["phases"][1]["tricks"], 0
    places = [(trick, place) for trick in tricks for place in range(4)]
    for number, (one, here) in enumerate(places):
        for other, there in places[:number]:
            one[here], other[there] = other[there], one[here]
            first, second = read(data).entries
            assert second == sound.entries[1] and (first.state.points is None) == bool(first.fault)
            faults += bool(first.fault)
            one[here], other[there] = other[there], one[here]
    assert faults > 50
