"""Latecomers, watchers and removed computer players, at a table of friends."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cards import sette
from cards.errors import Refusal
from cards.study import Study
from cardschool.games import GAMES
from cardschool.tables import seat_reports, stored
from cardschool.tables.actions import CallLastRound, Leave, RemoveComputer, Sit, Start
from cardschool.tables.table import Table
from tests.friends.test_tables import cards_in
from widgets.presenter import game_presenter_of
from widgets.sette.stacks import Stack

SAMPLES = Path(__file__).parents[1] / "samples"
SETUPS = {"euchre": "10 stick club", "sette": "3 ferri five 200"}


def table_of(kind, people="ab", seed="1"):
    table = Table(kind=kind, setup=GAMES[kind].setup.read(SETUPS[kind]), host=people[0])
    for who in people:
        table.act(who, Sit(who.upper()))
    if seed:
        table.go_on(seed)
    return table


def play_the_hand(table, chance=None):
    chance = chance or Random(1)
    while table.mover is not None:
        table.game = table.game.after(chance.choice(table.state.legal_moves()))


def next_hand(table):
    play_the_hand(table)
    table.act(table.host, Start(table.step))


def refusal_of(table, who, action):
    with pytest.raises(Refusal) as refusal:
        table.act(who, action)
    return refusal.value.reason.kind


@pytest.mark.parametrize("kind", SETUPS)
@pytest.mark.parametrize("seed", range(15))
def test_a_watcher_sees_only_what_every_seat_sees(kind, seed):
    table, chance = table_of(kind, seed=str(seed)), Random(seed)
    while table.mover is not None:
        seen = seat_reports.snapshot(table, "late")
        public = set.intersection(*(cards_in(table.state.view(seat)) for seat in range(len(table.seats))))
        assert cards_in(replace(seen, standing=None)) == public
        assert not (getattr(seen.view, "discard", None) or seen.choices or seen.revealed or seen.seed)
        table.game = table.game.after(chance.choice(table.state.legal_moves()))


def test_a_latecomer_takes_a_computers_seat_at_the_next_hand_and_everyone_is_told():
    table = table_of("euchre")
    for _tap in range(2):
        table.act("c", Sit("Cy", instead_of=3))
    assert refusal_of(table, "d", Sit("Di", instead_of=3)) == refusal_of(table, "d", Sit("Di", 1)) == "seat-is-gone"
    table.act("d", Sit("Di"))
    assert refusal_of(table, "e", Sit("Ed")) == "table-is-full"
    table.act("d", Leave())
    assert table.person("c") is None and seat_reports.snapshot(table, "c").has_a_seat_coming
    assert seat_reports.snapshot(table, "a").latecomers == ("Cy",)
    next_hand(table)
    assert [player and player.name for player in table.seats] == ["A", "B", None, "Cy"]
    table.act("b", Leave())
    assert seat_reports.snapshot(table, "a").comings_and_goings == ((True, "Cy", 3), (False, "B", 1))
    next_hand(table)
    next_hand(table)
    assert seat_reports.snapshot(table, "a").comings_and_goings == ()


def test_only_the_host_removes_only_computers_and_two_seats_remain():
    table = table_of("sette", "a", seed="")
    assert refusal_of(table, "b", RemoveComputer(1)) == "hosts-only"
    assert refusal_of(table, "a", RemoveComputer(0)) == "cannot-remove-seat"
    table.act("a", RemoveComputer(2))
    assert table.setup.people == len(table.seats) == 2
    assert refusal_of(table, "a", RemoveComputer(1)) == "cannot-remove-seat"
    assert refusal_of(table_of("euchre"), "a", RemoveComputer(3)) == "cannot-remove-seat"


@pytest.mark.parametrize("seed", range(12))
def test_an_evening_of_comings_and_goings_is_stored_scored_and_reviewed(seed):
    table, chance = table_of("sette", seed=str(seed)), Random(seed)
    for hand in range(14):
        if table.seats_for_latecomers and chance.random() < 0.6:
            table.act(f"late {hand}", Sit(f"L{hand}", chance.choice(table.seats_for_latecomers)))
        if len(table.players) > 1 and chance.random() < 0.3:
            table.act(table.players[-1].id, Leave())
        if table.removable and chance.random() < 0.6:
            table.act("a", RemoveComputer(chance.choice(table.removable)))
        table.comings_and_goings = []
        assert stored.read(json.loads(json.dumps(stored.write(table)))) == table
        play_the_hand(table, chance)
        table.act("a", Start(table.step))
        seated = table.standing.order
        assert sorted(seated) == [person for person in range(len(table.seats)) if person not in table.removed]
        assert 2 <= len(seated) <= 8 and sum(table.standing.totals) == 0
    table.act("a", CallLastRound())
    next_hand(table)
    play_the_hand(table)
    seen = seat_reports.snapshot(table, "a")
    transcript = GAMES["sette"].transcript.from_data(json.loads(json.dumps(seen.transcript)))
    assert transcript.totals(len(transcript.entries)) == table.standing.totals
    for person in range(len(table.seats)):
        played = {index for index in range(len(table.game.rounds)) if person in table.game.people_by_seat(index)}
        assert {moment.deal for moment in Study(transcript, person).moments} == played
    staying = len(table.standing.order)
    table.act("a", Start(table.step))
    assert table.game.people == table.setup.people == len(table.seats) == staying and not table.removed


def test_everyone_draws_for_the_bank_when_the_dealer_has_gone():
    game = sette.Game.from_seed(1, people=4, rules=sette.Rules(bank_moves=False))
    while game.round.turn is not None:
        game = game.after(game.round.legal_moves()[0])
    others = set(range(4)) - {game.dealer}
    later = game.next_round(others)
    assert set(later.draws[0]) == others and later.dealer in others and later.totals == game.totals


def test_counters_fly_from_each_loser_to_the_dealer_and_from_the_dealer_to_each_winner():
    presenter = game_presenter_of("sette").among_friends(GAMES["sette"].setup())
    round = sette.Round.from_deck("7c 3s 5d", players=2).after_all("bet 2, bet 3, stand, stand, stand")
    scene = presenter.scene(presenter.table(round.view(0), ["", "Bo", "Cy"], round.payouts))
    stacks = [sprite for sprite in scene.sprites if isinstance(sprite.picture, Stack)]
    x_of = {sprite.key[0]: sprite.x for sprite in stacks if not sprite.origin}
    flights = [(sprite.key[0] == "Bo", sprite.origin[1] < sprite.y) for sprite in stacks if sprite.origin]
    assert len(x_of) == 3 and sorted(flights) == [(False, True)] * 2 + [(True, False)] * 3  # The dealer is at the top.
    assert [words.split("counters ")[1].split(",")[0].split(".")[0] for words in scene.words[:3]] == [
        "102",
        "97",
        "101",
    ]


def test_the_stored_forms_of_a_table_whose_seats_changed_still_open():
    table = stored.read(json.loads((SAMPLES / "table-v3.json").read_text("utf-8")))
    assert table.game.seated == ((0, 1, 2), (0, 1, 3)) and table.removed == [2] and table.is_waiting("d")
    played = GAMES["sette"].transcript.from_data(json.loads((SAMPLES / "played-v2.json").read_text("utf-8")))
    assert played.totals(1) == table.standing.totals and played.result(0, 3) == 0
