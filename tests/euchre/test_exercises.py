import json
import re
from collections import Counter
from itertools import combinations, permutations, product

import pytest

from cards import BadNotation, ImpossiblePosition
from cards.euchre import Deal, Rules
from cards.euchre.diagram import Diagram
from cards.euchre.engine.seats import Place
from cards.euchre.exercises import catalog
from cards.euchre.exercises.clear import depends_on_the_table
from cards.euchre.exercises.decisions import question_in
from cards.euchre.exercises.rules import bowers, calling, dealing, scoring, tricks
from cards.exercise import Answering
from cardschool import course
from cardschool.course import terms
from cardschool.words import label, language, say
from tests.tools.deals import names
from widgets.euchre import layout
from widgets.euchre.presenter import PRESENTER
from widgets.table.furniture import Tag
from widgets.table.scene import WIDTH

TESTED_APART = {
    "make_the_call",
    "choose_the_discard",
    "use_the_rule",
    "who_holds",
    "doubt_the_rule",
    "use_the_method",
    "make_the_pack",
    "call_by_the_score",
    "judge_the_convention",
}
"""The exercises that the advisor grades, or that need arguments, or that have too many answers to try them all."""
BY_THE_RULES = [each.build for name, each in catalog.EXERCISES.items() if name not in TESTED_APART]


def every_answer(exercise):
    if exercise.answering is Answering.ORDER:
        return list(permutations(exercise.choices))
    sizes = range(1, len(exercise.choices) + 1) if exercise.answering is Answering.ALL else [1]
    return [answer for size in sizes for answer in combinations(exercise.choices, size)]


def feedback(exercise, *texts):
    by_name = {name: choice for choice in exercise.choices for name in (str(choice), label(choice))}
    verdict = exercise.key.mark(tuple(by_name[text] for text in texts))
    return verdict.right, " ".join(map(say, verdict.reasons))


@pytest.mark.parametrize("build", BY_THE_RULES, ids=lambda build: build.__name__)
def test_exactly_one_answer_is_right_and_each_gets_words(build):
    for seed in range(60):
        exercise = build(seed=seed)
        assert exercise == build(seed=seed)
        verdicts = [exercise.key.mark(answer) for answer in every_answer(exercise)]
        assert sum(verdict.right for verdict in verdicts) == 1 < len(verdicts)
        assert exercise.key.mark(exercise.key.solution).right and all(verdict.reasons for verdict in verdicts)
        for reason in {exercise.question, exercise.hint, *(r for verdict in verdicts for r in verdict.reasons)}:
            assert say(reason).rstrip("”")[-1] in ".?" and "None" not in say(reason)


@pytest.mark.parametrize("build", BY_THE_RULES, ids=lambda build: build.__name__)
def test_fresh_positions_vary(build):
    answers = Counter(names(build(seed=seed).key.solution) for seed in range(100))
    assert max(answers.values()) < (60 if len(build(seed=0).choices) == 2 else 50)


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        (bowers.find_the_bowers("AS JH JC KS JS", trump="S"), "JS JC"),
        (bowers.which_suit("JD", trump="H"), "H"),
        (bowers.which_suit("JD", trump="S"), "D"),
        (bowers.put_in_order("AD 9D JH AH JD", trump="D"), "JD JH AD 9D AH"),
        (bowers.rank_a_suit("JS AS TS QS"), "AS QS JS TS"),
        (tricks.which_may_you_play("JC 9C AH KS TD", lead="AC", trump="S"), "9C"),
        (tricks.which_may_you_play("JC AH KS", lead="AC", trump="S"), "JC AH KS"),
        (tricks.which_may_you_play("AD KD 9H QS TC", lead="JD", trump="H"), "9H"),
        (tricks.which_card_wins("AD JD KD 9H", trump="H"), "JD"),
        (dealing.who_deals_next("east"), "you"),
        (dealing.who_gets_the_first_card("you"), "west"),
        (dealing.find_the_partner("west"), "east"),
        (calling.who_takes_the_upcard(alone=True, seed=1), "nobody"),
    ],
)
def test_known_answers(exercise, answer):
    assert names(exercise.key.solution) == answer


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (bowers.which_suit("JD", trump="H"), ["D"], "it counts as one of the hearts"),
        (bowers.find_the_bowers("AS JH JC KS JS", trump="S"), ["JS", "JH"], "J♥ is not the same color as spades"),
        (bowers.put_in_order("AD JH", trump="D"), ["AD", "JH"], "J♥ is the left bower"),
        (tricks.which_may_you_play("JC 9C", lead="AC", trump="S"), ["JC", "9C"], "follow suit in clubs with 9♣"),
        (tricks.which_card_wins("TC AH QC AD", trump="S"), ["AH"], "A♥ can’t win, because clubs were led"),
        (scoring.score_the_deal(4, makers="us", alone=True), ["We score 4"], "only for all five tricks"),
        (scoring.score_the_deal(2, makers="them", alone=False), ["They score 1"], "needed three tricks but took 2"),
    ],
)
def test_feedback_names_the_very_mistake(exercise, answer, words):
    right, told = feedback(exercise, *answer)
    assert not right and words in told


def test_fresh_scoring_covers_every_row_for_both_sides_alone_or_not():
    exercises = [scoring.score_the_deal(seed=seed) for seed in range(200)]
    assert len({(label(e.key.solution[0]), e.position.maker is Place.YOU, e.position.alone) for e in exercises}) == 12


def test_keeping_score_runs_to_the_end_of_the_game():
    exercises = list(scoring.keep_the_score(5, seed=4))
    scores = [(0, 0), *(exercise.solved.score for exercise in exercises)]
    assert [exercise.position.score for exercise in exercises] == scores[:-1]
    assert [label(e.key.solution[0]) for e in exercises] == [f"Us\xa0{we}, them\xa0{they}" for we, they in scores[1:]]
    assert max(scores[-2]) < 5 <= max(scores[-1])


@pytest.mark.parametrize("build", [calling.make_the_call, calling.choose_the_discard])
def test_calls_are_graded_by_points_lost_and_a_close_one_is_never_wrong(build):
    outcomes = set()
    for seed in range(8):
        exercise = build(seed=seed)
        for move in exercise.choices:
            verdict = exercise.key.mark((move,))
            assert verdict.right or verdict.advice.option(move).loss >= 0.1
            outcomes.add((verdict.right, move == verdict.advice.best, bool(" ".join(map(say, verdict.reasons)))))
    assert outcomes == {(True, True, True), (True, False, True), (False, False, True)}


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: bowers.find_the_bowers("AS KS QS", trump="S"), "include J♠ and J♣"),
        (lambda: bowers.put_in_order("AS AH", trump="C"), "can’t be put in order"),
        (lambda: bowers.which_suit("JD", trump="X"), "“X” is not a suit"),
        (lambda: tricks.which_card_wins("AD AD", trump="H"), "A♦ appears twice"),
        (lambda: tricks.which_may_you_play("AD KD", lead="AD"), "A♦ appears twice"),
        (lambda: scoring.score_the_deal(6), "can’t take 6 tricks"),
        (lambda: dealing.who_deals_next("north"), "no player “north”"),
        (lambda: calling.make_the_call("JH AH 9H AS TC"), "Give both of them"),
    ],
)
def test_an_edited_cell_that_makes_no_sense_says_why(build, words):
    with pytest.raises((BadNotation, ImpossiblePosition)) as caught:
        build()
    assert words in say(caught.value.reason)


def hearts_up(moves: str, dealer: int = 0, rules: Rules | None = None) -> Deal:
    hands = ["JH JD KH 9S TC", "AH KD QD JS QC", "QH AC KC 9D TS", "AS AD QS 9C TD"]
    return Deal.from_cards(hands, "TH KS JC 9H", dealer, rules or Rules()).after_all(moves)


@pytest.mark.parametrize(
    ("passes", "first", "calls"),
    [(1, ["Pass", "Order it up"], 3), (3, ["Turn it down", "Pick it up"], 3), (5, ["Pass"], 4), (7, ["Pass"], 4)],
)
def test_what_you_may_say_is_worded_as_a_player_would_say_it_at_that_turn(passes, first, calls):
    labels = [label(choice) for choice in calling.what_may_you_say(passes, seed=1).choices]
    assert labels[: len(first)] == first
    assert len({each for each in labels[len(first) :] if each.startswith("Call ")}) == calls


@pytest.mark.parametrize(
    ("deal", "question", "buttons"),
    [
        (hearts_up(""), "Do you order it up?", ["Pass", "Order it up", "Go alone"]),
        (hearts_up("pass " * 3), "Do you pick it up or turn it down?", ["Turn it down", "Pick it up", "Go alone"]),
        (hearts_up("pass " * 4), "Do you call a suit?", ["Pass", "Call spades", "Go alone in ♠"]),
        (hearts_up("pass " * 7), "which suit do you call?", ["Call spades", "Go alone in ♠", "Call clubs"]),
        (hearts_up("pass", rules=Rules(canadian_loner=True)), "Do you go alone?", ["Pass", "Go alone"]),
    ],
)
def test_each_question_matches_its_buttons(deal, question, buttons):
    view = deal.view(deal.turn)
    assert say(question_in(view)).endswith(question)
    assert [label(move) for move in view.legal_moves()][:3] == buttons


@pytest.mark.parametrize(
    ("moves", "news"),
    [
        ("call H", "Sofia says, “Order it up.” Hearts are trump."),
        ("pass pass pass call H", "Carlo says, “I’ll pick it up.” Hearts are trump."),
        ("pass pass pass pass", "Carlo says, “I’ll turn it down.” Nobody can call hearts now."),
        ("pass pass pass pass call C", "Sofia says, “I call clubs.”"),
        ("pass pass pass pass alone C", "Sofia says, “I’m going alone.” Clubs are trump."),
        ("pass pass call H", "You ordered it up. Hearts are trump."),
    ],
)
def test_the_news_quotes_what_a_player_said(moves, news):
    told = PRESENTER.news(hearts_up(moves, dealer=1).view(0), ["", "Carlo", "Sofia", "Bruna"])
    assert [say(each) for each in told] == [news]


def tags_at(deal: Deal) -> list:
    return [each for each in layout.scene(Diagram.of(deal.view(0))).sprites if isinstance(each.picture, Tag)]


def test_the_makers_tag_shows_the_call_until_the_first_lead():
    called = hearts_up("pass pass pass call H 9S")
    assert "Pick it up" in [tag.picture.words for tag in tags_at(called)]
    after_the_lead = [tag.picture.words for tag in tags_at(called.after("AH"))]
    assert "Called it" in after_the_lead and "Pick it up" not in after_the_lead


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_tags_stay_inside_the_scene_and_clear_of_each_other(code):
    biddings = [
        "pass " * passes + bid
        for passes in range(8)
        for bid in (("", "call H", "alone H") if passes < 4 else ("", "call D", "alone D"))
    ]
    with language.speaking(code):
        for dealer, moves in product(range(4), biddings):
            boxes = []
            for tag in tags_at(hearts_up(moves, dealer)):
                across, down = (side * tag.scale / 2 for side in tag.picture.size)
                boxes.append((tag.x - across, tag.x + across, tag.y - down, tag.y + down))
            assert all(left >= 0 and right <= WIDTH for left, right, _, _ in boxes)
            for one, other in combinations(boxes, 2):
                overlap = min(one[1], other[1]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[2], other[2])
                assert min(overlap) < 1, (dealer, moves)


def cells_of(name: str, code: str = "en") -> list[str]:
    notebook = json.loads((course.notebooks() / code / f"{name}.ipynb").read_bytes())
    return ["".join(cell["source"]) for cell in notebook["cells"]]


def test_lesson_three_never_grades_down_a_learner_who_follows_its_rule():
    sources = [source for source in cells_of("euchre/03-calling-trump") if source.startswith("euchre.make_the_call")]
    exercises = [eval(source, {"euchre": calling}) for source in sources]
    exercises += [calling.another_call(seed, "JH AH 9H AS TC") for seed in range(6)]
    assert len(sources) == 3
    for exercise in exercises:
        bids = calling.by_the_first_rule(exercise.advised[0])
        assert bids and all(exercise.key.mark((bid,)).right for bid in bids)


@pytest.mark.parametrize("seed", range(6))
def test_another_discard_has_a_wrong_answer_and_does_not_depend_on_the_table(seed):
    exercise = calling.another_discard(seed, "JC AC AH TH 9D", upcard="TC")
    assert exercise.skill == "discard" and not depends_on_the_table(exercise.key.advice)
    assert not all(exercise.key.mark((card,)).right for card in exercise.choices)


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_part_of_a_rules_lesson_teaches_more_than_two_words(code):
    for file in (course.notebooks() / code / "euchre").glob("0[1-6]-*.ipynb"):
        for source in cells_of(f"euchre/{file.stem}", code):
            assert len(re.findall(r"\*\*[^*\[]+\*\*", source)) <= 2, source


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_glossary_entry_links_to_the_rules_lesson_that_has_its_word_in_bold(code):
    for term in terms.of("euchre", code):
        if re.match(r"euchre/0[1-6]", term.lesson):
            bold = re.findall(r"\*\*(.+?)\*\*", "\n".join(cells_of(term.lesson, code)))
            assert any(re.search(term.pattern, words, re.IGNORECASE) for words in bold), term.name
