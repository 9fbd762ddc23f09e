"""What is at hand in a game, what is behind the one button, and which sound goes with what."""

import time
from functools import partial

from ipywidgets import HTML

from cards.euchre import Deal
from cards.sette import Round
from cardschool.tables.table import Table
from tests.tools.learner import Learner, parts
from tests.tools.saving import read_value
from widgets import euchre, sette
from widgets.euchre.art import Face
from widgets.ui import display, sounds


def settings(learner):
    return [label for label in learner.buttons if label not in learner.moves]


def test_a_lobby_says_the_rules_and_keeps_the_options_behind_one_button():
    learner = Learner(sette.play(seed=1))
    assert list(learner.buttons) == ["Start the game", "Our rules", "Settings"]
    assert "People at the table: 4" in learner.reads
    assert "People at the table: 2 · Hands: 6 · Rules: Classic" in learner.taps("Settings", "2", "Classic")
    learner.taps("Start the game")
    assert settings(learner) == ["Hint", "Settings"]


def test_the_last_round_is_called_between_rounds_and_the_previous_one_can_be_seen():
    learner = Learner(sette.play(seed=1))
    learner.taps("Start the game", "Settings")
    assert {"Coach", "Fast", "Sounds", "Give up", "Call the last hand"} < set(settings(learner))
    assert "Four-color deck" not in learner.buttons  # Italian suits have four colours already.
    learner.taps("Settings")
    while "Next hand" not in learner.moves:
        learner.taps("Stand" if "Stand" in learner.moves else learner.moves[0])
    assert settings(learner) == ["Call the last hand", "Settings"]
    result = learner.panel._question
    assert f"Previous hand: {result}" in learner.taps("Next hand", "Previous hand")
    assert "Previous hand:" not in learner.taps(learner.moves[0])


def test_a_table_is_not_drawn_again_and_again_while_a_computer_thinks(monkeypatch):
    learner, shown = Learner(euchre.play(seed=1)), []
    move = Table.computers_move
    monkeypatch.setattr(Table, "computers_move", lambda table: partial(after_a_while, move(table)))
    monkeypatch.setattr(learner.panel, "show", lambda *what: shown.append(what))
    learner.taps("Start the game")
    learner.taps(learner.moves[0])
    assert 0 < len(shown) < 40


def after_a_while(work):
    time.sleep(0.2)
    return work()


def test_four_colours_hold_at_once_at_the_table_and_in_its_words():
    def decks():
        faces = {each.picture.four_colours for each in learner.panel._scene.sprites if isinstance(each.picture, Face)}
        return faces, any("--diamonds: var(--blue)" in part.value for part in parts(learner.panel, HTML))

    learner = Learner(euchre.play(seed=1))
    learner.taps("Start the game", "Settings")
    moves = learner.moves
    assert decks() == ({False}, False)
    learner.taps("Four-color deck")
    assert decks() == ({True}, True) and learner.moves == moves and read_value("display").four_colours


def test_a_card_a_deal_and_a_trick_each_have_their_sound_but_only_when_sounds_are_on():
    def table(presenter, state, **how):
        view = state.view(0)
        return presenter.scene(presenter.table(view, presenter.usual_names(view), (), **how))

    at = Round.from_deck("1c 2c 3c 4c", 1)
    dealt, bet, drawn = (table(sette.PRESENTER, at.after_all(moves)) for moves in ("", "bet 1", "bet 1, hit"))
    assert [sounds.between(dealt, bet), sounds.between(bet, drawn)] == ["", "card"]
    deal = Deal.from_seed(1)
    idle = euchre.PRESENTER.scene(euchre.PRESENTER.seats("ABCD", 0))
    assert sounds.between(idle, table(euchre.PRESENTER, deal)) == "deal"
    while not deal.tricks:
        deal = deal.after(deal.legal_moves()[-1])
    assert sounds.between(table(euchre.PRESENTER, deal, last_trick=True), table(euchre.PRESENTER, deal)) == "trick"

    line = display.shared()[1]
    cue = line.tooltip
    sounds.accompany(bet, drawn)
    assert line.tooltip == cue and "cs-sounding" not in line._dom_classes
    display.switches()[-1].action()
    sounds.accompany(bet, drawn)
    assert line.tooltip.startswith("card ") and "cs-sounding" in line._dom_classes
