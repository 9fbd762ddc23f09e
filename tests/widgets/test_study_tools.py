"""From any decision to the analysis board, and the tools of a review."""

import html
import json
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from ipywidgets import HTML

from cards.chance import Chance
from cards.euchre.analysis.position import Position
from cards.euchre.diagram import Diagram
from cards.euchre.setup import Setup
from cards.review import steps
from cards.sette.analysis.board import Position as SettePosition
from cardschool.games import GAMES
from cardschool.progress import file, learner
from cardschool.progress.records import FinishedGame, History
from cardschool.runtime import request
from cardschool.saved.preferences import GamePreferences
from cardschool.words import say
from tests.tools.learner import Learner, parts
from tests.tools.saving import read_value, save_value, store_json
from widgets import euchre, sette

TABLES = {"euchre": euchre, "sette": sette}
URL = "http://school/voila/render/en/euchre/page.ipynb"


@pytest.fixture
def served(monkeypatch):
    def at(query=""):
        monkeypatch.setattr(request, "current", lambda: request.Request(URL + query, URL + query))

    at()
    return at


def markup(player):
    return html.unescape("".join(part.value for part in parts(player.panel, HTML) if "<style>" not in part.value))


def board_links(player):
    return re.findall(r'href="\.\./\w+/analyse\.ipynb(\?.*?)"', markup(player))


def text_in(query):
    return parse_qs(urlsplit(query).query)["position"][0]


def play_a_game(game, setup, seed="1"):
    """Every seat is played by the computer, and the game is kept as the learner's."""
    played = setup.new_game(seed)
    while not setup.standing(played).over:
        over = setup.state(played).turn is None
        played = setup.onward(played) if over else played.after(setup.computers_move(played))
    ours, theirs, feats = setup.outcome(played, 0)
    moves = setup.transcript(played, ["", *map(setup.regular, range(1, setup.people))])
    facts = {"game": game, "seed": seed, "setup": str(setup), "ours": ours, "theirs": theirs, "feats": feats}
    learner.current().add(
        History(games=(FinishedGame(at=learner.current().now(), transcript=moves.to_data(), **facts),))
    )
    return played


def short_game(game):
    return play_a_game(game, Setup(length=4) if game == "euchre" else replace(GAMES[game].setup(people=2), reads=False))


def test_an_exercise_leads_to_the_board_once_it_is_answered_and_a_card_can_be_changed_there(served):
    player = Learner(euchre.call_by_the_score("JS AS 9S AH TD", upcard="KS", dealer="east", score=(9, 6)))
    assert not board_links(player)
    while "Another one" not in player.moves:
        player.taps(player.moves[0])
    (query,) = board_links(player)
    served(query)
    board = Learner(euchre.analyse())
    assert "dealer 3 | standard | 9-6 to 10 | 9S JS AS AH TD | KS" in board.reads
    board.taps("Edit the cards", "ten of diamonds: You", "jack of clubs", "Done")
    address = re.search(r'data-query="(.*?)"', markup(board))[1]
    assert "JC" in text_in(address) and text_in(address) in board.reads
    served(query)
    assert "AH TD | KS" in Learner(euchre.analyse()).reads


@pytest.mark.parametrize("game, skill", [("euchre", "Leads"), ("sette", "Draw or stand")])
def test_practice_leads_to_the_board_with_the_same_moves(served, game, skill):
    player = Learner(TABLES[game].practice(seed=1))
    player.taps(next(label for label in player.buttons if skill[:4].lower() in label.lower()), "Start practicing")
    moves = player.moves
    player.taps(moves[0])
    served(*board_links(player))
    assert Learner(TABLES[game].analyse()).moves[: len(moves)] == moves


def test_the_coach_leads_to_the_decision_that_it_faults(served):
    save_value("sette/preferences", GamePreferences(str(GAMES["sette"].setup(people=2)), coach=True))
    player, chance = Learner(sette.play(seed=3)), Chance(1)
    while "The coach has a tip" not in player.reads:
        before = board_links(player)
        player.taps(chance.pick([move for move in player.moves if move not in ("Show me", "Our rules")]))
    assert board_links(player) == before and "Analyze that decision" in player.reads


def test_a_changed_card_keeps_the_moves_that_it_can():
    board = Learner(
        euchre.analyse("position/1 | dealer 3 | standard | 0-0 to 10 | JH AH 9H KS TC | QH | call H | | KS")
    )
    board.taps("Edit the cards", "king of spades: You", "ace of spades", "Done")
    assert "took back that move and the ones after it" in board.reads and "TC AS | QH | call H" in board.reads


def test_a_round_of_sette_e_mezzo_is_tapped_in_changed_and_settled():
    board = Learner(sette.analyse())
    assert "Which card do you have?" in board.taps("New position")
    assert "The best move is betting 10" in board.taps("7 of coins")
    assert "The best move is betting 1." in board.taps("1. You: 7 of coins", "3 of coins")
    assert "The best move is standing" in board.taps("Bet 2", "Draw", "4 of coins")
    assert re.search(r"Which card does .+ have\?", board.taps("Stand"))
    assert "imagine that you are in that seat" in board.taps("6 of coins")
    assert "You win 2 counters" in board.taps("Stand")
    assert (
        "not possible with the new cards" in board.taps("3. You: 4 of coins", "Re of coins, the matta")
        and "bet 2, hit" in board.reads
    )


def test_cards_that_have_gone_change_the_advice_and_a_hidden_seat_has_any_move_that_it_could():
    position = SettePosition.from_text("sette-board/1 | seat 0 | StandAt(total=5) | 1 | classic | 3c ? | bet 1")
    low = "1d 1c 1s 1b 2d 2c 2s 2b 3d 3s 3b 4d 4c 4s 4b Fd Fc Fs Fb Cd Cc Cs Cb Rc Rs"
    thin = SettePosition.from_text(str(position).replace("3c ?", f"3c ? / {low}"))
    assert thin.advice().option("hit").points < position.advice().option("hit").points - 0.3
    other = SettePosition.from_text("sette-board/1 | seat 1 | StandAt(total=5) | 2 | casa-ferri | ? 3c ?")
    assert {"swap", "sit-out", "bet 1"} <= set(map(str, other.legal_moves())) and other.movers_view is None
    swapped = other.after(next(move for move in other.legal_moves() if str(move) == "swap"))
    assert swapped.wanted == [0] and [card.value for card in swapped.could_be(0)] == [4]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("sette-board/2 | seat 0", "version 2"),
        ("sette-board/1 | seat 0 | StandAt(total=5) | 1 | casa-ferri | 3c 3c", "twice"),
        ("sette-board/1 | seat 4 | StandAt(total=5) | 1 | casa-ferri | 3c", "seat"),
        ("sette-board/1 | seat 0 | StandAt(total=5) | 1 | casa-ferri | 3c | swap", "4"),
        ("sette-board/1 | seat 0 | StandAt(total=5) | 1 | casa-ferri | 3c |" + " hit" * 999, "is not a position"),
        ("<b>", "is not a position"),
    ],
    ids=range(6),
)
def test_an_impossible_round_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError) as refusal:
        SettePosition.from_text(text)
    assert cause in say(refusal.value.reason) and say(refusal.value.reason) in Learner(sette.analyse(text)).reads


def test_the_first_stored_form_of_a_board_opens():
    text = (Path(__file__).parents[1] / "samples/sette-board-v1.txt").read_text("utf-8").strip()
    assert str(SettePosition.from_text(text)) == text == str(SettePosition.from_text(f"\ufeff{text}\r\n"))


def test_a_review_opens_all_hands_and_lists_the_tricks(served):
    deal = short_game("euchre").deals[0]
    player = Learner(euchre.review())
    player.taps(player.moves[0], "Show all cards")
    shown = {card for hand in player.panel._position.open_hands.values() for card in hand}
    at = next(at for at, _ in steps(deal.start, deal.moves) if at.turn == 0 and len(at.legal_moves()) > 1)
    assert shown == {card for hand in at.hands for card in hand}
    sheet = re.search("Trick by trick</summary>(.*?)</details>", markup(player))[1]
    assert sheet.count("✓") == sheet.count("▸") == 6 and sheet.count("cs-card") == len(deal.plays)
    player.taps("Show all cards")
    assert not player.panel._position.open_hands
    assert Diagram.of(Position.from_text(text_in(*board_links(player))).movers_view).hand == player.panel._position.hand


@pytest.mark.parametrize("game", TABLES)
def test_a_bookmark_comes_back_goes_in_the_progress_file_and_can_be_removed(served, new_learner, game):
    short_game(game)
    player = Learner(TABLES[game].review())
    player.taps(player.moves[0], "Next decision", "Bookmark")
    prompt, link = player.panel.picture[0], board_links(player)
    new_learner()
    player = Learner(TABLES[game].review())
    assert board_links(player) == link
    player.taps(player.moves[0])
    player.taps(next(label for label in player.buttons if ", move " in label))
    assert player.panel.picture[0] == prompt
    marks = {f"{game}/bookmarks": read_value(f"{game}/bookmarks")}
    assert file.read("", file.write(History(), marks))[1] == marks
    player.taps("Close the review", "Settings", "1")
    assert not board_links(player)


@pytest.mark.parametrize("name", ["bookmarks", "recorded"])
def test_the_first_stored_forms_open(name):
    sample = json.loads((Path(__file__).parents[1] / f"samples/{name}-v1.json").read_text("utf-8"))
    store_json(f"euchre/{name}", sample)
    assert ("Hand 2, move 5" if name == "bookmarks" else "real cards") in (
        (player := Learner(euchre.review())).reads + str(player.moves)
    )


@pytest.mark.parametrize("target, told", [(5, "The game goes to 5."), (None, "")])
def test_a_decision_is_tried_again_in_its_own_game(target, told):
    game = Setup().transcript(Setup(target=5).new_game("1").after("pass"), [""] * 4)
    game = replace(game, target=target)
    moment = next(game.moments(game.entries[0].state.start.turn))
    question = say(game.exercise(moment, game.advise(moment)).question)
    assert told in question and "game goes to 10" not in question
