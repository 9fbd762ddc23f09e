import pytest

from cards import ImpossiblePosition, sette
from cards.sette.advisor.method_worth import methods_worth
from cards.sette.bots import match, simulate


def test_every_round_replays_and_has_a_row_for_each_player():
    deals = simulate(80, ["random", "method", "book", sette.Reader()], seed=1)
    rounds, rows = list(deals), deals.rows()
    assert [(row["deal"], row["seat"]) for row in rows] == [(deal, seat) for deal in range(80) for seat in range(3)]
    for row in rows:
        round = rounds[row["deal"]]
        piles, dealer = round.piles[row["seat"]], round.piles[-1][0]
        assert row["points"] == round.payouts[row["seat"]] and row["bet"] == piles[0].bet
        assert row["first_card"] == str(round.start.piles[row["seat"]][0].cards[0])
        assert row["cards"].replace("/", "").split() == [str(card) for pile in piles for card in pile.cards]
        assert row["dealer_total"] == dealer.worth(round.rules).total
    assert any("/" in row["cards"] for row in rows) and {row["bust"] for row in rows} == {True, False}
    assert deals.to_pandas().shape == (240, len(rows[0]))


def test_the_method_scores_what_the_advisor_works_out():
    rules, dealer = sette.Rules(max_bet=1), sette.StandAt(5)
    points = simulate(1200, ["method", dealer], rules, seed=1).to_pandas().points
    assert points.mean() == pytest.approx(methods_worth(rules, dealer), abs=3 * points.sem())


def test_a_seed_shuffles_the_same_decks_whoever_plays():
    assert simulate(3, "book", seed=1)[2].deck == simulate(5, "random", seed=1)[2].deck != simulate(3, "book")[2].deck


@pytest.mark.parametrize(
    "call, kind",
    [
        (lambda: simulate(5, ["book"]), "no-such-table-size"),
        (lambda: simulate(5, ["book"] * 9), "no-such-table-size"),
        (lambda: simulate(200_000, ["book"] * 8), "no-such-deal-count"),
        (lambda: simulate(5, [sette.StandAt(5), "book"]), "can-only-deal"),
        (lambda: match("book", sette.Reader()), "can-only-deal"),
    ],
)
def test_an_impossible_table_is_refused(call, kind):
    with pytest.raises(ImpossiblePosition) as refused:
        call()
    assert refused.value.reason.kind == kind
