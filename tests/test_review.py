import json
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from ipywidgets import FileUpload

from cards.chance import Chance
from cards.study import Study
from cardschool import egn_files, progress
from cardschool.games import GAMES
from tests.learner import Learner, parts
from widgets import euchre, sette
from widgets.games import played


def careless(kind, setup):
    setup = GAMES[kind].setup.read(setup)
    game, chance = setup.new_game("1"), Chance(1)
    while not setup.standing(game).over:
        moves = setup.state(game).legal_moves()
        game = game.after(chance.pick(moves[:1] * 3 + moves)) if moves else setup.onward(game)
    return setup.transcript(game, ["", *map(setup.regular, range(1, setup.people))])


@pytest.mark.parametrize(
    "kind, setup, tables", [("euchre", "5 stick club", euchre), ("sette", "3 ferri five 6", sette)]
)
def test_a_game_played_here_is_stepped_through_graded_and_tried_again(kind, setup, tables):
    game = careless(kind, setup)
    played.keep(kind, played.Played("2026-01-02T10:00", 0, game.to_data()))
    learner, study = Learner(tables.review()), Study(game, 0).finish()
    reads = learner.taps(learner.moves[0])
    assert f"{len(study.choices)} of {len(study.choices)} decisions graded" in reads and "Luck" in reads
    worst = study.graded[study.costliest()[0]]
    assert f"gave up {worst.cost:.2f}" in reads and worst.cost == max(each.cost for each in study.graded.values())
    assert learner.taps("Forward") != reads == learner.taps("Back")
    learner.taps("Try it again")
    while "Back to the review" not in learner.moves:
        learner.taps(learner.moves[0])
    assert "decisions graded" in learner.taps("Back to the review") and not progress.current().history.attempts
    assert "Choose a game" in learner.taps("Close the review")


def test_the_chance_of_winning_ends_at_the_result_and_choices_see_only_their_own_hand():
    study = Study(game := careless("euchre", "5 stick club"), 0).finish()
    chances = [value for _, value, _ in study.prospects()]
    assert 0.4 < chances[0] < 0.6 and chances[-1] == (game.score(99)[0] >= 5)
    assert {type(each.view).__name__ for each in study.graded.values()} == {"View"}
    assert sum(lost for *_, lost in study.lost_by_kind().values()) == pytest.approx(study.split().given_up)


def test_a_file_is_reviewed_or_refused_by_name():
    learner = Learner(euchre.review())

    def upload(content):
        file = {
            "name": "<b>.egn",
            "type": "",
            "size": 1,
            "content": memoryview(content),
            "last_modified": datetime.now(),
        }
        next(parts(learner.panel, FileUpload)).value = (file,)
        return learner.reads

    assert "In “<b>.egn”: This is not a game" in upload(b"hello")
    game = replace(careless("euchre", "5 stick club"), about=(("title", "<i>Finale"),))
    first = (study := Study(game, 0)).moments[study.choices[0]]
    reads = upload(egn_files.write(game, {(first.deal, first.step): ["<b>Bold {0}"]}))
    assert "decisions graded" in reads and "<i>Finale" in reads and "comments: “<b>Bold {0}”" in reads
    assert "comments" not in learner.taps("Forward")
    assert "Bruna:" in learner.taps("Bruna")


@pytest.mark.parametrize("kind, tables", [("euchre", euchre), ("sette", sette)])
def test_the_first_stored_form_of_played_games_still_opens(kind, tables):
    sample = json.loads((Path(__file__).parent / "samples/played-v1.json").read_text("utf-8"))
    progress.current().save(f"{kind}/played", sample[kind])
    learner = Learner(tables.review())
    assert "graded" in learner.taps(learner.moves[0])
