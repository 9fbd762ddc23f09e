"""From a first card to a real table: the guided round, what is done by hand, and the test with no help."""

import re
from math import cos, radians, sin

import pytest
from ipywidgets import Text

from cards.euchre.engine.tricks import Play, playable, winning_play
from cards.euchre.exercises.rules import real_cards
from cards.euchre.exercises.rules.scoring import points_in
from cards.sette import Round
from cards.sette.exercises.rules import real_cards as sette_cards
from cardschool.progress import preferences
from cardschool.words import label, say
from cardschool.words.euchre.names import spoken
from tests.tools.learner import Learner, in_cell, parts
from widgets import euchre, home, sette, unaided
from widgets.euchre.lessons import score_cards
from widgets.sette.unaided import RULES, dealt
from widgets.table.furniture import CARD


def test_each_pack_is_made_from_an_ordinary_one():
    assert [card.index for card in real_cards.make_the_pack(seed=1).key.solution] == ["A", "9", "10", "J", "Q", "K"]
    assert [card.index for card in sette_cards.make_the_pack(seed=1).key.solution] == ["8", "9", "10"]
    told = Learner(sette.count_real_cards("2s Rc Rd", seed=1)).taps("7½")
    assert "Right. K♦ is the matta. Here the matta is worth 5." in told


def test_a_card_is_named_for_someone_who_has_never_seen_one():
    assert "J♠ is the jack of spades" in Learner(euchre.try_the_pack()).taps("♠ Spades", "jack of spades")
    assert "The Cavallo of swords is a face card" in Learner(sette.try_the_pack()).taps("Swords", "Cavallo of swords")


def test_the_first_round_has_five_steps_and_says_why_not_to_draw():
    learner = Learner(sette.first_round())
    assert learner.moves == ["Bet 1", "Bet 2", "Bet 3"] and "Step 2 of 5" in learner.taps("Bet 3")
    assert "Now you have 6" in learner.taps("Draw")
    assert "22 of the 38 cards" in learner.taps("Draw")
    assert "until the total is 5 or more" in learner.taps("Stand") and "Step 5 of 5" in learner.taps("Continue")
    assert "Right." in learner.taps("Win 3") and "Step 1 of 5" in learner.taps("Play again")


def test_a_deal_by_hand_goes_clockwise_in_packets():
    learner = Learner(euchre.try_by_hand(seed=1))
    assert "on the dealer’s right cuts" in learner.taps("Shuffle", "West")
    assert "These cards go to West" in learner.taps("East", "East")
    assert "four left" in learner.taps(*["West", "Partner", "East", "You"] * 2)
    learner.taps("Turn up a card")
    assert len(learner.panel._position.hand) == 5 and set(learner.panel._position.held.values()) == {5}


@pytest.mark.parametrize("points", range(11))
def test_as_many_whole_pips_can_be_seen_as_there_are_points(points):
    lower, upper = score_cards.scene(points).sprites
    turn, seen = radians(upper.angle), getattr(upper.picture, "pips", 0)
    rows = {6: (-25, 0, 25), 4: (-25, 25)}[lower.picture.pips]
    for x, y in ((x, y) for x in (-13, 13) for y in rows):
        across, down = x + (lower.x - upper.x) / lower.scale, y + (lower.y - upper.y) / lower.scale
        within = abs(across * cos(turn) + down * sin(turn)), abs(down * cos(turn) - across * sin(turn))
        outside = max(own - side / 2 for own, side in zip(within, CARD, strict=True))
        assert abs(outside) > 6
        seen += outside > 0
    assert seen == points


def test_the_score_cards_are_moved_by_hand():
    learner = Learner(euchre.try_score_cards(seed=1))
    scored = int(re.search(r"was 0, and you just earned (\d)", learner.reads)[1])
    assert f"The cards should show a score of {scored}" in learner.taps("Check")
    learner.taps(*["Show one more"] * scored, "Check")
    assert f"score was {scored}" in learner.taps("Next hand")


def test_the_bank_pays_what_the_engine_says():
    for seed in range(25):
        for seat, exercise in enumerate(sette_cards.settlements(seed)):
            (won,), places = exercise.solved.places[seat].won, exercise.position.places
            assert label(exercise.key.solution[0]) == f"{'Pay' if won > 0 else 'Collect'} {abs(won)}"
            assert not places[seat].won and f" {abs(won)}," in say(exercise.key.mark(exercise.key.solution).reasons[-1])


def test_the_seats_are_numbered_from_the_dealers_right():
    learner = Learner(sette.try_the_seats())
    first, last = learner.moves[0], learner.moves[-1]
    assert "You sit on the dealer’s right" in learner.taps(last)
    assert f"{first}, number 1 in the order of play." in learner.panel.picture[1].words


def test_the_lobby_has_the_range_of_bets():
    learner = Learner(sette.play(seed=1))
    assert "Bets: 2–10" in learner.taps("Settings", "2–10")
    assert (preferences.our_setup("sette").rules.min_bet, preferences.our_setup("sette").rules.max_bet) == (2, 10)


@pytest.mark.parametrize(
    "moves, word",
    [
        ("sit-out", "Non gioco"),
        ("bet 1, bet 1, hit", "Carta"),
        ("bet 1, bet 1, hit, bust", "Sballo"),
        ("bet 1, bet 1, stand", "Sto"),
        ("bet 1, bet 1, stand, stand", "Scopri"),
    ],
)
def test_the_regulars_speak_italian_and_people_speak_for_themselves(moves, word):
    view = Round.from_deck("5c 6c 2d 7s", players=2).after_all(moves).view(1)
    regular = sette.PRESENTER.usual_names(view)
    assert f"“{word}" in " ".join(map(say, sette.PRESENTER.news(view, regular)))
    assert "“" not in " ".join(map(say, sette.PRESENTER.news(view, ["Ada", "", "Bo"])))


def euchre_move(learner, wrongly):
    table = learner.panel._position
    cards = [card for _, card in table.trick]
    assert not (table.marks_bowers and table.hand) and "bower" not in str(learner.panel.picture[1].words) + str(
        learner.moves
    )
    if "wins the trick" in learner.reads:
        best = winning_play([Play(place.value, card) for place, card in table.trick], table.trump).card
        return spoken(next(card for card in cards if (card != best) == wrongly))
    if "Which team scores" in learner.reads:
        ours, theirs = points_in(table)[0]
        return f"We score {ours}" if ours else f"They score {theirs}"
    if "Play a card" in learner.reads:
        return spoken(playable(table.hand, cards[0] if cards else None, table.trump)[0])
    return learner.moves[0]


def sette_move(learner, wrongly):
    table = learner.panel._position
    assert not table.totals or "Next hand" in learner.moves
    piles = table.places[0].piles
    if "What is your total" in learner.reads:
        return next(move for move in learner.moves if (move != label(piles[0].worth(RULES).total)) == wrongly)
    if "win or lose" in learner.reads:
        won = sum(table.places[0].won)
        return f"{'Win' if won > 0 else 'Lose'} {abs(won)}"
    if "Amblé" in learner.moves:
        worth = piles[0].worth(RULES)
        return (
            "Amblé"
            if worth.kind.is_amble
            else "Declare bust"
            if worth.halves > 15
            else "Draw"
            if worth.halves < 9
            else "Stand"
        )
    return learner.moves[0]


def sit(learner, game, wrongly=False):
    learner.taps("Take the test")
    while "Take the test" not in learner.moves:
        onward = {"Continue", "Next hand"} & set(learner.moves)
        learner.taps(*onward or [{"euchre": euchre_move, "sette": sette_move}[game](learner, wrongly)])
    return learner.reads


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_only_a_passed_test_finishes_the_course_and_gives_a_certificate(game, new_learner):
    learner, award = Learner(unaided.table(game, seed=1)), Learner(unaided.certificate(game))
    assert "the test allows only 1" in sit(learner, game, wrongly=True) and "When you pass the test" in award.reads
    assert "You passed" in sit(learner, game) and "has finished the course" in award.reads
    (name,) = parts(award.panel, Text)
    name.value = "<i>Ada</i>"
    assert "<i>Ada</i>" in award.reads
    new_learner()
    assert "See your certificate" in Learner(home.where_next()).reads
    assert "has finished the course" in Learner(unaided.certificate(game)).reads


def test_a_reload_does_not_take_back_a_slip(new_learner):
    learner = in_cell("table", unaided.table, "sette", seed=1)
    assert "not" in learner.taps("Take the test", "Bet 1", "Declare bust")
    new_learner()
    learner = in_cell("table", unaided.table, "sette", seed=1)
    while "Next hand" not in learner.moves:
        learner.taps(sette_move(learner, False))
    assert "Mistakes so far: 1." in learner.reads


def test_every_test_of_sette_e_mezzo_has_the_matta_and_an_amble_to_notice():
    for seed in range(10):
        assert str(dealt(seed, 1).pile.known[0]) == "Rd"
        assert str(dealt(seed, 3).after_all("bet 1, hit").legal_moves()) == "(amble,)"
