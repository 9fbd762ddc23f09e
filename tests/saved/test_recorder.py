"""The recorder really saves every tap, and never ends a game without asking."""

import json

from tests.learning.test_progress import SAMPLES
from tests.saved.test_two_tabs import HAND
from tests.tools.learner import Learner
from tests.tools.saving import Tab, read_value, store_json
from widgets import euchre

FARMERS = "Farmer’s hand (with only nines and tens, you may exchange three cards)"


def reloaded_after(*taps):
    """Make each tap on a freshly loaded page, which must look just as the last one was left."""
    tab = Tab(euchre.record)
    for label in taps:
        tab.taps(label(tab) if callable(label) else label)
        left, tab = tab, Tab(euchre.record)
        assert (tab.reads, tab.moves, tab.panel._marks) == (left.reads, left.moves, left.panel._marks)
    return tab


def test_a_reload_after_any_tap_loses_nothing():
    tab = reloaded_after("East", *HAND, "queen of hearts", "Order it up", lambda tab: tab.moves[-1], "ace of clubs")
    assert "Hand 2" in tab.reads


def test_a_reload_in_the_middle_of_a_farmers_exchange_loses_nothing():
    Learner(euchre.play()).taps("Our rules", FARMERS, "Done")
    nines = [f"nine of {suit}" for suit in ("spades", "hearts", "clubs", "diamonds")]

    def exchange(tab):
        return next(move for move in tab.moves if move != "Pass")

    reloaded_after(
        "East", *nines, "ten of clubs", "ace of hearts", exchange, *HAND[:1], "king of hearts", "ace of clubs"
    )
    assert "farmer 0" in read_value("euchre/recorded").games[0].deals[0]


def test_taking_back_the_upcard_keeps_the_hand():
    tab = reloaded_after("East", *HAND, "queen of hearts", "Take back", "king of hearts")
    assert "JH AH 9H KS TC | KH" in read_value("euchre/recorded").games[0].deals[0] and "Pass" in tab.moves


def test_recording_another_game_asks_first_and_the_last_one_can_be_opened_again():
    (tab := Tab(euchre.record)).taps("East", *HAND, "queen of hearts")
    left = tab.taps("Pass")
    assert "This one stays saved" in tab.taps("Record another game") and tab.taps("Cancel") == left
    tab.taps("Record another game", "Yes, record another")
    tab = Tab(euchre.record)
    assert "Who dealt" in tab.reads and len(read_value("euchre/recorded")) == 1
    tab.taps("Open another recorded game")
    assert tab.taps(tab.moves[0]) == left == Tab(euchre.record).reads


def test_a_new_game_follows_our_rules_as_they_are_when_its_first_deal_is_entered():
    (tab := Tab(euchre.record)).taps("East", *HAND, "queen of hearts", "Record another game", "Yes, record another")
    tab.taps("East", *HAND)
    Learner(euchre.play()).taps("Our rules", FARMERS, "Done")
    assert "may exchange" in Tab(euchre.record).reads
    tab.taps("queen of hearts")
    assert ["farmer" in game.setup for game in read_value("euchre/recorded").games] == [False, True]


def test_version_2_opens_with_its_unfinished_hand():
    store_json("euchre/recorded", json.loads((SAMPLES / "recorded-v2.json").read_bytes()))
    tab = Tab(euchre.record)
    assert "Hand 2, dealt by you" in tab.reads and len(tab.panel._marks) == 2


def test_the_page_says_what_trump_is_what_its_buttons_are_and_which_card_it_filled_in():
    (tab := Tab(euchre.record)).taps("Partner", *HAND, "queen of hearts")
    assert "shortcuts to the likeliest cards" in tab.taps("Order it up")
    assert "Hearts are trump. You had to play 10♣, so it is filled in." in tab.taps("ace of clubs")
    assert "Hearts are trump. The buttons" in tab.taps("nine of clubs")
    assert "Player 1" not in tab.taps("Review the game")
