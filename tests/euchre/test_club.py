"""A club player's tools: real games tapped in, tournaments, narrowed practice and statistics."""

import re
from base64 import b64decode

import pytest

from cards.euchre import Deal, Phase, Rules
from cards.euchre.analysis import statistics
from cards.euchre.engine.game import Game
from cards.euchre.engine.seats import Place
from cards.euchre.exercises.drills import drill
from cards.euchre.exercises.focuses import FOCUSES
from cards.euchre.exercises.positions import played_out
from cards.euchre.players.regulars import Level
from cards.euchre.setup import Setup
from cards.review import steps
from cardschool import egn_files
from cardschool.progress import preferences
from cardschool.saved.preferences import GamePreferences
from cardschool.words import label
from cardschool.words.euchre.names import spoken
from tests.tools.learner import Learner
from tests.tools.saving import read_value, save_value, stored_json
from tests.widgets.test_study_tools import markup, play_a_game
from widgets import euchre


def card(player, which):
    return player.taps(next(name for name in player.moves if re.match(rf"{spoken(which)}\b", name)))


def tap_in(player, deal):
    for each in (*deal.dealt[0], deal.upcard):
        card(player, each)
    for at, move in steps(deal.start, deal.moves):
        is_filled_in = at.turn == 0 and at.phase is Phase.PLAY and len(at.legal_moves()) == 1
        if at.phase not in (Phase.DISCARD, Phase.PLAY):
            player.taps(label(move))
        elif (at.phase is Phase.PLAY or at.turn == 0) and not is_filled_in:
            card(player, move)


def test_real_deals_are_tapped_in_across_a_reload_reviewed_and_saved_as_egn(new_learner):
    deals = [list(played_out(Deal.from_seed(seed, dealer)))[-1] for seed, dealer in ((3, 3), (2, 0))]
    player = Learner(euchre.record())
    player.taps(label(Place.EAST))
    tap_in(player, deals[0])
    new_learner()
    player = Learner(euchre.record())
    assert "Hand 1 is saved" in player.reads and "Hand 2, dealt by you" in player.taps("Next hand")
    tap_in(player, deals[1])
    saved = egn_files.read(b64decode(re.search(r'base64,(.*?)"', markup(player))[1]))
    assert [(it.state.plays, it.state.points) for it in saved.entries] == [(it.plays, it.points) for it in deals]
    assert "Trick 5" in player.taps("Take back")
    card(player, deals[1].plays[-1].card)
    review = Learner(euchre.review())
    (game,) = review.moves
    assert "real cards" in game and re.search(r"graded (\d+) of \1 decisions", review.taps(game))
    assert "Who dealt" in player.taps("Record another game", "Yes, record another")
    assert len(Learner(euchre.review()).moves) == 1


def test_only_cards_that_could_be_played_are_offered():
    deal = Deal.from_cards(["JH JD AH KS 9C", "QH TH AS AC 9D", "KH TS QC KD TD", "JS JC QS AD QD"], "9H 9S TC KC", 3)
    player = Learner(euchre.record())
    player.taps("East")
    tap_in(player, deal.after_all("call H QD JH TH KH 9H KS AS TS QS AC"))
    assert "that your partner played" in player.reads and "ten of hearts" not in player.moves
    assert "queen of clubs" in player.moves and not any("nine of clubs" in move for move in player.moves)


def test_a_farmer_gives_the_cards_that_were_drawn():
    save_value("euchre/preferences", GamePreferences(str(Setup().with_rules(Rules(farmers_hand=True)))))
    player = Learner(euchre.record())
    player.taps("East", *(f"nine of {suit}" for suit in ("spades", "hearts", "clubs", "diamonds")))
    player.taps("ten of clubs", "ace of hearts")
    player.taps(
        next(move for move in player.moves if move != "Pass"), "jack of hearts", "king of hearts", "ace of clubs"
    )
    assert re.search("JH KH AC .* farmer 0", read_value("euchre/recorded").games[0].deals[0])


def test_a_tournament_has_its_number_of_deals_and_advice_that_ignores_the_score():
    player = Learner(euchre.play(seed=1))
    assert "Hands, for total points: 16" in player.taps("Settings", "16") and "Play to:" not in player.reads
    assert "Hand 1 of 16" in player.taps("May go alone", "Start the game")
    setup = preferences.our_setup("euchre")
    assert setup == Setup(length=16, lone_partner=True) == Setup.read(str(setup))
    view = Deal.from_seed(1, 3).view(0)
    assert setup.advise(view, (9, 9, 9, 9), "1") == setup.advise(view, (0, 0, 0, 0), "1")


@pytest.mark.parametrize("may", [False, True])
def test_a_partner_goes_alone_only_if_that_was_chosen(may):
    setup = Setup(lone_partner=may)
    deal = Deal.from_cards(["9C TC 9D TD QC", "9S TS QS KS QD", "JH JD AH KH AS", "JS JC AC KC AD"], "9H TH QH KD", 1)
    game = Game(seed="1", target=10, deals=(deal,))
    assert setup.computers_move(game, humans=[0]).alone == may


@pytest.mark.parametrize(
    "focus, skill", [(name, own.skills[n % len(own.skills)]) for n, (name, own) in enumerate(FOCUSES.items())]
)
def test_a_narrowed_drill_is_from_that_part_of_the_game(focus, skill):
    view = drill(skill, 2, focus, 1).state.view(0)
    against = view.contract and view.contract.maker % 2
    assert {
        "first-seat": view.dealer == 3,
        "second-seat": view.dealer == 2,
        "third-seat": view.dealer == 1,
        "dealers-seat": view.dealer == 0,
        "defence": against,
        "opening-lead": view.phase is Phase.PLAY and not view.plays,
        "against-a-loner": against and view.contract.alone,
    }[focus]


def test_a_run_keeps_to_its_seat():
    player = Learner(euchre.practice(seed=1))
    player.taps("Dealer’s partner", "Start practicing")
    for _ in range(4):
        assert player.panel._position.dealer is Place.PARTNER
        player.taps(player.moves[0], "Continue")


def test_statistics_count_every_game_once_and_set_the_advisor_beside_them(monkeypatch, new_learner):
    assert "after you finish a game" in Learner(euchre.statistics()).reads
    monkeypatch.setattr("widgets.euchre.study.calls_page.AT_ONCE", 2)
    games = [play_a_game("euchre", Setup(length=4), seed) for seed in "121"][:2]
    called = [deal for game in games for deal in game.deals if deal.contract.maker == 0]
    euchred = sum(deal.points[1] > 0 for deal in called)
    player = Learner(euchre.statistics())
    assert "all 2 of your games. Hands played: 8" in player.reads and "Advisor" not in player.reads
    assert re.search(
        rf"Called trump.*?\({len(called)}/8\)Called and got euchred.*?\({euchred}/{len(called)}\)", player.reads
    )
    assert "has played 2 games again" in player.taps("Compare with the advisor") and not player.moves
    new_learner()
    assert Learner(euchre.statistics()).reads == player.reads and stored_json("euchre/statistics")["version"] == 2


def test_the_advisor_makes_the_loner_that_was_passed():
    deal = Deal.from_cards(["JH JD AH KH QH", "9S TS QS KS QD", "9C TC 9D TD QC", "JS JC AC KC AD"], "9H TH AS KD", 3)
    *_, played = played_out(deal.after("pass"))
    game = Setup().transcript(Game(seed="1", target=10, deals=(played,)), [""] * 4)
    assert statistics.of_deal(played, 0).lone_marches == 0
    assert statistics.of_deal(statistics.by_the_advisor(game, 0, 0, Level.CLUB), 0) == (1, 1, 0, 1, 1, 1)
