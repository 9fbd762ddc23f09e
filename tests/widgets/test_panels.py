import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cards.euchre import Deal
from cards.euchre.diagram import Diagram
from tests.tools.learner import Learner
from tests.tools.saving import store_json
from widgets import euchre
from widgets.euchre import notebook_calls
from widgets.euchre.layout import scene
from widgets.table.motion import frames
from widgets.ui import display

A_HAND = {"hand": "JS AS 9S AH TD", "upcard": "KS", "dealer": "east"}
ON_A_HAND = ("try_the_count", "try_reading", "try_the_score", "weigh_the_move", "use_the_method")
SHEETS = {"cheat_card", "lesson_end", "method_count", "method_rules", "method_sheet"}
SHEETS |= {"how_good_are_rules", "how_good_are_conventions"}
TESTED_ELSEWHERE = {"ask", "friends", "night", "pass_the_phone", "replay", "review", "statistics"}
TESTED_ELSEWHERE |= {"calling_chart", "judge_the_convention"}
NEEDS = {
    "try_trumps": {"hand": "JH JD JS AD KH"},
    "weigh_the_call": {"hand": "JS AS 9S AH TD", "upcard": "KS", "dealer": "partner"},
    "try_changing": {"hand": "JS AS 9S AH TD", "upcard": "KS", "dealer": "partner"},
    "use_the_rule": {"rule": 7, "hand": "JH QH 9H AS TC", "upcard": "TH", "dealer": "east", "moves": "pass, call H"},
    "doubt_the_rule": {"rule": 6, "hand": "JH QH 9H AS TC", "upcard": "TH", "dealer": "east", "moves": "call H"},
    "spot_the_mistake": {"number": 4},
    **dict.fromkeys(ON_A_HAND, A_HAND),
    "call_by_the_score": A_HAND | {"score": (9, 6)},
}
UNSEEDED = {"first_deal", "try_the_pack", "try_trumps", "try_scoring", "try_changing", *ON_A_HAND}
WITH_THE_ADVISOR = ("call", "discard", "rule", "changing", "spot", "practice", "play", "puzzles")


def test_a_wrong_answer_gets_feedback_another_try_a_hint_and_then_the_answer():
    learner = Learner(euchre.which_suit("JD", trump="H"))
    first = learner.taps("♦ Diamonds")
    assert "Not quite. J♦ is the left bower" in first and "Hint" not in first
    assert list(learner.buttons) == ["♠ Spades", "♥ Hearts", "♣ Clubs", "Hint"]
    assert "Hint: Only one card ever changes suit" in learner.taps("♠ Spades")
    assert "The answer: hearts." in learner.taps("♣ Clubs")
    assert list(learner.buttons) == ["Another one"]


def test_the_hint_and_the_answer_can_be_asked_for():
    learner = Learner(euchre.score_the_deal(5, makers="them", alone=True))
    assert "Look at the team that called trump" in learner.taps("They score 2", "Hint")
    assert "The answer: They score 4." in learner.taps("Show the answer")


def test_a_pick_can_be_taken_back():
    learner = Learner(euchre.which_may_you_play("JC 9C AH", lead="AC", trump="S"))
    assert "Select your answers first" in learner.taps("Check")
    assert "Right." in learner.taps("jack of clubs", "nine of clubs", "jack of clubs", "Check")


def test_another_one_goes_on_without_end_and_follows_the_seed():
    def questions():
        learner, asked = Learner(euchre.which_suit(seed=1)), []
        while len(asked) < 30:
            if "Another one" in learner.buttons:
                asked.append(learner.taps("Another one"))
            learner.taps(next(iter(learner.buttons)))
        return asked

    assert questions() == questions() and len(set(questions())) > 8


def test_a_late_tap_does_nothing():
    learner = Learner(euchre.which_suit("JD", trump="H"))
    wrong = learner.buttons["♦ Diamonds"]
    told = learner.taps("♥ Hearts")
    wrong.click()
    assert learner.reads == told


def test_the_first_deal_has_six_steps_and_explains_a_card_that_may_not_be_played():
    learner = Learner(euchre.first_deal())
    assert "Step 1 of 6" in learner.reads
    assert "Step 2 of 6" in learner.taps("Partner", "Continue")
    assert "Step 3 of 6" in learner.taps("ten of hearts", "Continue", "Order it up")
    assert "Step 4 of 6" in learner.taps("jack of hearts", "jack of diamonds", "Continue")
    assert "spades were led and you have to follow suit. Play 9♠" in learner.taps("king of hearts")
    assert "Step 5 of 6" in learner.taps("nine of spades")
    assert "10♣ can’t win" in learner.taps("ten of clubs")
    assert "Step 6 of 6" in learner.taps("king of hearts")
    learner.taps("jack of hearts, right bower", "jack of diamonds, left bower", "ten of clubs")
    assert "Right." in learner.taps("We score 1")
    assert "Step 1 of 6" in learner.taps("Play again")


@pytest.mark.parametrize("name", sorted(set(notebook_calls.__all__) - SHEETS - TESTED_ELSEWHERE))
def test_every_table_survives_random_tapping(name):
    arguments = NEEDS.get(name, {}) | ({} if name in (*UNSEEDED, "analyse", "record") else {"seed": 1})
    learner, rng, seen = Learner(getattr(euchre, name)(**arguments)), random.Random(0), set()
    if name in ("play", "practice"):
        learner.taps(learner.moves[0])
    taps = 25 if any(word in name for word in (*WITH_THE_ADVISOR, "analyse", "record")) else 120
    for _ in range(10 if name in (*ON_A_HAND, "call_by_the_score", "who_holds") else taps):
        seen.add(learner.taps(rng.choice(list(learner.buttons))))
        assert "went wrong" not in learner.reads
    assert len(seen) >= 3


def test_changing_a_card_or_the_dealer_moves_the_worth_of_the_call():
    def moved(told):
        return [float(n.replace("−", "-")) for n in re.search(r"changed from (\S+) to (\S+\d)", told).groups()]

    learner = Learner(euchre.try_changing("9S QS TS AH TD", upcard="KS", dealer="partner"))
    before, after = moved(learner.taps("nine of spades", "J"))
    assert after > before + 0.2 and "jack of spades" in learner.buttons
    before, after = moved(learner.taps("West"))
    assert after < before - 0.2


def test_a_mistake_is_spotted_and_then_replayed_the_right_way():
    learner, rng = Learner(euchre.spot_the_mistake(4, seed=1)), random.Random(0)
    learner.taps("Watch the hand")
    while "This is the mistake" not in learner.taps("No, it’s fine"):
        assert "Right. There is nothing wrong" in learner.reads
        learner.taps("Continue")
    assert "Not quite." in learner.reads and "beat their own partner" in learner.reads
    learner.taps("Replay it correctly")
    while "The hand is over" not in learner.reads:
        learner.taps(rng.choice([move for move in learner.moves if move != "Another one"]))
    assert "team scores" in learner.reads


def test_cards_fly_to_the_trick_and_then_to_its_winner():
    deal = Deal.from_seed(1, dealer=3).after_all("pass " * 4)
    deal = deal.after(deal.legal_moves()[1])
    card, before = deal.legal_moves()[0], scene(Diagram.of(deal.view(0)))
    while not deal.tricks:
        deal = deal.after(deal.legal_moves()[0])
    shown, gathered = (scene(Diagram.of(deal.view(0), last_trick=last)) for last in (True, False))
    for start, end in ((before, shown), (shown, gathered)):
        path = {(sprite.x, sprite.y) for frame in frames(start, end) for sprite in frame if sprite.key == card}
        assert len(path) >= 8
    assert not list(frames(shown, shown))


def test_a_lesson_does_not_load_the_compiler():
    code = "import sys; from widgets import euchre; euchre.try_tricks(); sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_first_stored_form_of_the_display_choices_still_opens():
    sample = (Path(__file__).parents[1] / "samples/display-v1.json").read_text("utf-8")
    store_json("display", json.loads(sample))
    assert display.current() == display.Display(four_colours=True)
