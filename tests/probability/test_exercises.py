"""The unit's answers, against the engine's own rounds, the advisor, and plain enumeration."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations

import nbformat
import pytest

from cards import sette
from cards.chance import Chance
from cards.exercise import Answering
from cards.probability.exercises import averages, conditional, counting, drills, spread, trees
from cards.probability.exercises.forms import CARD
from cards.probability.packs import Pack, Sort, worth
from cards.reasons import because
from cardschool import course
from cardschool.course import terms
from cardschool.words import language, say
from widgets.probability.presenter import PRESENTER

DECISIONS = [name for name in drills.BUILDERS if name.startswith("decide_")]


def answer(exercise):
    return exercise.key.solution[0].value


@pytest.mark.parametrize("name", drills.BUILDERS)
def test_every_exercise_is_repeatable_varied_drawn_and_worded_in_both_languages(name):
    made = [drills.BUILDERS[name](seed=seed) for seed in range(30)]
    assert made[0] == drills.BUILDERS[name](seed=0)
    assert max(Counter(each.key.solution for each in made).values()) <= 22
    for exercise in made:
        picks = [(each,) for each in exercise.choices] + [(slip,) for slip, _ in getattr(exercise.key, "slips", ())]
        verdicts = [exercise.key.mark(pick) for pick in dict.fromkeys((exercise.key.solution, *picks))]
        assert [each.right for each in verdicts].index(True) == 0 and sum(each.right for each in verdicts) == 1
        for code in language.LANGUAGES:
            with language.speaking(code):
                for reason in (exercise.question, exercise.hint, *(each for own in verdicts for each in own.reasons)):
                    assert say(reason)[-1] in ".?" and "None" not in say(reason) and "{" not in say(reason)
    for scene in (PRESENTER.scene(each) for each in (made[0].position, made[0].solved or made[0].position)):
        assert scene.words and all(0 <= each.x <= 360 and 0 <= each.y <= scene.height for each in scene.sprites)


def replayed(diagram, covered=None, then=()):
    """The same table, reached by legal moves in a real round."""
    *players, own = (place.piles[0] for place in diagram.places)
    hands = [[card or covered for card in pile.cards] for pile in (*players, own)]
    deck = [hand[0] for hand in hands] + [card for hand in hands for card in hand[1:]] + list(then)
    moves = [f"bet {pile.bet}" for pile in players]
    moves += [move for hand in hands[:-1] for move in ["hit"] * (len(hand) - 1) + ["stand"]]
    return sette.Round.from_deck(deck, players=len(players)).after_all(moves + ["hit"] * (len(hands[-1]) - 1))


def unseen(diagram):
    return Pack.SETTE.without(card for place in diagram.places for card in place.piles[0].known)


def won(round):
    return (round if round.turn is None else round.after("stand")).payouts[-1]


@pytest.mark.parametrize("seed", range(12))
def test_expected_values_are_what_real_rounds_pay(seed):
    table = averages.worth_of_a_card(seed=seed).position
    paid = [won(replayed(table, then=[card]).after("hit")) for card in unseen(table)]
    assert answer(averages.worth_of_a_card(seed=seed)) == Fraction(sum(paid), len(paid))
    assert answer(averages.worth_of_standing(seed=seed)) == won(replayed(table))
    exercise = spread.chance_it_backfires(seed=seed)
    paid = [won(replayed(exercise.position, then=[card]).after("hit")) for card in unseen(exercise.position)]
    assert answer(exercise) == Fraction(sum(each < won(replayed(exercise.position)) for each in paid), len(paid))


def at_best(table, drawn=(), valued=lambda counters: counters):
    """Standing and drawing, by trying every card in a real round."""
    now = replayed(table, then=drawn).after_all(["hit"] * len(drawn))
    if now.turn is None or won(now) == sum(place.piles[0].bet for place in table.places):
        return valued(won(now)), -100
    rest = [card for card in unseen(table) if card not in drawn]
    alike = {card.value: card for card in rest}
    ways = Counter(card.value for card in rest)
    drawing = sum(count * max(at_best(table, (*drawn, alike[value]), valued)) for value, count in ways.items())
    return valued(won(now)), Fraction(drawing, len(rest))


@pytest.mark.parametrize("name", sorted(set(DECISIONS) - {"decide_by_her_stand"}))
def test_each_decision_is_the_best_move_in_a_real_round(name):
    for seed in range(12):
        exercise = drills.BUILDERS[name](seed=seed)
        goal = (
            {"valued": lambda counters, own=exercise: own.question.facts["total"] + counters > 0}
            if "spread" in name
            else {}
        )
        standing, drawing = at_best(exercise.position, **goal)
        assert standing != drawing and (drawing > standing) == (exercise.key.solution == (CARD,))


@pytest.mark.parametrize("seed", range(8))
def test_a_stand_is_weighed_over_every_card_that_she_could_have(seed):
    exercise = conditional.decide_by_her_stand(seed=seed)
    table, standing, drawing = exercise.position, [], []
    for hers in (card for card in unseen(table) if card.value >= 5):
        standing.append(won(replayed(table, hers)) > 0)
        drawing += [won(replayed(table, hers, [card]).after("hit")) > 0 for card in unseen(table) if card != hers]
    figures = [each.facts["figure"].ratio.value for each in exercise.key.explanation[:2]]
    assert figures == [Fraction(sum(each), len(each)) for each in (standing, drawing)]
    assert (figures[1] > figures[0]) == (exercise.key.solution == (CARD,))


@pytest.mark.parametrize("drew", [False, True])
def test_her_card_is_one_with_which_a_player_who_stands_at_five_plays_so(drew):
    for seed in range(10):
        exercise = conditional.mark_her_card(drew=drew, seed=seed)
        shown = exercise.position.held[0].cards[1:]

        def total(*cards):
            return worth(cards).total

        could = [card for card in Pack.SETTE.without(exercise.position.seen) if 5 <= total(card, *shown) <= 7.5]
        assert exercise.answering is Answering.ALL
        assert set(exercise.key.solution) == {card for card in could if not (drew and total(card) >= 5)}


def test_two_cards_are_counted_as_ordered_pairs():
    pairs = [
        sum(card.rank > 7 for card in pair) for pair in permutations(Pack.SETTE.without(Pack.SETTE.read("Fc 2s")), 2)
    ]
    for build, fits in (
        (trees.chance_of_both, {2}),
        (trees.chance_of_just_one, {1}),
        (trees.chance_of_at_least_one, {1, 2}),
    ):
        assert answer(build("Fc 2s", "figure")) == Fraction(sum(each in fits for each in pairs), len(pairs))


def test_a_pass_moves_the_bower_as_shuffles_do():
    chance, seen = Chance(1), set()
    for exercise in (conditional.chance_given_a_pass(seed=seed) for seed in range(40)):
        passes, asked = len(exercise.position.bids), exercise.question.facts["second"].facts
        places = [place for place in (chance.below(18) for _ in range(6000)) if place >= 5 * passes]
        share = sum(place < 5 * passes + 5 if asked else place >= 15 for place in places) / len(places)
        assert abs(share - answer(exercise)) < 0.035 and asked.get("who") not in exercise.position.bids
        seen.add(str(answer(exercise)))
    assert seen == {"5/13", "3/13", "5/8", "3/8"}


def test_the_bets_figures_follow_from_their_terms():
    for seed in range(20):
        for build in (spread.variance_of_a_bet, spread.what_the_bank_makes, averages.worth_of_a_bet):
            exercise = build(seed=seed)
            terms, seen = exercise.question.facts["first"].facts, exercise.position.seen
            results = [
                terms["prize"] if terms["sort"].has(card) else -terms["stake"]
                for card in exercise.position.pack.without(seen)
            ]
            mean = Fraction(sum(results), len(results))
            if build is spread.variance_of_a_bet:
                assert mean == 0 and answer(exercise) == Fraction(sum(each**2 for each in results), len(results))
            elif build is spread.what_the_bank_makes:
                assert answer(exercise) == -mean * exercise.question.facts["second"].facts["count"] > 0
            else:
                assert answer(exercise) == mean


@pytest.mark.parametrize("skill", drills.SKILLS)
def test_a_missed_kind_of_question_comes_back(skill):
    for level in (1, 2, 3):
        first = drills.drill(skill, level, seed=level)
        assert (first.skill, first.level) == (skill, level) and drills.drill(skill, 1, first.idea, 9).idea == first.idea


def test_no_answer_rests_on_the_double_seven():
    for seed in range(400):
        assert [card.value for card in counting.chance_of(event="bust", seed=seed).position.seen] != [7]


def test_independence_cannot_be_told_from_whether_the_table_is_bare():
    made = [conditional.are_they_independent(seed=seed) for seed in range(40)]
    assert len({(bool(each.position.held), each.key.solution) for each in made}) == 4


@pytest.mark.parametrize(
    ("code", "count", "ending"),
    [
        ("en", 1, "only 1 of them is a face card."),
        ("en", 10, "10 of them are face cards."),
        ("it", 1, "solo 1 di queste è una figura."),
        ("it", 10, "10 di queste sono figure."),
    ],
)
def test_a_count_of_cards_is_said_in_the_singular_or_the_plural(code, count, ending):
    with language.speaking(code):
        assert say(because("cards-counted", count=count, of=37, sort=Sort.FIGURE)).endswith(ending)
        assert len({say(because("ask-both-cards", sort=sort)) for sort in Sort}) == len(Sort)


def new_words(code, lesson):
    """Return the bold words of each markdown cell in a lesson, leaving out links."""
    cells = nbformat.read(course.notebooks() / code / f"{lesson}.ipynb", 4).cells
    return [re.findall(r"\*\*(?!\[)(.+?)\*\*", cell.source) for cell in cells if cell.cell_type == "markdown"]


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_a_step_teaches_two_words_at_most_and_the_glossary_links_to_the_first_lesson_that_teaches_each(code):
    taught = {page.name: new_words(code, page.name) for page in course.lessons("probability")}
    assert max(len(words) for cells in taught.values() for words in cells) <= 2
    for term in terms.of("probability", code):
        pattern = re.compile(rf"\b(?:{term.pattern})\b", re.IGNORECASE)
        teaching = [name for name, cells in taught.items() if any(pattern.search(" ".join(own)) for own in cells)]
        assert teaching[:1] == [term.lesson], term.name
