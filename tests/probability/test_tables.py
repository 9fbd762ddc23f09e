import ast
import base64
import csv
import io
import re
from fractions import Fraction
from itertools import islice

import pytest
from ipywidgets import HTML, Text

from cards import sette
from cards.chance import Chance
from cards.errors import Refusal
from cards.exercise import Answering
from cards.labs.standing import standing
from cards.probability import rounds
from cards.probability.experiments import BANK, EVENTS, Experiment, Trial
from cards.sette.engine.deck import DECK, read_cards
from cardschool import course
from cardschool.classes.class_question import Question
from cardschool.classes.pooled_trials import MOST_POOLS, Pools
from cardschool.games import SUBJECTS
from cardschool.progress import learner
from cardschool.words import label, language
from tests.learning.test_worksheets import filled, printed
from tests.tools.learner import Learner, in_cell, parts
from widgets import probability
from widgets.classroom import exercise_for
from widgets.lessons import cells

PAGE = "probability/01-counting-outcomes"


def types(pupil, text, button="Check"):
    next(parts(pupil.panel, Text)).value = text
    return pupil.taps(button)


def test_a_typed_answer_is_marked_recorded_once_and_still_there_after_a_reload():
    def opened():
        return in_cell("chance-safe", probability.chance_of, "6c Fs", "safe", page=PAGE)

    pupil = opened()
    assert "“<” can’t be read" in types(pupil, "<b>x") and not learner.current().history().attempts
    assert "full deck" in types(pupil, "16/40") and "Hint:" not in pupil.taps("Check")  # A second tap is no second try.
    assert opened().reads == pupil.reads
    assert "Right." in types(pupil, "39,5 %") and not list(parts(pupil.panel, Text))
    (kept,) = learner.current().history().attempts
    assert (kept.game, kept.skill, kept.move, kept.right) == ("probability", "counting outcomes", "16/40", False)
    assert learner.current().summary().done(course.page_named(PAGE)) == 1
    pupil.taps("Another one")
    assert next(parts(pupil.panel, Text)).value == ""


def test_marks_on_the_grid_stay_from_one_try_to_the_next():
    pupil = Learner(probability.mark_the_cards("6c Fs", "safe"))
    pupil.taps(*(f"Whole column of the {rank} of coins" for rank in ("ace", "Fante", "Cavallo")))
    assert "The Fante of swords is already on the table" in pupil.taps("Check")
    assert "You missed the matta" in pupil.taps("Fante of swords", "Check")
    assert "15 of them are safe cards" in pupil.taps("Whole column of the Re of coins", "Check")


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_teachers_answers_are_those_of_the_pupils_tables(code):
    with language.speaking(code):
        for page in course.lessons("probability"):
            sheet = Learner(probability.answers(page.name.partition("/")[2])).reads
            assert sum(each.name.startswith("decide_") for each in page.exercises) == 1
            for each in page.exercises:
                call = compile(ast.Expression(each.call), "cell", "eval")
                cells.begin(page.id, each.source.partition("#")[2])
                table = eval(call, {"probability": probability})
                made = exercise_for(Question("probability", "", source=each.source))
                assert table.picture[1] == probability.PRESENTER.scene(made.position)
                assert re.sub("<[^>]+>", "", table.picture[0]).replace("&#x27;", "'") in sheet


def test_practice_is_typed_and_counted():
    pupil = Learner(probability.practice(seed=1))
    pupil.taps("Expected value", pupil.moves[0])
    for _ in range(10):
        assert "Not quite." in types(pupil, "99")
        pupil.taps("Continue")
    assert learner.current().summary().skill("probability", "expected value").answers == 10


@pytest.mark.parametrize("skill", SUBJECTS["probability"].skills)
def test_a_class_has_questions_enough_for_a_sheet_each_with_room_to_work_and_a_key(skill):
    for level in (1, 2, 3):
        questions = filled("probability", skill, 8, different=True, level=level)
        typed = [each for each in questions if each.exercise.answering is Answering.TYPED]
        sheet, key = printed("probability", questions).split("cs-key")
        assert len(questions) == 24 and sheet.count('class="cs-working"') == len(typed) and "Mark " not in sheet
        assert all(f"<strong>{label(each.accepted[0][0])}</strong>" in key for each in typed)


@pytest.mark.parametrize("event", EVENTS)
def test_trials_settle_on_the_exact_chance(event):
    own = Experiment.of(event, "AH 9H KS" if EVENTS[event].sort.pack == "euchre" else "3s Fb")
    trials = list(islice(own.trials(Chance(1)), 8000))
    assert abs(sum(each.happened for each in trials) / len(trials) - own.exact().value) < 0.02
    assert Experiment.read(str(own)) == own
    assert all(
        len({*own.cards, *each.drawn, *each.dealers}) == len(own.cards + each.drawn + each.dealers) for each in trials
    )


def test_a_round_is_the_engines_and_its_exact_worth_is_the_advisors():
    for pile in map(read_cards, ("6c", "3s Fb", "7d Cs", "Rd", "2b")):
        chances = rounds.outcomes(pile, False)
        assert sum(chances.values()) == 1 and sum(won * p for won, p in chances.items()) == pytest.approx(
            standing(pile)
        )
    assert sum(rounds.outcomes(()).values()) == 1 and Experiment(BANK).exact().value > Fraction(1, 2)
    for seed in range(300):
        deck = Chance(seed).shuffled(DECK)
        own, dealers, won = rounds.play((), iter(deck))
        real = sette.Round.from_deck([own[0], *(dealers or deck[-1:])[:1], *own[1:], *dealers[1:]], rules=rounds.RULES)
        real = real.after_all(["bet 1", *["hit"] * (len(own) - 1)])
        real = real.after(real.legal_moves()[-1] if len(real.legal_moves()) == 1 else "stand")
        while real.turn is not None:
            real = real.after(sette.StandAt(5).choose(real.view(real.turn)))
        assert real.payouts[0] == won


def saved(pupil, button="CSV"):
    pupil.taps(button)
    link = re.search(
        'base64,([^"]+)', " ".join(each.value for each in parts(pupil.panel, HTML) if "download" in each.value)
    )
    return base64.b64decode(link[1]).decode("utf-8-sig")


def test_an_experiment_is_predicted_run_downloaded_and_found_again():
    def opened():
        return in_cell("experiment", probability.try_an_experiment, "bust", "3s Fb", page="probability/02-the-long-run")

    pupil = opened()
    assert "10" not in pupil.moves and "between 0 and 1" in types(pupil, "30", "Predict")
    assert "You predicted 30.0%" in types(pupil, "30%", "Predict")
    shown = pupil.taps("1", "10", "10000")
    assert "of 10011 trials" in shown and "exact" not in shown and "samples of 10" in shown
    rows = list(csv.DictReader(io.StringIO(saved(pupil))))
    assert len(rows) == 10011 and f"happened in {rows[-1]['Times so far']} of" in shown
    assert all((row["Cards drawn"][0] in "567") == (row["Happened"] == "1") for row in rows)
    assert "12/38" in pupil.taps("Exact value") and opened().reads == pupil.reads
    with language.speaking("it"):
        assert re.fullmatch(r"10011;\w\w;;[01];\d+;0,\d{5}", saved(opened()).splitlines()[-1])
    cells.end()
    other = Learner(probability.try_an_experiment("bust", "3s Fb"))
    types(other, "1/3", "Predict")
    other.taps("100")
    assert saved(other).splitlines() != saved(pupil).splitlines()[:101]


def test_the_pile_and_the_event_can_be_chosen():
    pupil = Learner(probability.try_an_experiment(seed=1))
    assert "can’t draw" in pupil.taps("Change experiment", "7 of cups")
    pupil.taps("Partner has a bower", "jack of hearts", "Use this experiment")
    types(pupil, "0.2", "Predict")
    assert "5/23" in pupil.taps("1", "Exact value")
    with pytest.raises(Refusal, match="no event called “luck”"):
        probability.try_an_experiment("luck")


def test_a_pool_adds_everyones_trials_and_tells_pupils_none():
    pools = Pools()
    for pupil, results, guess in (("a", "110", 0.5), ("b", "0" * 9999 + "1", 0.1), ("a", "1", 0.9), ("c", "0", 0.2)):
        pools.add("bust 5c", pupil, results, guess)
    pools.add("figure", "d", "1", 0.3)
    view = pools.view(True, 0)
    assert (view.shown, view.others, view.guess) == ("bust 5c", ("figure",), 0.2)
    assert view.points[:3] == ((1, 1), (2, 2), (3, 2)) and view.points[-1] == (10005, 4) and len(view.points) < 200
    assert view.pupils == ((1, 0), (4, 3), (10000, 1)) and not pools.view(False, 0).points
    for results, guess in (("", 0), ("2", 0), ("1" * 10001, 0), ("1", float("nan"))):
        with pytest.raises(ValueError):
            pools.add("figure", "a", results, guess)
    pools.choose("figure", afresh=False)
    for number in range(2 * MOST_POOLS):
        pools.add(f"other {number}", "a", "1", 0)
    assert pools.view(True, 0).points == ((1, 1),) and "bust 5c" not in pools.view(True, 0).others
    pools.choose("figure", afresh=True)
    assert not pools.view(True, 0).points


def test_a_classic_round_shows_the_classic_total():
    shown = Experiment(BANK).layout(Trial(False, read_cards("1c Rd"), read_cards("5s")))
    assert probability.PRESENTER.scene(shown).words[0].startswith("You: 7.")
