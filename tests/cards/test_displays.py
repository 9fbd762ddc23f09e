"""What cards, states, games, advice and refusals show in a notebook and at a terminal."""

import ast
import re
import string
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from IPython.lib.pretty import pretty

from cards import IllegalMove, euchre, sette
from cards.chance import Chance
from cards.review import states_of
from cardschool.words import PHRASES, language

ROOT = Path(__file__).parents[2]
HANDS = "euchre/1 | dealer 3 | standard | JH JD AH KS 9C / QH TH AS AC 9D / KH TS QC KD TD / JS JC QS AD QD"
FINISHED = f"{HANDS} | 9H 9S TC KC | call H, QD, JH TH KH 9H, JD QH TD JS, AH 9D KD JC, KS AS TS QS, AC QC AD 9C"
HOUSE = euchre.Rules(stick_the_dealer=False, defend_alone=True, farmers_hand=True)


def title(thing):
    return ElementTree.fromstring(thing._repr_svg_()).find("{*}title").text


def drawn(thing):
    """Return each card that is drawn face up, as its rank and its suit's character or first outline."""
    faces = ElementTree.fromstring(thing._repr_svg_()).findall("{*}g")
    return sorted((face[0].text, face[1].text or face[1].get("d")) for face in faces)


def faces_of(cards):
    return sorted(face for card in set(cards) if card for face in drawn(card))


def played_out(state, seed):
    chance = Chance(seed)
    while state.turn is not None:
        state = state.after(chance.pick(state.legal_moves()))
    return state


def rows_of(html):
    return [re.findall("<t[dh] [^>]*>(.*?)</t[dh]>", row) for row in re.findall("<tr>(.*?)</tr>", html)]


def test_a_finished_deal_shows_its_bidding_tricks_and_points():
    deal = euchre.Deal.from_text(FINISHED)
    assert "Seat 0, 3 tricks Order it up JH (Led) JD (Led) AH (Led) KS (Led) 9C" in title(deal)
    assert title(deal).endswith("Seat 0 called hearts. Seats 0 and 2 took 3 tricks. Seats 0 and 2 score 1 point.")
    parts = list(ElementTree.fromstring(deal._repr_svg_()))
    ringed = [n for n, part in enumerate(parts) if part.get("stroke-width") == "5"]
    winners = [next(part for part in parts[n:] if part.tag.endswith("}g")) for n in ringed]
    assert ["".join(card.itertext()) for card in winners] == ["J♥", "J♦", "A♥", "A♠", "A♣"]


def test_a_euchre_scores_for_the_other_team():
    deal = played_out(euchre.Deal.from_text(f"{HANDS} | 9H 9S TC KC | pass, pass, pass, alone H"), 1)
    assert title(deal).endswith("Seats 1 and 3 took 0 tricks. Seats 0 and 2 score 2 points.")
    assert "Seat 1, Sits out" in title(deal)


@pytest.mark.parametrize("seed", range(6))
def test_a_euchre_view_draws_the_cards_that_its_seat_knows_and_no_others(seed):
    for deal in states_of(played_out(euchre.Deal.from_seed(seed, rules=HOUSE), seed)):
        public = {deal.upcard, *(play.card for play in deal.plays)}
        assert set(drawn(deal)) == set(faces_of({*public, deal.discard}.union(*deal.hands)))
        for seat in range(4):
            known = {*public, *deal.hands[seat], deal.discard if seat == deal.dealer else None}
            view = deal.view(seat)
            assert set(drawn(view)) == set(faces_of(known))
            assert known.issuperset(re.findall(r"\b[9TJQKA][SHCD]\b", title(view) + repr(view)))


@pytest.mark.parametrize("seed", range(12))
def test_a_sette_view_draws_the_cards_that_its_seat_knows_and_no_others(seed):
    for round in states_of(played_out(sette.Round.from_seed(seed, players=2), seed)):
        for view in map(round.view, range(3)):
            assert drawn(view) == faces_of(set(view.seen) - {card for _, card in view.swapped})


def test_a_bluff_shows_only_to_its_player_until_the_round_is_settled():
    round = sette.Round.from_deck("6c 2s 5d").after_all("bet 2, hit, stand")
    assert "Seat 0 6c (Hidden) 5d 11, Bluff 2" in title(round.view(0))
    assert "Seat 0 ? 5d 5 + ?, Stood 2" in title(round.view(1))
    assert "Seat 0 6c 5d 11, Bluff 2 −4 / Dealer 2s 2, Stood +4" in title(round.after("stand"))


def test_an_italian_card_has_a_drawn_suit():
    signs = {drawn(sette.Card(sette.Rank.FOUR, suit))[0][1] for suit in sette.Suit}
    assert len(signs) == 4 and all(sign.startswith("M") for sign in signs)


def test_games_show_a_score_sheet():
    game = euchre.Game(seed=1, target=10, deals=(euchre.Deal.from_text(FINISHED),) * 2).next_deal()
    assert rows_of(game._repr_html_())[2:] == [
        ["2", "Seat 3", "Seat 0", "♥ Hearts", "3", "1–0", "2–0"],
        ["3", "Seat 0", "", "", "", "", "2–0"],
    ]
    assert repr(game) == "<Game to 10: score 2-0, hand 3>"
    round = sette.Round.from_deck("6c 2s").after_all("bet 2, stand, stand")
    game = sette.Game(seed=1, rounds=(round, round), dealers=(1, 1)).next_round()
    assert rows_of(game._repr_html_())[2:] == [["2", "Person 1", "+2", "−2"], ["Total", "", "+4", "−4"]]
    assert repr(game) == "<Game of 2 people: totals (4, -4), round 3>"


@pytest.mark.parametrize(
    "game, view, move, sentence",
    [
        (
            euchre,
            euchre.view_from("JH AH KH TH AS", upcard="9H", seat=1, moves="pass, alone H, AD"),
            "AS",
            "Playing A♠ lets them have the trick.",
        ),
        (sette, sette.view_from("3c", "bet 2"), "stand", "Standing wins only if the dealer busts."),
    ],
    ids=["euchre", "sette"],
)
def test_advice_shows_sentences_and_turns_into_rows(game, view, move, sentence):
    advice, why = game.advise(view, seed=1), game.explain(view, move, seed=1)
    option = advice.option(move)
    for thing in (advice, option, why):
        assert sentence in thing._repr_html_() and sentence in " ".join(str(thing).split())
    assert sentence in pretty(option.reasons) and len(repr(option)) < 60
    assert why._repr_html_().count("<svg") == 2
    assert len(rows_of(advice._repr_html_())) == 1 + len(view.legal_moves())
    table = advice.to_pandas().set_index("move")
    assert table.index[0] == advice.best and table.grade.iloc[0] == "best"
    assert table.points[move] == option.points and sentence in table.reason[move]
    with language.speaking("it"):
        assert sentence not in advice._repr_html_() and "Mossa migliore" in str(advice)


@pytest.mark.slow
def test_sentences_need_no_import_but_the_game_and_are_loaded_only_when_needed():
    code = """
import sys
from cards import euchre
advice = euchre.advise(euchre.view_from("9S TS 9C TC 9D", upcard="AH", seat=0), seed=1)
assert "cardschool" not in sys.modules
assert "euchred" in advice.option("call H").reasons[0].text + str(advice) and "(upcard:" not in advice._repr_html_()
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)


def test_a_refusal_is_a_sentence():
    with pytest.raises(IllegalMove, match=r"^E4\.2: .*A♠.*\.$"):
        euchre.Deal.from_text(f"{HANDS} | 9H 9S TC KC | call H, QD, JH, AS")


def test_every_refusal_has_the_facts_that_its_sentence_needs():
    missing, checked = [], 0
    for file in (file for package in ("cards", "cardschool", "widgets") for file in (ROOT / package).rglob("*.py")):
        raises = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Raise))
        for call in (node for each in raises for node in ast.walk(each) if isinstance(node, ast.Call)):
            given = {keyword.arg for keyword in call.keywords}
            if getattr(call.func, "id", "") == "because" and isinstance(call.args[0], ast.Constant):
                phrase = "".join(PHRASES[call.args[0].value])
                needed = {name for _, name, _, _ in string.Formatter().parse(phrase) if name}
                checked += 1
                if None not in given and needed - given:
                    missing.append((file.name, call.lineno, needed - given))
    assert checked and not missing
