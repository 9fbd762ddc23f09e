"""A link opens the same position for a friend, and holds only what its seat could see."""

import re
from datetime import date
from pathlib import Path

import pytest

from cards import euchre as rules
from cards.chance import Chance
from cards.euchre.analysis.position import Position
from cards.exercise import DECISION, Recipe
from cards.sette import Reader, Round
from cards.sette.analysis import position as sette_position
from cards.sette.engine.deck import DECK
from cards.sette.exercises.positions import plausible_play
from cardschool.games import GAMES
from cardschool.learning import daily, links
from cardschool.learning.links import Link
from cardschool.progress import learner
from cardschool.runtime.request import Request
from cardschool.saved.scores import Result
from cardschool.tables.session import LocalSession
from tests.tools.learner import Learner, in_cell
from widgets import euchre, position, sette
from widgets.games.controller import TableController
from widgets.lessons import cells

SAMPLES = (Path(__file__).parents[1] / "samples/link-v1.txt").read_text(encoding="utf-8").splitlines()
RENAMED = {"Best.": "Best move.", "A blunder.": "Big mistake."}
"""Today's names for the grades in the sample, which stays as version 1 wrote it."""


def code(player):
    return re.search(r"1\.[\w-]{20,}\.[0-9a-f]{6}", player.reads)[0]


def same_for_a_friend(player, game):
    friend = Learner(position.show(game, code(player)))
    return friend.panel._position == player.panel._position and friend.moves == player.moves


@pytest.mark.parametrize(
    "game, call, arguments, named",
    [
        ("euchre", euchre.which_card_wins, ["AD JD KD 9H"], {"trump": "H"}),
        ("euchre", euchre.count_the_hand, [], {}),
        ("euchre", euchre.keep_the_score, [], {}),
        ("sette", sette.count_the_pile, ["3c Fs Rd"], {}),
        ("sette", sette.draw_or_stand, ["4c"], {"dealer": sette.StandAt(6)}),
    ],
)
def test_an_exercise_and_the_one_after_it_open_for_a_friend(game, call, arguments, named):
    player = in_cell("cell-9", call, *arguments, **named)
    first = code(player)
    assert same_for_a_friend(player, game)
    while not (onward := {"Another one", "Continue"} & set(player.moves)):
        player.taps(player.moves[0])
    player.taps(*onward)
    assert code(player) != first and same_for_a_friend(player, game)


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_practice_opens_for_a_friend(game):
    player = Learner({"euchre": euchre, "sette": sette}[game].practice(seed=1))
    player.taps("Start practicing")
    assert same_for_a_friend(player, game)


@pytest.mark.parametrize("line", SAMPLES)
def test_links_of_version_1_open_and_are_answered(line):
    link, question, move, verdict = line.split(" | ")
    verdict = RENAMED.get(verdict, verdict)
    friend = Learner(position.show("euchre", f"http://school/voila/render/it/euchre/position.ipynb?p={link})."))
    assert question in friend.reads and verdict not in friend.reads and verdict in friend.taps(move)
    assert not learner.current().history()


def test_a_euchre_link_is_the_seats_view_and_no_more():
    chance = Chance(1)
    for seed in range(12):
        deal = rules.Deal.from_seed(seed)
        while deal.turn is not None:
            view = deal.view(deal.turn)
            (text,) = GAMES["euchre"].setup().recipe(view, (3, 7)).args
            read = Position.from_text(text)
            assert not set(text.split()) & set(map(str, view.unseen))
            assert rules.diagram.Diagram.of(read.movers_view) == rules.diagram.Diagram.of(view)
            assert read.score == ((7, 3) if view.seat % 2 else (3, 7))
            deal = deal.after(chance.pick(deal.legal_moves()[: 1 if chance.happens(0.6) else None]))


def test_a_sette_link_is_the_seats_view_and_no_more():
    chance, round, met = Chance(1), Round.from_deck(DECK[:12], 6, earlier=DECK[12:]), set()
    for number in range(14):
        *states, last = plausible_play(round, chance)
        for state in states[number % 3 :: 3]:
            view = state.view(state.turn)
            text = sette_position.write(view, Reader())
            assert set(text.split("|")[4].split()) <= {*map(str, (*view.seen, *view.earlier)), "?", "/"}
            assert sette_position.possible(text).view(view.seat) == view
            met |= {*(move.action for move in view.moves), "late" * (view.cards_left < 0)}
        round = last.next_round(number)
    assert met >= {"split", "pile", "swap", "hit-covered", "late"}


@pytest.mark.parametrize("hints", [True, False])
def test_a_table_without_hints_has_no_link_until_the_deal_is_over(hints):
    session = LocalSession.begin("sette", GAMES["sette"].setup(people=2), "3")
    session.table.hints = hints
    presenter = sette.PRESENTER.alone(session.setup)
    player = Learner(cells.GameCells(presenter).table(lambda panel: TableController(panel, presenter, session).run()))
    assert ("Link to" in player.reads) == hints
    while "Next hand" not in player.moves:
        if hints and len(player.moves) > 1:
            assert Learner(position.show("sette", code(player))).moves == player.moves
        player.taps("Stand" if "Stand" in player.moves else player.moves[0])
    assert "Link to your last decision" in player.reads


@pytest.mark.parametrize("hints", [True, False])
def test_at_a_forced_move_a_reload_keeps_the_link_to_the_last_decision(hints):
    session = LocalSession.begin("euchre", GAMES["euchre"].setup(), "3")
    session.table.hints = hints
    presenter = euchre.PRESENTER.alone(session.setup)

    def load():
        return Learner(cells.GameCells(presenter).table(lambda panel: TableController(panel, presenter, session).run()))

    player, chance = load(), Chance(1)
    while len(session.table.state.legal_moves()) > 1:
        player.taps(chance.pick(player.moves))
    assert session.table.state.turn == 0 and session.latest()[0].revealed is None
    assert ("Link to your last decision" in player.reads) == hints and load().reads == player.reads


def test_the_analysis_board_links_to_the_movers_decision_alone():
    hands = "JH AH 9H KS TC / 9S TS JS QS AS"
    board = Learner(euchre.analyse(f"position/1 | dealer 3 | standard | 1-3 to 5 | {hands} | QH | pass"))
    (text,) = links.read(code(board)).recipe.args
    assert "JH" not in text
    assert "You have 3 and they have 1. The game goes to 5." in Learner(position.show("euchre", code(board))).reads


@pytest.mark.parametrize("game", ["euchre", "sette"])
def test_a_link_from_the_deal_of_the_day_waits_until_that_is_finished(game, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda zone="": date(2027, 3, 14))
    setup = daily.setup_of(game)
    played = setup.new_game("2027-03-14")
    while setup.state(played).turn:
        played = played.after(setup.computers_move(played))
    link = links.write(Link(game, setup.recipe(setup.state(played).view(0), (0, 0))))
    assert "that you have not finished" in Learner(position.show(game, link)).reads
    daily.keep(game, date(2027, 3, 14), Result((), 0, 0, 0))
    assert len(Learner(position.show(game, link)).moves) > 2


def test_a_bad_link_says_what_is_wrong_and_takes_another():
    good = SAMPLES[0].split()[0]
    made = links.read(good)
    faults = {
        good[:-9]: "damaged or incomplete",
        good[:20] + good[21:]: "damaged or incomplete",
        "<b>hello</b>": "damaged or incomplete",
        "2" + good[1:]: "newer version of Cardschool",
        "x" * 5000: "too long",
        links.write(made._replace(seal="000000")): "a different version",
        links.write(made._replace(recipe=Recipe("analyse", ()))): "a different version",
        links.write(made._replace(recipe=made.recipe._replace(args=("AD AD",)))): "could not happen",
        links.write(
            Link("sette", Recipe(DECISION, ("sette-view/1 | Reader() | 1 | classic | 3c 4c |",)))
        ): "could not happen",
    }
    for text, words in faults.items():
        friend = Learner(position.show("euchre", text))
        assert words in friend.reads and friend.moves == ["Open the position"]
    friend.panel._fields.children[0].value = good
    assert SAMPLES[0].split(" | ")[1] in friend.taps("Open the position")
    assert not links.write(made._replace(recipe=Recipe("drill", ("x" * 5000,))))


def test_the_address_is_the_one_for_other_people():
    path = "voila/render/it/sette/play.ipynb?table=7"
    own = Request(f"http://localhost/{path}", f"https://school.example/it/hub/user-redirect/{path}")
    assert own.page("sette/position", p="1.x") == (
        "https://school.example/it/hub/user-redirect/voila/render/it/sette/position.ipynb?p=1.x"
    )
    assert Request().page("sette/position") == ""
