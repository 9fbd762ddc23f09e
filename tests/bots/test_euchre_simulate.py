"""`euchre.simulate`, whose deals are mostly played outside the engine, and so are checked by replaying them in it."""

from collections import Counter

import pandas as pd
import pytest

from cards import ImpossiblePosition, euchre, sette
from cards.euchre.advisor.models import instinct
from cards.euchre.bots import match, player, record, simulate, simulation
from cards.euchre.engine.bowers import is_bower, trumps_in
from cards.euchre.players import book_player

HOUSE = euchre.Rules(
    stick_the_dealer=False,
    lead_left_of_loner=True,
    canadian_loner=True,
    defend_alone=True,
    farmers_hand=True,
    lone_march_points=5,
    lone_euchre_points=3,
)
MIXED = ["club", "random", "beginner", "casual"]


def turns(deal):
    """Yield the mover's view and move at each turn of a finished deal."""
    state = deal.start
    for move in deal.moves:
        yield state.view(state.turn), move
        state = state.after(move)


def row_of(number, deal):
    """The row that the engine's own account of a deal calls for."""
    row = {"deal": number, "dealer": deal.dealer, "upcard": str(deal.upcard)}
    if deal.contract is None:
        about_the_maker = ("trump", "round", "maker", "position", "alone", "hand", "trumps", "bowers", "tricks")
        return row | dict.fromkeys(about_the_maker) | {"points": 0, "margin": 0}
    maker, trump = deal.contract.maker, deal.contract.trump
    hand = sorted(deal.for_the_calling[maker], key=lambda card: card.index)
    return row | {
        "trump": trump.value,
        "round": 1 if trump == deal.upcard.suit else 2,
        "maker": maker,
        "position": (maker - deal.dealer) % 4 or 4,
        "alone": deal.contract.alone,
        "hand": " ".join(map(str, hand)),
        "trumps": len(trumps_in(hand, trump)),
        "bowers": sum(is_bower(card, trump) for card in hand),
        "tricks": deal.tricks_of(maker),
        "points": deal.points[maker % 2] - deal.points[1 - maker % 2],
        "margin": deal.points[0] - deal.points[1],
    }


@pytest.mark.parametrize("rules", [None, HOUSE], ids=["standard", "house"])
@pytest.mark.parametrize("players", ["club", "random", MIXED, ["book", "method", "random", "book"]], ids=str)
def test_every_deal_replays_to_its_end_in_the_engine_and_matches_its_row(players, rules):
    deals = simulate(250, players, rules, seed=1)
    assert len(deals) == 250 and all(deal.phase is euchre.Phase.OVER for deal in deals)
    assert deals.rows() == [row_of(number, deal) for number, deal in enumerate(deals)]
    assert {type(value) for row in deals.rows() for value in row.values()} <= {int, bool, str, type(None)}
    pd.testing.assert_frame_equal(deals.to_pandas(), pd.DataFrame(deals.rows()))


def test_every_house_rule_comes_up_and_is_scored_as_the_engine_scores_it():
    deals = simulate(1500, ["club", "casual", "random", "club"], HOUSE, seed=2)
    played = list(deals)
    assert deals.rows() == [row_of(number, deal) for number, deal in enumerate(played)]
    assert any(deal.farmer is not None for deal in played)
    assert any(deal.contract and deal.contract.defender is not None for deal in played)
    assert {5, -3, -4} <= {row["points"] for row in deals.rows()}


def test_a_deal_that_everyone_passes_has_no_maker():
    rules = euchre.Rules(stick_the_dealer=False)
    deals = simulate(3, lambda view: "pass", rules)
    assert deals.rows() == [row_of(number, deal) for number, deal in enumerate(deals)] and "<td" in deals._repr_html_()
    by_club = simulate(3000, "club", rules, seed=1)
    passed = [row for row in by_club.rows() if row["maker"] is None]
    assert passed and all(row == row_of(row["deal"], by_club[row["deal"]]) for row in passed)
    pd.testing.assert_frame_equal(by_club.to_pandas(), pd.DataFrame(by_club.rows()))


@pytest.mark.parametrize("rules", [None, HOUSE], ids=["standard", "house"])
@pytest.mark.parametrize("players", ["club", MIXED], ids=str)
def test_players_in_step_make_moves_that_they_would_make_from_their_own_view(players, rules):
    most = {"club": 0, "casual": 0.4, "beginner": 1, "random": float("inf")}
    deals, worst = simulate(40, players, rules, seed=3), Counter()
    for view, move in (turn for deal in deals for turn in turns(deal)):
        name = deals.players[view.seat]
        worst[name] = max(worst[name], instinct.losses(view)[move])
    assert all(loss <= most[name] + 1e-4 for name, loss in worst.items())
    assert players == "club" or 0.05 < worst["casual"] < worst["beginner"] < worst["random"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["random", "beginner"])
def test_a_player_is_as_strong_in_step_as_move_by_move(name):
    in_step, by_moves = match(name, "club", 4000, seed=1), match(player(name, seed=1), "club", 100, seed=2)
    assert abs(in_step.points - by_moves.points) < 3 * by_moves.error


def test_each_seat_is_played_by_its_own_player():
    def last(view):
        return view.legal_moves()[-1]

    bots = [book_player.choose, last, euchre.taught, instinct.choose]
    deals = simulate(10, ["book", last, "method", "club"], seed=1)
    assert deals.players == ("book", "last", "method", "club")
    assert all(bots[view.seat](view) == move for deal in deals for view, move in turns(deal))


def test_a_seed_deals_the_same_cards_whoever_plays_and_however_many_follow(monkeypatch):
    starts = [deal.start for deal in simulate(12, "book", seed="a")]
    monkeypatch.setattr(simulation, "BATCH", 5)
    assert [deal.start for deal in simulate(40, MIXED, seed="a")[:12]] == starts
    assert simulate(12, seed="b")[0].start not in starts
    unseeded = simulate(30, MIXED)
    assert simulate(30, MIXED, seed=unseeded.seed).rows() == unseeded.rows() != simulate(30, MIXED).rows()


def test_the_shuffle_is_fair():
    table = simulate(24_000, "random", seed=1).to_pandas()
    assert table.upcard.value_counts().between(880, 1120).all() and table.upcard.nunique() == 24
    assert table.dealer.value_counts().between(5750, 6250).all()


def test_deals_are_a_sequence_and_a_million_fit_in_70_megabytes():
    deals = simulate(6, seed=1)
    assert deals[-1] == deals[5] and deals[1:3] == [deals[1], deals[2]] and record.RECORD.itemsize <= 70
    assert euchre.Deal.from_text(str(deals[0])) == deals[0] and deals._repr_html_().count("<tr") == 1 + 5
    with pytest.raises(IndexError):
        deals[6]


@pytest.mark.parametrize(
    "arguments, kind",
    [
        *(({"deals": count}, "no-such-deal-count") for count in (0, -1, 2.5, "10", True, None, 10**9)),
        *(({"players": name}, "no-such-bot") for name in ("expert", None, 4, ["club", "club", "club", 7])),
        ({"players": ["club", "book"]}, "not-four-players"),
        ({"rules": sette.Rules()}, "not-this-games-rules"),
        ({"seed": [1]}, "not-a-seed"),
    ],
    ids=str,
)
def test_bad_arguments_are_refused(arguments, kind):
    with pytest.raises(ImpossiblePosition) as refused:
        simulate(**arguments)
    assert refused.value.reason.kind == kind
