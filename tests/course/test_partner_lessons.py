"""What the lessons on playing with a partner claim, against the measurements and the advisor."""

import pytest

from benchmarks.euchre import conventions as benchmark
from cards import ImpossiblePosition
from cards.euchre import advise
from cards.euchre.analysis.position import Position
from cards.euchre.conventions.figures import measured
from cards.euchre.conventions.situations import SITUATIONS
from cards.euchre.exercises import conventions, tracking
from tests.course.test_strategy_lessons import arguments
from tests.euchre.claims import Audit, Decision
from tests.tools.learner import Learner
from widgets import euchre

AS_TAUGHT = {
    "gains": "lead-one-of-two-aces save-an-only-ace keep-the-longer-suit lead-a-bower-to-partner "
    "lead-low-trump-to-partner spare-partners-ace",
    "loses": "lead-the-other-color leave-partner-the-jack leave-partner-any-upcard",
    "nothing": "keep-what-partner-threw lead-what-partner-threw color-signal",
}


def test_each_convention_is_worth_what_the_lessons_say_and_its_figure_is_shown():
    verdicts = {name: verdict for verdict, names in AS_TAUGHT.items() for name in names.split()}
    assert {name: worth.verdict for name, worth in measured().items()} == verdicts
    assert {name for names, _ in arguments("how_good_are_conventions") for name in names} == set(verdicts)
    gain = {name: worth.gain for name, worth in measured().items()}
    assert gain["spare-partners-ace"] > 2 * gain["lead-a-bower-to-partner"] > 2 * gain["lead-low-trump-to-partner"]
    assert f"{gain['spare-partners-ace']:.2f}" in Learner(euchre.how_good_are_conventions("spare-partners-ace")).reads


@pytest.mark.parametrize("name", sorted({names[0] for names, _ in arguments("judge_the_convention")}))
def test_every_exercise_rewards_the_move_that_was_measured_to_be_better_at_any_table(name):
    worth = measured()[name]
    assert len(worth.examples) >= 3
    for text in worth.examples:
        view = Position.from_text(text).deal.view(0)
        assert benchmark.shows_it(view, *SITUATIONS[name](view)[:: 1 if worth.gain > 0 else -1]), text


@pytest.mark.slow
def test_a_fresh_measurement_agrees_with_the_one_that_ships():
    fresh, shipped = benchmark.measure("spare-partners-ace", 60, seed=7), measured()["spare-partners-ace"]
    assert abs(fresh.gain - shipped.gain) < 3 * (fresh.error + shipped.error)


def test_the_choice_between_two_bosses_is_explained_by_a_true_count():
    audit = Audit()
    for text in measured()["keep-the-longer-suit"].examples:
        view = Position.from_text(text).deal.view(0)
        audit.add(Decision(text, view, None, 10, 1))
        kinds = [option.reasons[0].kind for option in advise(view, seed=1).options]
        assert kinds == ["keeps-the-longer-boss", "throws-the-longer-boss"], text
    assert audit.seen and not audit.false


def test_bad_advice_is_shown_under_its_verdict_and_not_as_an_order():
    told = Learner(euchre.how_good_are_conventions("leave-partner-the-jack")).reads
    assert told.strip().startswith("This backfires. Some players say")


def test_a_partner_who_throws_off_a_king_seldom_has_its_ace():
    def chance_that_partner_has_it(thrown):
        moves = f"pass pass pass call C KH TH {thrown} 9H"
        key = tracking.who_holds("AD", "JS KH AH 9D TD", upcard="QC", dealer="east", moves=moves).key
        return key.chances[tracking.HOLDERS[1]]

    assert chance_that_partner_has_it("KD") < 0.15 < chance_that_partner_has_it("9S")


@pytest.mark.parametrize("name", ["no such thing", "color-signal", None])
def test_a_convention_with_no_exercise_is_refused(name):
    with pytest.raises(ImpossiblePosition):
        conventions.judge_the_convention(name)
