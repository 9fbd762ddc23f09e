import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from ipywidgets import HTML, Button

from benchmarks.learning.anchors import summed
from benchmarks.learning.level_coverage import DECISIONS, coverage, measured
from cards import Grade
from cards.chance import Chance
from cards.exercise import repeatable
from cardschool.games import GAMES
from cardschool.learning import level, practice
from cardschool.progress import preferences
from cardschool.progress.learner import current as record
from cardschool.progress.ratings import MOST_SPELLS, WINDOW
from cardschool.progress.records import GAME, HINTED, PRACTICE, Attempt, History
from cardschool.runtime import request
from cardschool.words import names, say
from tests.tools.learner import Learner, parts
from widgets import euchre, sette
from widgets import level as page
from widgets.lessons import practice as runs
from widgets.level.habits import habit_name

TABLES = {"euchre": euchre, "sette": sette}
SETTINGS = {"euchre": ("5",), "sette": ("2", "Stand at 5")}
SKILLS = {"calling": "first round", "play": "lead", "betting": "betting", "drawing": "draw or stand"}
both_games = pytest.mark.parametrize("game", TABLES)


@pytest.fixture
def served(monkeypatch):
    """Calling it opens the next page at an address."""

    def at(path):
        monkeypatch.setattr(request, "current", lambda: request.Request(f"http://localhost/en/{path}"))

    return at


@pytest.fixture
def asked(monkeypatch):
    """Each exercise that practice has put on the table."""
    exercises, quiz = [], runs.quiz

    def watched(panel, exercise, *onward, **how):
        exercises.append(exercise)
        return quiz(panel, exercise, *onward, **how)

    monkeypatch.setattr(runs, "quiz", watched)
    return exercises


def seated(game, seed=3):
    learner = Learner(TABLES[game].play(seed=seed))
    learner.taps("Settings", *SETTINGS[game], "Start the game")
    return learner


def moves():
    return record().history().attempts


def play_until(learner, done, before=lambda: None):
    chance = Chance(1)
    while not done():
        before()
        learner.taps(chance.pick(learner.moves))


def rated(game, part=""):
    return level.rating_of(record().fresh_summary(), game, part)


def add(game, skill, losses, source=GAME, right=True, **more):
    attempt = Attempt(at="", game=game, skill=skill, source=source, right=right, **more)
    times = [(record().now(), loss) for loss in losses]
    record().add(History(tuple(replace(attempt, at=at, position=at, loss=loss) for at, loss in times)))


def decide(game, part, losses, **more):
    add(game, SKILLS[part], losses, **{"move": "bet 1" if part == "betting" else "x", "best": "x", **more})


def reads(game):
    return Learner(page.show(game)).reads


def html(game):
    return "".join(each.value for each in parts(page.show(game), HTML))


@both_games
def test_moves_at_the_table_are_rated_unless_the_advisors_was_showing(game):
    learner, helped = seated(game), set()

    def with_a_hint_now_and_then():
        ringed = any("suggested" in button._dom_classes for button in parts(learner.panel, Button))
        if ringed or ("Hint" in learner.buttons and len(moves()) % 3 == 1 and "Try " in learner.taps("Hint")):
            helped.add(len(moves()))

    play_until(learner, lambda: len(moves()) >= 6, with_a_hint_now_and_then)
    own = [move for number, move in enumerate(moves()) if number not in helped]
    assert helped and rated(game).decisions == len(own)
    assert rated(game).loss == pytest.approx(sum(move.loss for move in own) / len(own))
    assert sum(record().summary().form(game).aided.values()) == len(helped)
    assert "not count, because the advisor" in reads(game)


def test_calls_are_rated_once_the_ring_is_off():
    def calls():
        return sum(GAMES["euchre"].part_of(move.skill, move.move) == "calling" for move in moves())

    preferences.change("euchre", preferences.of_game("euchre"), ring=True)
    learner = seated("euchre")
    play_until(learner, calls)
    assert rated("euchre", "calling") is None and "turn off “Suggest calls”" in reads("euchre")
    learner.taps("Settings", "Suggest calls")
    play_until(learner, lambda: calls() == 2)
    assert rated("euchre", "calling").decisions == 1


@both_games
def test_a_new_learner_is_sent_to_play(game, served):
    served(f"{game}/level.ipynb")
    told = reads(game)
    assert (
        "No level yet" in told
        and "at least 20 more moves" in told
        and told.count("You have not made any moves in a game yet.") == 2
    )
    assert (
        "There are no mistakes to show yet." in told
        and page.mistakes(game) is None
        and 'href="play.ipynb"' in html(game)
    )
    assert all(names.decimal(each.loss, 3) in told for own in level.anchors(game).values() for each in own.values())


@both_games
def test_no_level_is_named_from_few_decisions_or_from_exercises(game):
    part = GAMES[game].parts[1]
    decide(game, part, [1.0] * 19)
    decide(game, part, [1.0] * 5, aid=HINTED)
    add(game, SKILLS[part], [1.0] * 5, source=PRACTICE)
    assert rated(game).name is None and "No level yet" in reads(game) and "1 more move in" in reads(game)
    decide(game, part, [1.0])
    assert say(rated(game).name) == "Novice" and "closest to you plays by random moves." in reads(game)


@both_games
def test_twenty_faultless_moves_make_no_master(game):
    decide(game, GAMES[game].parts[1], [0.0] * 20)
    assert rated(game).high > 0 and len(rated(game).levels) > 1


@both_games
def test_a_practised_learner_has_a_level_and_a_graph_for_each_part(game):
    for part in GAMES[game].parts:
        decide(game, part, [0.0, 2 * level.anchors(game)[part]["book"].loss] * 100)
    told, unit = reads(game), "of a bet" if game == "sette" else "points"
    assert say(rated(game).name) == "Apprentice" and told.count("· Apprentice") == 2 and html(game).count("<svg") == 2
    for part, own in level.anchors(game).items():
        rating = rated(game, part)
        loss, low, high = (names.decimal(each, 3) for each in (rating.loss, rating.low, rating.high))
        assert rating.low < rating.loss == pytest.approx(own["book"].loss, abs=3e-4) and rating.loss < rating.high
        assert f"last 200 moves lost an average of {loss} {unit} each," in told and f"between {low} and {high}." in told


def test_old_play_drops_out_of_the_rating_and_stays_in_the_graph():
    decide("euchre", "play", [0.5] * 400 + [0.0] * 400)
    course = level.course_of(record().summary(), "euchre", "play")
    assert len(course) <= MOST_SPELLS and (course[0][2].loss, course[-1][0]) == (0.5, 800)
    assert WINDOW <= rated("euchre").decisions <= 400 and say(rated("euchre").name) == "Master"


@pytest.mark.slow
@both_games
def test_the_three_costliest_habits_have_their_own_positions_and_a_way_to_practise(game, served, new_learner):
    def slips():
        return record().summary().form(game).slips

    play_until(seated(game), lambda: len({slip.habit for slip in slips()}) > 3)
    new_learner()
    costs, made = Counter(), {move.at: move for move in moves()}
    for slip in slips():
        costs[slip.habit] += made[slip.at].loss
    habits = [habit for habit, _cost in costs.most_common(3)]
    assert re.findall(r'practice\(habit="(.*?)"\)', reads(game)) == habits
    learner = Learner(page.mistakes(game))
    for habit in habits:
        own = sorted((made[slip.at] for slip in slips() if slip.habit == habit), key=lambda move: -move.loss)
        for number, move in enumerate(own, 1):
            assert f"{say(habit_name(habit))}, {number} of {len(own)}. You chose" in learner.reads
            assert f"{names.name(Grade(move.grade))}." in learner.reads and "no longer counts" not in learner.reads
            learner.taps("Next position")
    assert f"{say(habit_name(habits[0]))}, 1 of" in learner.reads and len(moves()) == len(made)
    served(f"{game}/level.ipynb")
    assert re.findall(r'href="practice.ipynb\?habit=(.*?)"', html(game)) == habits


def answer(learner, chance):
    while "Continue" not in learner.moves:
        learner.taps(chance.pick(learner.moves))
    learner.taps("Continue")


@pytest.mark.parametrize(("game", "habit"), [("euchre", "pass-first"), ("sette", "draw-on")])
def test_practice_on_a_habit_asks_about_it(game, habit, asked, served):
    answer(Learner(TABLES[game].practice(seed=1, habit=habit)), Chance(1))
    served(f"{game}/practice.ipynb?habit={habit}")
    assert "1 of 10." in Learner(TABLES[game].practice(seed=2)).reads
    assert len(asked) == 3 and all(practice.bears_on(GAMES[game], exercise, habit) for exercise in asked)


@both_games
def test_an_unknown_habit_is_refused_and_ordinary_practice_offered(game):
    learner = Learner(TABLES[game].practice(habit="dithering"))
    assert "dithering" in learner.reads and learner.moves == ["Start practicing"]


def two_runs(learner):
    chance = Chance(1)
    for start in ("Start practicing", "Practice some more"):
        learner.taps(start)
        for _ in range(runs.RUN):
            answer(learner, chance)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "weak"), [("euchre", ("bowers", "scoring")), ("sette", ("betting", "totals"))])
def test_two_runs_ask_nothing_twice_though_a_weak_skill_has_few_questions(game, weak, asked):
    for skill in GAMES[game].skills:
        add(game, skill, [0.0] * 8, source=PRACTICE, right=skill not in weak)
    two_runs(Learner(TABLES[game].practice(seed=1)))
    assert len({practice.gist_of(GAMES[game], exercise) for exercise in asked}) == len(asked) == 20
    assert sum(exercise.skill == weak[0] for exercise in asked) > 5


def test_runs_on_a_narrow_subject_keep_to_it_and_repeat_only_what_is_longest_ago(asked):
    learner = Learner(sette.practice(seed=1))
    learner.taps("The matta")
    two_runs(learner)
    gists = [practice.gist_of(GAMES["sette"], exercise) for exercise in asked]
    assert {exercise.skill for exercise in asked} == {"the matta"}
    assert all(len(set(gists[start : start + 10])) == 10 for start in range(11))


def test_the_lone_matta_is_one_question_wherever_it_lies():
    drills = [repeatable(GAMES["sette"].drill, "the matta", 1, "", seed) for seed in range(30)]
    lone = [each for each in drills if len(each.position.places[0].piles[0].known) == 1]
    assert len(lone) > 1 and len({practice.gist_of(GAMES["sette"], each) for each in lone}) == 1


@pytest.mark.parametrize(("game", "skill"), [("euchre", "who wins"), ("sette", "totals")])
def test_practice_rises_with_the_learner(game, skill, asked, served):
    served(f"{game}/practice.ipynb?skill={skill}")
    for _ in range(3):
        TABLES[game].practice(seed=1)
        add(game, skill, [0.0] * 3, source=PRACTICE)
    assert [exercise.level for exercise in asked] == [1, 2, 3]


def test_a_higher_level_in_sette_e_mezzo_is_a_longer_pile_and_a_closer_choice():
    def drills(skill, level):
        return [GAMES["sette"].drill(skill, level, "", seed) for seed in range(4)]

    cards = [[len(each.position.places[0].piles[0].known) for each in drills("the matta", n)] for n in (1, 3)]
    gaps = [
        [max(option.loss for option in each.key.advice.options) for each in drills("draw or stand", n)] for n in (1, 3)
    ]
    assert max(cards[0]) < min(cards[1]) and min(gaps[0]) > max(gaps[1])


@both_games
def test_the_measured_players_are_in_order_in_every_part(game):
    anchors = level.anchors(game)
    assert tuple(anchors) == GAMES[game].parts
    for part, own in anchors.items():
        assert {player: anchor._asdict() for player, anchor in own.items()} == summed(measured()[game])[part]
        assert all(own[weaker].loss > own[stronger].loss for weaker, stronger in pairwise(level.PLAYERS)), part


@both_games
@pytest.mark.parametrize("decisions", DECISIONS)
def test_the_interval_holds_the_truth_and_a_named_level_is_seldom_wrong(game, decisions):
    for part in (*GAMES[game].parts, ""):
        found = [coverage(game, part, player, decisions, 200) for player in level.PLAYERS]
        assert min(each.holds for each in found) >= 0.85 * 200 and sum(each.holds for each in found) >= 0.92 * 800, part
        assert sum(each.right for each in found) >= 0.95 * sum(each.named for each in found) > 0, part
