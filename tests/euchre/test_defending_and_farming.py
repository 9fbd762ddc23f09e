"""Defending alone (H5) and the farmer's hand (H6): in the engine, the advisor and every text of a deal."""

import json
import random

import numpy as np
import pytest

from cards import IllegalMove, euchre
from cards.chance import Chance
from cards.errors import Refusal
from cards.euchre import Deal, Phase, Rules, View
from cards.euchre.advisor import advise_assuming, race
from cards.euchre.advisor.models import instinct
from cards.euchre.advisor.models.styles import SOUND
from cards.euchre.advisor.simulation import replay
from cards.euchre.advisor.simulation.endings import points_under
from cards.euchre.advisor.simulation.guesses import Guesses
from cards.euchre.advisor.simulation.trials import try_once
from cards.euchre.analysis.position import Position
from cards.euchre.analysis.transcript import Transcript
from cards.euchre.engine.farmers_hand import LOW
from cards.euchre.engine.seats import Place
from cards.euchre.exercises.positions import facing
from cards.euchre.players.regulars import SEATED, Level
from cards.pausing import to_the_end
from cards.transcript import Entry
from cardschool import egn_files
from cardschool.serialization import CONVERTER, as_text
from cardschool.words import say
from tests.euchre.egn.test_egn import read, record
from tests.tools.deals import example, names

BOTH = Rules(defend_alone=True, farmers_hand=True)
FARMERS = ["JH JD AH KS QC", "QH KH AS AC KD", "9S TS 9C TD TH", "JS QS KC AD QD"]


def farmed(moves="", hands=FARMERS, kitty="9H JC TC 9D", rules=BOTH):
    return Deal.from_cards(hands, kitty, 3, rules).after_all(moves)


def lines(count):
    """Each state of deals played at random from a choice that a house rule brings."""
    for seed in range(count):
        rules = Rules(defend_alone=True, farmers_hand=True, lead_left_of_loner=seed % 3 == 0)
        deal, rng = facing((Phase.DEFENCE, Phase.EXCHANGE)[seed % 2], rules, Chance(seed)), random.Random(seed)
        states = [deal]
        while deal.turn is not None:
            moves = deal.legal_moves()
            states.append(deal := deal.after(moves[0] if rng.random() < 0.3 else rng.choice(moves)))
        yield states


def test_each_defender_answers_in_turn_before_the_discard():
    asked = example("alone H", defend_alone=True)
    assert (asked.turn, names(asked.legal_moves()), len(asked.hands[3])) == (1, "pass defend", 5)
    assert (asked.after("pass").turn, asked.after_all("pass pass").phase) == (3, Phase.DISCARD)
    assert example("call H", defend_alone=True).phase is example("alone H").phase is Phase.DISCARD
    for deal, move in ((asked, "JH"), (asked, "call S"), (example("alone H"), "defend"), (asked.start, "defend")):
        with pytest.raises(IllegalMove):
            deal.after(move)


def test_a_lone_defenders_partner_sits_out_and_leaves_the_upcard():
    duel = example("alone H, defend", defend_alone=True)
    assert (duel.phase, duel.turn, duel.upcard_taken) == (Phase.PLAY, 0, False)
    assert [seat for seat, _ in duel.after_all("JH TH").tricks[0]] == [0, 1]
    assert example("alone H, pass, defend", defend_alone=True).phase is Phase.DISCARD
    assert example("pass, pass, alone H, defend, QD", defend_alone=True).turn == 2
    assert example("pass, pass, alone H, defend, QD", defend_alone=True, lead_left_of_loner=True).turn == 3


def test_only_a_lone_defenders_euchre_scores_four():
    found = {
        (end.contract.defender is not None, end.result.name, max(end.points))
        for *_, end in lines(120)
        if end.contract and end.contract.alone
    }
    assert {each for each in found if each[1] == "EUCHRED"} == {(True, "EUCHRED", 4), (False, "EUCHRED", 2)}
    assert {(True, "MADE", 1), (True, "LONE_MARCH", 4)} <= found


def test_a_farmer_exchanges_three_cards_for_the_kittys_before_the_calling():
    assert (farmed().turn, len(farmed().legal_moves())) == (2, 11)
    assert farmed(rules=Rules()).phase is example(farmers_hand=True).phase is Phase.FIRST_ROUND
    deal = farmed("exchange 9S TS 9C")
    assert (deal.turn, names(deal.view(2).hand), names(deal.view(2).buried)) == (0, "TH TC JC 9D TD", "9S TS 9C")
    assert (deal.view(0).farmer, deal.view(0).buried, len(deal.view(2).unseen)) == (2, (), 15)
    for at, move in ((farmed(), "exchange 9S TS"), (farmed(), "exchange 9S TS AH"), (deal, "exchange 9S TS 9C")):
        with pytest.raises(IllegalMove):
            at.after(move)


def test_a_farmer_who_passes_is_never_known():
    plain = farmed(hands=[*FARMERS[:2], "JC TS 9C TD TH", FARMERS[3]], kitty="9H 9S TC 9D")
    assert all(farmed("pass").view(seat) == plain.view(seat) for seat in (0, 1, 3))
    assert all(farmed().view(seat) == plain.view(seat) for seat in (1, 3))
    assert (farmed().view(0).turn, farmed().view(0).legal_moves()) == (3, ())


def test_every_text_of_a_deal_gives_it_back():
    for states in lines(40):
        end = states[-1]
        assert Deal.from_text(str(end)) == end
        written = egn_files.write(Transcript(entries=(Entry(end),), names=("",) * 4))
        (entry,) = egn_files.read(written, "game.egn").entries
        assert (entry.fault, entry.state.moves, entry.state.points) == (None, end.moves, end.points)
        for deal in states[:-1]:
            view = deal.view(deal.turn)
            assert CONVERTER.structure(json.loads(as_text(view)), View) == view
            position = Position.from_text(str(Position.of(view)))
            assert Position.of(position.movers_view) == Position.of(view) and position.moves()
            assert set(position.moves()) == set(view.legal_moves())


def test_a_view_is_retold():
    after = farmed("exchange 9S TS 9C, pass, pass")
    assert euchre.view_from("TH TC JC 9D TD", "9H", 2, 3, "pass pass", BOTH, farmer=2, buried="9S TS 9C") == after.view(
        2
    )
    for moves in ("", "pass", "pass, alone H, pass"):
        assert euchre.view_from(FARMERS[2], "9H", 2, 3, moves, BOTH) == farmed(moves).view(2)


def test_a_record_that_gives_only_the_cards_drawn_or_no_farmers_hand():
    drawn = [{"receiver": 0, "cards": ["Jh", "Jd", "Ah"]}]
    (entry,) = read(record({"go_under": True}, tricks=[], cardExchanges=drawn)).entries
    assert (entry.fault, entry.state.farmer) == (None, 0) and entry.state.exchange in entry.unknown
    (entry,) = read(record({"farmers": True}, start={"playerCards": [["Ks"]]}, cardExchanges=drawn)).entries
    assert "only nines and tens" in say(entry.fault)
    with pytest.raises(Refusal):
        read(record({"farmers": True}, cardExchanges=[{"sender": 2, "receiver": 0, "cards": ["Jh"]}]))


def test_a_play_out_is_the_engines_deal():
    for states in lines(24):
        for deal in states[:-1:3]:
            view = deal.view(deal.turn)
            end = deal.after(move := instinct.choose(view))
            while end.turn is not None:
                end = end.after(instinct.choose(end.view(end.turn)))
            hands = [[replay.deck_bits(deal.for_the_calling[(deal.dealer + 1 + n) % 4])] for n in range(4)]
            discards = np.array([replay.deck_bits(filter(None, [deal.discard]))])
            truth = Guesses(np.array(hands, np.int32), discards, np.full((4, 1), SOUND))
            (line,) = to_the_end(try_once(view, [move], 1, truth, race.at_score(view, None, 10)[0]))
            assert points_under(deal.rules)[line.result[0]] == end.points[view.seat % 2] - end.points[1 - view.seat % 2]


def advice(hand, upcard, seat, moves="", **asked):
    return euchre.advise(euchre.view_from(hand, upcard, seat, 3, moves, BOTH), seed=1, **asked)


def test_a_sure_euchre_is_taken_alone_unless_two_points_win_and_a_poor_hand_keeps_its_partner():
    sure = "JH JD AH 9S 9C", "9H", 1, "alone H"
    assert advice(*sure).option("defend").outcomes == {4: 1} and str(advice(*sure).best) == "defend"
    assert str((by_score := advice(*sure, score=(0, 8))).best) == "pass"
    assert "nothing to gain" in " ".join(map(say, by_score.option("defend").idea))
    assert str(advice("QS KS QC 9D TD", "9H", 1, "alone H").best) == "pass"


def test_a_thin_loner_is_warned_of_a_lone_defender():
    view = euchre.view_from("QH 9H AS AD AC", "TH", 3, 3, "pass " * 3, BOTH)
    alone = advise_assuming(view, seed=1).option("alone H")
    assert alone.outcomes[-4] > 0.05 and "defends alone and euchres you" in say(alone.reasons[0])
    assert all(
        each.facts["chance"] < each.facts["alone"] for each in alone.reasons if each.kind == "partner-saves-euchre"
    )


def test_a_farmer_keeps_the_upcards_suit_and_the_others_know_what_is_buried():
    best = advice("9S TS 9H TH 9C", "QH", 3).best
    assert names(best.cards) == "9S TS 9C"
    unseen = euchre.advise(farmed("exchange 9S TS 9C").view(0), seed=1).unseen
    assert all(sum(places.values()) == pytest.approx(1) for card, places in unseen.items() if card not in LOW)
    assert sum(places[Place.PARTNER] for card, places in unseen.items() if card in LOW) >= 2


@pytest.mark.parametrize("level", Level)
def test_every_computer_player_makes_these_choices_and_a_persons_partner_never_defends_alone(level):
    sure = euchre.view_from("JH JD AH 9S 9C", "9H", 1, 3, "alone H", BOTH)
    for view in (sure, farmed().view(2)):
        assert {SEATED[1].choose(view, level, seed=1), euchre.taught(view)} <= {*view.legal_moves()}
    assert [str(SEATED[1].choose(sure, level, may_go_alone=may, seed=1)) for may in (True, False)] == ["defend", "pass"]


@pytest.mark.parametrize(
    "dealer, last, told", [(9, "", "9"), (3, "farmer 7", "7"), (3, "farmer 0 AS", "nines and tens")]
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(dealer, last, told):
    with pytest.raises(Refusal) as raised:
        Position.from_text(
            f"position/1 | dealer {dealer} | farmers-hand | 0-0 to 10 | 9S TH 9C TC 9D | QS | | | | {last}"
        )
    assert told in say(raised.value.reason)
