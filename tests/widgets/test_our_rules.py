"""A learner's own rules, in the lobby, a game and practice; the opponents' levels; and asking a partner why."""

from dataclasses import fields, replace
from itertools import islice

import pytest

from benchmarks.sette.levels import given_up
from cards import euchre as engine
from cards.chance import Chance
from cards.euchre.analysis.position import Position
from cards.exercise import AdvisorKey
from cards.opponents import Level
from cards.sette import Rules, StandAt, value
from cards.sette.house import BEYOND_ONE_ROUND
from cards.sette.players.regulars import LEVELS
from cards.study import Study
from cards.transcript import Entry
from cardschool import egn_files
from cardschool.commands import cli
from cardschool.games import GAMES
from cardschool.progress import preferences
from cardschool.tables import stored
from cardschool.words import names, say
from tests.tools.learner import Learner
from tests.tools.saving import stored_json
from tests.widgets.test_game import started, until
from widgets import euchre, sette

DEFENDING, BLUFFING = (
    "Defend alone (euchre a loner by yourself for 4 points)",
    "Hidden bust: you may bluff after you bust",
)


def setups(game):
    """Without end, with every rule on offer set by chance."""
    plain, choices, chance = GAMES[game].setup(), GAMES[game].house_rules.choices, Chance(1)
    while True:
        yield plain.with_rules(replace(plain.rules, **{name: chance.pick(own) for name, own in choices.items()}))


def test_every_switch_of_sette_e_mezzo_is_on_offer():
    assert GAMES["sette"].house_rules.choices.keys() == {each.name for each in fields(Rules)}


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_any_rules_are_stored_as_text_and_told_in_words(game):
    kind = GAMES[game].setup
    for setup in islice(setups(game), 30):
        assert kind.read(str(setup)) == setup and setup.state(setup.new_game("1")).rules == setup.rules
        assert all(map(say, setup.house_rules())) and GAMES[game].house_rules.by_the_book(setup) == kind()
    assert [kind.read(f"{kind()} | {words}") for words in ("jokers", "max-bet=0", "standard " * 200)] == [None] * 3


@pytest.mark.parametrize(
    "widgets, rule, field, told",
    [
        (euchre, DEFENDING, "defend_alone", DEFENDING),
        (sette, BLUFFING, "bluff", f"This table does not play “{BLUFFING}”"),
    ],
)
def test_our_rules_are_saved_once_and_followed_in_play_and_practice(widgets, rule, field, told, new_learner):
    game = widgets.__name__.removeprefix("widgets.")
    book = getattr(GAMES[game].setup().rules, field)
    assert told in Learner(widgets.play()).taps("Our rules", rule, "Done")
    new_learner()
    assert told in Learner(widgets.practice(seed=1)).taps(
        "Scoring" if widgets is euchre else "Who wins what", "Start practicing"
    )
    learner = Learner(widgets.play(seed=1))
    assert told in learner.taps("Start the game")
    assert getattr(stored.read(stored_json(f"{game}/game")).state.rules, field) is not book
    learner.taps("Settings", "Give up", "Yes, give up", "Our rules", "Use the standard rules", "No, keep our rules")
    assert preferences.our_setup(game).house_rules()
    learner.taps("Use the standard rules", "Yes, use the standard rules", "Done")
    assert told not in learner.reads and preferences.our_setup(game) == GAMES[game].setup()


@pytest.mark.slow
@pytest.mark.parametrize("game, count", [("euchre", 1), ("sette", 4)])
def test_every_skill_has_a_drill_under_any_rules(game, count):
    spec = GAMES[game]
    named = spec.setup(classic=True) if game == "sette" else spec.setup(target=7, stick=False, house="defend-alone")
    for number, setup in enumerate((named, *islice(setups(game), count))):
        for skill in spec.skills:
            made = spec.drill(skill, 1 + number % 2, "", number, str(setup))
            assert made.key.mark(made.key.solution).right and say(made.question)
            if isinstance(made.key, AdvisorKey):
                own = {"stick_the_dealer", "min_bet", "max_bet", "sit_out", "swap", "covered_draw", "bluff", "split"}
                kept = GAMES[game].house_rules.choices.keys() - own - {"ace_as_figure"}
                assert all(getattr(made.state.rules, name) == getattr(setup.rules, name) for name in kept)


def test_a_scoring_drill_goes_by_the_tables_points():
    setup = "10 stick casual | defend-alone lone-march=6 lone-euchre=3"
    drills = [GAMES["euchre"].drill("scoring", 3, "", seed, setup) for seed in range(40)]
    assert {(bool(each.position.defender), each.key.solution[0].facts["points"]) for each in drills} >= {
        (True, 4),
        (False, 3),
        (False, 6),
    }


def test_what_each_switch_is_worth_is_the_advisors_own_figure():
    learner, dealer = Learner(sette.play()), StandAt(5)
    shown = learner.taps("Settings", "Classic", "Stand at 5", "Our rules", "What is each rule worth?")
    gain = value(replace(Rules.classic(), sit_out=True), dealer) - value(Rules.classic(), dealer)
    assert gain > 0.005 and f"Non gioco: you may sit out with a 5{names.signed(100 * gain, 3)}" in shown
    turned = replace(Rules(), **{name: not getattr(Rules(), name) for name in BEYOND_ONE_ROUND})
    assert value(turned, dealer) == value(Rules(), dealer)


def test_sette_e_mezzos_levels_are_in_order_of_strength():
    beginner, casual, advisor = (sum(sum(given_up(level, seed)) for seed in range(21)) for level in LEVELS)
    assert beginner > casual > advisor
    Learner(sette.play()).taps("Settings", "Beginners", "Start the game")
    assert stored.read(stored_json("sette/game")).setup.level is Level.BEGINNER


def test_a_computer_partner_is_asked_why_after_the_deal():
    learner = started()
    assert "Ask Sofia why" not in learner.moves
    ending, table = until(learner, "everyone’s cards"), stored.read(stored_json("euchre/game"))
    at = table.state.start
    while at.turn != 2 or at.phase is not engine.Phase.PLAY or len(at.legal_moves()) == 1:
        at = at.after(table.state.moves[len(at.moves)])
    card, view = table.state.moves[len(at.moves)], GAMES["euchre"].ask_partner.public_view(at.view(2))
    advice = table.setup.advise(view, table.standing.before, f"{table.standing.number - 1}/{len(at.moves)}")
    told = learner.taps("Ask Sofia why")
    assert f" {names.name(card)}?" in told and "“you” means Sofia" in told
    assert say(advice.option(card).reasons[0]).split()[-1] in told
    assert learner.taps("Back to the game") == ending


@pytest.mark.slow
@pytest.mark.parametrize("seed, farmer", [(124, 0), (69, 2)])
def test_a_deal_with_a_farmer_is_played_hinted_and_reviewed(seed, farmer, tmp_path, capsys):
    learner = Learner(euchre.play(seed=seed))
    learner.taps(
        "Our rules", "Farmer’s hand (with only nines and tens, you may exchange three cards)", DEFENDING, "Done"
    )
    learner.taps("Settings", "5", "Club players", "Start the game", "Settings", "Coach")
    if farmer == 0:
        assert "Try exchanging" in learner.taps("Hint")
        learner.taps("Show me")
        learner.taps(learner.moves[-1])
        learner.taps(learner.moves[1])
    until(learner, "everyone’s cards")
    deal = stored.read(stored_json("euchre/game")).state
    assert deal.farmer == farmer
    transcript = GAMES["euchre"].transcript(entries=(Entry(deal),), names=("",) * 4)
    (file := tmp_path / "farm.egn").write_bytes(egn_files.write(transcript))
    assert cli.main(["euchre", "review", str(file), "--seat", str(farmer)]) == 0 and capsys.readouterr().out
    first = Study(egn_files.read(file.read_bytes(), file.name), farmer).finish().graded[0]
    assert first.move == deal.exchange
    board = Learner(euchre.analyse(str(Position.of(first.view))))
    board.taps(names.label(deal.exchange), "Take back")
    assert names.label(deal.exchange) in board.moves


def test_choosing_a_rule_book_keeps_the_bets_and_asks_before_it_forgets_house_rules():
    learner = Learner(sette.play())
    assert "Rules: Classic · Bets: 2–10" in learner.taps("Settings", "2–10", "Classic")
    assert "Rules: Casa Ferri · Bets: 2–10" in learner.taps("Casa Ferri")
    learner.taps("Our rules", "Hidden bust: you may bluff after you bust", "Done")
    ours = preferences.our_setup("sette").rules
    for book in ("Casa Ferri", "Classic"):
        assert "clear all of your house rules" in learner.taps("Settings", book)
        learner.taps("No, keep our rules")
        assert preferences.our_setup("sette").rules == ours and not ours.bluff
    assert "Bets: 2–10" in learner.taps("Settings", "Casa Ferri", "Yes, use the standard rules")
    assert preferences.our_setup("sette").rules.bluff and learner.moves[0] == "Start the game"
