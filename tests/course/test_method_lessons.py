"""What the method's lessons and its page claim, against the advisor and the engine."""

import re

import nbformat
import pytest

from benchmarks.euchre.exceptions import EXCEPTIONS
from cards import ImpossiblePosition, grade
from cards import euchre as engine
from cards.euchre.exercises import method, strategy, tracking
from cards.euchre.exercises.clear import depends_on_the_table
from cards.euchre.exercises.rules import calling, real_cards, scoring, tricks
from cards.euchre.method import count, play
from cardschool import course
from cardschool.words import label, language, say
from tests.course.test_languages import english_in
from tests.course.test_strategy_lessons import arguments
from tests.tools.deals import names
from tests.tools.learner import Learner
from widgets import euchre

TAUGHT_AS_AN_EXCEPTION = {"QH JC KD JS TS": "KD"}


def sound(exercise):
    return [move for move in exercise.choices if not grade(exercise.key.advice, move).is_fault]


@pytest.mark.parametrize(("args", "options"), arguments("use_the_method"))
def test_the_advisor_bears_the_method_out_where_a_lesson_uses_it(args, options):
    exercise = method.use_the_method(*args, **options)
    taught = engine.taught(strategy.given(*args, options["upcard"], options["dealer"], options.get("moves", "")))
    if args[0] in TAUGHT_AS_AN_EXCEPTION:
        assert names(sound(exercise)) == TAUGHT_AS_AN_EXCEPTION[args[0]] != str(taught)
        assert "exception to the method" in say(exercise.hint)
    else:
        assert taught in sound(exercise) and 2 * len(sound(exercise)) <= len(exercise.choices)


GRADED = {
    "use_the_method": method.use_the_method,
    "call_by_the_score": method.call_by_the_score,
    "choose_the_discard": calling.choose_the_discard,
}


@pytest.mark.parametrize("number", range(12, 18))
def test_following_the_method_is_faulted_only_where_the_step_says_that_it_is_an_exception(number):
    twins = [nbformat.read(*course.notebooks().glob(f"{code}/euchre/{number}-*"), 4).cells for code in ("en", "it")]
    for place, cell in enumerate(twins[0]):
        if cell.cell_type == "code" and any(f"euchre.{name}(" in cell.source for name in GRADED):
            scope = dict(GRADED)
            exec(cell.source.replace("euchre.", "exercise = "), scope)
            exercise = scope["exercise"]
            taught = engine.taught(exercise.advised[0])
            english, italian = (cells[place - 1].source for cells in twins)
            depends = depends_on_the_table(exercise.key.advice)
            assert depends == ("depends on" in english) == ("dipende" in italian.lower()), cell.source
            faulted = taught not in sound(exercise)
            assert (faulted or depends) == ("exception" in english) == ("eccezione" in italian), cell.source
            assert faulted == any(reason.kind == "method-fails" for reason in exercise.key.mark((taught,)).reasons)


@pytest.mark.parametrize(("args", "options"), arguments("use_the_method")[::4])
def test_another_one_never_faults_the_method(args, options):
    exercise = method.another(1, *args, **options)
    assert engine.taught(exercise.advised[0]) in sound(exercise)


def test_the_lesson_on_the_count_gives_the_methods_own_numbers():
    text = (course.notebooks() / "en/euchre/12-the-count.ipynb").read_text(encoding="utf-8")
    assert f"An off ace counts {count.LONE_ACE}," in text and f"go alone with {count.TO_GO_ALONE} or more" in text


def test_every_rule_of_play_is_in_a_lesson():
    assert {n for numbers, _ in arguments("method_rules") for n in numbers} == {rule.number for rule in play.RULES}


@pytest.mark.parametrize("rule", EXCEPTIONS)
def test_a_rules_failure_is_shown_inside_its_exception_and_its_use_outside(rule):
    for name, inside in (("use_the_rule", False), ("doubt_the_rule", True)):
        ((hand, options),) = [(args[1], options) for args, options in arguments(name) if args[0] == rule]
        assert EXCEPTIONS[rule](strategy.given(hand, **options)) == inside


def test_the_score_changes_the_call_as_the_lesson_says():
    exercises = [method.call_by_the_score(*args, **options) for args, options in arguments("call_by_the_score")]
    assert [names(sound(each)) for each in exercises] == ["call S", "alone H", "pass call D", "pass"]
    assert str(exercises[2].key.advice.best) == "call D"  # Passing is good only against players who seldom go alone.


def test_the_bidding_places_the_bowers_as_the_lesson_says():
    keys = [tracking.who_holds(*args, **options).key for args, options in arguments("who_holds")[:3]]
    assert [[label(who) for who in tracking.HOLDERS if key.mark((who,)).right] for key in keys] == [
        ["West"],
        ["Partner"],
        ["Partner"],
    ]
    answer, evidence, _ = map(say, keys[2].mark(keys[2].solution).reasons)
    assert answer.startswith("Your partner has J♥") and evidence == "East passed when the upcard was 9♥."
    assert keys[0].chances[keys[0].solution[0]] < keys[1].chances[keys[1].solution[0]]


def test_four_passes_take_the_right_bower_from_the_dealers_side():
    ((args, options),) = arguments("try_reading")
    learner = Learner(euchre.try_reading(*args, **options))

    def with_the_dealers(*taps):
        """The second column is the jack of hearts."""
        return sum(map(int, re.findall(r"(?:West|East)\d+%(\d+)%", learner.taps(*taps))))

    assert with_the_dealers("Pass") > with_the_dealers("Pass", "Pass", "Turn it down") + 20


def test_the_queen_is_a_better_discard_than_the_nine():
    args, options = arguments("weigh_the_move")[0]
    assert names(sound(method.use_the_method(*args, **options))) == "QD"


def test_the_chart_follows_the_hand_the_seat_and_the_round():
    args, options = arguments("try_the_count")[0]
    learner = Learner(euchre.try_the_count(*args, **options))
    assert "Order it up. Your cards count 15 in hearts" in learner.reads and "advisor" not in learner.reads
    assert "Pass. Your cards count 15 in hearts" in learner.taps("West") and "The advisor agrees" in learner.reads
    # Spades up, then hearts, clubs and diamonds. In clubs the count is enough, but the red jack waits.
    assert "Second11415♥117Third" in learner.reads
    assert "J♥, left bower5" in learner.taps("nine of hearts", "♦ Diamonds")
    assert "in hearts" in learner.taps("nine of diamonds", "Round two") and "Next (hearts)2" in learner.reads


def test_the_sheet_is_made_from_the_players_own_numbers_and_lines(monkeypatch):
    view = engine.view_from("JH QH AS KC 9C", "9H", 1, moves="pass")
    assert str(engine.taught(view)) == "call H" and "Second1110" in (reads := Learner(euchre.method_sheet()).reads)
    assert all(say(line) in reads for rule in play.RULES for line in (rule.line, rule.exception_line) if line)
    monkeypatch.setattr(count, "TO_ORDER", (19, 16, 17, 13))
    assert str(engine.taught(view)) == "pass" and "Second1610" in Learner(euchre.method_sheet()).reads


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (method.count_the_hand("AS TS TH JC QD", upcard="9S", dealer="partner", round=1), "14", "count 5 + 4 + 4."),
        (method.count_the_hand("AS TS TH JC QD", upcard="9S", dealer="partner", round=1), "14", "J♣ counts as trump"),
        (method.count_the_hand("QS QH JH KC TD", upcard="TH", dealer="east", round=2), "11", "add 2 for calling next"),
        (
            tracking.count_the_trumps("KD QD AS AH 9C", upcard="JH", dealer="east", moves="pass " * 4 + "call D"),
            "4",
            "you know are buried: J♥.",
        ),
        (
            tracking.find_the_bosses("JH AC KC KD QS", upcard="AD", dealer="east", moves="pass " * 4 + "call H"),
            "JH KC AC KD",
            "K♦ is boss",
        ),
    ],
)
def test_known_answers(exercise, answer, words):
    assert names(exercise.key.solution) == answer
    assert words in " ".join(map(say, exercise.key.mark(exercise.key.solution).reasons))


@pytest.mark.parametrize(
    "build", [method.count_the_hand, tracking.count_the_trumps, tracking.find_the_bosses, tracking.who_holds]
)
def test_fresh_exercises_speak_italian(build):
    for exercise in (build(seed=seed) for seed in range(3)):
        marked = (reason for choice in exercise.choices for reason in exercise.key.mark((choice,)).reasons)
        with language.speaking("it"):
            assert not english_in(" ".join(map(say, (exercise.question, exercise.hint, *marked))))


@pytest.mark.parametrize("taken", range(6))
@pytest.mark.parametrize("alone", [False, True])
def test_a_result_names_the_team_that_called(taken, alone):
    for makers, name in (("us", "Your team "), ("them", "They ")):
        key = scoring.score_the_deal(taken, makers=makers, alone=alone, seed=1).key
        why, points = map(say, key.mark(key.solution).reasons)
        assert why.startswith(name) and points.startswith(name) == (taken >= 3)


def test_a_hint_speaks_of_the_question_that_was_asked():
    assert "upcard" not in say(real_cards.make_the_pack(seed=1).hint)
    assert "J♦" not in say(tricks.which_may_you_play("AH 9C QC KS TD", lead="KC", trump="H").hint)
    assert "J♦" in say(tricks.which_may_you_play("JD AD 9H KS TC", lead="KH", trump="H").hint)
    assert "bower" not in say(tricks.which_card_wins("KS AS 9H QS", trump="H").hint)
    assert "sitting out" not in say(calling.who_takes_the_upcard(alone=False, seed=5).hint)
    args, options = arguments("doubt_the_rule")[0]
    assert "is an exception" in say(strategy.doubt_the_rule(*args, **options).hint)


def test_the_lesson_on_going_alone_opens_with_a_loner_for_the_dealer():
    view = engine.view_from("JS JC AS AH 9D", "9S", 0, 0, "pass pass pass")
    assert str(engine.advise(view, seed=1).best) == "alone S"


def test_another_one_turns_on_the_same_line():
    position = {"upcard": "AD", "dealer": "you", "moves": "pass call D"}
    first, other = method.use_the_method("QD AS AH 9H QC", **position), method.another(1, "QD AS AH 9H QC", **position)
    assert other.hint == first.hint and other.position != first.position


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: euchre.method_rules(15), "no number 15"),
        (lambda: euchre.count_the_hand("JH AH 9H AS TC"), "the upcard"),
        (lambda: euchre.try_the_count("JH AH 9H AS TC", upcard="TH", dealer="you", round=3), "3"),
        (lambda: euchre.count_the_trumps("JH AH 9H AS TC", upcard="TH", dealer="east"), "until someone calls"),
        (lambda: euchre.who_holds("JH", "JH AH 9H AS TC", upcard="TH", dealer="east"), "can have J♥"),
        (lambda: euchre.find_the_bosses("9C 9S 9H 9D TC", upcard="TH", dealer="east", moves="call H"), "no boss"),
    ],
)
def test_an_edited_cell_that_makes_no_sense_says_why(build, words):
    with pytest.raises(ImpossiblePosition) as caught:
        build()
    assert words in say(caught.value.reason)
