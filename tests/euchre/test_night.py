"""A Euchre night's seating, its changes of players, and its standings."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import chain

import pytest

from cards import euchre
from cards.errors import Refusal
from cards.euchre.night.evening import Evening, Round, Score
from cards.euchre.night.standings import standings
from cardschool.saved.declaration import ChangedElsewhere
from cardschool.saved.euchre_night import merge


def people(count):
    return [f"P{number}" for number in range(count)]


def partners(rounds):
    return Counter(frozenset(table[side::2]) for table in chain(*rounds) for side in (0, 1))


def opponents(rounds):
    return Counter(frozenset((table[seat], table[seat - 1])) for table in chain(*rounds) for seat in range(4))


@pytest.mark.parametrize(
    ("count", "length"), [(8, 7), (9, 9), (10, 9), (11, 10), (12, 11), (14, 12), (16, 15), (23, 8), (64, 20)]
)
def test_nobody_has_a_partner_twice_and_the_byes_are_even_after_every_round(count, length):
    rounds = euchre.rotation(people(count), length, seed=count)
    assert len(rounds) == length and max(partners(rounds).values()) == 1
    games = Counter(dict.fromkeys(people(count), 0))
    for tables in rounds:
        seated = list(chain(*tables))
        assert len(set(seated)) == len(seated) == count // 4 * 4
        games.update(seated)
        assert max(games.values()) - min(games.values()) <= 1


def test_partners_repeat_only_once_everyone_has_had_every_partner():
    rounds = euchre.rotation(people(8), 10, seed=1)
    assert len(partners(rounds[:7])) == 28 and max(partners(rounds).values()) == 2


@pytest.mark.parametrize(("count", "length", "most"), [(8, 7, 2), (16, 8, 2), (32, 8, 1), (64, 12, 1)])
def test_opponents_are_spread_out(count, length, most):
    assert max(opponents(euchre.rotation(people(count), length, seed=2)).values()) == most


def test_fixed_partners_stay_together_and_meet_every_other_team_once():
    rounds = euchre.rotation(people(14), 7, seed=3, fixed_partners=True)
    assert partners(rounds) == {frozenset((f"P{n}", f"P{n + 1}")): 6 for n in range(0, 14, 2)}
    assert set(opponents(rounds).values()) == {1}


def test_a_seed_gives_the_same_seats_again():
    assert euchre.rotation(people(40), 3, 1) == euchre.rotation(people(40), 3, 1) != euchre.rotation(people(40), 3, 2)


@pytest.mark.parametrize(
    ("names", "options", "cause"),
    [
        (people(7), {}, "8 to 64 names, and this list has 7"),
        (people(65), {}, "this list has 65"),
        ("abcdefgh", {}, "this list has 1"),
        ([*people(8), "p3"], {}, "Two players are called p3"),
        (people(8), {"rounds": 21}, "1 to 20 rounds"),
        (people(9), {"fixed_partners": True}, "P8 has none"),
    ],
)
def test_a_refusal_names_its_cause(names, options, cause):
    with pytest.raises(Refusal, match=cause):
        euchre.rotation(names, **options)


def test_arriving_leaving_and_coming_back_change_only_the_later_rounds():
    first = Evening.start(people(12), 7, seed=1).with_score(1, 0, Score((9, 4), (0, 0, 0, 0)))
    joined = first.joined_by(["Late"], 2, seed=1)
    left = joined.left_by(0, 4, seed=1)
    back = left.joined_by(["p0"], 5, seed=1)
    assert joined.rounds[:2] == first.rounds[:2] and back.rounds[:4] == joined.rounds[:4]
    assert back.scores == first.scores and len(back.names) == 13
    assert 12 in chain(*joined.rounds[2].tables)
    assert [0 in (*chain(*round.tables), *round.byes) for round in back.rounds] == [True] * 4 + [False, True, True]
    assert max(partners(round.tables for round in back.rounds).values()) == 1
    with pytest.raises(Refusal, match="already has a score"):
        first.left_by(0, 1)


def test_fixed_partners_leave_and_come_back_together():
    evening = Evening.start(people(10), 4, fixed_partners=True, seed=1).left_by(3, 1, seed=1)
    assert set(evening.gone) == {2, 3}
    with pytest.raises(Refusal, match="P2 has none"):
        evening.joined_by(["P2", "New"], 2)
    rounds = [round.tables for round in evening.joined_by(["P3", "P2", "A", "B"], 2, seed=1).rounds]
    assert set(partners(rounds)) == {frozenset((n, n + 1)) for n in range(0, 12, 2)}


FIVE = Evening(
    tuple("ABCDE"), (Round(((0, 1, 2, 3),), (4,)), Round(((4, 0, 1, 2),), (3,)), Round(((3, 4, 0, 1),), (2,)))
)
NONE = (0, 0, 0, 0)


def test_a_bye_is_worth_the_players_own_average_once_its_round_has_a_score():
    evening = FIVE.with_score(0, 0, Score((10, 3), NONE)).with_score(1, 0, Score((8, 5), NONE))
    assert [(each.place, each.name, each.total) for each in standings(evening)] == [
        (1, "E", 16),
        (2, "A", 15),
        (2, "C", 15),
        (4, "B", 11),
        (5, "D", 6),
    ]
    totals = {each.name: each.total for each in standings(evening.with_score(2, 0, Score((4, 4), NONE)))}
    assert totals["C"] == Fraction(45, 2)


def test_a_tie_goes_to_the_share_of_games_won_and_then_to_loners():
    evening = FIVE.with_score(0, 0, Score((6, 5), (0, 0, 1, 0))).with_score(1, 0, Score((7, 6), NONE))
    assert [each.name for each in standings(evening)] == ["E", "C", "A", "B", "D"]
    evening = FIVE.with_score(0, 0, Score((8, 4), NONE)).with_score(1, 0, Score((6, 4), NONE))
    assert [(each.name, each.total) for each in standings(evening)][:2] == [("E", 12), ("A", 12)]


def test_two_tabs_keep_each_others_scores_but_cannot_score_a_table_that_has_been_moved():
    start, score = Evening.start(people(8), 3, seed=1), Score((1, 2), NONE)
    one, other = start.with_score(0, 0, score), start.with_score(0, 1, score)
    assert merge(start, one, other) == one.with_score(0, 1, score)
    onward = replace(start, current=1)
    assert merge(start, one, onward) == merge(start, onward, one) == replace(one, current=1)
    moved = start.joined_by(["Late"], 0, seed=2)
    for after, stored in (
        (one, moved),
        (moved, one),
        (Evening(), one),
        (start.with_score(0, 0, Score((3, 2), NONE)), one),
    ):
        with pytest.raises(ChangedElsewhere):
            merge(start, after, stored)
