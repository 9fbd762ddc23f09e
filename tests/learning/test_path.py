"""Home: the one large button, and the state of each lesson on the path."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from ipywidgets import HTML

from cardschool import course, saved
from cardschool.games import GAMES
from cardschool.learning import path
from cardschool.progress import stops
from cardschool.progress.learner import current as record
from cardschool.progress.records import Attempt, FinishedLesson, History, timestamp
from cardschool.saved.preferences import GamePreferences
from cardschool.words import language
from tests.tools import own_course
from tests.tools.learner import Learner, in_cell, parts
from tests.tools.saving import save_value, store_json
from widgets import euchre, home, sette
from widgets.home import covers
from widgets.presenter import presenter_of
from widgets.table import svg
from widgets.table.furniture import Back


def shown():
    return next(part.value for part in parts(home.where_next(), HTML) if "cs-home" in part._dom_classes)


def large_buttons():
    return re.findall(r'class="cs-onward" href="(.*?)"', shown())


def states(game="euchre"):
    journey = path.journey(record().summary(), datetime.now(UTC))
    return [lesson.state for own in journey.paths if own.game == game for lesson in own.lessons]


def finish(*numbers, game="euchre"):
    ids = [course.lessons_on_the_path(game)[number - 1].id for number in numbers]
    record().add(History(lessons=tuple(FinishedLesson(at=record().now(), name=name) for name in ids)))


def tap_in(page, cell="cell-6"):
    learner = in_cell(cell, euchre.which_suit, "JD", trump="H", page=page)
    learner.taps(learner.moves[0])
    return learner


def test_a_first_visit_offers_each_games_quick_start_its_table_and_its_placement():
    assert large_buttons() == [
        "euchre/quick-start.ipynb",
        "sette/quick-start.ipynb",
        "probability/01-counting-outcomes.ipynb",
    ]
    assert re.findall(r'class="cs-already" href="(.*?)"', shown()) == [
        f"{game}/{page}.ipynb" for page in ("play", "placement") for game in GAMES
    ]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_page_is_on_home_and_in_the_list_that_jupyterlab_shows(code):
    wanted = {f"{page.name}.ipynb" for page in course.pages(code) if page.folder not in ("", "class")}
    cells = nbformat.read(course.notebooks() / code / "index.ipynb", 4).cells
    with language.speaking(code):
        assert set(re.findall(r'<a [^>]*href="(.*?)"', shown())) == wanted
    assert set(re.findall(r"\]\((.*?)\)", next(cell.source for cell in cells if cell.id == "contents"))) == wanted


def test_every_lesson_has_its_own_picture_and_each_skill_is_taught():
    for game, spec in GAMES.items():
        covers_ = [page.cover for page in course.lessons(game)]
        with language.speaking("it"):
            twins = [page.cover for page in course.lessons(game)]
        assert {skill for cover in covers_ for skill in cover.skills} == set(spec.skills)
        on_the_path = course.lessons_on_the_path(game)
        assert len({page.cover.picture for page in on_the_path}) == len(on_the_path)
        for cover, twin in zip(covers_, twins, strict=True):
            assert any(sprite.picture != Back() for sprite in covers.fan(game, cover.picture, "", 0, 0, 1))
            assert (cover.picture, cover.skills, bool(cover.unit)) == (twin.picture, twin.skills, bool(twin.unit))


def test_continue_goes_to_the_step_of_the_last_tap_and_then_to_the_next_lesson(new_learner):
    tap_in("euchre/04-bowers")
    tap_in("euchre/practice")
    new_learner()
    assert large_buttons() == ["euchre/04-bowers.ipynb#cell-6"] and ". 1 of 6 exercises" in shown()
    finish(4, 5)
    assert large_buttons() == ["euchre/06-scoring.ipynb"] and "finished 2 of 21 lessons" in shown()
    in_cell("cell-3", sette.what_is_it_worth, "Cb", seed=1, page="sette/02-a-round").taps("½")
    assert large_buttons() == ["sette/02-a-round.ipynb#cell-3"]
    finish(2, 3, 4, 5, 6, 7, game="sette")
    assert large_buttons() == ["sette/01-cards-and-matta.ipynb"]
    finish(1, game="sette")
    assert large_buttons() == ["sette/practice.ipynb"]


def test_only_a_first_tap_on_a_step_is_stored_and_a_reload_is_not_one(new_learner, monkeypatch):
    learner, written = tap_in("euchre/04-bowers"), []
    with monkeypatch.context() as patch:
        patch.setattr(record(), "change", lambda value, before, after: written.append(value.name))
        learner.taps(learner.moves[0])
    assert written == ["place/euchre/04-bowers"]
    tap_in("euchre/05-tricks")
    new_learner()
    in_cell("cell-6", euchre.which_suit, "JD", trump="H")
    assert list(stops.read()) == ["euchre/05-tricks", "euchre/04-bowers"]


def test_continue_goes_to_a_game_only_while_it_is_in_progress():
    tap_in("euchre/04-bowers")
    in_cell("cell-3", euchre.play, seed=1, page="euchre/play").taps("Start the game")
    assert large_buttons() == ["euchre/play.ipynb"]
    for gone in (None, {"version": 2, "damaged": True}):
        store_json("euchre/game", gone)
        assert large_buttons() == ["euchre/04-bowers.ipynb#cell-6"]


def test_stored_stops_open_and_a_record_without_them_goes_on_from_its_lessons():
    finish(1)
    store_json(saved.LAST_STOPS.name, {"version": 1, "pages": 7})
    assert large_buttons() == ["euchre/02-the-deal.ipynb"]
    store_json(
        saved.LAST_STOPS.name, json.loads((Path(__file__).parents[1] / "samples/stops-v1.json").read_text("utf-8"))
    )
    assert large_buttons() == ["euchre/04-bowers.ipynb#cell-6"]


def test_skipped_lessons_stay_open_and_are_not_gone_back_to():
    save_value("euchre/preferences", GamePreferences(placed_at="euchre/04-bowers"))
    assert states()[:5] == [*["skipped"] * 3, "ahead", "ahead"] and large_buttons() == ["euchre/04-bowers.ipynb"]
    assert shown().count("Skipped after your placement test") == 3 and "finished 0 of 21" in shown()
    tap_in("euchre/02-the-deal")
    assert large_buttons() == ["euchre/02-the-deal.ipynb#cell-6"]
    finish(2)
    assert large_buttons() == ["euchre/04-bowers.ipynb"]


def test_a_due_skill_is_flagged_once_on_a_finished_lesson():
    long_ago = timestamp(datetime.now(UTC) - timedelta(days=30))
    answer = Attempt(at=long_ago, game="euchre", skill="first round", source="practice", right=True)
    record().add(History(attempts=(answer,)))
    assert "cs-due" not in shown() and "1 skill to review" in shown()
    finish(7, 12)
    assert re.findall(r'class="cs-due" href="(.*?)"', shown()) == ["euchre/practice.ipynb?skill=first+round"]


def test_a_teachers_lesson_is_on_the_path_whatever_its_metadata(tmp_path, monkeypatch, request):
    given = [{}, {"picture": "ZZ"}, {"picture": 3, "skills": "lead", "unit": [], "tag": None}, {"unit": "<b>"}, "text"]
    for number, own in enumerate(given, 1):
        cells = ("title", f"# <i>Ours {number}"), ("ask", "euchre.which_suit()")
        own_course.write(tmp_path / f"en/euchre/{number} #ours.ipynb", *cells, cardschool=own)
    monkeypatch.setenv("CARDSCHOOL_COURSE", str(tmp_path))
    assert shown().count('class="cs-stop') == 5 and large_buttons() == ["euchre/1%20%23ours.ipynb"]
    assert "<i>Ours" not in shown() and "<span>&lt;b&gt;</span>" in shown()
    assert "Ours 3" in Learner(home.where_next()).reads


@pytest.mark.parametrize("game", GAMES)
def test_a_scene_as_svg_is_well_formed_and_defines_all_that_it_uses(game):
    scene = presenter_of(game).scene(GAMES[game].drill(GAMES[game].skills[1], 2, "", 1).position)
    picture = ElementTree.fromstring(f"<div>{svg.picture_of(scene)}</div>")
    used = {use.get("href")[1:] for use in picture.iter("use")}
    assert used and used == {part.get("id") for part in picture.find("*/defs")}
    assert len(picture[0]) == len(scene.sprites) and scene.words[0] in picture[0].get("aria-label")
