import json
import re
from collections import Counter

import pytest
from ipywidgets import Button

from benchmarks.euchre.regulars import manner
from cards import Grade
from cards import euchre as engine
from cards.euchre.advisor.models import instinct
from cards.euchre.analysis.review import review
from cards.euchre.players.regulars import BOLD, BOOKISH, CAREFUL, Level
from cards.review import steps
from cardschool.progress.learner import current as record
from cardschool.progress.summary import Games
from cardschool.serialization import CONVERTER
from cardschool.store import Store
from cardschool.tables import stored as tables
from tests.tools.deals import example, random_line
from tests.tools.learner import Learner, parts
from tests.tools.saving import stored_json
from widgets import euchre, home


def started(*settings, seed=3):
    learner = Learner(euchre.play(seed=seed))
    learner.taps("Settings", "5", *settings, "Start the game")
    return learner


def stored():
    return tables.read(stored_json("euchre/game")).game


def until(learner, words, choice=0):
    for _ in range(400):
        if words in learner.reads:
            return learner.reads
        learner.taps(learner.moves[choice])
    raise AssertionError(words)


def test_a_game_ends_with_its_seed_and_statistics_and_a_replay_is_no_new_win(new_learner):
    learner = started()
    first_hands = stored().deal.dealt
    told = until(learner, "Game over.")
    (game,) = record().history().games
    assert f"{game.ours} to {game.theirs}" in told and max(game.ours, game.theirs) >= 5
    assert "The game code is 3," in told and f"{game.feats} in this game" in told
    new_learner()
    learner = Learner(euchre.play())
    assert learner.reads == told
    learner.taps("Replay these hands")
    assert stored().deal.dealt == first_hands
    until(learner, "Game over.")
    assert len(record().history().games) == 2 and record().fresh_summary().games["euchre"] == Games(
        1, game.ours > game.theirs, game.feats
    )
    assert "of 1 game." in Learner(home.keep_progress()).reads
    learner.taps("New game")
    assert stored_json("euchre/game") is None and learner.moves[0] == "Start the game"


def test_nothing_on_the_page_gives_the_seed_away_before_the_end():
    assert "feedface" not in until(started(seed="feedface"), "everyone’s cards")


def test_a_reload_resumes_the_game_and_takes_nothing_back(new_learner):
    learner = started("Deal again")
    until(learner, "everyone’s cards")
    learner.taps("Next hand")
    learner.taps(learner.moves[0])
    before, moves = stored(), learner.moves
    new_learner()
    assert Learner(euchre.play()).moves == moves and stored() == before
    assert not before.deal.rules.stick_the_dealer and len(before.deals) == 2


def test_a_stale_tab_cannot_take_moves_back():
    learner = started()
    stale = Learner(euchre.play())
    until(learner, "everyone’s cards")
    before = stored()
    assert "another tab" in stale.taps(stale.moves[-1]) and stored() == before
    assert "everyone’s cards" in stale.taps("Continue")


def test_a_game_out_of_reach_when_the_page_loads_is_not_overwritten(new_learner):
    started()
    before, file = stored(), Store().file
    content = file.read_bytes()
    file.write_bytes(b"garbled" * 99)
    new_learner()
    learner = Learner(euchre.play())
    assert "cannot be read" in learner.reads and "If you were in the middle of a game" in learner.reads
    file.write_bytes(content)
    learner.taps("Start the game")
    assert stored() == before


def test_a_game_can_be_given_up_but_not_by_one_tap():
    learner = started()
    learner.taps("Settings", "Give up", "Keep playing", "Give up", "Yes, give up")
    assert learner.moves == ["Start the game", "Our rules"]


def test_the_ring_marks_the_advisors_call_only_while_it_is_turned_on():
    def ringed():
        return [button.description for button in parts(learner.panel, Button) if "suggested" in button._dom_classes]

    learner = started()
    while "Pass" not in learner.moves:
        learner.taps(learner.moves[0])
    assert ringed() == []
    learner.taps("Settings", "Suggest calls")
    assert len(ringed()) == 1
    learner.taps("Suggest calls")
    assert ringed() == []


def test_a_hint_names_a_legal_card_and_the_last_trick_can_be_seen():
    learner = started()
    while not stored().deal.tricks or stored().deal.turn is None:
        learner.taps(learner.moves[0])
    hinted = re.search(r"Try (\S+)\.", learner.taps("Hint"))[1]
    assert stored().deal.after(hinted)
    assert "The last trick" in learner.taps("Last trick")


def test_the_coach_says_what_a_mistake_cost_and_it_feeds_practice():
    learner = started("Club players")
    learner.taps("Settings", "Coach")
    told = until(learner, "The coach has a tip", choice=-1)
    own, best = re.search(r"chance of winning the game is (\S+)%\. With the best move, it is (\S+)%", told).groups()
    assert "The advisor prefers" in told and float(own) < float(best)
    attempt = record().history().attempts[-1]
    assert (attempt.source, attempt.right) == ("game", False) and attempt.loss >= 0.1
    view = CONVERTER.structure(json.loads(attempt.position), engine.View)
    assert attempt.move in map(str, view.legal_moves()) and Grade(attempt.grade).is_fault
    assert all(words in until(learner, "Where the result came from") for words in ("Your costliest choice", "Luck"))


def test_a_games_sound_decisions_count_as_well_as_its_mistakes():
    learner = started()
    until(learner, "everyone’s cards")
    deal, made = stored().deal, record().history().attempts
    choices = [str(move) for at, move in steps(deal.start, deal.moves) if at.turn == 0 and len(at.legal_moves()) > 1]
    assert [attempt.move for attempt in made] == choices and any(attempt.right for attempt in made)
    skills = record().summary().skills.values()
    assert sum(skill.right for skill in skills) == sum(attempt.right for attempt in made)
    assert sum(skill.answers for skill in skills) == len(made)


def test_a_review_tells_luck_from_skill():
    deal = example("alone H, QD, 9C")
    while deal.turn is not None:
        deal = deal.after(instinct.choose(deal.view(deal.turn)))
    judged = review(deal, 0, lambda view: engine.advise(view, seed=1))
    assert str(judged.costliest.move) == "alone H" and judged.given_up >= judged.costliest.option.loss > 0.1
    assert judged.worth - judged.given_up + judged.luck == pytest.approx(deal.points[0] - deal.points[1])


@pytest.mark.parametrize("level", Level)
def test_e2_8_a_partner_never_goes_alone_at_any_level(level):
    view = engine.view_from("JH JD AH KH AS", "9H", 1, moves="pass")
    assert str(BOLD.choose(view, level, seed=1)) == "alone H"
    assert str(BOLD.choose(view, level, may_go_alone=False, seed=1)) != "alone H"
    for deal in list(random_line(2))[:-1]:
        assert BOOKISH.choose(deal.view(deal.turn), level, score=(9, 9), seed=1) in deal.legal_moves()


@pytest.mark.slow
def test_each_regular_has_a_manner_that_shows():
    bold, bookish, careful = (Counter(manner(regular, deals=150)) for regular in (BOLD, BOOKISH, CAREFUL))
    assert bold["calls"] > bookish["calls"] > careful["calls"] and bold["leads trump"] > careful["leads trump"]
    assert bookish["keeps to the rules of thumb"] > max(each["keeps to the rules of thumb"] for each in (bold, careful))
