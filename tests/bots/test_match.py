"""Duplicate matches in both games, and what a bot's author is told when it goes wrong."""

import pickle
from itertools import pairwise
from math import isnan
from statistics import fmean, stdev

import pandas as pd
import pytest

from cards import IllegalMove, ImpossiblePosition, euchre, sette
from cards.euchre import bots as euchre_bots
from cards.sette import bots as sette_bots

NAMES = ("random", "book", "method", "beginner", "casual", "club", "advisor")
both_games = pytest.mark.parametrize("game", [euchre_bots, sette_bots], ids=["euchre", "sette"])


def margin(state):
    return state.points[0] - state.points[1] if isinstance(state, euchre.Deal) else state.payouts[0]


def moves_of(state, seat):
    now = state.start
    for move in state.moves:
        if now.turn == seat:
            yield now.view(seat), move
        now = now.after(move)


@both_games
@pytest.mark.parametrize("name", NAMES)
def test_every_named_player_plays(game, name):
    result = game.match(name, "book", deals=1, seed=1)
    assert len(result) == 1 and isnan(result.error) and all(state.turn is None for state in result.replay(0))


@both_games
@pytest.mark.parametrize("name", ["random", "method"])
def test_a_player_ties_exactly_with_itself(game, name):
    result = game.match(name, name, deals=20)
    assert (result.points, result.error) == (0, 0) and any(row["first"] for row in result.rows())


@both_games
def test_each_deal_is_played_twice_with_the_seats_swapped(game):
    def first_legal(view):
        return str(view.legal_moves()[0])

    result = game.match(first_legal, "book", deals=20, seed=1)
    book = game.player("book")
    for row in result.rows():
        first, swapped = result.replay(row["deal"])
        assert first.start == swapped.start and (row["first"], row["swapped"]) == (margin(first), -margin(swapped))
        assert all(first_legal(view) == str(move) for view, move in (*moves_of(first, 0), *moves_of(swapped, 1)))
        assert all(book(view) == move for view, move in (*moves_of(first, 1), *moves_of(swapped, 0)))
    averages = [(row["first"] + row["swapped"]) / 2 for row in result.rows()]
    assert (result.points, result.error) == pytest.approx((fmean(averages), stdev(averages) / 20**0.5))
    assert game.match("book", first_legal, deals=20, seed=1).points == -result.points != 0
    pd.testing.assert_series_equal(result.to_pandas().points, pd.Series(averages, name="points"))


def test_the_levels_of_euchre_are_in_order_of_strength():
    for weaker, stronger in pairwise(("random", "beginner", "casual", "club")):
        result = euchre_bots.match(stronger, weaker, deals=3000, seed=1)
        assert result.points > 2 * result.error and result._verdict().facts == {"name": stronger}


@both_games
def test_a_result_shows_its_figures_and_a_bots_name_stays_text(game):
    bot = game.player("random", seed=1)
    bot.__name__ = "a<script>b"
    result = game.match(bot, "book", deals=10, seed=1)
    for shown in (repr(result), result._repr_html_()):
        assert f"{result.points:+.3f}" in shown and f"{result.error:.3f}" in shown and "book" in shown
    assert "<script" not in result._repr_html_() + game.simulate(2, bot)._repr_html_()


def spoiled(game, mistake):
    """Return a bot that plays by the book for a while and then makes a mistake, and the views that it is given."""
    views, book = [], game.player("book")

    def my_bot(view):
        views.append(view)
        return book(view) if len(views) < 8 else mistake(view)

    return my_bot, views


def assert_shows(message, view):
    held = view.hand if isinstance(view, euchre.View) else view.pile.known
    assert "my_bot" in message and " ".join(map(str, held)) in message
    assert ", ".join(map(str, view.legal_moves())) in message
    code = message[message.rindex("Deal." if isinstance(view, euchre.View) else "Round.") :]
    assert eval(code[: code.index(".view(") + len(".view(0)")], {"Deal": euchre.Deal, "Round": sette.Round}) == view


@both_games
@pytest.mark.parametrize("move", [None, "defend", "bet 99", 7, ["pass"], "x" * 10_000], ids=lambda move: str(move)[:9])
def test_an_illegal_move_raises_with_the_position(game, move):
    bot, views = spoiled(game, lambda view: move)
    with pytest.raises(IllegalMove) as raised:
        game.match("book", bot, deals=50, seed=1)
    assert raised.value.view == views[-1] and len(str(raised.value)) < 1500
    assert_shows(str(raised.value), views[-1])
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@both_games
def test_a_bot_that_goes_wrong_is_told_so_in_sentences(game):
    with pytest.raises(
        IllegalMove, match=r"^The player lambda returned 'no', which is not a legal move here\.\n"
    ) as raised:
        game.match(lambda view: "no", "book", deals=2, seed=1)
    assert "\nThe legal moves were: " in str(raised.value)
    with pytest.raises(ZeroDivisionError) as raised:
        game.match(lambda view: 1 / 0, "book", deals=2, seed=1)
    assert raised.value.__notes__[0] == "The player lambda raised this error while choosing a move."


def test_an_illegal_card_names_the_rule_that_it_breaks():
    def reneges(view):
        return next((card for card in view.hand if view.trick and card not in view.legal_moves()), euchre.taught(view))

    with pytest.raises(IllegalMove) as raised:
        euchre_bots.simulate(50, reneges, seed=1)
    assert raised.value.clause in ("E4.2", "E3.3") and raised.value.reason.text in str(raised.value)
    assert " ".join(str(play.card) for play in raised.value.view.trick) in str(raised.value)


@both_games
def test_a_bots_own_error_keeps_its_type_and_gains_the_position(game):
    bot, views = spoiled(game, lambda view: 1 / 0)
    with pytest.raises(ZeroDivisionError) as raised:
        game.match(bot, "book", deals=50, seed=1)
    assert_shows("\n".join(raised.value.__notes__), views[-1])


@pytest.mark.parametrize("game, state", [(euchre_bots, euchre.Deal), (sette_bots, sette.Round)])
@pytest.mark.parametrize("name", NAMES)
def test_a_named_player_refuses_a_view_whose_turn_it_is_not(game, state, name):
    start = state.from_seed(1)
    with pytest.raises(ImpossiblePosition):
        game.player(name)(start.view(start.turn ^ 1))
