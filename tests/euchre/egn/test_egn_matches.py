"""The files here are made from the formats' definitions. None comes from their own tools."""

import json

import pytest

from cards.errors import Refusal
from cardschool import egn_files
from cardschool.commands import cli
from cardschool.words import say
from tests.euchre.egn.test_egn import read, record, refusal

PLAYERS = [{"id": f"p{number}", "name": name} for number, name in enumerate(["Ann", "Bo", "Cy", "Di", "Ed"])]


def match(*records):
    games = [
        {"gameIndex": number, "playersOverride": ["p0", "p1", "p2", f"p{3 + number % 2}"], "gameData": each}
        for number, each in enumerate(records)
    ]
    return {"fileType": "Euchre Match Notation", "version": "1.2", "metadata": {"players": PLAYERS}, "games": games}


def test_a_game_of_a_match_is_read_with_the_matchs_players():
    assert read(match(record())).entries == read(record()).entries
    second = egn_files.read(json.dumps(match(record({"joker": True}), record())).encode(), game=2)
    assert second.names == ("Ann", "Bo", "Cy", "Ed")
    assert json.loads(egn_files.write(second))["metadata"]["players"][3] == PLAYERS[4]


@pytest.mark.parametrize(
    "data, told",
    [
        (match(record(), record()), "2 games in Euchre Match Notation. Choose one of them with --game"),
        (match(record({"joker": True})), "Game 1. This game uses the variant “joker”"),
        (match(record()) | {"metadata": {}}, "“playersOverride”"),
        (match(None), "“gameData” is missing"),
        (match(), "no hands"),
        (match(*[{}] * 201), "201 games"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_match_is_refused_with_its_cause(data, told):
    assert told in refusal(data)


def test_the_commands_take_the_number_of_a_game(tmp_path, capsys):
    (file := tmp_path / "match.emn").write_text(json.dumps(match(record(), record())))
    for command in ("replay", "review"):
        assert cli.main(["euchre", command, str(file), "--game=2"]) == 0
    assert "Bo and Ed" in capsys.readouterr().out
    for number in (0, 3):
        assert cli.main(["euchre", "replay", str(file), f"--game={number}"]) == 2
        assert f"no game {number}, because the file has only 2 games" in capsys.readouterr().err


@pytest.mark.parametrize(
    "content, name, tool",
    [
        *(
            (form + b"\n\x14Euchre Game Notation\x12\x031.4\x1a\x81\x01", "game.egn", "egn-convert")
            for form in (b"", b"\x00", b"\x01")
        ),
        (b"\x02\n\x15Euchre Match Notation\x12\x031.2", "misnamed.egnb", "emn-match-convert"),
        (b"\x01\x12\x031.4", "GAME.EGNB", "egn-convert"),
    ],
)
def test_a_binary_file_is_told_what_it_is_and_how_to_convert_it(content, name, tool):
    with pytest.raises(Refusal) as raised:
        egn_files.read(content, name)
    assert "the binary form" in (told := say(raised.value.reason)) and f"“{tool} " in told


def test_json_is_read_whatever_its_name():
    assert egn_files.read(json.dumps(record()).encode(), "game.egnb") == read(record())
