import json
import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from ipywidgets import HTML, FileUpload

from cards.chance import Chance
from cards.study import Study
from cardschool import egn_files
from cardschool.games import GAMES
from cardschool.progress.learner import current as record
from cardschool.progress.records import FinishedGame, History, timestamp
from cardschool.words import names
from tests.learning.test_progress import restore
from tests.tools.learner import Learner, in_cell, parts
from widgets import euchre, sette
from widgets.lessons import cells


def keep(kind, game):
    figures = {"seed": "1", "setup": "", "ours": 5, "theirs": 3, "feats": 0}
    at = timestamp(datetime.fromisoformat("2026-01-02T23:30Z"))
    record().add(History(games=(FinishedGame(at=at, game=kind, transcript=game.to_data(), **figures),)))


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
    keep(kind, game)
    learner, study = Learner(tables.review()), Study(game, 0).finish()
    reads = learner.taps(learner.moves[0])
    assert f"We have graded {len(study.choices)} of {len(study.choices)} decisions" in reads and "Luck" in reads
    worst = study.graded[study.costliest()[0]]
    assert re.search(rf"Costly mistake 1\. Hand \d+: {re.escape(names.name(worst.move))}\.", reads)
    assert worst.cost == max(each.cost for each in study.graded.values())
    assert learner.taps("Forward") != reads == learner.taps("Back")
    learner.taps("Try it again")
    while "Back to the review" not in learner.moves:
        learner.taps(learner.moves[0])
    assert "We have graded" in learner.taps("Back to the review") and not record().history().attempts
    assert "Choose a game" in learner.taps("Close the review")


def test_the_chance_of_winning_ends_at_the_result_and_choices_see_only_their_own_hand():
    study = Study(game := careless("euchre", "5 stick club"), 0).finish()
    chances = [value for _, value, _ in study.prospects()]
    assert 0.4 < chances[0] < 0.6 and chances[-1] == (game.score(99)[0] >= 5)
    assert {type(each.view).__name__ for each in study.graded.values()} == {"View"}
    assert sum(lost for *_, lost in study.lost_by_kind().values()) == pytest.approx(study.split().given_up)


def test_a_file_is_reviewed_or_refused_by_name(new_learner):
    learner = in_cell("c2", euchre.review)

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
    assert "We have graded" in reads and "<i>Finale" in reads and "has this comment: “<b>Bold {0}”" in reads
    assert "comment" not in learner.taps("Forward")
    left = learner.taps("Bruna")
    assert "Bruna:" in left
    new_learner()
    assert in_cell("c2", euchre.review).reads == left


@pytest.mark.parametrize("kind, tables", [("euchre", euchre), ("sette", sette)])
def test_the_first_stored_form_of_played_games_still_opens(kind, tables):
    sample = json.loads((Path(__file__).parents[1] / "samples/played-v1.json").read_text("utf-8"))
    restore(2, f"INSERT INTO saves VALUES ('local', '{kind}/played', '{json.dumps(sample[kind])}')")
    learner = Learner(tables.review())
    assert "graded" in learner.taps(learner.moves[0]) and record().summary().games["euchre"].played == 1


def test_a_game_is_dated_in_its_readers_zone_and_its_review_comes_back_where_it_was(new_learner):
    keep("euchre", careless("euchre", "5 stick club"))
    cells.begin("euchre/review", "c2", zone="Asia/Tokyo")
    learner = Learner(euchre.review())
    assert learner.moves == [f"1. {names.moment('2026-01-03T08:30Z', 'UTC')}: +2"]
    left = learner.taps(learner.moves[0], "Bruna", "Forward", "Forward")
    new_learner()
    cells.begin("euchre/review", "c2")
    learner = Learner(euchre.review())
    assert learner.reads == left
    learner.taps("Close the review")
    new_learner()
    cells.begin("euchre/review", "c2")
    assert "Choose a game" in Learner(euchre.review()).reads


@pytest.mark.parametrize(
    "kind, setup, tables", [("euchre", "5 stick club", euchre), ("sette", "3 ferri five 6", sette)]
)
def test_another_players_seat_is_not_labelled_as_the_learners(kind, setup, tables):
    def the_table():
        (words,) = (part.value for part in parts(learner.panel, HTML) if "cs-unseen" in part._dom_classes)
        return words

    keep(kind, game := careless(kind, setup))
    learner = Learner(tables.review())
    learner.taps(learner.moves[0])
    own = the_table()
    assert "“you” means" not in learner.reads
    assert f"“you” means {game.names[1]}" in learner.taps(game.names[1])
    assert re.search(r"\bYou\b", own) and not re.search(r"\bYou\b", the_table()) and game.names[1] in the_table()
