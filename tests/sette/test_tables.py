import json
import random
import shlex

import pytest

from cards import sette as engine
from cards.reasons import because
from cards.sette.engine.moves import Action
from cards.sette.exercises import odds
from cards.sette.exercises.rules import counting, real_cards, rounds
from cardschool.commands.cli import main
from cardschool.progress.learner import current as record
from cardschool.tables import stored as tables
from cardschool.words import say
from tests.tools.learner import Learner
from tests.tools.saving import stored_json
from tests.widgets.test_game import until
from widgets import home, sette
from widgets.sette import notebook_calls

NEEDS = {"try_totals": {"cards": "3c Fs 2b Rd 5d"}, "try_simulating": {"cards": "3s Fb", "seed": 1}}
NOT_TABLES = {"ask", "cheat_card", "lesson_end", "friends", "review", "method_rules", "method_sheet", "replay"}
NOT_TABLES |= {"pass_the_phone"}  # It needs names to be typed, and has tests of its own.
QUICK = {"try_settling", "analyse", "first_round", "try_the_pack", "try_the_seats"}
UNSEEDED = {*QUICK, "try_the_chart", "try_the_edge", "try_house_rules"}


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(set(notebook_calls.__all__) - NOT_TABLES))
def test_every_table_survives_random_tapping(name):
    arguments = NEEDS.get(name, {} if name in UNSEEDED else {"seed": 1})
    learner, rng, seen = Learner(getattr(sette, name)(**arguments)), random.Random(0), set()
    for _ in range(3 if name in UNSEEDED - QUICK else 40):
        seen.add(learner.taps(rng.choice(list(learner.buttons))))
        assert "went wrong" not in learner.reads
    assert len(seen) >= 2


def stored():
    return tables.read(stored_json("sette/game")).game


def test_a_game_is_played_as_player_and_dealer_to_its_final_count(new_learner):
    learner = Learner(sette.play(seed=4))
    learner.taps("Settings", "2", "Stand at 5", "Start the game", "Settings", "Coach")
    roles = set()
    while "Game over." not in learner.reads:
        roles.add(stored().dealer)
        new_learner()
        assert Learner(sette.play()).moves == learner.moves or learner.moves[0] == "Continue"
        learner.taps(learner.moves[0])
    (game,) = record().history().games
    assert roles == {0, 1} and "Counters won and lost" in learner.reads and "The game code is 4" in learner.reads
    assert f"You finish on {game.ours - game.theirs:+}".replace("-", "−") in learner.reads
    assert "Sette e Mezzo. You have finished ahead in" in Learner(home.keep_progress()).reads


def test_the_master_calls_the_last_round_and_one_more_is_dealt():
    learner = Learner(sette.play(seed=2))
    learner.taps("Settings", "8", "Until I say stop", "Stand at 5", "Start the game")
    assert "Try " in learner.taps("Hint")
    until(learner, "Where the result came from")
    assert "The next hand is the last one." in learner.taps("Call the last hand")
    learner.taps("Next hand")
    assert "Hand 2 of 2" in learner.reads and "Game over." in until(learner, "Game over.")


def test_the_coach_speaks_in_shares_of_the_stake_and_feeds_practice():
    learner = Learner(sette.play(seed=1))
    learner.taps("Settings", "2", "Start the game", "Settings", "Coach")
    assert "of the bet" in until(learner, "The coach has a tip")
    last = record().history().attempts[-1]
    assert (last.game, last.source, last.right) == ("sette", "game", False)


def test_a_simulation_settles_on_the_exact_chance():
    learner = Learner(sette.try_simulating("3s Fb", seed=1))
    told = learner.taps(*["Draw 1000 cards"] * 10)
    assert (
        "The exact chance is 12 in 38, or 32%" in told and abs(int(told.split(" of 10000")[0].split()[-1]) - 3158) < 150
    )


@pytest.fixture
def run(capsys):
    def run(arguments):
        try:
            status = main(["sette", "advise", *shlex.split(arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_the_command_gives_the_advisors_figures(run):
    expected = engine.advise(engine.view_from("3c Fs", "bet 2 hit", seen="4d"), engine.StandAt(5.5))
    for typed in ("--cards 3c Fs --bet 2 --dealer 5.5", "--cards '3C, 8s' --moves Bet 2, HIT --dealer 5½"):
        options = json.loads(run(f"{typed} --seen 4d --json")[1])["options"]
        assert [each["points"] for each in options] == pytest.approx(
            [each.points for each in expected.options], abs=1e-4
        )
    assert run("--cards matta")[1].startswith("bet 10 ")
    assert "beats this player" in " ".join(run("--cards 4c --against '5: ? 3s'")[1].split())
    assert "split" not in run("--cards Fc Fs --rules classic")[1]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("--cards 3c 3c", "appears twice"),
        ("--cards JH", "not a card in the Italian deck"),
        ("--cards 7c Fs 2d", "have to declare it"),
        ("--cards 3c --bet 11", "from 1 to 10"),
        ("--cards 3c --moves bet 1 hit", "need 2 cards in all"),
        ("--cards 3c --moves bet 1 stand", "seat 1’s turn"),
        ("--cards 3c --against '2: ? 7s Fd'", "No face-down card"),
        ("--cards 3c --against '2: 4s'", "keeps one card face down"),
        ("--cards 3c --dealer 9", "up to 7½"),
    ],
)
def test_the_command_refuses_an_impossible_position(run, typed, words):
    status, out, err = run(typed)
    assert (status, out) == (2, "") and words in err


def test_the_result_of_an_ordinary_hand_is_given_once():
    told = Learner(sette.try_rounds("6c 5d", house_moves=False, seed=1)).taps("Bet 3", "Stand")
    assert "Your 6 beats the dealer’s 5." in told and told.count("3 counters") == 1


@pytest.mark.parametrize("action", sorted(set(Action) - {Action.BET, Action.PILE}))
def test_a_regular_has_something_to_say_for_every_move(action):
    assert say(because(f"says-{action}", who="Bruna")).startswith("“")


def told(exercise, *answer):
    return " ".join(map(say, exercise.key.mark(answer or exercise.key.solution).reasons))


def test_a_right_but_incomplete_answer_is_told_that_one_was_missed():
    for exercise in (counting.which_cards_are_safe("4c 2s", seed=1), rounds.what_may_you_do("4s")):
        assert told(exercise, *exercise.key.solution[1:]).startswith("You missed one.")


@pytest.mark.parametrize(
    ("position", "why", "hint"),
    [
        (("2c 3d 5s",), "already add up to 8", "You have busted."),
        (("Cd Fb", "bet 2, hit, split, pile 1"), "This pile is new", "You have just split."),
        (("1b 3c", "bet 2, ace-figure"), "you get only one card", "How many cards"),
    ],
)
def test_a_forced_move_has_its_own_reason_and_hint(position, why, hint):
    exercise = rounds.what_may_you_do(*position)
    assert why in told(exercise) and say(exercise.hint).startswith(hint)


def test_the_outs_are_listed_by_what_they_are_worth():
    assert "11 face cards and 8 cards worth 1 to 2, plus the matta" in told(odds.count_the_outs("5c"))
    assert "11 face cards and 3 cards worth 7" in told(odds.count_the_outs("7c"))


def test_a_wrong_amount_is_called_too_small_or_too_big():
    for exercise in (real_cards.share_the_counters(seed=1), real_cards.set_the_bets(seed=1)):
        assert all("only" in told(exercise, n) for n in exercise.choices if n not in exercise.key.solution)


def test_a_learner_who_runs_the_bank_has_not_stood_below_five():
    for seed in range(20):
        exercise = next(real_cards.settlements(seed))
        result = exercise.key.explanation[0]
        assert result.facts["dealer"] >= 5
